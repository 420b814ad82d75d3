"""Guess which words go with a theme. A guess is for a person to judge: it proves nothing."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import PureWindowsPath
from typing import NamedTuple

import numpy as np

from concombre.answers.answer_files import read_listing
from concombre.answers.draft_files import deleted_guesses
from concombre.answers.listed import Answer, Doubt
from concombre.answers.proposable_words import function_words, has_sure_count, is_familiar, may_be_proposed
from concombre.answers.theme_seeds import SeedFinder, ThemeSeeds
from concombre.answers.vocabulary import load_vocabulary
from concombre.answers.weighted_words import Weights
from concombre.answers.word_associations import Signs, WordAssociations
from concombre.art.finding import is_own_file
from concombre.art.names import french_names_around, openmoji_file
from concombre.design.themes import Theme
from concombre.library.catalogue import LibraryTheme, find_theme, library_answers, library_themes
from concombre.referee.engine import Referee
from concombre.store.entry import Entry
from concombre.system.project import Project

# Fitted by benchmarks/guess_weights.py, so that a chance is that of being in a library theme's list.
_WORTH = Signs(
    in_seeds=4.72,
    names_label=2.32,
    closest_sense=0.86,
    first_sense=2.98,
    has_no_sense=0.29,
    sense_votes=1.08,
    sense_share=-2.53,
    list_votes=-0.04,
    list_share=4.38,
    closest_list=-1.95,
    beside_label=-1.63,
    sense_uses=-0.81,
    list_uses=1.01,
)
_BASE = -1.07
_IN_THE_LIBRARY, _STRAY = 0.8, 0.1
_LEAST_CHANCE = 0.05
"""Below this, nearly all guesses are off the topic."""
_ALL_PURPOSE = 1.5
"""A word must also beat, this many times over, its chance of being in any list at all."""
_LOWER_BAR = 0.5
_MOST_GUESSES = 600
_SIMILAR_LIST = 0.08
"""A library theme is similar if its answers have on average this chance of suiting ours."""


class Guess(NamedTuple):
    entry: Entry
    chance: float
    counts: bool
    """Whether the audit would count it: a word that the players know, with a sure count."""


class Guesser:
    """Takes a few tenths of a second to make; each theme then takes a few hundredths."""

    def __init__(self, project: Project, referee: Referee, without: Collection[str] = ()) -> None:
        """`without` names themes of the library to do without, so that guesses can be measured."""
        self._project = project
        self._vocabulary = load_vocabulary(project, referee)
        self.lists = {
            theme.id: [item.text for item in read_listing(library_answers(theme.id)).kept]
            for theme in library_themes()
            if theme.id not in without
        }
        self.associations = WordAssociations(
            referee.lexicon.associated_senses(), [*self.lists.values()], function_words()
        )
        self.use(referee)

    def use(self, referee: Referee) -> None:
        """Go on with the same lexicon, opened anew."""
        self._referee, self.finder = referee, SeedFinder(self.associations, referee)

    def theme_seeds(
        self, theme: Theme, known: Sequence[Answer] = (), seeds: Sequence[str] = (), sense: int | None = None
    ) -> ThemeSeeds:
        """A label with several senses follows the seeds, the answers kept, the art or the draft under way."""
        seeded = [word for seed in seeds for word in self.finder.named(seed)]
        kept = [answer.word for answer in known if answer.is_offered]

        def clues() -> Iterator[Sequence[str]]:
            yield from (seeded, kept)
            yield from self._pictured(theme.art)
            yield [answer.word for answer in known if answer.doubt is Doubt.DRAFTED]

        label = theme.label
        if not self.finder.has_senses(label) and (twin := self._twin(label)):
            label = twin.label  # Moyen Âge is about castles, and not about ages.
        theme_seeds = self.finder.find(label, seeded, kept, clues(), sense)
        is_known = not self.associations.columns.keys().isdisjoint([*theme_seeds.named, *theme_seeds.words])
        if not is_known and (name := _art_name(theme.art)):
            return self.finder.find(name, seeded, kept, clues(), sense)._replace(is_from_art=True)
        return theme_seeds

    def guesses(
        self,
        theme: Theme,
        known: Sequence[Answer] = (),
        theme_seeds: ThemeSeeds | None = None,
        one_by_one: bool = False,
    ) -> list[Guess]:
        """Valid words fit for children, the likeliest first, but none that was kept or deleted.

        Judged `one_by_one`, a poor guess costs a click and not a whole draft. So the guesses go on to less
        likely words, and a phrase that we know nothing of is guessed from its parts.
        """
        theme_seeds = theme_seeds or self.theme_seeds(theme, known)
        if one_by_one and not theme_seeds.words:
            theme_seeds = self.theme_seeds(theme, known, seeds=theme_seeds.named)
        chances = self._chances(theme, theme_seeds, _LOWER_BAR if one_by_one else 1)
        kept = [answer.word for answer in known if answer.doubt is not Doubt.DRAFTED]
        seen = set(map(_singular, [*kept, *deleted_guesses(self._project, theme, known)]))
        # Rounding keeps the order the same on processors that add in another order.
        order = np.argsort(-chances.round(5), kind="stable")[:_MOST_GUESSES]
        found = []
        for column in order[chances[order] > 0]:
            entry = self._allowed(self.associations.words[column])
            if entry and _singular(entry.word) not in seen:
                seen.add(_singular(entry.word))
                is_known = bool(self._vocabulary) or is_familiar(entry)
                found.append(Guess(entry, float(chances[column]), is_known and has_sure_count(entry)))
        return found

    def similar_themes(self, guesses: Sequence[Guess]) -> list[LibraryTheme]:
        """The library's themes whose answers are most like these guesses, the closest first."""
        chances = {guess.entry.word: guess.chance for guess in guesses}
        likeness = {
            name: sum(chances[word] for word in words if word in chances) / len(words)
            for name, words in self.lists.items()
        }
        similar = (theme for theme in library_themes() if likeness.get(theme.id, 0) >= _SIMILAR_LIST)
        return sorted(similar, key=lambda theme: -likeness[theme.id])

    def follows_another_sense(self, theme_seeds: ThemeSeeds, words: Sequence[str]) -> bool:
        return self.finder.sense_among(theme_seeds, words) not in (None, theme_seeds.sense)

    def _chances(self, theme: Theme, theme_seeds: ThemeSeeds, bar: float) -> Weights:
        twin = self._twin(theme.label)
        chances = np.zeros(len(self.associations.words))
        if any(word in self.associations.columns for word in theme_seeds.words):
            signs = self.associations.signs(
                theme_seeds.named, theme_seeds.words, [[*self.lists].index(twin.id)] if twin else []
            )
            chances = 1 / (1 + np.exp(-_BASE - np.array(_WORTH) @ np.array(signs)))
            chances[[self.associations.columns[word] for word in theme_seeds.strays]] *= _STRAY
            chances[chances < bar * (_LEAST_CHANCE + _ALL_PURPOSE * self.associations.list_rates)] = 0
        if twin and not self.follows_another_sense(theme_seeds, self.lists[twin.id]):
            listed = [self.associations.columns[word] for word in self.lists[twin.id]]
            chances[listed] = _IN_THE_LIBRARY + (1 - _IN_THE_LIBRARY) * chances[listed]
        return chances

    def _allowed(self, word: str) -> Entry | None:
        entry = self._referee.entry(word)
        if not may_be_proposed(entry):
            return None
        return self._vocabulary.find(entry) if self._vocabulary else entry

    def _twin(self, label: str) -> LibraryTheme | None:
        twin = find_theme(label)
        return twin if twin and twin.id in self.lists else None

    def _pictured(self, art: str) -> Iterator[Sequence[str]]:
        """What the art says of a theme, the surest first."""
        yield self.finder.named(_art_name(art))
        if art and not is_own_file(art) and (picture := openmoji_file(art)):
            twins = (theme for theme in library_themes() if openmoji_file(theme.art) == picture)
            yield [word for theme in twins for word in self.lists.get(theme.id, ())]
            # Unicode keeps its fruits together, so the neighbours tell an avocado from a lawyer.
            yield self.associations.words_of(" ".join(french_names_around(art, 2)))


def _art_name(art: str) -> str:
    return (
        PureWindowsPath(art).stem.replace("-", " ")
        if is_own_file(art)
        else " ".join(french_names_around(art))
    )


def _singular(word: str) -> str:
    """Only a stem, by which chaussettes is known for the same guess as chaussette."""
    return word[:-1] if len(word) > 5 and word[-1] in "sx" else word
