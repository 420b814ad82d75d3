"""The rules of a Hunspell `.aff`, and the forms that they give a stem: those that `hunspell` accepts."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from concombre.system.errors import InputError, Problem
from concombre.system.translation import gettext

Flags = tuple[str, ...]
_MARKS = ("NEEDAFFIX", "CIRCUMFIX", "ONLYINCOMPOUND", "FORBIDDENWORD", "NOSUGGEST")


class Rule(NamedTuple):
    is_prefix: bool
    flag: str
    crosses: bool
    """Whether it may go with an affix at the word's other end."""
    strip: str
    add: str
    flags: Flags
    """Those that the affixed word gains."""
    condition: str
    """A pattern for that end of the word."""

    @property
    def is_elision(self) -> bool:
        return "'" in self.add or "’" in self.add


class AffixFile:
    def __init__(self, text: str, path: Path) -> None:
        self.settings: dict[str, str] = {}
        self.lines: dict[str, int] = {}
        """Where each directive first stands."""
        self.rules: list[Rule] = []
        self._aliases: list[str] = []
        self._crosses: dict[tuple[str, str], bool] = {}
        for number, line in enumerate(text.split("\n"), 1):
            if fields := line.split():
                self.lines.setdefault(fields[0], number)
                try:
                    self._read(*fields)
                except (re.error, IndexError, ValueError) as error:
                    cause = gettext("unreadable affix rule ({error}).", error=error)
                    raise InputError(Problem(path, number, cause)) from error
        self.marks = {name: flag for name in _MARKS for flag in self._split(self.settings.get(name, ""))[:1]}
        """The flag that each of these directives names."""

    def _read(self, keyword: str, value: str = "", *rest: str) -> None:
        if keyword == "AF":
            self._aliases.append(value)  # The first holds their number, so they count from 1.
        elif keyword not in ("PFX", "SFX"):
            self.settings.setdefault(keyword.replace("PSEUDOROOT", "NEEDAFFIX"), value)
        elif rest[0] in ("Y", "N") and rest[1].isdigit() and rest[1] != "0":
            self._crosses[keyword, value] = rest[0] == "Y"
        else:
            add, _, flags = rest[1].partition("/")
            strip, add = ("" if part == "0" else self.spelt(part) for part in (rest[0], add))
            condition = "".join(c if c in "[]^." else re.escape(c) for c in (rest[2:] or ".")[0])
            re.compile(condition)
            crosses = self._crosses.get((keyword, value), True)
            rule = Rule(
                keyword == "PFX", self._split(value)[0], crosses, strip, add, self.flags(flags), condition
            )
            self.rules.append(rule)

    def spelt(self, text: str) -> str:
        ignored = self.settings.get("IGNORE")
        return text.translate(dict.fromkeys(map(ord, ignored))) if ignored else text

    def flags(self, text: str) -> Flags:
        return self._split(self._aliases[int(text)] if self._aliases and text.isdecimal() else text)

    def _split(self, text: str) -> Flags:
        style = self.settings.get("FLAG")
        if style == "long":
            return tuple(text[at : at + 2] for at in range(0, len(text), 2))
        return tuple(flag.lstrip("0") for flag in text.split(",") if flag) if style == "num" else tuple(text)


class _RuleSet:
    """The prefixes or the suffixes, grouped so that each condition is tested once for a word."""

    def __init__(self, rules: Iterable[Rule], may_strip_all: bool) -> None:
        self._least_kept = 0 if may_strip_all else 1
        self.by_flag: dict[str, dict[re.Pattern[str], list[Rule]]] = {}
        for rule in rules:
            test = re.compile(f"^{rule.condition}" if rule.is_prefix else f"{rule.condition}$")
            self.by_flag.setdefault(rule.flag, {}).setdefault(test, []).append(rule)

    def applied(self, word: str, flags: Iterable[str]) -> list[tuple[str, Rule]]:
        longest = len(word) - self._least_kept
        return [
            (
                rule.add + word.removeprefix(strip)
                if rule.is_prefix
                else word.removesuffix(strip) + rule.add,
                rule,
            )
            for flag in flags
            if flag in self.by_flag
            for test, rules in self.by_flag[flag].items()
            if test.search(word)
            for rule in rules
            if len(strip := rule.strip) <= longest
            and (word.startswith(strip) if rule.is_prefix else word.endswith(strip))
        ]


class Expander:
    """A word takes up to two suffixes and one prefix, each allowed by the stem or by another of them."""

    def __init__(self, rules: Iterable[Rule], file: AffixFile) -> None:
        self._needs_affix = file.marks.get("NEEDAFFIX")
        self._circumfix = file.marks.get("CIRCUMFIX")
        self._in_compounds = file.marks.get("ONLYINCOMPOUND")
        usable = [rule for rule in rules if self._in_compounds not in rule.flags]
        # Without the flags that lead nowhere, most rules have none, and need no second thought.
        meaningful = {self._needs_affix, self._circumfix, *(rule.flag for rule in usable)}
        usable = [rule._replace(flags=tuple(f for f in rule.flags if f in meaningful)) for rule in usable]
        self._prefixes = _RuleSet((rule for rule in usable if rule.is_prefix), "FULLSTRIP" in file.settings)
        self._suffixes = _RuleSet(
            (rule for rule in usable if not rule.is_prefix), "FULLSTRIP" in file.settings
        )
        self._given_by_prefixes = sorted({flag for rule in usable if rule.is_prefix for flag in rule.flags})

    def forms(self, stem: str, flags: Flags) -> list[str]:
        if self._in_compounds in flags:
            return []
        forms = [] if self._needs_affix in flags else [stem]
        for form, rule in self._suffixes.applied(stem, flags):
            if not rule.flags:
                forms.append(form)
            elif self._circumfix not in rule.flags:
                forms += [] if self._needs_affix in rule.flags else [form]
                forms += (twice for twice, _ in self._suffixes.applied(form, rule.flags))
        if self._prefixes.by_flag:
            forms += self._prefixed(stem, flags)
        return list(dict.fromkeys(forms))

    def _prefixed(self, stem: str, flags: Flags) -> Iterator[str]:
        for form, prefix in self._prefixes.applied(stem, flags):
            if self._needs_affix not in prefix.flags:
                yield form
        for once, inner in self._suffixes.applied(stem, dict.fromkeys([*flags, *self._given_by_prefixes])):
            for form, prefix in self._prefixes.applied(once, (*flags, *inner.flags)):
                lacks_affix = self._needs_affix in prefix.flags and self._needs_affix in inner.flags
                if self._go_together(prefix, inner, flags) and not lacks_affix:
                    yield form
            for twice, outer in self._suffixes.applied(once, inner.flags):
                stands_alone = inner.flag in flags and self._circumfix not in inner.flags
                for form, prefix in self._prefixes.applied(twice, (*flags, *inner.flags, *outer.flags)):
                    if prefix.flag in outer.flags:
                        allowed = stands_alone and prefix.crosses
                    else:
                        allowed = self._go_together(prefix, inner, flags)
                    if allowed and outer.crosses:
                        yield form

    def _go_together(self, prefix: Rule, suffix: Rule, stem_flags: Flags) -> bool:
        return (
            prefix.crosses
            and suffix.crosses
            and (suffix.flag in stem_flags or suffix.flag in prefix.flags)
            and (self._circumfix in prefix.flags) == (self._circumfix in suffix.flags)
        )
