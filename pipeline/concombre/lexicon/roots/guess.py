"""The roots of a word that has no definition, from its spelling and a finished lexicon."""

from collections.abc import Callable, Iterator

from concombre.french.affixes import OPAQUE_PREFIXES, splits, stem_key
from concombre.french.spelling import normalise
from concombre.lexicon.roots.compounds import parts_of
from concombre.lexicon.roots.family import Family, blend
from concombre.lexicon.roots.weights import DISTANT, FIRM, PART
from concombre.store.entry import FULL_WEIGHT, Entry

Lookup = Callable[[str], Entry | None]
_SHORTEST_STEM, _SAFE_STEM = 4, 5


def guess_family(word: str, lookup: Lookup) -> Family:
    """`lookup` gives the entry of a normalised word, if it is valid. Only a long stem makes a firm root."""
    bases = [(entry, PART) for part in parts_of(word) if (entry := lookup(part))]
    if not bases and word.isalpha():
        found = max(_by_affixes(word, lookup), key=lambda base: (base[0], base[1].frequency), default=None)
        bases = [(found[1], PART if found[0] >= _SAFE_STEM else DISTANT)] if found else []
    weights = blend([({word: FULL_WEIGHT}, FULL_WEIGHT), *((entry.weights, share) for entry, share in bases)])
    roots = [
        root if weights.get(root, 0) >= FIRM else entry.lemma
        for entry, share in bases
        if share >= FIRM
        for root in entry.roots.split("|")
    ]
    return Family(word, tuple(dict.fromkeys(roots)) or (word,), weights)


def _by_affixes(word: str, lookup: Lookup) -> Iterator[tuple[int, Entry]]:
    """Each dictionary form that the word may be built on, with the length of the stem that they share."""
    for prefix, _, suffix in splits(stem_key(word)):
        stem = word[len(prefix) : len(word) - len(suffix)]
        if prefix in OPAQUE_PREFIXES or len(prefix) == 1 or len(stem) < _SHORTEST_STEM:
            continue
        undoubled = stem[:-1] if stem[-1] == stem[-2] else stem
        endings = ("", "e", "er", "ir", "re") if suffix else ("",)
        for base in dict.fromkeys((*(stem + ending for ending in endings), undoubled)):
            if base != word and (entry := lookup(base)) and normalise(entry.lemma) == normalise(entry.word):
                yield len(stem), entry
