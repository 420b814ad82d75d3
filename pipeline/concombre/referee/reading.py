"""From what a referee typed to the word that was meant.

The choice rests on the letters, the theme's answers and how common each spelling is. It never rests on the
round's count, or `etoile` at 3 syllables would pass as étoilé.
"""

import re
from collections.abc import Set
from typing import NamedTuple, Protocol

from concombre.french.numbers import numeral_name
from concombre.french.spelling import could_be, fold, normalise, tidy, without_joints
from concombre.readers.limits import MAX_WORD_LENGTH
from concombre.referee.messages import (
    COMMON_FREQUENCY,
    FAR_COMMONER,
    NOUN_FLAGS_AFTER,
    STATUS_KINDS,
    VALID_STATUSES,
    pattern,
)
from concombre.referee.unlisted import unlisted, words_within
from concombre.store.entry import ALSO_ACRONYM, ALSO_NAME, FIRST_NAME, Entry
from concombre.system.errors import ConcombreError
from concombre.system.translation import gettext


class Spellings(Protocol):
    """A lexicon, with or without the house rulings."""

    def spellings(self, key: str) -> list[Entry]: ...


class Meant(NamedTuple):
    entry: Entry
    twins: list[Entry]
    """The other valid spellings that the typing fits."""
    as_typed: bool
    """False if accents, joints or an article had to be mended."""
    is_sure: bool = True
    """False if accents may have been left out, so that a twin may be what was said."""
    capitalised: bool = False
    as_name: bool = False
    """The capital changed the verdict: Pierre, and not pierre."""
    singular: str = ""
    """The ruled word of which this is the plural, or empty."""


class Reader(NamedTuple):
    lexicon: Spellings
    keeps_spelling: bool = False
    """For a text that was written with care: a valid spelling stands, however rare it is."""
    answers: Set[str] = frozenset()
    """The answers of the round's theme, which come before other spellings."""
    article: str = ""
    """The one that was typed before the word, which then is a noun of its gender if it can be."""

    def read(self, text: str) -> Meant:
        if len(text) > MAX_WORD_LENGTH:
            cause = gettext(
                "'{text}…' is longer than the limit of {limit} characters.",
                text=text[:20],
                limit=MAX_WORD_LENGTH,
            )
            raise ConcombreError(cause)
        typed = tidy(text)
        if typed.isalpha():
            return self._stored(typed) or self._unlisted(typed)
        reader = self._replace(keeps_spelling=True) if pattern("quoted").search(typed) else self
        return reader._with_signs(_without_trimmings(typed))

    def _with_signs(self, typed: str) -> Meant:
        """A text that may hold digits, dots, joints or several words."""
        plain = normalise(typed)
        if pattern("dotted").search(plain):  # An acronym, unless the table has ruled on it.
            ruled = (entry for entry in self.lexicon.spellings(fold(plain)) if entry.word == plain)
            return Meant(next(ruled, None) or self._unlisted(typed).entry, [], True)
        if name := numeral_name(plain):
            return (self._stored(name) or self._unlisted(name))._replace(as_typed=False)
        whole = self._stored(typed)
        if whole and (_is_french(whole.entry) or whole.entry.status == "phrase"):
            return whole
        if article := pattern("article").search(plain):
            rest = typed[article.end() :]
            noun = self._replace(article=article[0].strip()).read(rest)._replace(as_typed=False)
            # « la fontaine » is a fountain, but a second capital makes « La Fontaine » the poet.
            if not whole or (_is_french(noun.entry) and not _is_capitalised(rest)):
                return noun
        joined = self._joined(typed)
        if whole:  # The rare cyber-attaque yields to the usual cyberattaque.
            is_usual = joined and whole.entry.status == "rare" and joined.entry.status != "rare"
            return joined if joined and is_usual else whole
        return joined or self._singular_phrase(plain) or self._unlisted(typed)

    def _joined(self, typed: str) -> Meant | None:
        """A word cut where it should be solid (porte-feuille). Only after a prefix may that find a rarity."""
        joined = None if "'" in typed[-3:] else self._stored(without_joints(typed))  # "don't" is not dont.
        if not joined:
            return None
        entry = joined.entry
        is_attested = entry.status == "rare" and pattern("prefix").search(normalise(typed))  # anti-tartre
        is_meant = _is_french(entry) or entry.source == "list" or is_attested
        return joined._replace(as_typed=False) if is_meant else None

    def _singular_phrase(self, plain: str) -> Meant | None:
        """Phrases are stored in one number: « sacs à dos », « poissons rouges »."""
        if " " not in plain:
            return None
        for singular in (
            re.sub("[sx] ", " ", plain, count=1),
            re.sub("[sx]( |$)", r"\1", plain),
            plain.removesuffix("s"),
        ):
            found = self._stored(singular)
            if found and (found.entry.status == "phrase" or found.entry.source == "house"):
                return found._replace(as_typed=False)
        return None

    def _unlisted(self, typed: str) -> Meant:
        found = ((word, self._stored(word)) for word in words_within(normalise(typed)))
        return Meant(unlisted(typed.lower(), {word: meant.entry for word, meant in found if meant}), [], True)

    def _stored(self, typed: str) -> Meant | None:
        plain = normalise(typed)
        entries = self.lexicon.spellings(fold(plain))
        fitting = [entry for entry in entries if entry.word == plain or could_be(plain, entry.word)]
        if not fitting:
            return None
        exact = next((entry for entry in fitting if normalise(entry.word) == plain), None)
        capitalised = _is_capitalised(typed)
        # Whoever types one accent types them all.
        is_sure = bool(exact and _is_french(exact)) and (self.keeps_spelling or not plain.isascii())
        chosen = exact if exact and is_sure else self._chosen(exact, fitting, capitalised)
        twins = [entry for entry in fitting if entry is not chosen and entry.status in VALID_STATUSES]
        entry = chosen if self._is_answer(chosen) else _with_its_capitals(chosen, typed)
        as_name = capitalised and entry.status != chosen.status
        return Meant(entry, twins, chosen is exact, is_sure, capitalised, as_name)

    def _chosen(self, exact: Entry | None, fitting: list[Entry], capitalised: bool) -> Entry:
        """The article narrows the choice, then the theme does, and use settles the rest."""
        if len(fitting) == 1:
            return fitting[0]
        noun_flags = set(NOUN_FLAGS_AFTER.get(self.article, ""))
        left = [entry for entry in fitting if not noun_flags.isdisjoint(entry.flags)] or fitting
        if answers := list(filter(self._is_answer, left)):
            return exact if exact and exact in answers else answers[0]
        return _likeliest(exact if exact in left else None, left, capitalised)

    def _is_answer(self, entry: Entry) -> bool:
        return entry.word in self.answers or (_is_headword(entry) and entry.lemma in self.answers)


