"""`rapport.html`: the designer's view of a deck, in one file that needs no network."""

import base64
import io
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from PIL import Image

from concombre.art.finding import find_art
from concombre.art.thumbnails import data_uri
from concombre.deck.balance import measure_balance
from concombre.deck.deck_file import Card, Deck
from concombre.files.atomic import write_text
from concombre.files.project import Project
from concombre.play.game import LENGTHS
from concombre.play.simulate import Habits, simulate, usual_tables
from concombre.press.pictures import card_pictures
from concombre.proof import audit_text
from concombre.proof.audit import COUNTS, Audit, Proof
from concombre.sources.manifest import credits

_WEAKEST_SHOWN = 12
_WORDS_SHOWN = 30
# A very large deck gets smaller pictures and fewer games, to keep the file and the wait small.
_LARGE_DECK = 200
_CARD_PIXELS, _SMALL_CARD_PIXELS = 280, 140
_CARDS_PLAYED_A_TABLE, _FEWEST_GAMES, _MOST_GAMES = 4500, 10, 100
# The shades of the heat map, by the least ratio of answers found to answers needed.
_SHADES = {"ample": 2.0, "good": 1.5, "fair": 1.2, "bare": 1.0, "short": 0.0}


class _Pictured(NamedTuple):
    card: Card
    front: str
    back: str


def write_report(path: Path, project: Project, deck: Deck, audit: Audit) -> None:
    settings, habits = audit.settings, Habits()
    games = max(_FEWEST_GAMES, min(_MOST_GAMES, _CARDS_PLAYED_A_TABLE // len(deck.cards)))
    played = {
        length: [
            simulate(deck, players, length, games, habits, settings.house_rules.sequence_restarts)
            for players in usual_tables(settings.players)
        ]
        for length in LENGTHS
    }
    fronts: dict[str, list[int]] = {proof.theme.id: [] for proof in audit.proofs}
    for card in deck.cards:
        for place in card.front:
            fronts.setdefault(place.theme, []).append(card.id)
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
        icons=_icons(project, audit),
        fronts=fronts,
        rules=measure_balance(deck),
        played=played,
        most_rounds=max(summary.rounds.most for table in played.values() for summary in table),
        habits=habits,
        pictured=_pictured(project, deck),
        changed=set(deck.changed_cards),
        credits=credits("words", "art", "font"),
    )
    write_text(path, page)


def _shade(proof: Proof, count: int) -> str:
    if count not in proof.minimums:
        return "unasked"
    ratio = len(proof.words[count]) / proof.minimums[count]
    return next(shade for shade, least in _SHADES.items() if ratio >= least)


def _icons(project: Project, audit: Audit) -> dict[str, str]:
    pictured = (proof.theme for proof in audit.proofs if proof.theme.kind != "letter")
    return {theme.id: data_uri(find_art(theme.art, project.cards)) for theme in pictured}


def _pictured(project: Project, deck: Deck) -> list[_Pictured]:
    pictures = card_pictures(
        project, deck, _SMALL_CARD_PIXELS if len(deck.cards) > _LARGE_DECK else _CARD_PIXELS
    )
    backs = {card.back: pictures[card.id][1] for card in deck.cards}
    small_backs = {back: _data_uri(picture.reduce(2)) for back, picture in backs.items()}
    return [_Pictured(card, _data_uri(pictures[card.id][0]), small_backs[card.back]) for card in deck.cards]


def _data_uri(picture: Image.Image) -> str:
    encoded = io.BytesIO()
    picture.save(encoded, "WEBP", quality=70, method=2)
    return f"data:image/webp;base64,{base64.b64encode(encoded.getvalue()).decode('ascii')}"
