"""The lemmas, and which of them each form stands for."""

from collections import defaultdict
from typing import NamedTuple

import pandas as pd

from concombre.french.affixes import stem_key
from concombre.lexicon.roots.weights import OTHER_SENSE, PART
from concombre.store.entry import FULL_WEIGHT

LEXIQUE, DICOLLECTE, LISTED, RARE = range(4)
"""Tiers of words, from the best known. A form is read as the first tier that has it reads it."""
_TIERS = {"lexique": LEXIQUE, "dicollecte": DICOLLECTE, "wiktionary": RARE}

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


_Row = tuple[str, str, float]
"""A way to read a form: lemma, part of speech, frequency."""


class Inventory:
    def __init__(self, forms: pd.DataFrame) -> None:
        self.lemmas: dict[str, Lemma] = {}
        self.readings: dict[str, Readings] = {}
        self.verbs: dict[str, list[str]] = defaultdict(list)
        """The verbs that a lemma or a compound's first part could be a form of: prise, of prendre."""
        self.inflected_stems: dict[str, list[str]] = defaultdict(list)
        """Stems that only a lemma's forms show: buv- for boire, blanch- for blanc."""
        self.promoted: dict[str, str] = {}
        """The forms made lemmas, each with its former lemma."""
        tiers = forms["source"].map(_TIERS).fillna(LISTED)
        for tier in (LEXIQUE, DICOLLECTE, LISTED):
            self._add(forms[tiers == tier], tier)
        self._not_rare = list(self.lemmas)
        self._add_rare(forms[tiers == RARE])

    def _add(self, forms: pd.DataFrame, tier: int) -> None:
        rows: dict[str, list[_Row]] = defaultdict(list)
        uses: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        columns = (forms[name].tolist() for name in ("word", "lemma", "pos", "frequency"))
        for word, lemma, pos, frequency in zip(*columns, strict=True):
            if "," in lemma:  # Lexique files a few forms under "mou,mol".
                lemma = lemma.partition(",")[0]
            if tier <= DICOLLECTE and word != lemma:
                self._note_form(word, lemma, pos)
            if word not in self.readings:
                rows[word].append((lemma, pos, frequency))
                if lemma not in self.lemmas:
                    uses[lemma][_CLASSES.get(pos, GRAMMATICAL)] += frequency
        for lemma, classes in sorted(uses.items()):
            commonest = max(sorted(classes), key=classes.__getitem__)
            frequency = round(sum(classes.values()), 2)
            self.lemmas[lemma] = Lemma(stem_key(lemma), tier, frequency, commonest, VERB in classes)
        alone = {lemma: ((lemma, FULL_WEIGHT),) for lemma in self.lemmas}  # Shared, to spare memory.
        for word, found in rows.items():
            (lemma, _, _), *others = found
            self.readings[word] = self._choose(word, found) if others else alone[lemma]
        for lemma in uses:
            self.readings.setdefault(lemma, alone[lemma])

    def _add_rare(self, forms: pd.DataFrame) -> None:
        """A rare form has one reading: itself if it is a headword, else its first lemma."""
        verbs = set(forms["lemma"][forms["pos"] == "VER"])
        for lemma in sorted(set(forms["lemma"]) - self.readings.keys()):
            is_verb = lemma in verbs
            self.lemmas[lemma] = Lemma(stem_key(lemma), RARE, 0.0, VERB if is_verb else NOUN, is_verb)
            self.readings[lemma] = ((lemma, FULL_WEIGHT),)
        for word, lemma in zip(forms["word"].tolist(), forms["lemma"].tolist(), strict=True):
            self.readings.setdefault(word, self.readings[lemma])

    def _note_form(self, word: str, lemma: str, pos: str) -> None:
        stem = ""
        if pos == "VER":
            if word.endswith(("e", "é", "i", "u", "s", "t")) and len(word) <= len(lemma) + 3:
                self.verbs[word].append(lemma)
            if not lemma.endswith("er") and word.endswith(("ant", "te", "se", "ue")):
                stem = word.removesuffix("ant").removesuffix("e")
        elif word.endswith("e") and len(word) > len(lemma):
            stem = word[:-1]
        if stem and (key := stem_key(stem)) not in self.inflected_stems[lemma]:
            self.inflected_stems[lemma].append(key)

    def _choose(self, word: str, rows: list[_Row]) -> Readings:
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
        if word not in self.readings or word in self.lemmas:
            return
        former = self.promoted[word] = self.main_lemma(word)
        self.lemmas[word] = self.lemmas[former]._replace(key=stem_key(word), word_class=NOUN, is_verb=False)
        for form in (word, f"{word}s"):
            if form == word or (form not in self.lemmas and self.main_lemma(form) == former):
                self.readings[form] = ((word, FULL_WEIGHT),)

    def add_homograph(self, name: str) -> None:
        """Make a lemma of `tendre (adjectif)`, which tendre and tendres stand for too, but not tendu."""
        word = name.partition(" (")[0]
        if word not in self.lemmas:
            return
        # As a rare lemma, it is no base for the rules: only a list can tell the two families apart.
        self.lemmas[name] = self.lemmas[word]._replace(tier=RARE, word_class=NOUN, is_verb=False)
        self.readings[name] = ((name, FULL_WEIGHT),)
        for form in (word, f"{word}s"):
            if form in self.readings and self.main_lemma(form) == word:
                self.readings[form] += self.readings[name]

    def limit(self, word: str, other: str, ceiling: int) -> None:
        """Weaken or drop the reading of a lemma and its plural as another lemma: joue, as jouer."""
        for form in (word, f"{word}s"):
            if self.main_lemma(form) == word:
                readings = self.readings[form]
                limited = ((lemma, min(w, ceiling) if lemma == other else w) for lemma, w in readings)
                self.readings[form] = tuple(reading for reading in limited if reading[1])

    def starting_with(self, start: str) -> list[str]:
        return [word for word in self._not_rare if word.startswith(start)]

    def main_lemma(self, word: str) -> str:
        return self.readings[word][0][0] if word in self.readings else word


def may_derive(word: Lemma, base: Lemma) -> bool:
    """Rare and listed words hang on the core, and never the reverse: adding one changes no other."""
    return base.tier <= max(word.tier, DICOLLECTE)
