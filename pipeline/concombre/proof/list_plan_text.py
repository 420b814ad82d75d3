"""What `init --words` says of the deck that it chose, and of the words that would make it larger."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from concombre.answers.distinct_roots import clash
from concombre.answers.proposable_words import has_sure_count
from concombre.answers.vocabulary import childrens_words
from concombre.deck.balance import some_of
from concombre.design.settings import Settings
from concombre.design.themes import Theme
from concombre.french.spelling import initial
from concombre.proof.audit import Proof
from concombre.proof.list_additions import Additions
from concombre.proof.list_plan import (
    LARGEST_TABLE,
    LENGTHS_ON_THE_BACKS,
    NUMBERS,
    Plan,
    SortedWords,
    lacks,
    library_words,
)
from concombre.readers.list_layouts import Found
from concombre.referee.engine import Referee
from concombre.store.entry import Entry
from concombre.system.progress import counted

_MOST_THEMES_SHOWN = 12
_MOST_REFUSED_SHOWN = 20
_SPARE_IDEAS = 2


def plan_lines(plan: Plan, referee: Referee) -> Iterator[str]:
    settings, themes, advice = plan.settings, [proof.theme for proof in plan.kept], _Advice(plan, referee)
    *shorter, longest = settings.numbers
    backs = f"{', '.join(map(str, shorter))} or " * bool(shorter) + counted(longest, "syllable")
    backs += " and sequences" * settings.has_sequence
    yield (
        f"{counted(len(plan.listed.words), 'word')} prove {counted(len(themes), 'theme')} "
        f"for up to {settings.players} players, with backs of {backs}."
    )
    for name, kinds in {
        "With a picture": ("drawing", "shape"),
        "As text": ("text",),
        "Letters": ("letter",),
    }.items():
        if labels := [theme.label for theme in themes if theme.kind in kinds]:
            yield f"  {name}: {', '.join(labels)}"
    if settings.complete_vocabulary:
        yield "Children's words complete the themes. For a deck of your words alone, use --strict."
    yield from refused_lines(plan.listed.refused)
    yield from advice.lines("For the groups left out (0 copies in themes.csv), add:", plan.left_out, settings)
    if settings.players < LARGEST_TABLE:
        larger = replace(settings, players=settings.players + 1, backs=tuple((n,) for n in settings.numbers))
        yield from advice.lines(f"For {larger.players} players, add:", plan.kept, larger)
    number = next((number for number in NUMBERS if number not in settings.numbers), None)
    if number and len(settings.numbers) < LENGTHS_ON_THE_BACKS:
        wider = replace(settings, backs=((number,),))
        yield from advice.lines(f"For backs of {counted(number, 'syllable')}, add:", plan.kept, wider)
    yield "To add words later, run `concombre add FILE` in the project."


def addition_lines(added: Additions, listed: SortedWords) -> Iterator[str]:
    known = len(listed.words) - len(added.words)
    yield f"Added {counted(len(added.words), 'word')}" + f"; {known} were there already" * bool(known) + "."
    yield from refused_lines(listed.refused)
    if added.themes:
        yield f"New on the cards: {', '.join(theme.label for theme in added.themes)}."
    for proof in added.waiting:
        needs = (
            f"{lack.missing} of {counted(lack.syllables, 'syllable')}"
            for lack in proof.shortfalls
            if lack.syllables
        )
        lacking = ", ".join(needs) or "for a sequence"
        yield f"'{proof.theme.label}' is kept aside until it has more words: {lacking}."
    if added.waiting:
        yield "A smaller table needs fewer: lower `players` in cards/deck.toml, and add the list again."
    if added.unplayed:
        yield f"No card calls for these words yet: {some_of(added.unplayed)}."


def refused_lines(refused: Sequence[Found]) -> Iterator[str]:
    if shown := refused[:_MOST_REFUSED_SHOWN]:
        words = [f"{word[:40]!r} (line {line})" for line, word, _ in shown]
        more = f" and {len(refused) - len(shown)} more" * (len(shown) < len(refused))
        yield f"Left out, as misspelt or not playable: {', '.join(words)}{more}."


class _Advice:
    def __init__(self, plan: Plan, referee: Referee) -> None:
        self._plan, self._referee = plan, referee

    def lines(self, heading: str, proofs: Sequence[Proof], settings: Settings) -> Iterator[str]:
        short = [proof for proof in proofs if lacks(proof, settings)]
        if short:
            yield heading
        for proof in short[:_MOST_THEMES_SHOWN]:
            needs = (self._need(proof.theme, *lack) for lack in lacks(proof, settings).items())
            yield f"  {proof.theme.label}: {'; '.join(needs)}"
        if others := short[_MOST_THEMES_SHOWN:]:
            yield f"  and words for {some_of(proof.theme.label for proof in others)}"

    def _need(self, theme: Theme, count: int, missing: int) -> str:
        had = [answer.entry for answer in self._plan.answers[theme.id]]
        ideas: list[Entry] = []
        for entry in self._ideas(theme):
            is_useful = entry.syllables == count and has_sure_count(entry)
            if is_useful and not any(clash(entry, other, firmly=True) for other in had + ideas):
                ideas.append(entry)
                if len(ideas) == missing + _SPARE_IDEAS:
                    break
        such_as = f", such as {', '.join(entry.word for entry in ideas)}" if ideas else ""
        return f"{counted(missing, 'word')} of {counted(count, 'syllable')}{such_as}"

    @cached_property
    def _childlike(self) -> dict[str, Entry]:
        return {entry.word: entry for entry in childrens_words(self._referee)}

    def _ideas(self, theme: Theme) -> list[Entry]:
        """From the library's theme or collection of that name, those that children know first."""
        if theme.kind == "letter":
            return [entry for word, entry in self._childlike.items() if initial(word) == theme.label]
        words = library_words(theme.label)
        return [self._referee.entry(word) for word in sorted(words, key=lambda w: w not in self._childlike)]
