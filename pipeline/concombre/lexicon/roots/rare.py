"""A quick method for the rare lemmas, which outnumber all the others and are seldom said."""

from functools import cache

from concombre.french.affixes import SHORTEST_STEM, Split, Stem, bare_stem, splits
from concombre.lexicon.roots.candidates import AFFIXES, Candidate
from concombre.lexicon.roots.lemma import GRAMMATICAL, Lemma
from concombre.lexicon.roots.weights import PART, PLAIN
from concombre.store.entry import Link

_DEFINITION_READ = 200
_SAFE_STEM = 6
"""A stem this long is no accident, whatever the definition says."""


class RareWords:
    def __init__(self, lemmas: dict[str, Lemma], glosses: dict[str, str]) -> None:
        self._lemmas, self._glosses = lemmas, glosses
        self._owners: dict[str, str] = {}
        """For each plain stem, the best-known word that has it."""
        for word, lemma in sorted(lemmas.items(), key=lambda item: (item[1].tier, -item[1].frequency)):
            if lemma.word_class != GRAMMATICAL and " " not in word:
                for stem in (lemma.key, bare_stem(lemma.key, lemma.is_verb)):
                    if len(stem) >= SHORTEST_STEM:
                        self._owners.setdefault(stem, word)

    def links(self, word: str) -> list[Link]:
        """At most one, and firm: a doubt about a rare word is not worth storing."""
        definition = " " + self._glosses.get(word, "")[:_DEFINITION_READ].lower().replace("’", " ")
        found = []
        for split in splits(self._lemmas[word].key):
            _, whole, _ = split
            for stem in (whole, whole[:-1]) if whole[-1] == whole[-2] else (whole,):  # As in ballonn-ade.
                if (base := self._owners.get(stem, word)) != word:
                    echoed = f" {base[: min(len(stem), _SAFE_STEM)]}" in definition
                    if echoed or len(stem) >= _SAFE_STEM:
                        found.append((echoed, len(stem), base, split))
        if not found:
            return []
        echoed, _, base, (prefix, _, suffix) = max(found)
        return [Link(word, base, PLAIN if echoed else PART, _origin(prefix, suffix, echoed))]


@cache
def _origin(prefix: str, suffix: str, echoed: bool) -> str:
    affixes = Candidate("", AFFIXES, Split(prefix, "", suffix), Stem("", "", "")).describe()
    return f"{affixes}, {'echoed in the definition' if echoed else 'by its form'}"
