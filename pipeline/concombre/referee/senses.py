"""The senses of a word, and how each goes with a round's theme. Fit is evidence, never a verdict."""

from collections.abc import Iterator, Mapping, Sequence, Set
from typing import NamedTuple

from concombre.french.terms import terms
from concombre.referee.messages import LIKELY_STRENGTH, MOST_SENSES, PLAIN_RELATIVE_WEIGHT, text
from concombre.store.entry import SEE, VULGAR, Entry, Sense
from concombre.store.reader import Lexicon


class Topic(NamedTuple):
    """What the referee knows of a theme. `answers/fit.py` works it out, in strengths from 0 up."""

    label: str
    letter: str | None = None
    listed: Set[str] = frozenset()
    """Its answers, and their lemmas."""
    members: Set[str] = frozenset()
    """The other things of its kind, and what is found or used there."""
    strengths: Mapping[str, Sequence[int]] = {}
    """Those of each of a headword's own senses. A headword with none to speak of is left out."""
    cues: Mapping[str, int] = {}
    """What each term adds to a dictionary's sense that holds it."""


class Weighed(NamedTuple):
    text: str
    strength: int
    is_own: bool


def senses_of(entry: Entry, lexicon: Lexicon, topic: Topic | None = None) -> list[Weighed]:
    """Those that suit the theme first, and otherwise the likeliest. A vulgar word has none.

    Under a word that we have defined, a dictionary's sense is shown only if the theme calls for it and for
    none of ours.
    """
    if VULGAR in entry.flags:
        return []
    shown = []
    for headword, stored in _stored_senses(entry, lexicon).items():
        senses = list(_weighed(headword, stored, entry, topic))
        own = [sense for sense in senses if sense.is_own]
        called_for = [] if any(map(_is_likely, own)) else list(filter(_is_likely, senses))
        shown += own + called_for if own else senses
    return sorted(shown, key=lambda sense: -sense.strength)[:MOST_SENSES]


def _stored_senses(entry: Entry, lexicon: Lexicon) -> dict[str, list[Sense]]:
    """The headwords under which a form's senses are, in order, each with its senses.

    Before its lemma come a likelier one (sauver, for sauve) and a form that we have defined (lunettes). After
    it comes a form that only the dictionary defines (meurtrière).
    """
    forms = [entry.word, entry.word.removesuffix("s")] if entry.word != entry.lemma else []
    stored = {word: lexicon.senses(word) for word in {entry.lemma, *forms}}
    likelier = [sense.text.removeprefix(SEE) for sense in stored[entry.word] if sense.is_reference]
    stored |= {word: lexicon.senses(word) for word in likelier}
    defined = [form for form in forms if any(sense.associations for sense in stored[form])]
    return {word: stored[word] for word in (*likelier, *defined, entry.lemma, *forms)}


def _weighed(headword: str, stored: list[Sense], entry: Entry, topic: Topic | None) -> Iterator[Weighed]:
    strengths = iter(topic.strengths.get(headword, ()) if topic else ())
    for sense in stored:
        if sense.associations:
            yield Weighed(sense.text, next(strengths, 0), is_own=True)
        elif not sense.is_reference:
            # The page has no room for the senses of words with no frequency, and must say the same.
            cues = topic.cues if topic and entry.frequency else {}
            yield Weighed(sense.text, sum(cues.get(term, 0) for term in set(terms(sense.text))), is_own=False)


def _is_likely(sense: Weighed) -> bool:
    return sense.strength >= LIKELY_STRENGTH


def fit(entry: Entry, lexicon: Lexicon, topic: Topic) -> tuple[str, str | None]:
    """`listed`, `likely` or `unknown`, and the note that says why."""
    forms = {entry.word, entry.lemma}
    if not forms.isdisjoint(topic.listed):
        return "listed", text("listed", label=topic.label)
    senses = senses_of(entry, lexicon, topic)
    if senses and _is_likely(senses[0]):
        return "likely", text("likely", label=topic.label, sense=senses[0].text)
    if not forms.isdisjoint(topic.members):
        return "likely", text("likely_member", label=topic.label)
    has_own_senses = any(sense.is_own for sense in senses)
    if base := _base_that_fits(entry, topic, by_its_senses=not has_own_senses):
        return "likely", text("likely_relative", label=topic.label, base=base)
    return "unknown", None


def _base_that_fits(entry: Entry, topic: Topic, by_its_senses: bool) -> str | None:
    """A plain derivative goes where its base goes: larmoyant with the eye, as larme does."""
    for base, weight in sorted(entry.weights.items()):
        is_close = by_its_senses and max(topic.strengths.get(base, [0])) >= LIKELY_STRENGTH
        if weight >= PLAIN_RELATIVE_WEIGHT and (base in topic.listed or is_close):
            return base
    return None
