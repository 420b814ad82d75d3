"""The roots of the French that `raw/lists/` adds, and of the words that may hang on it."""

from collections.abc import Iterable
from itertools import compress
from typing import NamedTuple

import pandas as pd

from concombre.french.affixes import PREFIXES, SHORTEST_STEM, bare_stem
from concombre.lexicon.roots.compounds import parts_of
from concombre.lexicon.roots.derivations import Derivations
from concombre.lexicon.roots.families import BareLink, Families, RootTable
from concombre.lexicon.roots.family import Kin
from concombre.lexicon.roots.inventory import Inventory
from concombre.lexicon.roots.lemma import LISTED, RARE
from concombre.lexicon.roots.lists import apply_lines, read_root_lists, starting_with
from concombre.lexicon.roots.meaning import Definitions
from concombre.lexicon.roots.rules import Rules
from concombre.system.errors import Problem
from concombre.system.project import Project


class Additions(NamedTuple):
    """What to change in a `RootTable`."""

    kin: dict[str, Kin]
    lemmas: set[str]
    links: list[BareLink]
    """In place of all those that start from `lemmas`."""
    unknown: list[Problem]
    """The words of the project's root lists that not even the additions hold."""

    def links_with(self, table: RootTable) -> list[BareLink]:
        return [link for link in table.links if link[0] not in self.lemmas] + self.links


def find_additions(
    derivations: Derivations, words: set[str], forms: pd.DataFrame, definitions: Definitions, project: Project
) -> Additions:
    """`forms` holds what the `words` now are, if anything. The `derivations` are used up."""
    inventory, listed_before, learnt, proposed = derivations
    former_stems = _stems(words, inventory)
    inventory.replace(words, forms)
    listed = apply_lines(read_root_lists(project), inventory)
    ruled_anew = listed.differences(listed_before)
    words = words | ruled_anew | {f"{word}s" for word in ruled_anew}

    rules = Rules(inventory, definitions, listed, learnt)
    rules.candidates.add_bases(word for word, lemma in inventory.lemmas.items() if lemma.tier == LISTED)
    # Once a list settles flairer, its twin flair must come from it.
    settled_stems = _stems(listed.settled - listed_before.settled, inventory)
    twins = {twin for stem in settled_stems for twin in learnt.bases.get(stem, ())}
    redone = words | twins | _built_on(words, former_stems | _stems(words, inventory), inventory)
    before = {link for link in proposed if link.word in redone}
    after = [link for word in inventory.lemmas if word in redone for link in rules.links(word)]
    changed = words | {link.word for link in before.symmetric_difference(after)}
    proposed = [link for link in proposed if link.word not in changed]
    proposed += (link for link in after if link.word in changed)
    return _followed_down(words, changed, Derivations(inventory, listed, learnt, proposed), definitions)


def _followed_down(
    words: set[str], changed: set[str], derivations: Derivations, definitions: Definitions
) -> Additions:
    """The families of the words, and of every form under a lemma whose links have changed."""
    inventory, listed, _, proposed = derivations
    links = listed.links + proposed
    children, parents = [link.word for link in links], [link.parent for link in links]
    stale = _reached(changed, parents, children)
    forms = sorted(words | inventory.standing_for(stale))
    lemmas = {lemma for form in forms for lemma, _ in inventory.readings(form)}
    with_ancestors = _reached(stale | lemmas, children, parents)
    needed = [link for link in proposed if link.word in with_ancestors]
    families = Families(derivations._replace(proposed=needed), definitions)
    kin = dict(zip(forms, families.kin(forms), strict=True))
    return Additions(kin, stale, [(*link,) for link in families.links if link.word in stale], listed.unknown)


def _stems(words: Iterable[str], inventory: Inventory) -> set[str]:
    lemmas = {inventory.lemma_of(word) for word in words if word in inventory.forms}
    stems = ((bare_stem(lemma.key, lemma.is_verb), lemma.key) for lemma in lemmas)
    return {bare if len(bare) >= SHORTEST_STEM else key for bare, key in stems if len(key) >= SHORTEST_STEM}


def _built_on(words: set[str], stems: set[str], inventory: Inventory) -> set[str]:
    """The compounds that hold one of the words, and the rare lemmas that open with a stem, prefix aside."""
    keys = sorted(f"{lemma.key}|{word}" for word, lemma in inventory.lemmas.items() if lemma.tier == RARE)
    unprefixed = (key.removeprefix(prefix) for prefix in PREFIXES for key in starting_with(prefix, keys))
    starts = sorted([*keys, *unprefixed])
    derived = {start.partition("|")[2] for stem in stems for start in starting_with(stem, starts)}
    compounds = (word for word in inventory.lemmas if not word.isalpha())
    return derived | {word for word in compounds if not words.isdisjoint(parts_of(word))}


def _reached(start: set[str], tails: list[str], heads: list[str]) -> set[str]:
    """By any number of steps, each from a tail to its head.

    >>> sorted(_reached({"mer"}, ["mer", "marin", "lait"], ["marin", "mariner", "laitier"]))
    ['marin', 'mariner', 'mer']
    """
    reached, last = set(start), start
    while last := set(compress(heads, map(last.__contains__, tails))) - reached:
        reached |= last
    return reached
