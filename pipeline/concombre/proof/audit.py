"""Prove that every theme can be answered, whatever back it meets."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from concombre.answers.distinct_roots import clash, distinct_roots, find_chain
from concombre.answers.listed import Answer, Doubt, with_final_e
from concombre.deck.inputs import Design
from concombre.design.settings import SEQUENCE, Settings
from concombre.design.themes import Kind, Theme
from concombre.play.game import LONGEST_STEP, syllables_called
from concombre.referee.kinship import Pairs
from concombre.store.entry import Entry

COUNTS = range(1, LONGEST_STEP + 1)
LONGEST_CHAIN = 11
"""Enough words for the largest table that deck.toml allows."""

# The answers asked of a theme for 8 players, who say 7 words. Nobody thinks of every answer in a
# hurry, so these leave a margin wherever French allows one.
_WORDS_OF_EIGHT_PLAYERS = 7
_FOR_A_NUMBER = {"picture": (8, 12, 12, 7, 7), "letter": (15, 15, 15, 15, 7)}
_FOR_A_STEP = {"picture": 2, "letter": 5}


class Shortfall(NamedTuple):
    syllables: int | None
    """None stands for the sequence, whose figures are then lengths of chain."""
    found: int
    needed: int

    @property
    def missing(self) -> int:
        return self.needed - self.found


class Players(NamedTuple):
    """The largest table that can be answered. None where the backs never ask."""

    numbers: int | None
    sequence: int | None
    restarting_sequence: int | None


class Proof(NamedTuple):
    """What one theme can answer."""

    theme: Theme
    words: Mapping[int, list[str]]
    """For each count, as many words as can be said in one round."""
    firm_words: Mapping[int, list[str]]
    """The same with no arguable pair, so that the referee finds every one valid."""
    minimums: Mapping[int, int]
    chain: list[str]
    """The longest sequence found, under the deck's rule on restarting."""
    players: Players
    shortfalls: list[Shortfall]
    uncounted: list[Answer]
    is_limited: bool
    """To the words of a vocabulary."""

    @property
    def has_draft(self) -> bool:
        return any(answer.doubt is Doubt.DRAFTED for answer in self.uncounted)

    @property
    def arguable_counts(self) -> list[int]:
        """Those that reach their minimum only with a pair of words whose roots are arguable."""
        return [
            n for n, least in self.minimums.items() if len(self.firm_words[n]) < least <= len(self.words[n])
        ]

    @property
    def next_step(self) -> int:
        """The count at which a chain that falls short stops."""
        return len(self.chain) % LONGEST_STEP + 1

    @property
    def lacks(self) -> dict[int, int]:
        """The words still needed at each count that is short. A short chain needs one where it stops."""
        lacks = {self.next_step: 1} if any(short.syllables is None for short in self.shortfalls) else {}
        lacks |= {short.syllables: short.missing for short in self.shortfalls if short.syllables}
        return dict(sorted(lacks.items()))

    @property
    def margins(self) -> dict[int, float]:
        """For each count called, answers found over answers needed."""
        return {count: len(self.words[count]) / least for count, least in self.minimums.items()}

    @property
    def thinnest_count(self) -> int:
        return min(self.margins, key=self.margins.__getitem__)


class Audit(NamedTuple):
    settings: Settings
    proofs: list[Proof]

    @property
    def unproved(self) -> list[Proof]:
        return [proof for proof in self.proofs if proof.shortfalls]

    @property
    def weakest(self) -> list[Proof]:
        return sorted(self.proofs, key=lambda proof: (not proof.shortfalls, sorted(proof.margins.values())))

    @property
    def players(self) -> Players:
        def least(tables: list[int | None]) -> int | None:
            return min((table for table in tables if table is not None), default=None)

        return Players(*(least([proof.players[way] for proof in self.proofs]) for way in range(3)))


def audit(design: Design) -> Audit:
    settings = design.settings
    proofs = [prove(theme, design.answers[theme.id], settings, design.pairs) for theme in design.themes]
    return Audit(settings, proofs)


def required_chain(settings: Settings) -> list[int]:
    """The counts of the sequence that each theme must carry. Past five syllables none is promised."""
    restarts = settings.house_rules.sequence_restarts
    words = settings.players - 1 if restarts else min(settings.players - 1, LONGEST_STEP)
    return syllables_called(SEQUENCE, words, restarts) if settings.has_sequence else []


