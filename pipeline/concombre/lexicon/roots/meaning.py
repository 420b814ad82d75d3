"""Signs that two words are close in meaning, from their definitions and their vectors."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from concombre.lexicon.roots.inventory import GRAMMATICAL, LEXIQUE, RARE, Inventory
from concombre.sources.vectors import read_vectors
from concombre.sources.wiktionary import SENSE_SEPARATOR

_WORD = re.compile(r"[^\W\d_]{3,}(?:-[^\W\d_]+)*")
_SENSES = 8
_TOPIC_LETTERS = 6
_CLOSE_COSINE, _CLOSE_OVERLAP = 0.4, 0.06


class _Topics(NamedTuple):
    words: tuple[str, ...]
    """A set would take four times the memory."""
    length: float


class Meaning:
    def __init__(self, inventory: Inventory, glosses: dict[str, str]) -> None:
        self._inventory, self._glosses = inventory, glosses
        self._lemmas_of: dict[str, tuple[str, ...]] = {}
        self.named = {
            word: self._read(word) for word, lemma in inventory.lemmas.items() if lemma.tier != RARE
        }
        """The lemmas in each word's definition, with the first sense that has them, from 0."""
        counted = [word for word, lemma in inventory.lemmas.items() if lemma.tier == LEXIQUE]
        self._topic_of = {word: inventory.lemmas[word].key[:_TOPIC_LETTERS] for word in counted}
        topics = {word: self._topic_words(word) for word in self.named}
        counts = Counter(topic for word in counted for topic in topics[word])
        self._rarity = {topic: math.log(len(counted) / count) ** 2 for topic, count in counts.items()}
        self._topics = {word: _Topics(words, math.sqrt(self._mass(words))) for word, words in topics.items()}
        vectors = read_vectors()
        self._rows = {w: row for w, row in zip(counted, vectors.rows(counted), strict=True) if row >= 0}
        owners = {row: word for word, row in self._rows.items()}
        self._vectors = dict(zip(owners, vectors.matrix(owners.values()), strict=True))

    def _read(self, word: str) -> dict[str, int]:
        text = self._glosses.get(word, "").lower().replace("œ", "oe")
        named: dict[str, int] = {}
        for number, sense in enumerate(text.split(SENSE_SEPARATOR)[:_SENSES]):
            for token in _WORD.findall(sense):
                lemmas = self._lemmas_of.get(token)
                if lemmas is None:
                    lemmas = self._lemmas_of[token] = self._content_lemmas(token)
                # A word that cites itself (la laitue, une ferme) does not thereby cite its homographs.
                if word not in lemmas:
                    for lemma in lemmas:
                        named.setdefault(lemma, number)
        return named

    def _content_lemmas(self, token: str) -> tuple[str, ...]:
        lemmas = [lemma for lemma, _ in self._inventory.readings.get(token, ())]
        if lemmas and self._inventory.lemmas[lemmas[0]].word_class == GRAMMATICAL:
            return ()
        # In a definition, "qui porte" is a verb however often porte is a noun elsewhere.
        known = self._inventory.lemmas
        floor = known[lemmas[0]].frequency / 4 if lemmas else 0
        verbs = [v for v in self._inventory.verbs.get(token, ()) if v in known and known[v].frequency > floor]
        return tuple(dict.fromkeys(lemmas + verbs))

    def _topic_words(self, word: str) -> tuple[str, ...]:
        topics = set(map(self._topic_of.__getitem__, self.named[word].keys() & self._topic_of.keys()))
        return tuple(topics - {self._inventory.lemmas[word].key[:_TOPIC_LETTERS]})

    def _mass(self, topics: Iterable[str]) -> float:
        return math.fsum([self._rarity.get(topic, 0.0) for topic in topics])

    def overlap(self, word: str, other: str) -> float:
        """How much two definitions share, from 0 to 1, rare words counting most."""
        first, second = self._topics[word], self._topics[other]
        shared = self._mass(set(first.words).intersection(second.words))
        return shared / (first.length * second.length) if shared else 0.0

    def are_far(self, word: str, other: str) -> bool:
        """False for a rare word, of which too little is known."""
        if word not in self.named or other not in self.named:
            return False
        if other in self.named[word] or word in self.named[other]:
            return False
        return (self.cosine(word, other) or 0) < _CLOSE_COSINE and self.overlap(word, other) < _CLOSE_OVERLAP

    def cosine(self, word: str, other: str) -> float | None:
        """Rounded, so that the last bits of a machine's arithmetic decide nothing."""
        if word not in self._rows or other not in self._rows:
            return None
        return round(float(self._vectors[self._rows[word]] @ self._vectors[self._rows[other]]), 2)
