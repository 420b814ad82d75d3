"""The step that gives every form its family of roots."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from concombre.french.spelling import normalise
from concombre.lexicon.columns import Column
from concombre.lexicon.roots.families import Families
from concombre.lexicon.roots.family import Kin
from concombre.lexicon.roots.inventory import Inventory
from concombre.lexicon.roots.lists import Line, apply_lines
from concombre.lexicon.roots.meaning import Definitions, Meaning
from concombre.lexicon.roots.rules import Rules
from concombre.lexicon.senses.lines import read_senses
from concombre.readers.lists import Item
from concombre.sources.vectors import WordVectors


class RootTable(NamedTuple):
    kin: Column[Kin]
    """The family of each of `SourceWords.words`."""
    others: dict[str, Kin]
    """The families of the few lemmas that are not among those words."""
    links: list[tuple[str, str, int, str]]
    """The fields of each `Link`. A bare tuple is several times quicker to cache."""
    unknown: list[Item]
    """The words of the project's root lists that the lexicon lacks."""


def find_roots(
    forms: pd.DataFrame,
    glosses: dict[str, str],
    sense_files: Sequence[Path],
    vectors: WordVectors,
    lines: list[Line],
) -> RootTable:
    """`forms` comes from `SourceWords`, `glosses` from the `Glossary`, and `lines` from `raw/roots/`."""
    ours = {normalise(word): senses for word, senses in read_senses(sense_files).items()}
    families = find_families(forms, Definitions(glosses, ours), vectors, lines)
    words = forms["word"].cat.categories.tolist()
    others = {word: families.of(word).packed() for word in sorted(set(families.lemmas).difference(words))}
    links = sorted([(*link,) for link in families.links])
    return RootTable(families.kin(words), others, links, families.unknown)


def find_families(
    forms: pd.DataFrame, definitions: Definitions, vectors: WordVectors, lines: list[Line]
) -> Families:
    """The lists decide first. The rules then propose links for what is left open."""
    inventory = Inventory(forms)
    listed = apply_lines(lines, inventory)
    meaning = Meaning(inventory, definitions, vectors)
    proposed = Rules(inventory, definitions, meaning, listed).propose()
    return Families(inventory, meaning, listed, proposed)
