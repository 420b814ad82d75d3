"""The roots of every form, as a table of players would rule. docs/roots.md explains the method."""

from collections.abc import Iterator
from itertools import chain

import pandas as pd

from concombre.files.progress import warn
from concombre.files.project import Project
from concombre.lexicon.roots.ancestry import Ancestry
from concombre.lexicon.roots.candidates import Candidates
from concombre.lexicon.roots.compounds import Compounds
from concombre.lexicon.roots.curated import Curated, read_curated
from concombre.lexicon.roots.family import Family, blend
from concombre.lexicon.roots.guess import guess_family
from concombre.lexicon.roots.meaning import Meaning
from concombre.lexicon.roots.rare import rare_links
from concombre.lexicon.roots.scoring import Scorer
from concombre.lexicon.roots.vocabulary import Vocabulary
from concombre.store.entry import FULL_WEIGHT, Link

__all__ = ["Family", "Roots", "find_roots", "guess_family"]


class Roots:
    def __init__(
        self, readings: dict[str, tuple[tuple[str, int], ...]], lemmas: dict[str, Family], links: list[Link]
    ) -> None:
        self._readings, self._lemmas = readings, lemmas
        self.links = links

    def of(self, word: str) -> Family:
        """The family of a normalised form. An unknown word is its own lemma and root."""
        readings = self._readings.get(word, ((word, FULL_WEIGHT),))
        main = self._of_lemma(readings[0][0])
        if len(readings) == 1:
            return main
        shares = [(self._of_lemma(lemma).weights, share) for lemma, share in readings]
        return main._replace(weights=blend(shares))

    def _of_lemma(self, lemma: str) -> Family:
        return self._lemmas.get(lemma) or Family.alone(lemma)


def find_roots(forms: pd.DataFrame, glosses: dict[str, str], project: Project) -> Roots:
    """`forms` has the columns of `merge.core_forms`, and may hold listed and rare words besides."""
    lines = read_curated(project)
    vocabulary = Vocabulary(forms)
    curated = Curated(lines, vocabulary)
    for problem in curated.unknown:
        warn(str(problem))
    meaning = Meaning(vocabulary, glosses)
    ancestry = Ancestry(vocabulary.lemmas, meaning, curated.ceilings)
    compounds = Compounds(vocabulary)
    by_rule = [
        link
        for link in chain(
            _weighed_links(vocabulary, meaning, compounds, curated),
            rare_links(vocabulary, glosses, compounds),
        )
        if link.word not in curated.settled and curated.leaves_open(link.word, link.parent)
    ]
    for link in curated.links + sorted(by_rule, key=lambda link: -link.weight):
        ancestry.add(link)
    links = ancestry.links
    derived = dict.fromkeys(link.word for link in links)
    families = {word: Family(word, ancestry.topmost(word), ancestry.weights(word)) for word in derived}
    return Roots(vocabulary.readings, families, links)


def _weighed_links(
    vocabulary: Vocabulary, meaning: Meaning, compounds: Compounds, curated: Curated
) -> Iterator[Link]:
    """The links of all but the rare lemmas."""
    candidates = Candidates(vocabulary, curated.settled)
    proposed = {word: candidates.of(word, named) for word, named in meaning.named.items()}
    scorer = Scorer(vocabulary, meaning, proposed)
    for word, found in proposed.items():
        inflects = vocabulary.promoted.get(word) or vocabulary.main_lemma(word)
        if inflects != word:
            yield Link(word, inflects, FULL_WEIGHT, "inflected form")
        elif word not in curated.settled:
            still_open = [candidate for candidate in found if curated.leaves_open(word, candidate.base)]
            yield from compounds.links(word, meaning.named[word]) or scorer.links(word, still_open)
