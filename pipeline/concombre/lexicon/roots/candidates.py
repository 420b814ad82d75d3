"""The bases that each word could come from, going by its spelling."""

from collections.abc import Iterator
from typing import NamedTuple

from concombre.french.affixes import PREFIXES, SHORTEST_STEM, VERB_ENDINGS, Split, Stem, splits, stems
from concombre.lexicon.roots.inventory import Inventory
from concombre.lexicon.roots.lemma import GRAMMATICAL, LISTED, VERB, Lemma, may_derive
from concombre.lexicon.roots.meaning import Meaning

AFFIXES, CONVERSION, VERB_FORM, RESEMBLANCE = "affixes", "conversion", "verb form", "resemblance"
_SHORTEST_RESEMBLANCE = 4
_CHANGES_FROM = 0.2
"""Nobody would see a rarer base through a change of stem."""
_COST_OF_A_LETTER, _COST_OF_A_TIER = 3, 2
"""How many times commoner a word must be to make up for one more letter, or for one tier."""
_VERB_ENDING_FORGIVEN = 0.8
"""In letters: the r of marcher hardly makes it longer than marche."""
_LEAST_FREQUENCY = 0.05
"""Added to all, so that length still parts two words of which no use was counted."""


class Candidate(NamedTuple):
    base: str
    kind: str
    split: Split
    stem: Stem

    def describe(self) -> str:
        if self.kind == VERB_FORM:
            return "form of the verb"
        if self.kind == RESEMBLANCE:
            return f"shared stem {self.stem.text}-"
        prefix, _, suffix = self.split
        parts = [
            prefix and f"prefix {prefix}-",
            suffix and f"suffix -{suffix}",
            self.stem.dropped and f"without -{self.stem.dropped}",
            self.stem.change and f"stem changed to {self.stem.text}-",
        ]
        return ", ".join(filter(None, parts)) or "same stem"


class Candidates:
    def __init__(self, inventory: Inventory, meaning: Meaning, settled: set[str]) -> None:
        """A list gives the origin of the `settled` words. If marcher is one, marche must come from it."""
        self._inventory, self._meaning, self._settled = inventory, meaning, settled
        self._stems = {word: self._stems_of(word) for word in inventory.not_rare()}
        self._with_stem: dict[str, list[str]] = {}
        for word, its_stems in self._stems.items():
            is_used = inventory.lemmas[word].frequency >= _CHANGES_FROM
            for text, (_, change) in its_stems.items():
                if is_used or not change:
                    self._with_stem.setdefault(text, []).append(word)
        self.of = {word: self._find(word) for word in self._stems}
        """For each lemma that is not rare, one candidate for each possible base."""

    def _stems_of(self, word: str) -> dict[str, tuple[str, str]]:
        lemma = self._inventory.lemmas[word]
        if lemma.word_class == GRAMMATICAL or len(lemma.key) < SHORTEST_STEM:
            return {}
        if word.endswith("é") and word in self._inventory.verbs:
            return {lemma.key: ("", "")}  # What is built on a participle's stem comes from its verb.
        return stems(lemma.key, lemma.is_verb, self._inventory.inflected_stems.get(word, ()))

    def _find(self, word: str) -> list[Candidate]:
        lemmas = self._inventory.lemmas
        lemma = lemmas[word]
        if lemma.word_class == GRAMMATICAL:
            return []
        best: dict[str, Candidate] = {}
        for candidate in sorted(self._by_affixes(word, lemma), key=_strain):
            best.setdefault(candidate.base, candidate)
        whole = Split("", lemma.key, "")
        for verb in self._inventory.verbs.get(word, ()):
            is_participle = word.endswith(("é", "ée", "ant"))
            if (is_participle or verb not in best) and verb in lemmas and not lemma.is_verb:
                if word.endswith("e") and verb == f"{word}r":
                    continue  # Which of marche and marcher comes first was settled above.
                best[verb] = Candidate(verb, VERB_FORM, whole, Stem(lemma.key, "", ""))
        for base in self._meaning.named(word):
            is_inside = base not in best and lemmas[base].key[:3] in lemma.key
            if is_inside and (resembling := self._by_resemblance(lemma, base)):
                best[base] = resembling
        return [found for base, found in best.items() if base != word and may_derive(lemma, lemmas[base])]

    def _by_affixes(self, word: str, lemma: Lemma) -> Iterator[Candidate]:
        # Only a verb ends in the suffix -er, but for oranger and its like, where -ier has lost its i.
        may_be_verb = lemma.is_verb or lemma.tier == LISTED or word.endswith(("cher", "ger", "ller"))
        for prefix, text, suffix in splits(lemma.key):
            if suffix in ("er", "ir") and not may_be_verb:
                continue
            for base in self._with_stem.get(text, ()):
                if base == word:
                    continue
                base_lemma = self._inventory.lemmas[base]
                split, stem = Split(prefix, text, suffix), Stem(text, *self._stems[base][text])
                if _is_conversion(lemma, base_lemma, split, stem):
                    if base in self._settled or _is_simpler(base_lemma, lemma):
                        yield Candidate(base, CONVERSION, split, stem)
                elif _is_built_on(lemma, base_lemma, split, stem):
                    yield Candidate(base, AFFIXES, split, stem)

    def _by_resemblance(self, word: Lemma, base: str) -> Candidate | None:
        """A word of the definition whose stem is in the headword, with no known suffix after it."""
        lemma = self._inventory.lemmas[base]
        for text, (dropped, change) in self._stems.get(base, {}).items():
            before, found, after = word.key.partition(text)
            if not found or len(found) < _SHORTEST_RESEMBLANCE + bool(dropped or change):
                continue
            inside = before in PREFIXES or (len(before) >= 3 and not dropped and not change)
            if inside or (not before and _is_simpler(lemma, word)):
                return Candidate(base, RESEMBLANCE, Split(before, found, after), Stem(text, dropped, change))
        return None


