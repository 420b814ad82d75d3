"""Errors that a user can mend. The command line prints them without a traceback."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple


class ConcombreError(Exception):
    """Something that the user can put right; the message says what."""


class Problem(NamedTuple):
    """One fault in a user's file."""

    path: Path | str
    line: int | None
    cause: str

    def __str__(self) -> str:
        where = f"{self.path}, line {self.line}" if self.line else self.path
        return f"{where}: {self.cause}"


class InputError(ConcombreError):
    """Every fault found in the user's files, reported at once."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def did_you_mean(typed: str, choices: Iterable[str]) -> str:
    """The end of a message that offers the nearest choice, or nothing.

    >>> did_you_mean("kiwy", ["orange", "kiwi"])
    " Did you mean 'kiwi'?"
    """
    from difflib import get_close_matches

    nearest = get_close_matches(typed.lower(), sorted(choices), n=1)
    return f" Did you mean '{nearest[0]}'?" if nearest else ""
