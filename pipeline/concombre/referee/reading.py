"""From what a referee typed to the word that was meant."""

import re
from typing import NamedTuple, Protocol

from concombre.files.errors import ConcombreError
from concombre.files.limits import MAX_WORD_LENGTH
from concombre.french.numbers import numeral_name
from concombre.french.spelling import could_be, fold, normalise, tidy, without_joints
from concombre.referee.messages import COMMON_FREQUENCY, VALID_STATUSES, pattern
from concombre.referee.unlisted import parts_of, unlisted
from concombre.store.entry import ALSO_NAME, FIRST_NAME, Entry

_NAME_STATUSES = ("first_name", "proper_noun", "trademark", "acronym")
_MAYBE_FOREIGN = ("fringe_loan", "maybe_english")


class Spellings(Protocol):
    """A lexicon, with or without the house rulings."""

    def spellings(self, key: str) -> list[Entry]: ...


class Meant(NamedTuple):
    entry: Entry
    twins: list[Entry]
    """The other valid spellings that the typing fits."""
    as_typed: bool
    """False if accents, joints or an article had to be mended."""
    capitalised: bool = False
    as_name: bool = False
    """The capital changed the verdict: Pierre, and not pierre."""


def read_word(text: str, vocabulary: Spellings) -> Meant:
    if len(text) > MAX_WORD_LENGTH:
        raise ConcombreError(f"'{text[:20]}…' is longer than the limit of {MAX_WORD_LENGTH} characters.")
    typed = tidy(text)
    if typed.isalpha():
        return _stored(typed, vocabulary) or _unlisted(typed, vocabulary)
    typed = pattern("edges").sub("", typed)
    plain = normalise(typed)
    if pattern("dotted").search(plain):  # An acronym, unless the table has ruled on it.
        ruled = (entry for entry in vocabulary.spellings(fold(plain)) if entry.word == plain)
        return Meant(next(ruled, None) or _unlisted(typed, vocabulary).entry, [], True)
    if name := numeral_name(plain):
        return (_stored(name, vocabulary) or _unlisted(name, vocabulary))._replace(as_typed=False)
    whole = _stored(typed, vocabulary)
    if whole and whole.entry.status == "rare":  # cyber-attaque, beside the usual cyberattaque.
        joined = _joined(typed, vocabulary)
        return joined if joined and joined.entry.status != "rare" else whole
    if whole:
        return whole
    article = pattern("article").search(plain)
    if article and (rest := typed[article.end() :]):
        return read_word(rest, vocabulary)._replace(as_typed=False)
    return _joined(typed, vocabulary) or _singular_phrase(plain, vocabulary) or _unlisted(typed, vocabulary)


def _joined(typed: str, vocabulary: Spellings) -> Meant | None:
    """A word cut where it should be solid (porte-feuille). Only after a prefix may that find a rarity."""
    joined = None if "'" in typed[-3:] else _stored(without_joints(typed), vocabulary)  # "don't" is not dont.
    if not joined:
        return None
    entry = joined.entry
    is_attested = entry.status == "rare" and pattern("prefix").search(normalise(typed))  # anti-tartre
    is_meant = entry.status in VALID_STATUSES or entry.source == "list" or is_attested
    return joined._replace(as_typed=False) if is_meant else None


def _singular_phrase(plain: str, vocabulary: Spellings) -> Meant | None:
    """Phrases are stored in one number: « sacs à dos », « poissons rouges »."""
    if " " not in plain:
        return None
    for singular in (
        re.sub("[sx] ", " ", plain, count=1),
        re.sub("[sx]( |$)", r"\1", plain),
        plain.removesuffix("s"),
    ):
        if (found := _stored(singular, vocabulary)) and found.entry.status == "phrase":
            return found._replace(as_typed=False)
    return None


def _unlisted(typed: str, vocabulary: Spellings) -> Meant:
    found = ((part, _stored(part, vocabulary)) for part in parts_of(normalise(typed)))
    return Meant(unlisted(typed.lower(), {part: meant.entry for part, meant in found if meant}), [], True)


def _stored(typed: str, vocabulary: Spellings) -> Meant | None:
    plain = normalise(typed)
    entries = vocabulary.spellings(fold(plain))
    fitting = [entry for entry in entries if entry.word == plain or could_be(plain, entry.word)]
    if not fitting:
        return None
    exact = next((entry for entry in fitting if normalise(entry.word) == plain), None)
    capitalised = typed[0].isupper() and not typed.isupper()
    chosen = exact if exact and _stands(exact, fitting[0], capitalised) else fitting[0]
    twins = [entry for entry in fitting if entry is not chosen and entry.status in VALID_STATUSES]
    entry = _as_name(chosen) if capitalised else chosen
    return Meant(entry, twins, chosen is exact, capitalised, as_name=entry.status != chosen.status)


def _stands(exact: Entry, likeliest: Entry, capitalised: bool) -> bool:
    """A banned spelling yields only to a common word: `mere` is mère, but `Rene` and `hair` stay."""
    if exact.status in VALID_STATUSES or exact.source == "house":
        return True
    if exact.source == "list" and (
        exact.status in _MAYBE_FOREIGN or (capitalised and exact.status in _NAME_STATUSES)
    ):
        return True
    return likeliest.status not in VALID_STATUSES or likeliest.frequency < COMMON_FREQUENCY


def _as_name(entry: Entry) -> Entry:
    if FIRST_NAME in entry.flags:
        return entry._replace(status="typed_name" if entry.status in VALID_STATUSES else "proper_noun")
    return entry._replace(status="maybe_name") if ALSO_NAME in entry.flags else entry
