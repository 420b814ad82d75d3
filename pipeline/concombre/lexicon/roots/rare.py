"""A quick method for the rare lemmas, which outnumber all the others and are seldom said."""

from collections.abc import Iterator

from concombre.french.affixes import SHORTEST_STEM, Stem, bare_stem, splits
from concombre.lexicon.roots.candidates import AFFIXES, Candidate
from concombre.lexicon.roots.compounds import Compounds
from concombre.lexicon.roots.inventory import GRAMMATICAL, RARE, Inventory, Lemma
from concombre.lexicon.roots.weights import PART, PLAIN
from concombre.store.entry import Link

_DEFINITION_READ = 200
_SAFE_STEM = 6
"""A stem this long is no accident, whatever the definition says."""


def rare_links(inventory: Inventory, glosses: dict[str, str], compounds: Compounds) -> Iterator[Link]:
    """At most one firm base each, compounds aside. A doubt about a rare word is not worth storing."""
    owners = _stem_owners(inventory.lemmas)
    for word, lemma in inventory.lemmas.items():
        if lemma.tier != RARE:
            continue
        if not word.isalpha() and (parts := compounds.links(word, {})):
            yield from parts
            continue
        definition = " " + glosses.get(word, "")[:_DEFINITION_READ].lower().replace("’", " ")
        found = []
        for split in splits(lemma.key):
            is_doubled = split.stem[-1] == split.stem[-2]  # As in ballonn-ade.
            for stem in (split.stem, split.stem[:-1]) if is_doubled else (split.stem,):
                if (base := owners.get(stem, word)) != word:
                    echoed = f" {base[: min(len(stem), _SAFE_STEM)]}" in definition
                    if echoed or len(stem) >= _SAFE_STEM:
                        found.append((echoed, len(stem), base, split))
        if found:
            echoed, _, base, split = max(found)
            affixes = Candidate(base, AFFIXES, split, Stem(split.stem, "", "")).describe()
            origin = f"{affixes}, {'echoed in the definition' if echoed else 'by its form'}"
            yield Link(word, base, PLAIN if echoed else PART, origin)


def _stem_owners(lemmas: dict[str, Lemma]) -> dict[str, str]:
    """For each plain stem, the best-known word that has it."""
    owners: dict[str, str] = {}
    for word, lemma in sorted(lemmas.items(), key=lambda item: (item[1].tier, -item[1].frequency)):
        if lemma.word_class != GRAMMATICAL and " " not in word:
            for stem in (lemma.key, bare_stem(lemma.key, lemma.is_verb)):
                if len(stem) >= SHORTEST_STEM:
                    owners.setdefault(stem, word)
    return owners
