"""The slow step: the links that the rules propose for every lemma of the sources."""

from typing import NamedTuple

import pandas as pd

from concombre.lexicon.roots.inventory import Inventory
from concombre.lexicon.roots.lists import ListedLinks, apply_lines, read_root_lists
from concombre.lexicon.roots.meaning import Definitions
from concombre.lexicon.roots.rules import Learnt, Rules
from concombre.sources.vectors import WordVectors
from concombre.store.entry import Link
from concombre.system.project import Project


class Derivations(NamedTuple):
    inventory: Inventory
    listed: ListedLinks
    learnt: Learnt
    proposed: list[Link]
    """Some repeat a listed link or close a loop."""


def find_derivations(
    forms: pd.DataFrame, definitions: Definitions, vectors: WordVectors, project: Project
) -> Derivations:
    """`forms` is as `SourceWords.forms`."""
    inventory = Inventory(forms)
    listed = apply_lines(read_root_lists(project), inventory)
    rules = Rules(inventory, definitions, listed, vectors)
    proposed = [link for word in inventory.lemmas for link in rules.links(word)]
    return Derivations(inventory, listed, rules.learnt, proposed)
