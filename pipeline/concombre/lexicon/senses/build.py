"""The senses of each word: our own first, where we have written them, then Wiktionary's, ranked."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from concombre.french.spelling import normalise, without_ligatures
from concombre.french.terms import terms
from concombre.lexicon.glossary import Glossary
from concombre.lexicon.senses.crude import Decency
from concombre.lexicon.senses.forms import likelier_lemmas
from concombre.lexicon.senses.lines import read_senses
from concombre.lexicon.senses.ranking import likeliest_first
from concombre.lexicon.senses.wiktionary import short_senses
from concombre.lexicon.usage import measure_usage
from concombre.sources.readers import Readers
from concombre.store.entry import SEE, Sense
from concombre.store.writer import SenseRow, sense_rows

_FAMILIAR, _IN_USE, _RARE = 6, 4, 2
"""How many of Wiktionary's senses a word keeps. The page has room for no more."""
_LONGEST_BESIDE_OURS = 100


class Senses(NamedTuple):
    """Each word's senses, the likeliest first. All but `own` have normalised words."""

    own: dict[str, list[Sense]]
    wiktionary: dict[str, list[str]]
    references: dict[str, str]
    """For a form, the lemma whose senses come before its own."""

    def rows(self, headwords: Iterable[str]) -> Iterator[SenseRow]:
        """Those of the `headwords`, spelt as the lexicon spells them, and all of our own."""
        spelt = {without_ligatures(word): word for word in headwords}
        own = {spelt.get(normalise(word), word): senses for word, senses in self.own.items()} | self.own
        references = {
            spelt[form]: [Sense(SEE + spelt[lemma])]
            for form, lemma in self.references.items()
            if form in spelt and lemma in spelt
        }
        defined = {spelt[word]: texts for word, texts in self.wiktionary.items() if word in spelt}
        ours = {*own, *references}
        for word in sorted([*defined, *ours.difference(defined)]):
            first = [*references.get(word, ()), *own.get(word, ())] if word in ours else []
            yield from sense_rows(word, first) if first else ()
            for rank, text in enumerate(defined.get(word, ()), len(first)):
                yield word, rank, text, ""


def find_senses(
    read: Readers, glossary: Glossary, sense_files: Sequence[Path], vulgar: Sequence[str]
) -> Senses:
    """Our senses and Wiktionary's, less those that a `vulgar` word or another sign marks as crude."""
    lexique, own, decency = read.lexique(), read_senses(sense_files), Decency(vulgar)
    ours = {normalise(word): senses for word, senses in own.items()}
    usage = measure_usage(lexique)
    used_lemmas = set(lexique["lemma"])
    in_use, rare = {}, {}
    for word, gloss in glossary.glosses.items():
        if word in usage.frequency or word in used_lemmas or word in ours:
            in_use[word] = decency.fit_to_show(short_senses(gloss))
        else:
            rare[word] = decency.fit_to_show(short_senses(gloss, _RARE))
    in_use |= _beyond_ours(in_use, ours)
    for word, texts in likeliest_first(in_use).items():
        in_use[word] = texts[: _FAMILIAR if word in usage.familiar else _IN_USE]
    return Senses(own, rare | in_use, likelier_lemmas(lexique, ours.keys()))


def _beyond_ours(
    dictionary: Mapping[str, list[str]], ours: Mapping[str, list[Sense]]
) -> dict[str, list[str]]:
    """For each word that we have defined, the dictionary's senses that another theme could call for.

    Such a sense is short, and names things that players say but none that our senses of the word name.
    """
    associations = {word for senses in ours.values() for sense in senses for word in sense.associations}
    said = set(terms(" ".join(associations)))
    found = {}
    for word in ours.keys() & dictionary.keys():
        known = set(terms(" ".join(" ".join(sense.associations) for sense in ours[word])))
        named = ((text, said.intersection(terms(text))) for text in dictionary[word])
        found[word] = [
            text
            for text, things in named
            if things and not things & known and len(text) <= _LONGEST_BESIDE_OURS
        ]
    return found