def _without_trimmings(typed: str) -> str:
    """The word without what is written around it.

    >>> list(map(_without_trimmings, ("« chat » !", "pizza🍕", "sapin (n. m.)", "acteur·rice", "l'(eau)")))
    ['chat', 'pizza', 'sapin', 'acteur', "l'eau"]
    """
    edges = pattern("edges")
    text = pattern("bracketed_start").sub(r"\1\2", tidy(pattern("emoji").sub(" ", typed)) or typed)
    return edges.sub("", tidy(pattern("aside").sub("", text))) or edges.sub("", text)


def _likeliest(exact: Entry | None, fitting: list[Entry], capitalised: bool) -> Entry:
    """The spelling as typed, unless another is much likelier. `fitting` has the commonest first."""
    first = fitting[0]
    if exact is None or exact.source == "house":
        return exact or first
    if exact.status in VALID_STATUSES:
        return next((twin for twin in fitting if _outshines(twin, exact)), exact)
    # A banned spelling yields only to a common word: `mere` is mère, but `Rene` and `hair` stay.
    is_name = capitalised and exact.status in STATUS_KINDS["names"]
    if exact.source == "list" and (is_name or exact.status in STATUS_KINDS["maybe_foreign"]):
        return exact
    if _is_french(first) and first.frequency >= COMMON_FREQUENCY:
        return first
    # With its capital, `Suede` is the country rather than an English word.
    names = (entry for entry in fitting if entry.status in STATUS_KINDS["proper_nouns"])
    return next(names, exact) if capitalised and exact.status not in STATUS_KINDS["proper_nouns"] else exact


def _outshines(twin: Entry, exact: Entry) -> bool:
    """`foret` is forêt. But players say dictionary forms, so `cabosse` does not yield to a verb's cabossé."""
    has_accents = not normalise(twin.word).isascii()
    is_far_commoner = twin.frequency >= max(exact.frequency, FAR_COMMONER) + FAR_COMMONER
    is_as_likely_said = _is_headword(twin) or not _is_headword(exact)
    return has_accents and is_far_commoner and is_as_likely_said and _is_french(twin)


def _with_its_capitals(entry: Entry, typed: str) -> Entry:
    """What the word becomes when it is typed as a name (Pierre) or as an acronym (VAR)."""
    if typed.isupper() and ALSO_ACRONYM in entry.flags:
        return entry._replace(status="maybe_acronym")
    if not _is_capitalised(typed):
        return entry
    if FIRST_NAME in entry.flags:
        return entry._replace(status="typed_name" if entry.status in VALID_STATUSES else "proper_noun")
    return entry._replace(status="maybe_name") if ALSO_NAME in entry.flags else entry


def _is_capitalised(typed: str) -> bool:
    return typed[:1].isupper() and not typed.isupper()


def _is_french(entry: Entry) -> bool:
    """A word that the table has refused is still the one meant: `mere` stays mère."""
    return entry.status in VALID_STATUSES or entry.source == "house"


def _is_headword(entry: Entry) -> bool:
    return entry.word in (entry.lemma, f"{entry.lemma}s", f"{entry.lemma}x")
