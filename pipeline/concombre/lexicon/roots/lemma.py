"""What the rules know of a lemma."""

from typing import NamedTuple

from concombre.lexicon.roots.weights import OTHER_SENSE, PART

LEXIQUE, DICOLLECTE, LISTED, RARE = range(4)
"""Tiers of words, from the best known. A form is read as the first tier that has it reads it."""
SOURCES = ("lexique", "dicollecte", "list", "wiktionary")

NOUN, VERB, ADJECTIVE, ADVERB, GRAMMATICAL = "noun", "verb", "adjective", "adverb", "grammatical"
CLASSES = {
    "": NOUN,
    "NOM": NOUN,
    "VER": VERB,
    "AUX": VERB,
    "ADJ": ADJECTIVE,
    "ADJ:num": ADJECTIVE,
    "ADV": ADVERB,
}


class Lemma(NamedTuple):
    key: str
    tier: int
    frequency: float
    word_class: str
    """Its commonest one."""
    is_verb: bool

    @property
    def weight_as_part(self) -> int:
        """Sharing bon- or grand- is not enough to give two compounds the same root."""
        return OTHER_SENSE if self.word_class in (ADJECTIVE, ADVERB) else PART


def may_derive(word: Lemma, base: Lemma) -> bool:
    """Rare and listed words hang on the core, and never the reverse: adding one changes no other."""
    return base.tier <= max(word.tier, DICOLLECTE)
