"""What the referee needs to know of a theme to say whether a word goes with it."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from concombre.answers.groups import members_on, read_groups
from concombre.answers.listed import Answer, Doubt
from concombre.design.themes import Theme
from concombre.referee.engine import Referee
from concombre.referee.messages import LIKELY_STRENGTH
from concombre.referee.senses import Topic
from concombre.store.entry import Entry
from concombre.system.cache import MANY, cached
from concombre.system.project import Project

if TYPE_CHECKING:
    from concombre.answers.sense_closeness import Closeness, SenseCloseness

_STRENGTH_OF_A_COSINE = 100
_STRENGTH_OF_A_CUE, _WEAKEST_CUE = 55, 4
_LITTLE_WORDS = {"de", "du", "des", "la", "le", "les", "à", "au", "aux", "en", "et", "d", "l"}


class Topics:
    """A theme's topic depends on its own label and answers, and on no other theme."""

    def __init__(self, referee: Referee, project: Project) -> None:
        self._referee, self._groups = referee, read_groups(project)

    @cached_property
    def _senses(self) -> "SenseCloseness":
        from concombre.answers.sense_closeness import (
            SenseCloseness,  # A topic from the cache needs no NumPy.
        )

        return SenseCloseness(self._referee.lexicon.associated_senses())

    def of(self, theme: Theme, answers: Sequence[Answer]) -> Topic:
        if theme.kind == "letter":
            return Topic(theme.label, letter=theme.label)
        entries = [answer.entry for answer in answers if answer.doubt is not Doubt.DRAFTED]
        inputs = theme.label, entries, members_on(theme, self._groups, self._referee)
        key = *inputs, self._referee.lexicon.identity, self._referee.rulings
        return cached("topics", key, lambda: self._worked_out(*inputs), MANY)

    def _worked_out(self, label: str, entries: Sequence[Entry], members: Sequence[str]) -> Topic:
        listed = {word for entry in entries for word in (entry.word, entry.lemma)}
        seeds = [entry.word if entry.word in self._senses.spans else entry.lemma for entry in entries]
        closeness = self._senses.closeness(self._named(label), seeds, members)
        return Topic(
            label, None, listed, set(members) - listed, self._strengths(closeness), self._cues(closeness)
        )

    def _named(self, label: str) -> list[str]:
        """The label, if it has senses as a whole (feu d’artifice), or else its words."""
        if (whole := self._referee.entry(label.lower()).word) in self._senses.spans:
            return [whole]
        words = [word for word in re.findall(r"[\w-]+", label.lower()) if word not in _LITTLE_WORDS]
        return [self._referee.entry(word).word for word in words]

    def _strengths(self, closeness: "Closeness") -> dict[str, list[int]]:
        strengths = (closeness.senses * _STRENGTH_OF_A_COSINE).round().astype(int)
        headwords = dict.fromkeys(self._senses.headwords[at] for at in strengths.nonzero()[0])
        found = {word: strengths[self._senses.spans[word]].tolist() for word in headwords}
        # Only those that make a word likely, or change the order of its senses, are worth their room.
        return {
            word: each
            for word, each in found.items()
            if max(each) >= LIKELY_STRENGTH or each != sorted(each, reverse=True)
        }

    def _cues(self, closeness: "Closeness") -> dict[str, int]:
        strengths = (closeness.terms * _STRENGTH_OF_A_CUE).round().astype(int)
        return {self._senses.terms[at]: int(strengths[at]) for at in (strengths >= _WEAKEST_CUE).nonzero()[0]}
