"""`rapport.html`: the designer's view of a deck, in one file that needs no network."""

import base64
import hashlib
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from concombre.art.lettering import DISPLAY, font_file
from concombre.deck.balance import measure_balance
from concombre.deck.deck_file import DealtTheme, Deck
from concombre.deck.update import card_list
from concombre.play.simulate import Habits
from concombre.press.faces import Faces
from concombre.press.game_lengths import game_lengths
from concombre.press.svg import TEXT_STYLE, Nodes, view_box
from concombre.proof import audit_text
from concombre.proof.audit import COUNTS, Audit, Proof
from concombre.sources.manifest import credits
from concombre.system.atomic import write_text
from concombre.system.project import Project
from concombre.system.translation import gettext, language, ngettext

_WEAKEST_SHOWN = 12
_CHANGED_SHOWN = 10
_WORDS_SHOWN = 60
_ROOM_FOR_A_CAPTION = 4.5
# The shades of the heat map, by the least ratio of answers found to answers needed.
_SHADES = {"ample": 2.0, "good": 1.5, "fair": 1.2, "bare": 1.0, "short": 0.0}


class Report(NamedTuple):
    title: str
    body: str


class Live(NamedTuple):
    """What the preview adds to a report."""

    version: str
    script: str
    faults: Sequence[str]
    warnings: Sequence[str]

    @property
    def script_hash(self) -> str:
        """By which the page allows this script and no other."""
        return base64.b64encode(hashlib.sha256(self.script.encode()).digest()).decode("ascii")


class _Sides(NamedTuple):
    """The numbers of a card's SVG nodes."""

    front: int
    back: int


def write_report(path: Path, project: Project, deck: Deck, audit: Audit) -> None:
    write_text(path, report_page(make_report(project, deck, audit)))


def report_page(report: Report | None, live: Live | None = None) -> str:
    """The preview has no report until the files have been without a fault."""
    font = base64.b64encode(font_file(DISPLAY).read_bytes()).decode("ascii")
    page = _templates().get_template("report_page.html")
    return page.render(report=report, live=live, font=font, text_style=TEXT_STYLE)


def make_report(project: Project, deck: Deck, audit: Audit, latest: Sequence[int] = ()) -> Report:
    """`latest` are the cards that the last save changed."""
    themes = [proof.theme for proof in audit.proofs]
    # A theme that found no place on a card is shown too.
    undealt = {theme.id: DealtTheme(theme.kind, theme.label, theme.art) for theme in themes}
    faces = Faces.on_screen(audit.settings, project.cards, replace(deck, themes={**undealt, **deck.themes}))
    has_captions = any(faces.deck.is_captioned(theme.id) for theme in themes)
    table, position = Nodes(), faces.position(has_captions)
    sides = {
        one.id: _Sides(table.add(faces.front(one)), table.add(faces.back(one.back))) for one in deck.cards
    }
    alone = {theme.id: table.add(faces.theme_alone(theme.id, position)) for theme in themes}
    width = max(position.disc, position.caption_room * has_captions) + 1
    height = position.disc + 1 + _ROOM_FOR_A_CAPTION * has_captions
    fronts: dict[str, list[int]] = {theme.id: [] for theme in themes}
    for card in deck.cards:
        for place in card.front:
            fronts.setdefault(place.theme, []).append(card.id)
    (changed, since), played = _changes(deck, latest), game_lengths(deck, audit.settings)
    shown = sorted(changed, key=lambda number: number not in latest)[:_CHANGED_SHOWN]
    template = _templates().get_template("report.html")
    body = template.render(
        deck=deck,
        audit=audit,
        edition=faces.edition,
        weakest=audit.weakest[: max(_WEAKEST_SHOWN, len(audit.unproved))],
        fronts=fronts,
        rules=measure_balance(deck),
        played=played,
        most_rounds=max(summary.rounds.most for table in played.values() for summary in table),
        habits=Habits(),
        shapes=table.definitions(),
        sides=sides,
        view_box=view_box(faces.card),
        faces=alone,
        face_box=f"{-width / 2:.2f} {-(position.disc + 1) / 2:.2f} {width:.2f} {height:.2f}",
        face_width=round(width * faces.card.scale, 1),
        changed=changed,
        since=since,
        changed_shown=[deck.cards[number - 1] for number in shown],
        latest=set(latest) & set(changed),
        credits=[*faces.edition.own_credits, *credits("words", "art", "font")],
    )
    return Report(faces.edition.title, body)


def _changes(deck: Deck, latest: Sequence[int]) -> tuple[list[int], str]:
    """The cards that changed, and since when. That all differ from a deal never printed is no news."""
    changed = deck.changed_cards
    if not deck.never_printed:
        return changed, gettext("the last printing")
    if len(changed) < len(deck.cards):
        return changed, gettext("the first deal")
    return [*latest], gettext("the save before")


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.globals.update(gettext=gettext, ngettext=ngettext, language=language)
    templates.globals.update(
        say=audit_text, counts=COUNTS, shade=_shade, words_shown=_WORDS_SHOWN, card_list=card_list
    )
    return templates


def _shade(proof: Proof, count: int) -> str:
    if count not in proof.minimums:
        return "unasked"
    ratio = len(proof.words[count]) / proof.minimums[count]
    return next(shade for shade, least in _SHADES.items() if ratio >= least)
