"""A Hunspell dictionary: the stems of a `.dic`, and the affix rules of the `.aff` beside it."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from concombre.readers.affix_rules import AffixFile, Expander, Flags, Rule
from concombre.readers.limits import MAX_FILE_BYTES
from concombre.readers.text import decode, open_binary, read_text
from concombre.system.errors import InputError, Problem
from concombre.system.progress import warn
from concombre.system.translation import gettext

_MAX_FORMS = 5_000_000
_COMPOUNDING = ("COMPOUNDFLAG", "COMPOUNDBEGIN", "COMPOUNDFIRST", "COMPOUNDRULE")


class Stem(NamedTuple):
    line: int
    word: str
    flags: Flags


def affix_file(dictionary: Path) -> Path | None:
    """The `.aff` beside a `.dic`; either may be gzipped."""
    name = dictionary.name.removesuffix(".gz")
    if not name.lower().endswith(".dic"):
        return None
    beside = (dictionary.with_name(name[:-4] + ending) for ending in (".aff", ".AFF", ".aff.gz"))
    return next((path for path in beside if path.is_file()), None)


def _content(path: Path) -> bytes:
    with open_binary(path) as stream:
        return stream.read(MAX_FILE_BYTES)


class Dictionary:
    def __init__(self, path: Path, affix_path: Path) -> None:
        self._path = path
        declared = re.search(rb"(?m)^SET\s+(?:microsoft-)?([!-~]+)", _content(affix_path))
        self._encoding = declared[1].decode() if declared else "utf-8"
        self.affixes = AffixFile(self._text(affix_path), affix_path)
        lines = self.affixes.lines
        if line := lines.get("COMPLEXPREFIXES"):
            cause = gettext(
                "COMPLEXPREFIXES is not supported. Expand the dictionary into a plain list first."
            )
            raise InputError(Problem(affix_path, line, cause))
        if name := next((name for name in _COMPOUNDING if name in lines), None):
            cause = gettext("{name} is not supported: the compounds that it allows are left out.", name=name)
            warn(str(Problem(affix_path, lines[name], cause)))

    def _text(self, path: Path) -> str:
        """In the declared encoding, unless an editor has since saved the file in Unicode."""
        content = _content(path)
        if decode(content)[1]:
            with suppress(LookupError, UnicodeDecodeError):
                return content.decode(self._encoding)
        return read_text(path)

    def stems(self) -> Iterator[Stem]:
        flags_of = cache(self.affixes.flags)
        for number, line in enumerate(self._text(self._path).splitlines(), 1):
            entry = line.strip()
            if "\t" in entry or ":" in entry:  # Morphological fields follow.
                entry = re.split(r"\t| +\w\w:", entry, maxsplit=1)[0]
            if not entry or entry.startswith("#") or (number == 1 and entry.split()[0].isdigit()):
                continue
            word, _, flag_text = entry.replace("\\/", "\0").partition("/")
            try:
                flags = flags_of(flag_text.partition(" ")[0])
            except IndexError as error:
                cause = gettext("no flag set {flags} in the .aff.", flags=flag_text)
                raise InputError(Problem(self._path, number, cause)) from error
            yield Stem(number, self.affixes.spelt(word.replace("\0", "/")), flags)

    def is_marked(self, stem: Stem, directive: str) -> bool:
        return self.affixes.marks.get(directive) in stem.flags

    def words(self, rules: Iterable[Rule]) -> list[tuple[int, str]]:
        """Every form that these rules give, with its stem's line."""
        expander = Expander(rules, self.affixes)
        stems = list(self.stems())
        forbidden = [stem for stem in stems if self.is_marked(stem, "FORBIDDENWORD")]
        # A forbidden word takes its affixed forms with it, but for those that have an entry of their own.
        banned = {form for stem in forbidden for form in expander.forms(stem.word, stem.flags)}
        banned = banned - {stem.word for stem in stems} | {stem.word for stem in forbidden}
        words: list[tuple[int, str]] = []
        for stem in stems:
            if not self.is_marked(stem, "FORBIDDENWORD"):
                words += [(stem.line, f) for f in expander.forms(stem.word, stem.flags) if f not in banned]
            if len(words) > _MAX_FORMS:
                cause = gettext("more than the limit of {limit:,} forms.", limit=_MAX_FORMS)
                raise InputError(Problem(self._path, stem.line, cause))
        return words
