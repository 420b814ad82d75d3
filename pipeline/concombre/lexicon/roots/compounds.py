"""Compounds, each part of which is a base: porte-clé, pomme de terre, autoroute."""

import re
from collections import Counter

from concombre.french.affixes import PREFIXES, stem_key
from concombre.lexicon.roots.vocabulary import GRAMMATICAL, LEXIQUE, LISTED, NOUN, Vocabulary
from concombre.lexicon.roots.weights import PART
from concombre.store.entry import Link

_JOINTS = re.compile("[-' ]")
_USUAL_HEAD = 3
"""A first part that opens this many compounds is a pattern (porte-, tire-), and a verb if it can be."""
_SHORTEST_PART, _SHORTEST_SOLID_PART = 3, 4
_EMPTY_PARTS = frozenset("pas plus non est tout bien peu trop très".split())


class Compounds:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        core = (word for word, lemma in vocabulary.lemmas.items() if lemma.tier < LISTED)
        self._heads = Counter(word.partition("-")[0] for word in core if "-" in word)

    def links(self, word: str, named: dict[str, int]) -> list[Link]:
        """`named` holds the lemmas in the word's definition."""
        parts = _JOINTS.split(word)
        if len(parts) == 1:
            bases = self._solid(word, named)
        else:
            if len(parts) == 2 and stem_key(parts[0]) in PREFIXES and "-" in word:
                parts[0] = ""
            bases = [self._head(parts[0]), *map(self._lemma, parts[1:])]
        kept = (base for base in dict.fromkeys(bases) if base and base != word)
        return [Link(word, base, PART, "part of the compound") for base in kept if self._fits(word, base)]

    def _fits(self, word: str, base: str) -> bool:
        # The foreign halves of chop suey or bow-window are no family.
        lemmas = self._vocabulary.lemmas
        return self._vocabulary.may_derive(word, base) and lemmas[base].word_class != GRAMMATICAL

    def _lemma(self, part: str) -> str:
        known = len(part) >= _SHORTEST_PART and part in self._vocabulary.readings and part not in _EMPTY_PARTS
        return self._vocabulary.main_lemma(part) if known else ""

    def _head(self, part: str) -> str:
        lemmas = self._vocabulary.lemmas
        verbs = [verb for verb in self._vocabulary.verbs.get(part, ()) if verb in lemmas]
        if self._heads[part] >= _USUAL_HEAD and part.endswith("e") and verbs:
            verb = max(verbs, key=lambda verb: lemmas[verb].frequency)
            noun = self._lemma(part)
            if noun and lemmas[verb].frequency * 4 >= lemmas[noun].frequency:
                return verb
        return self._lemma(part)

    def _solid(self, word: str, named: dict[str, int]) -> list[str]:
        """Only where the definition names both parts, or one part of a usual pattern."""
        lemmas = self._vocabulary.lemmas
        if lemmas[word].word_class != NOUN:
            return []
        for cut in range(_SHORTEST_SOLID_PART, len(word) - _SHORTEST_SOLID_PART + 1):
            first, second = word[:cut], word[cut:]
            if second not in self._vocabulary.readings or stem_key(first) in PREFIXES:
                continue
            head, tail = self._head(first), self._lemma(second)
            if head and tail in named and lemmas[tail].tier == LEXIQUE and lemmas[tail].word_class == NOUN:
                if tail == second.removesuffix("s") and (head in named or self._heads[first] >= _USUAL_HEAD):
                    return [head, tail]
        return []
