"""What a project's files say now. A fault is noted rather than raised, so that the rest still works.

Nothing here is state. Each result is kept only until what it was made from changes.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from concombre.answers.answer_files import answers_path
from concombre.answers.listed import Answer, judge_answers
from concombre.answers.vocabulary import Vocabulary, load_vocabulary
from concombre.deck.deck_file import Deck
from concombre.deck.inputs import Design, read_design, room_problems
from concombre.deck.update import kept_deck, next_deck
from concombre.design.settings import Settings
from concombre.design.themes import Theme, read_themes, themes_path
from concombre.opening import open_lexicon
from concombre.proof.audit import Proof, largest_table, prove
from concombre.referee.engine import Referee
from concombre.referee.rulings import read_rulings
from concombre.studio.history import History
from concombre.studio.sources import Sources
from concombre.system.errors import InputError, Problem
from concombre.system.progress import listening
from concombre.system.project import Project

if TYPE_CHECKING:
    from concombre.answers.guessing import Guesser

T = TypeVar("T")


class Reading(NamedTuple):
    """The settings, the themes and the deck that follows from them."""

    design: Design
    retired: list[Theme]
    deck: Deck | None
    """None while a fault stands in the way, or there are too few themes."""
    kept: Deck | None
    """`deck.json`: the deck as it was last dealt, which for the studio is at the last download."""
    problems: list[Problem]
    too_few_themes: list[Problem]
    """It is kept apart from the faults, since that is how a new deck starts."""
    warnings: list[str]

    @property
    def is_printed(self) -> bool:
        return bool(self.kept and not self.kept.never_printed)


class Standing(NamedTuple):
    """How one theme fares."""

    answers: list[Answer]
    problems: list[Problem]
    proof: Proof
    players: int
    """The largest table that it serves, or 0."""


class _Judged(NamedTuple):
    made_from: object
    answers: list[Answer]
    problems: list[Problem]


class Workspace:
    referee: Referee

    def __init__(self, project: Project) -> None:
        self.project, self.sources, self.history = project, Sources(project), History()
        self._kept: dict[object, tuple[object, Any]] = {}
        self._judged: dict[str, _Judged] = {}
        self._ruling_problems: Sequence[Problem] = ()

    @contextmanager
    def opened(self) -> Iterator[None]:
        """The lexicon is open only meanwhile: on Windows, a build could not replace an open one."""
        rulings, self._ruling_problems = _or_faults(lambda: read_rulings(self.project.rulings))
        with closing(open_lexicon(self.project)) as lexicon:
            self.referee = Referee(lexicon, rulings or (), self.settings.house_rules)
            yield

    @property
    def reading(self) -> Reading:
        return self._remembered("reading", self.sources.design_digests, self._read)

    @property
    def settings(self) -> Settings:
        return self.reading.design.settings

    @property
    def themes(self) -> list[Theme]:
        return self.reading.design.themes

    def standings(self, themes: Sequence[Theme]) -> list[Standing]:
        terms = self._terms()
        keys = {theme.id: (terms, self._answers_key(theme)) for theme in themes}
        current = {name for name, judged in self._judged.items() if judged.made_from == keys.get(name)}
        if stale := [theme for theme in themes if theme.id not in current]:  # Letters are quicker together.
            judged = judge_answers(self.project, stale, self.referee, self.vocabulary()[0])
            self._judged |= {name: _Judged(keys[name], *found) for name, found in judged.items()}
        settings = self.settings
        return [self._standing(theme, settings) for theme in themes]

    def problems(self, standings: Sequence[Standing]) -> list[Problem]:
        """Every fault of the project's files, given how its themes fare."""
        of_answers = (problem for standing in standings for problem in standing.problems)
        found = (*self.reading.problems, *self._ruling_problems, *self.vocabulary()[1], *of_answers)
        return list(dict.fromkeys(found))

    @property
    def guesser(self) -> "Guesser":
        from concombre.answers.guessing import Guesser  # Slow, and the first screen needs no guess.

        guesser = self._remembered("guesser", self._terms(), lambda: Guesser(self.project, self.referee))
        guesser.use(self.referee)
        return guesser

    def _read(self) -> Reading:
        path = themes_path(self.project)
        with listening():
            retired = [theme for theme in read_themes(path, with_retired=True)[0] if theme.copies == 0]
        with listening() as heard:
            design, problems = read_design(self.project)
        kept, damage = _or_faults(lambda: kept_deck(self.project))
        deck = None if problems or damage else next_deck(kept, design)
        is_short = len(design.themes) < design.settings.themes_per_front
        too_few = [
            one for one in room_problems(design.settings, design.themes, path) if is_short and one in problems
        ]
        problems = [problem for problem in (*problems, *damage) if problem not in too_few]
        return Reading(design, retired, deck, kept, problems, too_few, heard.warnings)

    def _terms(self) -> object:
        """What every theme's answers depend on."""
        referee, settings = self.referee, self.settings
        vocabulary = settings.vocabulary, settings.complete_vocabulary
        return referee.lexicon.identity, referee.rulings, referee.house_rules, vocabulary, self.sources.lists

    def _answers_key(self, theme: Theme) -> object:
        own = self.sources.texts.get(answers_path(self.project, theme.id))
        return own, theme.library, theme.kind == "letter" and theme.label

    def vocabulary(self) -> tuple[Vocabulary | None, Sequence[Problem]]:
        def load() -> tuple[Vocabulary | None, Sequence[Problem]]:
            return _or_faults(lambda: load_vocabulary(self.project, self.referee))

        return self._remembered("vocabulary", self._terms(), load)

    def _standing(self, theme: Theme, settings: Settings) -> Standing:
        key, answers, problems = self._judged[theme.id]

        def make() -> Standing:
            proof = prove(theme, answers, settings, self.referee.ruled.pairs)
            return Standing(answers, problems, proof, largest_table(proof, settings))

        standing = self._remembered(("proof", theme.id), (key, settings.players, settings.backs), make)
        return standing._replace(proof=standing.proof._replace(theme=theme))

    def _remembered(self, name: object, made_from: object, make: Callable[[], T]) -> T:
        if name not in self._kept or self._kept[name][0] != made_from:
            self._kept[name] = made_from, make()
        result: T = self._kept[name][1]
        return result


def _or_faults(read: Callable[[], T]) -> tuple[T | None, Sequence[Problem]]:
    try:
        return read(), ()
    except InputError as error:
        return None, error.problems
