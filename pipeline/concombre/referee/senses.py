"""The senses of a word, and how each goes with a round's theme. Fit is evidence, never a verdict."""

from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from concombre.french.terms import terms
from concombre.referee.messages import LIKELY_STRENGTH
from concombre.store.entry import VULGAR, Entry, Sense
from concombre.store.reader import Lexicon

MOST_SENSES = 5


class Topic(NamedTuple):
    """What the referee knows of a theme. `answers/fit.py` works it out, in strengths from 0 up."""

    label: str
    letter: str | None = None
    listed: Set[str] = frozenset()
    """Its answers, and their lemmas."""
    strengths: Mapping[str, Sequence[int]] = {}
    """Those of each of a headword's own senses. A headword with none to speak of is left out."""
    cues: Mapping[str, int] = {}
    """What each term adds to a dictionary's sense that holds it."""


class Weighed(NamedTuple):
    text: str
    strength: int


def senses_of(entry: Entry, lexicon: Lexicon, topic: Topic | None = None) -> list[Weighed]:
    """Those that suit the theme first, and otherwise the likeliest. A vulgar word has none."""
    if VULGAR in entry.flags:
        return []
    # A form may have senses of its own (lunettes, cuisinières) besides its lemma's.
    forms = [entry.word, entry.word.removesuffix("s")] if entry.word != entry.lemma else []
    weighed = [
        Weighed(sense.text, _strength(topic, headword, rank, sense, entry))
        for headword in dict.fromkeys([*forms, entry.lemma])
        for rank, sense in enumerate(lexicon.senses(headword))
        if sense.associations or headword == entry.lemma
    ]
    return sorted(weighed, key=lambda sense: -sense.strength)[:MOST_SENSES]


def _strength(topic: Topic | None, headword: str, rank: int, sense: Sense, entry: Entry) -> int:
    if not topic:
        return 0
    if sense.associations:
        return topic.strengths[headword][rank] if headword in topic.strengths else 0
    # The page has no room for the senses of rarer words, and must say the same.
    return sum(topic.cues.get(term, 0) for term in set(terms(sense.text))) if entry.frequency else 0


def fit(entry: Entry, lexicon: Lexicon, topic: Topic) -> tuple[str, str]:
    """`listed`, `likely` or `unknown`, and the sense that makes it likely."""
    if entry.word in topic.listed or entry.lemma in topic.listed:
        return "listed", ""
    best = senses_of(entry, lexicon, topic)[:1]
    return ("likely", best[0].text) if best and best[0].strength >= LIKELY_STRENGTH else ("unknown", "")
