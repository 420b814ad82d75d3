"""The senses of each lemma. For now that is one short definition from Wiktionary."""

from collections.abc import Iterable, Mapping

from concombre.files.project import Project
from concombre.french.spelling import normalise
from concombre.lexicon.material import Material
from concombre.lexicon.senses.wiktionary import short_definition
from concombre.store.entry import Sense

FOLDER = "senses"
"""Under `raw/`."""


def find_senses(material: Material, project: Project) -> dict[str, list[Sense]]:
    """The step: each normalised word's senses, the likeliest first, before the lemmas are known."""
    found = ((word, short_definition(senses)) for word, senses in material.glosses.items())
    return {word: [Sense(text)] for word, text in found if text}


def senses_to_store(found: Mapping[str, list[Sense]], lemmas: Iterable[str]) -> dict[str, list[Sense]]:
    """Those that a lexicon keeps, under the spellings of its `lemmas`. A vulgar word is not among them."""
    return {lemma: senses for lemma in lemmas if (senses := found.get(normalise(lemma)))}
