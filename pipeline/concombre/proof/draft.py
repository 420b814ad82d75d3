"""Candidates for a theme: drafted into its file, or proposed when its audit fails."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice
from math import ceil
from typing import TYPE_CHECKING

from concombre.answers.distinct_roots import clash, distinct_roots
from concombre.answers.listed import Answer
from concombre.design.settings import Settings
from concombre.design.themes import Theme
from concombre.proof.audit import Proof, minimums
from concombre.store.entry import Entry

if TYPE_CHECKING:  # Guessing loads NumPy, which the studio's first screen does not need.
    from concombre.answers.guessing import Guess

MOST_WORDS = 150
_GOOD_CHANCE = 0.15
"""A guess as likely as this is drafted even where the theme has words enough."""
_GUESSES_AN_ANSWER = 2.0
"""Where it has not, less likely ones follow, up to this many for each answer that it lacks."""
_CANDIDATES_SHOWN, _OFFERED_AT_ONCE = 10, 4


def draft(
    theme: Theme, known: Sequence[Answer], guesses: Sequence["Guess"], settings: Settings
) -> dict[int, list[str]]:
    """New words for each count that the backs can call. `guesses` may hold those still in the draft."""
    needed = minimums(theme.kind, settings)
    guesses = [guess for guess in guesses if guess.entry.syllables in needed]
    chosen: dict[str, None] = {}
    for count, least in needed.items():
        had = _counting(known, count)
        wanted = ceil(max(least - len(had), 0) * _GUESSES_AN_ANSWER)
        chosen |= dict.fromkeys(islice(_useful(guesses, count, had), wanted))
    chosen |= {guess.entry.word: None for guess in guesses if guess.chance >= _GOOD_CHANCE}
    new = set(islice(chosen, MOST_WORDS)) - {answer.word for answer in known}
    return {
        count: [entry.word for entry, _, _ in guesses if entry.syllables == count and entry.word in new]
        for count in needed
    }


def run_out(
    theme: Theme, known: Sequence[Answer], guesses: Sequence["Guess"], settings: Settings
) -> dict[int, int]:
    """By count, the answers that would still be lacking if every guess were kept."""
    lacks = {}
    for count, least in minimums(theme.kind, settings).items():
        had = _counting(known, count)
        lacks[count] = least - len(had) - len([*islice(_useful(guesses, count, had), least)])
    return {count: lack for count, lack in lacks.items() if lack > 0}


def candidates(
    proof: Proof, known: Sequence[Answer], guesses: Sequence["Guess"], most: int = _CANDIDATES_SHOWN
) -> Mapping[int, list[str]]:
    """For each count that falls short, words that would count if the designer kept them."""
    return {
        count: list(islice(_useful(guesses, count, _counting(known, count)), most)) for count in proof.lacks
    }


def offered(
    proof: Proof, known: Sequence[Answer], guesses: Sequence["Guess"], shown: Sequence[str]
) -> dict[int, list[str]]:
    """A few candidates at a time. Those already `shown` keep their places, so that each is read once."""
    places = {word: place for place, word in enumerate(shown)}
    steady = sorted(guesses, key=lambda guess: places.get(guess.entry.word, len(places)))
    found = candidates(proof, known, steady, _OFFERED_AT_ONCE)
    return {count: words[: proof.lacks[count] + 1] for count, words in found.items()}


def borrowed(
    proof: Proof, known: Sequence[Answer], guesses: Sequence["Guess"], listed: Collection[str]
) -> list[str]:
    """As many of another theme's `listed` words as are lacking, among those guessed for this theme too."""
    shared = [guess for guess in guesses if guess.entry.word in listed]
    found = candidates(proof, known, shared, max(proof.lacks.values()))
    return [word for count, words in found.items() for word in words[: proof.lacks[count]]]


def _counting(known: Sequence[Answer], count: int) -> list[Entry]:
    entries = [answer.entry for answer in known if answer.counts and answer.syllables == count]
    return [entries[at] for at in distinct_roots(entries)]


def _useful(guesses: Sequence["Guess"], count: int, had: Sequence[Entry]) -> Iterator[str]:
    """The guesses that would count at this length, each with a root that is new there."""
    had = [*had]
    for entry, _, counts in guesses:
        if counts and entry.syllables == count and not any(clash(entry, other) for other in had):
            had.append(entry)
            yield entry.word
