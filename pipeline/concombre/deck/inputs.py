"""All that a designer has written, checked as a whole so that every fault is reported at once."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING

from concombre.art.finding import find_art
from concombre.art.groups import group_members
from concombre.art.lettering import DISPLAY, missing_glyphs
from concombre.deck.deck_file import DealtTheme, Deck, load_deck
from concombre.deck.size import fitting_size
from concombre.design.categories import FRUITS_BY_ID, Category
from concombre.design.settings import Settings, read_settings, settings_path
from concombre.design.themes import Theme, read_themes, themes_path
from concombre.system.errors import ConcombreError, InputError, Problem, os_cause
from concombre.system.progress import warn
from concombre.system.project import Project
from concombre.system.translation import gettext

if TYPE_CHECKING:
    from concombre.answers.listed import Answers
    from concombre.referee.engine import Referee
    from concombre.referee.kinship import Pairs

# Seeking the nearest name of an unknown emoji is slow.
_MOST_ART_FAULTS = 100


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
    design, problems = read_design(project)
    try:
        if referee:
            from concombre.answers.listed import load_answers

            answers = load_answers(project, design.themes, referee)
            design = replace(design, answers=answers, pairs=referee.ruled.pairs)
            warn_of_renamed_themes(project, answers)
    except InputError as error:
        problems += error.problems
    if problems:
        raise InputError(*dict.fromkeys(problems))
    return design


def read_design(project: Project) -> tuple[Design, list[Problem]]:
    """What can be read of the settings, the themes and their art, and every fault. It has no answers."""
    path = themes_path(project)
    settings, setting_problems = read_settings(settings_path(project))
    themes, problems = read_themes(path)
    dealt = _readable_deck(project)
    themes = [_with_dealt_art(theme, dealt) for theme in themes] if dealt else themes
    if settings.cards_follow_themes:
        printed = len((dealt.printed or dealt).cards) if dealt and not dealt.never_printed else 0
        settings = replace(settings, cards=fitting_size(settings, themes, printed))
    if themes and not setting_problems:
        problems += _too_many_copies(settings, themes, path)
    if not problems and not setting_problems:
        problems += room_problems(settings, themes, path)
    problems += _unprintable_labels(settings, themes, path)
    fingerprints, art_problems = _fingerprints(themes, path)
    settings, category_problems = _with_fingerprints(settings, settings_path(project))
    problems = sorted(problems + art_problems, key=lambda problem: problem.line or 0)
    return Design(settings, themes, {}, fingerprints), setting_problems + category_problems + problems


def warn_of_renamed_themes(project: Project, answers: "Answers") -> None:
    """A row with no id takes it from its label, so a new label leaves the answers' file behind."""
    folder = project.cards / "answers"
    unused = [path.stem for path in folder.glob("*.txt") if path.stem not in answers]
    for name in (name for name, listed in answers.items() if not listed):
        for old in get_close_matches(name, unused, n=1, cutoff=0.7):
            message = gettext(
                "the theme '{name}' has no answers. If {old}.txt holds them, rename it {name}.txt.",
                name=name,
                old=folder / old,
            )
            warn(message)


def _readable_deck(project: Project) -> Deck | None:
    path = project.cards / "deck.json"
    with suppress(InputError):  # Reported by whatever needs the deck.
        return load_deck(path) if path.exists() else None
    return None


def _with_dealt_art(theme: Theme, deck: Deck) -> Theme:
    """A picture that the library once gave is kept, so that an upgrade changes no printed card."""
    was = deck.themes.get(theme.id)
    if not (was and was.from_library and theme.has_library_art and was.label == theme.label):
        return theme
    # A label that the library lacked was dealt as text, and stays so.
    return theme._replace(art=was.art, kind=theme.kind if was.art == theme.art else was.kind)


def _with_fingerprints(settings: Settings, path: Path) -> tuple[Settings, list[Problem]]:
    own = [category for category in settings.categories if category.art not in FRUITS_BY_ID]
    found, problems = _fingerprints(own, path)
    categories = (replace(one, fingerprint=found.get(one.id, "")) for one in settings.categories)
    return replace(settings, categories=tuple(categories)), problems


def _unprintable_labels(settings: Settings, themes: list[Theme], path: Path) -> list[Problem]:
    return [
        Problem(
            path,
            theme.line,
            gettext("this label is printed, and the cards' font has no '{sign}'.", sign=missing[0]),
        )
        for theme in themes
        if (theme.kind == "text" or settings.captions or group_members(theme.art))
        and (missing := missing_glyphs(theme.label, DISPLAY))
    ]


def _fingerprints(themes: Sequence[Theme | Category], path: Path) -> tuple[dict[str, str], list[Problem]]:
    fingerprints = {}
    problems: list[Problem] = []
    for theme in themes:
        try:
            if theme.art and len(problems) < _MOST_ART_FAULTS:
                fingerprints[theme.id] = find_art(theme.art, path.parent).fingerprint
        except ConcombreError as error:
            problems.append(Problem(path, theme.line, str(error)))
        except OSError as error:
            cause = gettext("art '{art}' cannot be read: {cause}.", art=theme.art, cause=os_cause(error))
            problems.append(Problem(path, theme.line, cause))
    return fingerprints, problems


def _too_many_copies(settings: Settings, themes: list[Theme], path: Path) -> list[Problem]:
    return [
        Problem(
            path,
            theme.line,
            gettext(
                "{copies} copies for {cards} cards, but a theme is never twice on a front. "
                "The nearest possible value is {cards}.",
                copies=theme.copies,
                cards=settings.cards,
            ),
        )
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
        advice = (
            gettext(", or set themes_per_front = {count} in deck.toml", count=len(themes))
            if len(themes) >= 2
            else ""
        )
        cause = gettext(
            "a front shows {width} different themes, and this file has {count}. "
            "Add {missing} or more{advice}.",
            width=width,
            count=len(themes),
            missing=width - len(themes),
            advice=advice,
        )
    elif asked > places:
        cause = gettext(
            "the copies add up to {asked}, but {cards} cards have {places} places. "
            "Take {extra} away, or set cards = {enough} in deck.toml.",
            asked=asked,
            cards=settings.cards,
            places=places,
            extra=asked - places,
            enough=-(-asked // width),
        )
    elif (reach := sum(theme.copies or settings.cards for theme in themes)) < places:
        cause = gettext(
            "with these copies the themes fill {reach} of the {places} places of {cards} cards. "
            "Add {missing} copies, leave more of them empty, or add themes.",
            reach=reach,
            places=places,
            cards=settings.cards,
            missing=places - reach,
        )
    else:
        return []
    return [Problem(path, None, cause)]
