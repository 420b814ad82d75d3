"""A Hunspell `.dic`, expanded by the affix rules of the `.aff` beside it."""

import codecs
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from concombre.files.errors import InputError, Problem
from concombre.files.text import open_binary, read_text

# French dictionaries also use prefix flags for units (kilo-, méga-), which make words that nobody says.
_MAX_PREFIXES_IN_A_FLAG = 15


class Stem(NamedTuple):
    line: int
    word: str
    forms: list[str]
    is_symbol: bool
    """Marked as never to be suggested: a unit's symbol, a Roman numeral."""


class _Rule(NamedTuple):
    strip: str
    add: str
    flags: tuple[str, ...]


class _Affixes:
    def __init__(self, path: Path) -> None:
        self.settings: dict[str, str] = {}
        self.aliases: list[str] = []
        # Rules are grouped by condition, so that each condition is tested once for a stem.
        self.rules: dict[str, dict[str, dict[re.Pattern[str], list[_Rule]]]] = {
            kind: defaultdict(lambda: defaultdict(list)) for kind in ("PFX", "SFX")
        }
        for number, line in enumerate(read_text(path).split("\n"), 1):
            try:
                self._read(line.split())
            except (re.error, IndexError) as error:
                raise InputError(Problem(path, number, f"unreadable affix rule ({error}).")) from error
        for flag, rules in list(self.rules["PFX"].items()):
            if sum(map(len, rules.values())) > _MAX_PREFIXES_IN_A_FLAG:
                del self.rules["PFX"][flag]
                self.rules["SFX"][flag] = self._suffixes_kept_by(rules)

    def _suffixes_kept_by(
        self, prefixes: dict[re.Pattern[str], list[_Rule]]
    ) -> dict[re.Pattern[str], list[_Rule]]:
        """The empty prefix of a unit's flag is what gives `mètre` its plural."""
        empty = [rule for rules in prefixes.values() for rule in rules if not rule.add and not rule.strip]
        return {re.compile(""): empty}

    def _read(self, fields: list[str]) -> None:
        if len(fields) < 2:
            return
        keyword = fields[0]
        if keyword == "AF":
            self.aliases.append(fields[1])  # The first holds their number, so they count from 1.
        elif keyword not in self.rules:
            self.settings.setdefault(keyword, fields[1])
        elif not (fields[2] in "YN" and fields[3].isdigit()):
            add, _, flags = fields[3].partition("/")
            condition = "".join(c if c in "[]^." else re.escape(c) for c in (fields[4:] or ["."])[0])
            pattern = re.compile(f"^{condition}" if keyword == "PFX" else f"{condition}$")
            if "'" not in add and "’" not in add:  # An elided article is not part of the word.
                strip, add = ("" if part == "0" else part for part in (fields[2], add))
                self.rules[keyword][fields[1]][pattern].append(_Rule(strip, add, self.flags(flags)))

    def flags(self, text: str) -> tuple[str, ...]:
        if self.aliases and text.isdecimal():
            text = self.aliases[int(text)]
        style = self.settings.get("FLAG")
        if style == "long":
            return tuple(text[at : at + 2] for at in range(0, len(text), 2))
        return tuple(text.split(",")) if style == "num" else tuple(text)

    def _matching(self, kind: str, word: str, flags: tuple[str, ...]) -> Iterator[_Rule]:
        for flag in flags:
            for pattern, rules in self.rules[kind].get(flag, {}).items():
                if pattern.search(word):
                    yield from rules

    def _suffixed(self, word: str, flags: tuple[str, ...], again: bool = True) -> Iterator[str]:
        suffixes = self.rules["SFX"].keys()
        for strip, add, further in self._matching("SFX", word, flags):
            if word.endswith(strip):
                form = word.removesuffix(strip) + add
                if self.settings.get("NEEDAFFIX") not in further:
                    yield form
                if again and not suffixes.isdisjoint(further):
                    yield from self._suffixed(form, further, again=False)

    def expand(self, word: str, flags: tuple[str, ...]) -> list[str]:
        if self.settings.get("FORBIDDENWORD") in flags:
            return []
        forms = [] if self.settings.get("NEEDAFFIX") in flags else [word]
        forms += self._suffixed(word, flags)
        prefixes = list(self._matching("PFX", word, flags))
        forms += [rule.add + form.removeprefix(rule.strip) for rule in prefixes for form in forms]
        return list(dict.fromkeys(forms))


def affix_file(dictionary: Path) -> Path | None:
    """The `.aff` beside a `.dic`; either may be gzipped."""
    name = dictionary.name.removesuffix(".gz")
    if not name.lower().endswith(".dic"):
        return None
    beside = (dictionary.with_name(name[:-4] + ending) for ending in (".aff", ".AFF", ".aff.gz"))
    return next((path for path in beside if path.is_file()), None)


def read_hunspell(dictionary: Path, affix_path: Path) -> Iterator[Stem]:
    affixes = _Affixes(affix_path)
    for number, line in enumerate(_dictionary_text(dictionary, affixes).splitlines(), 1):
        entry = re.split(r"\t| +\w\w:", line.strip(), maxsplit=1)[0]
        if not entry or entry.startswith("#") or (number == 1 and entry.isdigit()):
            continue
        word, _, flag_text = entry.partition("/")
        try:
            flags = affixes.flags(flag_text.partition(" ")[0])
        except IndexError as error:
            raise InputError(Problem(dictionary, number, f"no flag set {flag_text} in the .aff.")) from error
        yield Stem(number, word, affixes.expand(word, flags), affixes.settings.get("NOSUGGEST") in flags)


def _dictionary_text(path: Path, affixes: _Affixes) -> str:
    text = read_text(path)
    # Older French dictionaries are in Latin-9, whose œ the usual reading takes for ½.
    if "8859-15" in affixes.settings.get("SET", "") and "½" in text:
        with open_binary(path) as stream:
            return codecs.decode(stream.read(), "iso8859-15")
    return text
