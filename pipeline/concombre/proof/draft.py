"""Candidates for a theme: drafted into its file, or proposed when its audit fails."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from concombre.answers.distinct import clash
from concombre.answers.listed import Answer, Doubt
from concombre.answers.pool import has_sure_count
from concombre.design.settings import Settings
from concombre.design.themes import Theme
from concombre.proof.audit import COUNTS, Proof, minimums
from concombre.store.entry import Entry

# Most guesses are struck, so a draft holds several for each answer needed.
_GUESSES_AN_ANSWER = 3
_FEWEST_GUESSES = 12
_CANDIDATES_SHOWN = 10


def draft(
    theme: Theme, known: Sequence[Answer], guesses: Sequence[Entry], settings: Settings
) -> dict[int, list[str]]:
    """New words for each count that the backs can call. `guesses` may hold those drafted before."""
    drafted = {answer.word for answer in known if answer.doubt is Doubt.DRAFTED}
    words = {}
    for count, least in minimums(theme.kind, settings).items():
        best = islice(_useful(guesses, count, known), max(least * _GUESSES_AN_ANSWER, _FEWEST_GUESSES))
        words[count] = [word for word in best if word not in drafted]
    return words


def candidates(proof: Proof, known: Sequence[Answer], guesses: Sequence[Entry]) -> Mapping[int, list[str]]:
    """For each count that falls short, words that would count if the designer kept them."""
    short = {shortfall.syllables for shortfall in proof.shortfalls}
    if None in short:
        short.add(proof.next_step)
    return {
        count: list(islice(_useful(guesses, count, known), _CANDIDATES_SHOWN))
        for count in COUNTS
        if count in short
    }


def _useful(guesses: Sequence[Entry], count: int, known: Sequence[Answer]) -> Iterable[str]:
    """The guesses with this count, beyond doubt, and a root that the theme does not yet have there."""
    had = [answer.entry for answer in known if answer.counts and answer.syllables == count]
    for entry in guesses:
        if (
            entry.syllables == count
            and has_sure_count(entry)
            and not any(clash(entry, other) for other in had)
        ):
            yield entry.word
