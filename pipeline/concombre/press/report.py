"""`rapport.html`: the designer's view of a deck, in one file that needs no network."""

import base64
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from concombre.art.fitting import fitted
from concombre.art.lettering import DISPLAY, font_file
from concombre.deck.balance import measure_balance
from concombre.deck.deck_file import Card, Deck
from concombre.files.atomic import write_text
from concombre.files.project import Project
from concombre.play.simulate import Habits
from concombre.press.edition import Edition
from concombre.press.faces import Faces
from concombre.press.game_lengths import game_lengths
from concombre.press.svg import TEXT_STYLE, Nodes, view_box
from concombre.proof import audit_text
from concombre.proof.audit import COUNTS, Audit, Proof
from concombre.sources.manifest import credits

_WEAKEST_SHOWN = 12
_WORDS_SHOWN = 30
# The shades of the heat map, by the least ratio of answers found to answers needed.
_SHADES = {"ample": 2.0, "good": 1.5, "fair": 1.2, "bare": 1.0, "short": 0.0}


class _Pictured(NamedTuple):
    card: Card
    front: int
    back: int
    """Like `front`, the number of its SVG node."""


def write_report(path: Path, project: Project, deck: Deck, audit: Audit) -> None:
    settings, habits = audit.settings, Habits()
    played = game_lengths(deck, settings)
    fronts: dict[str, list[int]] = {proof.theme.id: [] for proof in audit.proofs}
    for card in deck.cards:
        for place in card.front:
            fronts.setdefault(place.theme, []).append(card.id)
    faces, table = Faces.on_screen(settings, project.cards, deck), Nodes()
    edition = faces.edition
    pictured = [
        _Pictured(card, table.add(faces.front(card)), table.add(faces.back(card.back))) for card in deck.cards
    ]
    icons = _icons(edition, audit, table)
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    page = templates.get_template("report.html").render(
        deck=deck,
        audit=audit,
        say=audit_text,
        counts=COUNTS,
        shade=_shade,
        words_shown=_WORDS_SHOWN,
        weakest=audit.weakest[: max(_WEAKEST_SHOWN, len(audit.unproved))],
        edition=edition,
        icons=icons,
        fronts=fronts,
        rules=measure_balance(deck),
        played=played,
        most_rounds=max(summary.rounds.most for table in played.values() for summary in table),
        habits=habits,
        pictured=pictured,
        shapes=table.definitions(),
        view_box=view_box(faces.card),
        text_style=TEXT_STYLE,
        font=base64.b64encode(font_file(DISPLAY).read_bytes()).decode("ascii"),
        changed=set(deck.changed_cards),
        credits=[*edition.own_credits, *credits("words", "art", "font")],
    )
    write_text(path, page)


def _shade(proof: Proof, count: int) -> str:
    if count not in proof.minimums:
        return "unasked"
    ratio = len(proof.words[count]) / proof.minimums[count]
    return next(shade for shade, least in _SHADES.items() if ratio >= least)


def _icons(edition: Edition, audit: Audit, table: Nodes) -> dict[str, int]:
    themes = (proof.theme for proof in audit.proofs if proof.theme.art)
    return {theme.id: table.picture(fitted(edition.art(theme.art))) for theme in themes}
