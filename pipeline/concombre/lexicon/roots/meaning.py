"""Signs that two words are close in meaning, from their definitions and their vectors."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import chain, repeat
from typing import NamedTuple

from concombre.french.spelling import normalise
from concombre.lexicon.roots.inventory import Inventory
from concombre.lexicon.roots.lemma import GRAMMATICAL, LEXIQUE, RARE
from concombre.lexicon.roots.lists import Line
from concombre.sources.readers import Readers
from concombre.sources.vectors import WordVectors, read_vectors
from concombre.sources.wiktionary import SENSE_SEPARATOR
from concombre.store.entry import Sense

_WORD = re.compile(r"[^\W\d_]{3,}(?:-[^\W\d_]+)*")
_SENSES = 8
_TOPIC_LETTERS = 6
_SHARED_BY_CLOSE_SENSES = 5
_CLOSE_COSINE, _CLOSE_OVERLAP = 0.4, 0.06


class Definitions(NamedTuple):
    """Both are keyed by normalised words."""

    dictionary: dict[str, str]
    own: dict[str, list[Sense]]
    """The packaged senses. A project's are left out, so that editing a definition never changes a verdict."""


class _Topics(NamedTuple):
    words: tuple[str, ...]
    """A set would take four times the memory."""
    length: float


def find_vectors(read: Readers, lines: list[Line]) -> WordVectors:
    """The vectors of Lexique's lemmas, and of the forms that a root list makes lemmas.

    It is a step of its own because spaCy takes 200 MB, which the roots cannot spare.
    """
    lemmas = {lemma.partition(",")[0] for lemma in read.lexique()["lemma"].tolist()}
    return read_vectors(sorted(lemmas.union(*(line.words for line in lines))))


class Meaning:
    def __init__(self, inventory: Inventory, definitions: Definitions, vectors: WordVectors) -> None:
        self._inventory, self._definitions = inventory, definitions
        self._lemmas_of, self._topics = cache(self._content_lemmas), cache(self._topics_of)
        self.named = cache(self._read)
        """The lemmas in a word's definition, each with the number of the first sense that has it, from 0."""
        self._topic_of = {
            word: lemma.key[:_TOPIC_LETTERS]
            for word, lemma in inventory.lemmas.items()
            if lemma.tier == LEXIQUE
        }
        """A lemma's topic is its first letters, so that cultiver and cultivateur count as one."""
        counts = Counter(chain.from_iterable(map(self._topic_words, self._topic_of)))
        self._rarity = {topic: math.log(len(self._topic_of) / count) ** 2 for topic, count in counts.items()}
        self._vectors = vectors._replace(
            rows={w: row for w, row in vectors.rows.items() if w in self._topic_of}
        )

    def _read(self, word: str) -> dict[str, int]:
        """Our own senses are the everyday ones, so they all count as the dictionary's first."""
        text = f"{self._own_text(word)} {self._definitions.dictionary.get(word, '')}"
        text = text.lower().replace("œ", "oe")
        named: dict[str, int] = {}
        for number, sense in enumerate(text.split(SENSE_SEPARATOR)[:_SENSES]):
            for lemmas in map(self._lemmas_of, _WORD.findall(sense)):
                # A word that cites itself (la laitue, une ferme) does not thereby cite its homographs.
                if word not in lemmas:
                    for lemma in lemmas:
                        named.setdefault(lemma, number)
        return named

    def _own_text(self, word: str) -> str:
        return " ".join(sense.text for sense in self._definitions.own.get(word, ()))

    def have_drifted(self, word: str, base: str) -> bool:
        """Whether both have senses of ours, which neither name the other word nor evoke the same things."""
        if word not in self._definitions.own or base not in self._definitions.own:
            return False
        evoked, by_base = self._evoked(word), self._evoked(base)
        shared = evoked & by_base
        return base not in evoked and word not in by_base and len(shared) < _SHARED_BY_CLOSE_SENSES

    def _evoked(self, word: str) -> set[str]:
        """The lemmas in our definitions of a word, and among its associations."""
        senses = self._definitions.own[word]
        text = normalise(" ".join(" ".join((sense.text, *sense.associations)) for sense in senses))
        return {lemma for token in _WORD.findall(text) for lemma in self._lemmas_of(token)}

    def _content_lemmas(self, token: str) -> tuple[str, ...]:
        if token not in self._inventory.forms or self._inventory.lemma_of(token).word_class == GRAMMATICAL:
            return ()
        lemmas = [lemma for lemma, _ in self._inventory.readings(token)]
        # In a definition, "qui porte" is a verb however often porte is a noun elsewhere.
        known = self._inventory.lemmas
        floor = known[lemmas[0]].frequency / 4
        verbs = [v for v in self._inventory.verbs.get(token, ()) if v in known and known[v].frequency > floor]
        return tuple(dict.fromkeys(lemmas + verbs))

    def _topic_words(self, word: str) -> set[str]:
        topics = set(map(self._topic_of.get, self.named(word), repeat("")))
        return topics - {"", self._inventory.lemmas[word].key[:_TOPIC_LETTERS]}

    def _topics_of(self, word: str) -> _Topics:
        words = tuple(self._topic_words(word))
        return _Topics(words, math.sqrt(self._mass(words)))

    def _mass(self, topics: Iterable[str]) -> float:
        return math.fsum(map(self._rarity.get, topics, repeat(0.0)))

    def overlap(self, word: str, other: str) -> float:
        """How much two definitions share, from 0 to 1, rare words counting most."""
        first, second = self._topics(word), self._topics(other)
        shared = self._mass(set(first.words).intersection(second.words))
        return shared / (first.length * second.length) if shared else 0.0

    def are_far(self, word: str, other: str) -> bool:
        """Whether nothing ties their meanings. False for a rare word, of which too little is known."""
        if RARE in (self._inventory.lemmas[word].tier, self._inventory.lemmas[other].tier):
            return False
        if other in self.named(word) or word in self.named(other):
            return False
        return (self.cosine(word, other) or 0) < _CLOSE_COSINE and self.overlap(word, other) < _CLOSE_OVERLAP

    def cosine(self, word: str, other: str) -> float | None:
        """How close their vectors are. It is rounded, so that a machine's last bits decide nothing."""
        rows, table = self._vectors
        if word not in rows or other not in rows:
            return None
        return round(float(table[rows[word]].dot(table[rows[other]])), 2)