def _is_conversion(word: Lemma, base: Lemma, split: Split, stem: Stem) -> bool:
    """Whether only the part of speech changes, as between marche and marcher."""
    plain = not (split.prefix or stem.dropped or stem.change) and word.is_verb != base.is_verb
    return plain and (split.suffix == "er" if word.is_verb else split.suffix in ("", "e"))


def _is_built_on(word: Lemma, base: Lemma, split: Split, stem: Stem) -> bool:
    if split.prefix:
        # With a prefix the base is whole, or the word is a verb or an adjective made in one go.
        whole = split.stem == base.key and not split.suffix
        return whole or not (stem.dropped or base.word_class == VERB == word.word_class)
    if stem.dropped:
        return bool(split.suffix) and _is_simpler(base, word)
    if not split.suffix or split.suffix == "e" or (word.is_verb and split.suffix in VERB_ENDINGS):
        return _is_simpler(base, word)
    return True


def _is_simpler(base: Lemma, word: Lemma) -> bool:
    """Of two words that could each come from the other, the base is the shorter, unless it is much rarer."""
    return _simplicity(base) > _simplicity(word)


def _simplicity(lemma: Lemma) -> tuple[float, str]:
    """How basic a word feels: its frequency, less for each letter and for a source that is less known."""
    letters = len(lemma.key) - (_VERB_ENDING_FORGIVEN if lemma.word_class == VERB else 0)
    frequency = lemma.frequency + _LEAST_FREQUENCY
    return frequency / _COST_OF_A_LETTER**letters / _COST_OF_A_TIER**lemma.tier, lemma.key


def _strain(candidate: Candidate) -> tuple[int, int]:
    """Of several ways to reach one base, the best takes the fewest liberties, then has the longest stem."""
    stem, split = candidate.stem, candidate.split
    liberties = bool(stem.dropped) + bool(stem.change) + bool(split.prefix and split.suffix)
    return liberties, -len(split.stem)