def minimums(kind: Kind, settings: Settings) -> dict[int, int]:
    """The answers with distinct roots needed at each count that the backs can call.

    >>> minimums("drawing", Settings())
    {1: 8, 2: 12, 3: 12, 4: 7, 5: 2}
    >>> minimums("drawing", Settings(players=4, backs=((1,), (2,))))
    {1: 4, 2: 6}
    """
    sort = "letter" if kind == "letter" else "picture"
    for_eight = dict.fromkeys(required_chain(settings), _FOR_A_STEP[sort])
    for_eight |= {number: _FOR_A_NUMBER[sort][number - 1] for number in settings.numbers}
    return {
        count: ceil(least * (settings.players - 1) / _WORDS_OF_EIGHT_PLAYERS)
        for count, least in sorted(for_eight.items())
    }


def largest_table(proof: Proof, settings: Settings) -> int:
    """The most players for which the theme passes with these backs, or 0."""

    def passes(table: Settings) -> bool:
        enough = (len(proof.words[n]) >= least for n, least in minimums(proof.theme.kind, table).items())
        return all(enough) and len(proof.chain) >= len(required_chain(table))

    tables = range(2, LONGEST_CHAIN + 2)
    return max((players for players in tables if passes(replace(settings, players=players))), default=0)


def prove(theme: Theme, answers: Sequence[Answer], settings: Settings, pairs: Pairs | None = None) -> Proof:
    entries: dict[int, list[Entry]] = {count: [] for count in range(1, LONGEST_CHAIN + 1)}
    for answer in with_final_e(answers, settings.house_rules):
        if answer.counts and answer.syllables in entries:
            entries[answer.syllables].append(answer.entry)
    words, firm_words = (
        {
            count: [found[at].word for at in distinct_roots(found, pairs, firmly)]
            for count, found in entries.items()
        }
        for firmly in (False, True)
    )
    needed = minimums(theme.kind, settings)
    shortfalls = [
        Shortfall(count, len(words[count]), least)
        for count, least in needed.items()
        if len(words[count]) < least
    ]
    numbers = min((len(words[number]) + 1 for number in settings.numbers), default=None)
    players, chain = Players(numbers, None, None), []
    if settings.has_sequence:
        plain, restarting = (_longest_chain(entries, words, restarts, pairs) for restarts in (False, True))
        players = Players(numbers, len(plain) + 1, len(restarting) + 1)
        chain = restarting if settings.house_rules.sequence_restarts else plain
    if len(chain) < (steps := len(required_chain(settings))):
        shortfalls.append(Shortfall(None, len(chain), steps))
    uncounted = [] if theme.kind == "letter" else _uncounted(answers, words)
    return Proof(
        theme, words, firm_words, needed, chain, players, shortfalls, uncounted, bool(settings.vocabulary)
    )


def _uncounted(answers: Sequence[Answer], words: Mapping[int, list[str]]) -> list[Answer]:
    chosen = {word for found in words.values() for word in found}
    return [
        answer._replace(doubt=answer.doubt or Doubt.SAME_ROOT)
        for answer in answers
        if answer.word not in chosen
    ]


def _longest_chain(
    entries: Mapping[int, list[Entry]], distinct: Mapping[int, list[str]], restarts: bool, pairs: Pairs | None
) -> list[str]:
    chain: list[Entry] = []
    for length in range(1, LONGEST_CHAIN + 1):
        steps = syllables_called(SEQUENCE, length, restarts)
        if steps.count(steps[-1]) > len(distinct[steps[-1]]):
            break
        choices = [entries[step] for step in steps]
        if not (longer := _extended(chain, choices, pairs, True) or _extended(chain, choices, pairs, False)):
            break
        chain = longer
    return [entry.word for entry in chain]


def _extended(
    chain: list[Entry], choices: Sequence[list[Entry]], pairs: Pairs | None, firmly: bool
) -> list[Entry] | None:
    """The chain with one more word, or else another of that length."""
    free = (word for word in choices[-1] if not any(clash(word, said, pairs, firmly) for said in chain))
    following = next(free, None)
    return [*chain, following] if following else find_chain(choices, pairs, firmly)
