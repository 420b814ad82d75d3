"""The deck for the page: its cards, and their faces as `press/faces.py` lays them out.

`web/scripts/cards/faces.js` reads the block, a JSON object:

    size        the card's width and height, in millimetres
    frame       the attributes of the `<svg>` around a face
    categories  {id: its French name}
    themes      {id: {kind, label}}
    cards       as in deck.json, each with `faces`: the numbers of the nodes of its front and its back
    rings       for each card and each place of its front, the node that circles its theme
    upright     for each card, its `front` and its `rings` with every theme the right way up
    nodes       SVG elements, as `press/svg.py` describes them
    pictures    a `data:` address, or the id of the theme that has that picture in the `themes` block
"""

import json
from dataclasses import replace

from concombre.art.fitting import fitted
from concombre.deck.deck_file import Card
from concombre.page.packing.blocks import block
from concombre.press.faces import Faces
from concombre.press.svg import TEXT_STYLE, Nodes, view_box


def cards_block(faces: Faces) -> str:
    deck, table = faces.deck, Nodes()
    cards = [
        card.as_stored() | {"faces": [table.add(faces.front(card)), table.add(faces.back(card.back))]}
        for card in deck.cards
    ]
    upright = Faces(faces.edition, replace(deck, upright=True))
    owners = {
        fitted(faces.edition.art(theme.art)).uri: name for name, theme in deck.themes.items() if theme.art
    }
    content = {
        "size": faces.card,
        "frame": {"viewBox": view_box(faces.card), "style": f"{TEXT_STYLE};background:#fff"},
        "categories": {category.id: category.called(deck.category_noun) for category in deck.categories},
        "themes": {name: {"kind": theme.kind, "label": theme.label} for name, theme in deck.themes.items()},
        "cards": cards,
        "rings": [_rings(faces, card, table) for card in deck.cards],
        "upright": [
            {"front": table.add(upright.front(card)), "rings": _rings(upright, card, table)}
            for card in deck.cards
        ],
        "nodes": table.nodes,
        "pictures": [owners.get(picture.uri, picture.uri) for picture in table.pictures],
    }
    return block("cards", json.dumps(content, ensure_ascii=False, separators=(",", ":")))


def _rings(faces: Faces, card: Card, table: Nodes) -> list[int]:
    places = zip(card.front, faces.positions(card), strict=True)
    return [table.add(faces.ring(at.theme, position)) for at, position in places]
