"""Signs that two words are close in meaning, from their definitions and their vectors."""

import math
import re
from collections import Counter
from typing import NamedTuple

from concombre.lexicon.roots.vocabulary import GRAMMATICAL, LEXIQUE, RARE, Vocabulary
from concombre.sources.vectors import read_vectors
from concombre.sources.wiktionary import SENSE_SEPARATOR

_WORD = re.compile(r"[^\W\d_]{3,}(?:-[^\W\d_]+)*")
_SENSES, _RARE_SENSES = 8, 2
_TOPIC_LETTERS = 6
_CLOSE_COSINE, _CLOSE_OVERLAP = 0.4, 0.06


class _Topics(NamedTuple):
    words: frozenset[str]
    length: float


class Meaning:
    def __init__(self, vocabulary: Vocabulary, glosses: dict[str, str]) -> None:
        self._vocabulary, self._glosses = vocabulary, glosses
        self._lemmas_of: dict[str, tuple[str, ...]] = {}
        self._named = {
            word: self._read(word) for word, lemma in vocabulary.lemmas.items() if lemma.tier != RARE
        }
        counted = [word for word, lemma in vocabulary.lemmas.items() if lemma.tier == LEXIQUE]
        counts = Counter(topic for word in counted for topic in self._topic_words(word))
        self._rarity = {topic: math.log(len(counted) / count) ** 2 for topic, count in counts.items()}
        self._topics: dict[str, _Topics] = {}
        vectors = read_vectors()
        self._rows = {w: row for w, row in zip(counted, vectors.rows(counted), strict=True) if row >= 0}
        owners = {row: word for word, row in self._rows.items()}
        self._vectors = dict(zip(owners, vectors.matrix(owners.values()), strict=True))

    def named(self, word: str) -> dict[str, int]:
        """The lemmas in a word's definition, each with the first sense that has it, from 0."""
        return self._named[word] if word in self._named else self._read(word)

    def _read(self, word: str) -> dict[str, int]:
        count = _RARE_SENSES if self._vocabulary.lemmas[word].tier == RARE else _SENSES
        text = self._glosses.get(word, "").lower().replace("œ", "oe")
        named: dict[str, int] = {}
        for number, sense in enumerate(text.split(SENSE_SEPARATOR)[:count]):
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
        lemmas = [lemma for lemma, _ in self._vocabulary.readings.get(token, ())]
        if lemmas and self._vocabulary.lemmas[lemmas[0]].word_class == GRAMMATICAL:
            return ()
        # In a definition, "qui porte" is a verb however often porte is a noun elsewhere.
        known = self._vocabulary.lemmas
        floor = known[lemmas[0]].frequency / 4 if lemmas else 0
        verbs = [
            v for v in self._vocabulary.verbs.get(token, ()) if v in known and known[v].frequency > floor
        ]
        return tuple(dict.fromkeys(lemmas + verbs))

    def _topic_words(self, word: str) -> frozenset[str]:
        own, lemmas = self._vocabulary.lemmas[word].key[:_TOPIC_LETTERS], self._vocabulary.lemmas
        named = (lemmas[lemma] for lemma in self.named(word) if lemma in lemmas)
        return frozenset(lemma.key[:_TOPIC_LETTERS] for lemma in named if lemma.tier == LEXIQUE) - {own}

    def _topics_of(self, word: str) -> _Topics:
        if word not in self._topics:
            words = self._topic_words(word)
            self._topics[word] = _Topics(words, math.sqrt(self._mass(words)))
        return self._topics[word]

    def _mass(self, topics: frozenset[str]) -> float:
        return math.fsum([self._rarity.get(topic, 0.0) for topic in topics])

    def overlap(self, word: str, other: str) -> float:
        """How much two definitions share, from 0 to 1, rare words counting most. Rare words get 0."""
        if word not in self._named or other not in self._named:
            return 0.0
        first, second = self._topics_of(word), self._topics_of(other)
        shared = self._mass(first.words & second.words)
        return shared / (first.length * second.length) if shared else 0.0

    def are_close(self, word: str, other: str) -> bool:
        if other in self._named.get(word, ()) or word in self._named.get(other, ()):
            return True
        return (self.cosine(word, other) or 0) >= _CLOSE_COSINE or self.overlap(word, other) >= _CLOSE_OVERLAP

    def cosine(self, word: str, other: str) -> float | None:
        """Rounded, so that the last bits of a machine's arithmetic decide nothing."""
        if word not in self._rows or other not in self._rows:
            return None
        return round(float(self._vectors[self._rows[word]] @ self._vectors[self._rows[other]]), 2)
