"""Errors that a user can mend. The command line prints them without a traceback."""

import errno
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from concombre.system.translation import gettext, translatable

_OS_CAUSES: dict[int | None, str] = {
    errno.ENOSPC: translatable("No space left on device"),
    errno.EACCES: translatable("Permission denied"),
    errno.ENOENT: translatable("No such file or directory"),
    errno.EROFS: translatable("Read-only file system"),
    errno.ENAMETOOLONG: translatable("File name too long"),
    errno.EISDIR: translatable("Is a directory"),
}


class ConcombreError(Exception):
    """Something that the user can put right; the message says what."""


class Problem(NamedTuple):
    """One fault in a user's file."""

    path: Path | str
    line: int | None
    cause: str

    def __str__(self) -> str:
        where = gettext("{path}, line {line}", path=self.path, line=self.line) if self.line else self.path
        return fault_of(where, self.cause)


class InputError(ConcombreError):
    """Every fault found in the user's files, reported at once."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def fault_of(subject: object, cause: object) -> str:
    return gettext("{subject}: {cause}", subject=subject, cause=cause)


def os_cause(error: OSError) -> str:
    """The system's own words are English, so a translation says less of a rare cause."""
    return gettext(_OS_CAUSES.get(error.errno, translatable("{strerror}")), strerror=error.strerror or error)


def did_you_mean(
    typed: str, choices: Iterable[str], question: str = translatable("Did you mean '{name}'?")
) -> str:
    """The end of a message that offers the nearest choice, or nothing.

    >>> did_you_mean("kiwy", ["orange", "kiwi"])
    " Did you mean 'kiwi'?"
    """
    from difflib import get_close_matches

    nearest = get_close_matches(typed.lower(), sorted(choices), n=1)
    return " " + gettext(question, name=nearest[0]) if nearest else ""


def misnamed(path: Path) -> str:
    """The end of a message on a missing file, if one beside it is the same but for what editors add.

    Notepad makes `deck.toml.txt` and hides the `.txt`; a browser makes `rulings (1).csv`.
    """
    if path.exists():
        return ""
    documents = ("rtf", "doc", "docx", "odt", *("xlsx", "xls", "ods", "numbers") * (path.suffix != ".toml"))
    endings = "|".join([re.escape(path.suffix[1:]), "txt", *documents])
    alike = re.compile(rf"(?i){re.escape(path.stem)}(?: ?\(\d+\)|(?: -)? cop\w+)?(?:\.(?:{endings}))+")
    with suppress(OSError):
        if found := min(filter(alike.fullmatch, os.listdir(path.parent)), default=None):  # noqa: PTH208
            if found.lower().endswith(documents):
                return " " + gettext(
                    "There is a {found}: save it as plain text, named {name}.", found=found, name=path.name
                )
            return " " + gettext("There is a {found}: rename it {name}.", found=found, name=path.name)
    return ""
