"""Compounds, each part of which is a base: porte-clé, pomme de terre, autoroute."""

import re
from collections import Counter

from concombre.french.affixes import PREFIXES, stem_key
from concombre.lexicon.roots.inventory import Inventory
from concombre.lexicon.roots.lemma import GRAMMATICAL, LEXIQUE, LISTED, NOUN, may_derive
from concombre.store.entry import Link

PART_OF_THE_COMPOUND = "part of the compound"
_JOINTS = re.compile("[-' ]")
_USUAL_HEAD = 3
"""A first part that opens this many compounds is a pattern (porte-, tire-), and a verb if it can be."""
_SHORTEST_PART, _SHORTEST_SOLID_PART = 3, 4
_EMPTY_PARTS = re.compile(
    "les|des|aux|une?|que|qui|pas|plus|non|est|tout|bien|peu|trop|très|sur|sous|sans|par|pour|dans|avec|moi"
)


def parts_of(word: str) -> list[str]:
    """The parts of a hyphenated word or a phrase that carry its meaning.

    >>> parts_of("pomme de terre"), parts_of("anti-héros"), parts_of("pomme")
    (['pomme', 'terre'], ['héros'], [])
    """
    parts = _JOINTS.split(word)
    if len(parts) == 1 or (stem_key(parts[0]) in PREFIXES and word.startswith(f"{parts[0]}-")):
        del parts[0]
    return [part for part in parts if len(part) >= _SHORTEST_PART and not _EMPTY_PARTS.fullmatch(part)]


class Compounds:
    def __init__(self, inventory: Inventory) -> None:
        self._inventory = inventory
        core = (word for word, lemma in inventory.lemmas.items() if lemma.tier < LISTED)
        self._heads = Counter(word.partition("-")[0] for word in core if "-" in word)

    def links(self, word: str, named: dict[str, int]) -> list[Link]:
        """`named` holds the lemmas in the word's definition."""
        if word.isalpha():
            bases = self._solid(word, named)
        else:
            bases = [(self._head if word.startswith(f"{p}-") else self._lemma)(p) for p in parts_of(word)]
        kept = (base for base in dict.fromkeys(bases) if base and base != word)
        return [
            Link(word, base, self._inventory.lemmas[base].weight_as_part, PART_OF_THE_COMPOUND)
            for base in kept
            if self._fits(word, base)
        ]

    def _fits(self, word: str, base: str) -> bool:
        lemmas = self._inventory.lemmas
        return may_derive(lemmas[word], lemmas[base]) and lemmas[base].word_class != GRAMMATICAL

    def _lemma(self, part: str) -> str:
        return self._inventory.forms.get(part, "")

    def _head(self, part: str) -> str:
        lemmas = self._inventory.lemmas
        verbs = [verb for verb in self._inventory.verbs.get(part, ()) if verb in lemmas]
        if self._heads[part] >= _USUAL_HEAD and part.endswith("e") and verbs:
            verb = max(verbs, key=lambda verb: lemmas[verb].frequency)
            noun = self._lemma(part)
            if noun and lemmas[verb].frequency * 4 >= lemmas[noun].frequency:
                return verb
        return self._lemma(part)

    def _solid(self, word: str, named: dict[str, int]) -> list[str]:
        """Only where the definition names both parts, or one part of a usual pattern."""
        lemmas = self._inventory.lemmas
        if lemmas[word].word_class != NOUN:
            return []
        for cut in range(_SHORTEST_SOLID_PART, len(word) - _SHORTEST_SOLID_PART + 1):
            first, second = word[:cut], word[cut:]
            if second not in self._inventory.forms or stem_key(first) in PREFIXES:
                continue
            head, tail = self._head(first), self._inventory.main_lemma(second)
            is_noun = lemmas[tail].tier == LEXIQUE and lemmas[tail].word_class == NOUN
            is_head = head in named or (head and self._heads[first] >= _USUAL_HEAD)
            if is_head and is_noun and tail in named and tail == second.removesuffix("s"):
                return [head, tail]
        return []
