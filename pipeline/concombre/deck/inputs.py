"""All that a designer has written, checked as a whole so that every fault is reported at once."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING

from concombre.art.finding import find_art
from concombre.art.fitting import blur_warning
from concombre.art.groups import group_members
from concombre.art.lettering import DISPLAY, missing_glyphs
from concombre.deck.deck_file import DealtTheme, load_deck
from concombre.design.categories import FRUITS_BY_ID, Category
from concombre.design.settings import Settings, read_settings, settings_path
from concombre.design.themes import Theme, read_themes, themes_path
from concombre.system.errors import ConcombreError, InputError, Problem
from concombre.system.progress import warn
from concombre.system.project import Project

if TYPE_CHECKING:
    from concombre.answers.listed import Answers
    from concombre.referee.engine import Referee
    from concombre.referee.kinship import Pairs

# Seeking the nearest name of an unknown emoji is slow.
_MOST_ART_FAULTS = 100
_BACK_PICTURE = 0.62  # Of the card's shorter side.


@dataclass(frozen=True)
class Design:
    settings: Settings
    themes: list[Theme]
    answers: "Answers"
    fingerprints: Mapping[str, str] = field(default_factory=dict)
    """Of each theme's art, by id."""
    pairs: "Pairs" = field(default_factory=dict)

    def with_notes_published(self) -> "Design":
        return replace(self, settings=replace(self.settings, publish_notes=True))

    @property
    def to_deal(self) -> dict[str, DealtTheme]:
        return {
            theme.id: DealtTheme(
                theme.kind,
                theme.label,
                theme.art,
                self.fingerprints.get(theme.id, ""),
                theme.copies,
                theme.has_library_art,
            )
            for theme in self.themes
        }


def load_design(project: Project, referee: "Referee | None") -> Design:
    """Without a referee the answers are left unread: dealing and printing need none."""
    path = themes_path(project)
    settings, setting_problems = read_settings(settings_path(project))
    themes, problems = read_themes(path)
    themes = _with_dealt_art(themes, project)
    if themes and not setting_problems:
        problems += _too_many_copies(settings, themes, path)
    if not problems and not setting_problems:
        problems += room_problems(settings, themes, path)
    problems += _unprintable_labels(settings, themes, path)
    fingerprints, art_problems = _fingerprints(themes, path, _theme_width(settings))
    settings, category_problems = _with_fingerprints(settings, settings_path(project))
    setting_problems += category_problems
    problems = setting_problems + sorted(problems + art_problems, key=lambda problem: problem.line or 0)
    answers: Answers = {}
    try:
        if referee:
            from concombre.answers.listed import load_answers

            answers = load_answers(project, themes, referee)
            _warn_of_renamed_themes(project, answers)
    except InputError as error:
        problems += error.problems
    if problems:
        raise InputError(*dict.fromkeys(problems))
    return Design(settings, themes, answers, fingerprints, referee.ruled.pairs if referee else {})


def _warn_of_renamed_themes(project: Project, answers: "Answers") -> None:
    """A row with no id takes it from its label, so a new label leaves the answers' file behind."""
    folder = project.cards / "answers"
    unused = [path.stem for path in folder.glob("*.txt") if path.stem not in answers]
    for name in (name for name, listed in answers.items() if not listed):
        for old in get_close_matches(name, unused, n=1, cutoff=0.7):
            warn(
                f"the theme '{name}' has no answers. If {folder / old}.txt holds them, rename it {name}.txt."
            )


def _with_dealt_art(themes: list[Theme], project: Project) -> list[Theme]:
    """A picture that the library once gave is kept, so that an upgrade changes no printed card."""
    path = project.cards / "deck.json"
    if not (any(theme.has_library_art for theme in themes) and path.exists()):
        return themes
    try:
        dealt = load_deck(path).themes
    except InputError:  # Reported by whatever needs the deck.
        return themes

    def kept(theme: Theme) -> Theme:
        was = dealt.get(theme.id)
        is_same_row = was and was.from_library and theme.has_library_art and was.label == theme.label
        if not (was and is_same_row):
            return theme
        # A label that the library lacked was dealt as text, and stays so.
        return theme._replace(art=was.art, kind=theme.kind if was.art == theme.art else was.kind)

    return list(map(kept, themes))


def _with_fingerprints(settings: Settings, path: Path) -> tuple[Settings, list[Problem]]:
    own = [category for category in settings.categories if category.art not in FRUITS_BY_ID]
    found, problems = _fingerprints(own, path, _BACK_PICTURE * min(settings.print.card))
    categories = (replace(one, fingerprint=found.get(one.id, "")) for one in settings.categories)
    return replace(settings, categories=tuple(categories)), problems


def _unprintable_labels(settings: Settings, themes: list[Theme], path: Path) -> list[Problem]:
    return [
        Problem(path, theme.line, f"this label is printed, and the cards' font has no '{missing[0]}'.")
        for theme in themes
        if (theme.kind == "text" or settings.captions or group_members(theme.art))
        and (missing := missing_glyphs(theme.label, DISPLAY))
    ]


def _theme_width(settings: Settings) -> float:
    """Roughly, in millimetres: the themes share the card's area."""
    width, height = settings.print.card
    return 0.72 * math.sqrt(width * height / settings.themes_per_front)


def _fingerprints(
    themes: Sequence[Theme | Category], path: Path, millimetres: float
) -> tuple[dict[str, str], list[Problem]]:
    """Warns of any picture that is too small to print that wide."""
    fingerprints = {}
    problems: list[Problem] = []
    for theme in themes:
        try:
            if theme.art and len(problems) < _MOST_ART_FAULTS:
                art = find_art(theme.art, path.parent)
                fingerprints[theme.id] = art.fingerprint
                if blurred := blur_warning(art, millimetres):
                    warn(str(Problem(path, theme.line, blurred)))
        except ConcombreError as error:
            problems.append(Problem(path, theme.line, str(error)))
        except OSError as error:
            problems.append(Problem(path, theme.line, f"art '{theme.art}' cannot be read: {error.strerror}."))
    return fingerprints, problems


def _too_many_copies(settings: Settings, themes: list[Theme], path: Path) -> list[Problem]:
    cause = f"a theme is never twice on a front. The nearest possible value is {settings.cards}."
    return [
        Problem(path, theme.line, f"{theme.copies} copies for {settings.cards} cards, but {cause}")
        for theme in themes
        if (theme.copies or 0) > settings.cards
    ]


def room_problems(settings: Settings, themes: list[Theme], path: Path) -> list[Problem]:
    """Why these themes cannot fill the fronts exactly, if they cannot."""
    width = settings.themes_per_front
    places = settings.cards * width
    asked = sum(theme.copies or 0 for theme in themes)
    if too_many := _too_many_copies(settings, themes, path):
        return too_many
    if len(themes) < width:
        advice = f", or set themes_per_front = {len(themes)} in deck.toml" if len(themes) >= 2 else ""
        cause = f"a front shows {width} different themes, and this file has {len(themes)}. "
        cause += f"Add {width - len(themes)} or more{advice}."
    elif asked > places:
        cause = f"the copies add up to {asked}, but {settings.cards} cards have {places} places. "
        cause += f"Take {asked - places} away, or set cards = {-(-asked // width)} in deck.toml."
    elif (reach := sum(theme.copies or settings.cards for theme in themes)) < places:
        cause = (
            f"with these copies the themes fill {reach} of the {places} places of {settings.cards} cards. "
        )
        cause += f"Add {places - reach} copies, leave more of them empty, or add themes."
    else:
        return []
    return [Problem(path, None, cause)]
