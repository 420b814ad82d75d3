"""Dicollecte, the French Hunspell dictionary: every inflection, and names by their capital."""

from collections.abc import Iterable, Iterator

import pandas as pd

from concombre.readers.affix_rules import Expander, Rule
from concombre.readers.hunspell import Dictionary
from concombre.sources.manifest import check_rows, data_files

_USUAL_MULTIPLES = (
    "téra",
    "giga",
    "méga",
    "kilo",
    "hecto",
    "déca",
    "déci",
    "centi",
    "milli",
    "micro",
    "nano",
)


def read_dicollecte() -> pd.DataFrame:
    """One row for each form of each stem, spelt as in the source: `form`, `stem`, `is_verb`, `is_symbol`."""
    dictionary = Dictionary(*data_files("dicollecte"))
    expander = Expander(_inflections(dictionary.affixes.rules), dictionary.affixes)
    unit_flags = {rule.flag for rule in dictionary.affixes.rules if rule.is_prefix and rule.add == "kilo"}
    rows, multiples = [], []
    for stem in dictionary.stems():
        if dictionary.is_marked(stem, "FORBIDDENWORD"):
            continue
        forms = expander.forms(stem.word, stem.flags)
        # There is no part of speech, but only a verb has an infinitive's ending and this many forms.
        is_verb = len(forms) > 4 and stem.word.endswith(("er", "ir", "ïr", "re"))
        is_symbol = dictionary.is_marked(stem, "NOSUGGEST")  # A unit's symbol, a Roman numeral.
        rows += [(form, stem.word, is_verb, is_symbol) for form in forms]
        if not unit_flags.isdisjoint(stem.flags):
            multiples += [(p + form, p + stem.word, False, False) for p in _USUAL_MULTIPLES for form in forms]
    check_rows("dicollecte", len(rows))
    return pd.DataFrame(rows + multiples, columns=["form", "stem", "is_verb", "is_symbol"])


def _inflections(rules: Iterable[Rule]) -> Iterator[Rule]:
    """Its prefixes are elided articles (l'), or multiples of units, which are words of their own.

    The empty prefix of a unit is what gives « mètre » its plural, so it stays, as a suffix.
    """
    for rule in rules:
        if not rule.is_elision and not (rule.is_prefix and (rule.add or rule.strip)):
            yield rule._replace(is_prefix=False)
