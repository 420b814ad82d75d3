"""The lemmas, and which of them each form stands for."""

from bisect import bisect_left
from collections import defaultdict
from itertools import compress
from operator import itemgetter
from typing import Any, NamedTuple

import pandas as pd

from concombre.french.affixes import stem_key
from concombre.lexicon.columns import Column
from concombre.lexicon.merge import rows_in
from concombre.lexicon.roots.weights import OTHER_SENSE, PART
from concombre.store.entry import FULL_WEIGHT

LEXIQUE, DICOLLECTE, LISTED, RARE = range(4)
"""Tiers of words, from the best known. A form is read as the first tier that has it reads it."""
_SOURCES = ("lexique", "dicollecte", "list", "wiktionary")

NOUN, VERB, ADJECTIVE, ADVERB, GRAMMATICAL = "noun", "verb", "adjective", "adverb", "grammatical"
_CLASSES = {
    "": NOUN,
    "NOM": NOUN,
    "VER": VERB,
    "AUX": VERB,
    "ADJ": ADJECTIVE,
    "ADJ:num": ADJECTIVE,
    "ADV": ADVERB,
}

# The share of a form's uses that a second reading needs: taking all would join souris and sourire.
_SHARE, _SHARE_BESIDE_A_NOUN = 0.25, 0.4
_KNOWN_NOUN = 1.0
"""The frequency from which a player may well mean the noun."""

Readings = tuple[tuple[str, int], ...]
"""A form's lemmas with their weights, the main one first."""


class Lemma(NamedTuple):
    key: str
    tier: int
    frequency: float
    word_class: str
    """Its commonest one."""
    is_verb: bool

    @property
    def weight_as_part(self) -> int:
        """Sharing bon- or grand- is not enough to give two compounds the same root."""
        return OTHER_SENSE if self.word_class in (ADJECTIVE, ADVERB) else PART


_Way = tuple[str, str, float]
"""A way to read a form: lemma, part of speech, frequency."""
_Row = tuple[str, str, str, float]
"""A form, and such a way."""


class Inventory:
    def __init__(self, forms: pd.DataFrame) -> None:
        self.lemmas: dict[str, Lemma] = {}
        self.forms: dict[str, str] = {}
        """The main lemma of each."""
        self.ambiguous: dict[str, Readings] = {}
        """The forms that stand for other lemmas too."""
        self.verbs: dict[str, tuple[str, ...]] = {}
        """The verbs that a lemma or a compound's first part could be a form of: prise, of prendre."""
        self.inflected_stems: dict[str, tuple[str, ...]] = {}
        """Stems that only a lemma's forms show: buv- for boire, blanch- for blanc."""
        self.promoted: dict[str, str] = {}
        """The forms made lemmas, each with its former lemma."""
        self._add(forms)

    def __getstate__(self) -> dict[str, object]:
        """In columns, which take half the time to store and to load."""
        forms = list(self.forms), Column.of(self.forms.values())
        return vars(self) | {
            "forms": forms,
            "lemmas": [list(self.lemmas), *zip(*self.lemmas.values(), strict=True)],
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        (forms, main_lemmas), (lemmas, *fields) = state["forms"], state["lemmas"]
        self.forms = dict(zip(forms, main_lemmas, strict=True))
        self.lemmas = dict(zip(lemmas, map(Lemma, *fields), strict=True))

    def _add(self, forms: pd.DataFrame) -> None:
        """A form that is already known keeps its readings."""
        for tier in (LEXIQUE, DICOLLECTE, LISTED):
            self._add_known(forms[forms["source"] == _SOURCES[tier]], tier)
        self._add_rare(forms[forms["source"] == _SOURCES[RARE]])

    def replace(self, words: set[str], forms: pd.DataFrame) -> None:
        """`forms` holds all the rows that the words now have. Only what was rare can change."""
        is_core = forms["source"].isin(_SOURCES[:LISTED])
        for word in words.difference(forms["word"][is_core]):
            if word not in self.lemmas or self.lemmas[word].tier == RARE:
                for table in (self.forms, self.ambiguous, self.lemmas, self.promoted):
                    table.pop(word, None)
        self._add(forms[~is_core])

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
        ways: dict[str, list[_Way]] = defaultdict(list)
        for word, lemma, pos, frequency in rows:
            if word in repeated:
                ways[word].append((lemma, pos, frequency))
        for word, found in ways.items():
            self._read_as(word, self._choose(word, found))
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
                uses[lemma][_CLASSES.get(pos, GRAMMATICAL)] += frequency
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

    def _choose(self, word: str, rows: list[_Way]) -> Readings:
        uses: dict[str, float] = defaultdict(float)
        for lemma, _, frequency in rows:
            # Where no use was counted, the commoner lemma is the likelier.
            uses[lemma] += frequency + 1e-6 * (self.lemmas[lemma].frequency + 0.01)
        total = sum(uses.values())
        nouns = {
            lemma
            for lemma, pos, _ in rows
            if _CLASSES.get(pos) == NOUN
            and word in (lemma, f"{lemma}s", f"{lemma}x")
            and self._is_meant(lemma, uses[lemma] / total)
        }
        needed = total * (_SHARE_BESIDE_A_NOUN if nouns else _SHARE)
        ranked = sorted(uses, key=lambda lemma: (lemma not in nouns, -uses[lemma], lemma))
        kept = [lemma for lemma in ranked if lemma in nouns or uses[lemma] >= needed] or ranked[:1]
        if word in uses:
            # A headword is its own lemma, unless it is an interjection made of a verb (tiens).
            only_grammatical = self.lemmas[word].word_class == GRAMMATICAL and word not in kept
            others = [lemma for lemma in kept if lemma != word]
            kept = [*others, word] if only_grammatical else [word, *others]
        # Players mostly say nouns, so est and été meet only weakly, as forms of être.
        weight = OTHER_SENSE if nouns else FULL_WEIGHT
        return (kept[0], FULL_WEIGHT), *((lemma, weight) for lemma in kept[1:])

    def _is_meant(self, noun: str, share: float) -> bool:
        lemma = self.lemmas[noun]
        return share >= _SHARE or lemma.frequency >= _KNOWN_NOUN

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
        """An unknown word is its own."""
        return self.forms.get(word, word)

    def lemma_of(self, form: str) -> Lemma:
        return self.lemmas[self.forms[form]]

    def standing_for(self, lemmas: set[str]) -> set[str]:
        """The forms that may be read as one of these."""
        forms = set(compress(self.forms, map(lemmas.__contains__, self.forms.values())))
        return forms | {form for form, ways in self.ambiguous.items() if not lemmas.isdisjoint(dict(ways))}

    def readings(self, word: str) -> Readings:
        return self.ambiguous.get(word) or ((self.main_lemma(word), FULL_WEIGHT),)


def starting_with(start: str, in_order: list[str]) -> list[str]:
    """
    >>> starting_with("chat", ["char", "chat", "chaton", "chaud"])
    ['chat', 'chaton']
    """
    return in_order[bisect_left(in_order, start) : bisect_left(in_order, f"{start}\U0010ffff")]


def may_derive(word: Lemma, base: Lemma) -> bool:
    """Rare and listed words hang on the core, and never the reverse: adding one changes no other."""
    return base.tier <= max(word.tier, DICOLLECTE)
