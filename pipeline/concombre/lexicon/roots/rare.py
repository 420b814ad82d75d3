"""A quick method for the rare lemmas, which outnumber all the others and are seldom said."""

from collections.abc import Iterator

from concombre.french.affixes import VERB_ENDINGS
from concombre.lexicon.roots.candidates import Candidates
from concombre.lexicon.roots.compounds import Compounds
from concombre.lexicon.roots.vocabulary import RARE, Vocabulary
from concombre.lexicon.roots.weights import PART, PLAIN
from concombre.store.entry import Link

_DEFINITION_READ = 200
_ECHO = 6
"""The letters of the base that the definition must repeat."""
_SAFE_STEM = 6
"""A stem this long is no accident, whatever the definition says."""


def rare_links(
    vocabulary: Vocabulary, glosses: dict[str, str], candidates: Candidates, compounds: Compounds
) -> Iterator[Link]:
    """At most one firm base each, compounds aside. A doubt about a rare word is not worth storing."""
    lemmas = vocabulary.lemmas
    for word, lemma in lemmas.items():
        if lemma.tier != RARE:
            continue
        if not word.isalpha() and (parts := compounds.links(word, {})):
            yield from parts
            continue
        definition = " " + glosses.get(word, "")[:_DEFINITION_READ].lower().replace("’", " ")
        best = None
        for candidate in candidates.by_affixes(word):
            base, stem = candidate.base, candidate.stem
            echo = (
                base[:_ECHO] if not base.endswith(VERB_ENDINGS) else base[: min(max(len(base) - 2, 4), _ECHO)]
            )
            named = f" {echo}" in definition
            plain = not (stem.dropped or stem.change)
            if base != word and (named or (plain and len(stem.text) >= _SAFE_STEM)):
                rank = (named, plain, lemmas[base].tier != RARE, len(stem.text), lemmas[base].frequency)
                if best is None or rank > best[0]:
                    best = rank, candidate
        if best:
            (named, *_), candidate = best
            origin = f"{candidate.describe()}, {'echoed in the definition' if named else 'by its form'}"
            yield Link(word, candidate.base, PLAIN if named else PART, origin)
