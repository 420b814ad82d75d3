"""The lemmas, and which of them each form stands for."""

from collections import defaultdict
from operator import itemgetter

import pandas as pd

from concombre.french.affixes import stem_key
from concombre.lexicon.merge import rows_in
from concombre.lexicon.roots.lemma import (
    CLASSES,
    DICOLLECTE,
    GRAMMATICAL,
    LEXIQUE,
    LISTED,
    NOUN,
    RARE,
    SOURCES,
    VERB,
    Lemma,
)
from concombre.lexicon.roots.readings import Readings, Way, choose_readings
from concombre.store.entry import FULL_WEIGHT

_Row = tuple[str, str, str, float]
"""A form, its lemma, part of speech and frequency."""


class Inventory:
    def __init__(self, forms: pd.DataFrame) -> None:
        self.lemmas: dict[str, Lemma] = {}
        self.forms: dict[str, str] = {}
        """The main lemma of each form."""
        self.ambiguous: dict[str, Readings] = {}
        """The forms that stand for other lemmas too."""
        self.verbs: dict[str, tuple[str, ...]] = {}
        """The verbs that a lemma or a compound's first part could be a form of: prise, of prendre."""
        self.inflected_stems: dict[str, tuple[str, ...]] = {}
        """Stems that only a lemma's forms show: buv- for boire, blanch- for blanc."""
        self.promoted: dict[str, str] = {}
        """The forms made lemmas, each with its former lemma."""
        # A form that a better-known source has already given keeps the readings that it got there.
        for tier in (LEXIQUE, DICOLLECTE, LISTED):
            self._add_known(forms[forms["source"] == SOURCES[tier]], tier)
        self._add_rare(forms[forms["source"] == SOURCES[RARE]])

    def _add_known(self, forms: pd.DataFrame, tier: int) -> None:
        rows = list(rows_in(forms, "word", "lemma", "pos", "frequency"))
        if tier == LEXIQUE:  # It files a few forms under "mou,mol".
            rows = [(word, lemma.partition(",")[0], pos, uses) for word, lemma, pos, uses in rows]
        if tier <= DICOLLECTE:
            self._note_inflections(rows)
        rows = [row for row in rows if row[0] not in self.forms]
        new_lemmas = self._add_lemmas(rows, tier)
        self.forms.update(map(itemgetter(0, 1), rows))
        repeated = set(forms["word"][forms["word"].duplicated()].tolist())
        ways: dict[str, list[Way]] = defaultdict(list)
        for word, lemma, pos, frequency in rows:
            if word in repeated:
                ways[word].append((lemma, pos, frequency))
        for word, found in ways.items():
            self._read_as(word, choose_readings(word, found, self.lemmas))
        for lemma in new_lemmas:
            self.forms.setdefault(lemma, lemma)

    def _read_as(self, form: str, readings: Readings) -> None:
        self.forms[form] = readings[0][0]
        if len(readings) > 1:
            self.ambiguous[form] = readings
        else:
            self.ambiguous.pop(form, None)

    def _add_lemmas(self, rows: list[_Row], tier: int) -> list[str]:
        uses: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        for _, lemma, pos, frequency in rows:
            if lemma not in self.lemmas:
                uses[lemma][CLASSES.get(pos, GRAMMATICAL)] += frequency
        for lemma, classes in sorted(uses.items()):
            commonest = max(sorted(classes), key=classes.__getitem__)
            frequency = round(sum(classes.values()), 2)
            self.lemmas[lemma] = Lemma(stem_key(lemma), tier, frequency, commonest, VERB in classes)
        return list(uses)

    def _add_rare(self, forms: pd.DataFrame) -> None:
        """A rare form has one reading: itself if it is a headword, else its first lemma."""
        verbs = set(forms["lemma"][forms["pos"] == "VER"].tolist())
        headwords = dict.fromkeys(forms["lemma"].tolist())
        for lemma in sorted([word for word in headwords if word not in self.forms]):
            is_verb = lemma in verbs
            self.lemmas[lemma] = Lemma(stem_key(lemma), RARE, 0.0, VERB if is_verb else NOUN, is_verb)
            self.forms[lemma] = lemma
        for word, lemma in rows_in(forms, "word", "lemma"):
            self.forms.setdefault(word, self.forms[lemma])

    def _note_inflections(self, rows: list[_Row]) -> None:
        for word, lemma, pos, _ in rows:
            stem = ""
            if pos != "VER":
                stem = word[:-1] if word[-1] == "e" and len(word) > len(lemma) else ""
            elif word != lemma:
                if len(word) <= len(lemma) + 3 and word[-1] in "eéiust":
                    self.verbs[word] = (*self.verbs.get(word, ()), lemma)
                if lemma[-2:] != "er" and word.endswith(("ant", "te", "se", "ue")):
                    stem = word.removesuffix("ant").removesuffix("e")
            if stem and (key := stem_key(stem)) not in (known := self.inflected_stems.get(lemma, ())):
                self.inflected_stems[lemma] = tuple(sorted((*known, key)))

    def promote(self, word: str) -> None:
        """Make a lemma of a form that has a life of its own (portière), and give it its plural."""
        if word not in self.forms or word in self.lemmas:
            return
        former = self.promoted[word] = self.main_lemma(word)
        self.lemmas[word] = self.lemmas[former]._replace(key=stem_key(word), word_class=NOUN, is_verb=False)
        for form in (word, f"{word}s"):
            if form == word or (form not in self.lemmas and self.main_lemma(form) == former):
                self._read_as(form, ((word, FULL_WEIGHT),))

    def add_homograph(self, name: str) -> None:
        """Make a lemma of `tendre (adjectif)`, which tendre and tendres stand for too, but not tendu."""
        word = name.partition(" (")[0]
        if word not in self.lemmas:
            return
        # As a rare lemma, it is no base for the rules: only a list can tell the two families apart.
        self.lemmas[name] = self.lemmas[word]._replace(tier=RARE, word_class=NOUN, is_verb=False)
        self.forms[name] = name
        for form in (word, f"{word}s"):
            if self.main_lemma(form) == word and name not in dict(self.readings(form)):
                self._read_as(form, (*self.readings(form), (name, FULL_WEIGHT)))

    def limit(self, word: str, other: str, ceiling: int) -> None:
        """Weaken or drop the reading of a lemma and its plural as another lemma: joue, as jouer."""
        for form in (word, f"{word}s"):
            if form in self.ambiguous and self.main_lemma(form) == word:
                readings = self.ambiguous[form]
                limited = ((lemma, min(w, ceiling) if lemma == other else w) for lemma, w in readings)
                self._read_as(form, tuple(reading for reading in limited if reading[1]))

    def not_rare(self) -> list[str]:
        """The lemmas that a source or a list vouches for."""
        return [word for word, lemma in self.lemmas.items() if lemma.tier != RARE]

    def main_lemma(self, word: str) -> str:
        """An unknown word is its own lemma."""
        return self.forms.get(word, word)

    def lemma_of(self, form: str) -> Lemma:
        return self.lemmas[self.forms[form]]

    def readings(self, word: str) -> Readings:
        return self.ambiguous.get(word) or ((self.main_lemma(word), FULL_WEIGHT),)
