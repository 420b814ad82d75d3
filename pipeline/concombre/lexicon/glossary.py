"""The first step: Wiktionary's definitions, and its names."""

import re
from typing import NamedTuple

from concombre.french.spelling import normalise
from concombre.lexicon.ligatures import either_way
from concombre.lexicon.non_french import wiktionary_names
from concombre.lexicon.wiktionary_only import DEFINES_AN_ADJECTIVE
from concombre.sources.readers import Readers

_NOISE = re.compile(
    r"(?:\([^)]*\) )?(?:Onomatopée|Imite le|Imitation d[^|.]*(?:bruit|cri|son)\b|Mot imit)"
    "|(?:Bruit|Cri) (?:de|du|d’|que|produit|fait|émis|sec|sourd|imitant)"
)
_INTERJECTION = ("Interjection", "Exclamation", "Juron")
_NOUN_OF_A_VERB = re.compile("(?:ment|age|is|tion|ade|ée|eur|ure)$")


class Headwords(NamedTuple):
    """All the headwords, then those that are defined as noises, as interjections and as adjectives."""

    defined: set[str]
    noises: set[str]
    interjections: set[str]
    adjectives: set[str]


class Glossary(NamedTuple):
    glosses: dict[str, str]
    """The senses of each lower-case headword, in one string, under its normalised form."""
    names: dict[str, str]
    """The status of each headword that has a capital, such as `first_name`."""
    spellings: list[str]
    """The headwords that may have an œ or an æ, as they are spelt."""


def gather_glossary(read: Readers) -> Glossary:
    wiktionary = read.wiktionary()
    headwords = wiktionary["headword"].tolist()
    senses = wiktionary["senses"].tolist()
    entries = [(word, text) for word, text in zip(headwords, senses, strict=True) if word.islower()]
    # Of œuf and oeuf, the first has the definition and the second points to it.
    entries.sort(key=lambda entry: "œ" in entry[0] or "æ" in entry[0])
    glosses = {normalise(word): text for word, text in entries}
    return Glossary(glosses, wiktionary_names(wiktionary), either_way(headwords))


def sort_headwords(glosses: dict[str, str]) -> Headwords:
    noises = (word for word, senses in glosses.items() if _NOISE.match(senses))
    return Headwords(
        set(glosses),
        {word for word in noises if " " not in word and not _NOUN_OF_A_VERB.search(word)},
        {word for word, senses in glosses.items() if senses.startswith(_INTERJECTION)},
        {word for word, senses in glosses.items() if DEFINES_AN_ADJECTIVE.match(senses)},
    )
