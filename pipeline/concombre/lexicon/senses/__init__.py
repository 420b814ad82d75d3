"""The senses of each word: our own where we have written them, and otherwise Wiktionary's, ranked."""

from collections.abc import Iterable
from typing import NamedTuple

import pandas as pd

from concombre.files.project import Project
from concombre.french.spelling import normalise, without_ligatures
from concombre.lexicon.senses.crude import Decency
from concombre.lexicon.senses.own import read_own_senses
from concombre.lexicon.senses.ranking import likeliest_first
from concombre.lexicon.senses.wiktionary import short_senses
from concombre.lexicon.usage import measure_usage
from concombre.store.entry import Sense
from concombre.store.writer import SenseRow, sense_rows

_FAMILIAR, _IN_USE, _RARE = 6, 4, 2
"""How many of Wiktionary's senses a word keeps. The page has room for no more."""


class Senses(NamedTuple):
    """Each word's senses, the likeliest first."""

    own: dict[str, list[Sense]]
    wiktionary: list[tuple[str, int, str]]
    """Of the other words, in order: normalised word, rank, text."""

    def rows(self, lemmas: Iterable[str]) -> list[SenseRow]:
        """Those of a lexicon's `lemmas`, which leave out vulgar words, and all of our own."""
        spelt = {without_ligatures(lemma): lemma for lemma in lemmas}
        own = {spelt.get(normalise(word), word): senses for word, senses in self.own.items()} | self.own
        rows = [(spelt[word], rank, text, "") for word, rank, text in self.wiktionary if word in spelt]
        return rows + [row for word, senses in own.items() for row in sense_rows(word, senses)]


def find_senses(glosses: dict[str, str], lexique: pd.DataFrame, project: Project) -> Senses:
    """The step. It runs before the lemmas are known."""
    own, decency = read_own_senses(project), Decency(project)
    usage = measure_usage(lexique)
    used_lemmas = set(lexique["lemma"])
    in_use, rare = {}, {}
    for word, gloss in glosses.items():
        if word in usage.frequency or word in used_lemmas:
            in_use[word] = decency.fit_to_show(word, short_senses(gloss))
        else:
            rare[word] = decency.fit_to_show(word, short_senses(gloss, _RARE))
    for word, texts in likeliest_first(in_use).items():
        in_use[word] = texts[: _FAMILIAR if word in usage.familiar else _IN_USE]
    found = rare | in_use
    others = sorted(found.keys() - set(map(normalise, own)))
    return Senses(own, [(word, rank, text) for word in others for rank, text in enumerate(found[word])])
