"""An example round as the rules show it: two cards, what they call for, and the players' words."""

from html import escape

from concombre.deck.deck_file import Deck
from concombre.press import ornaments
from concombre.press.document import CENTRE, GREY, INK, PALE, WHITE, Document
from concombre.press.examples import Example, printable_label
from concombre.press.faces import FRUITS, SPOTS, Faces, on_the_table
from concombre.press.lettering import BODY, DISPLAY, text_width

HEIGHT = 44
_CARD = 34.5
_TEXT_LEFT = 82
_PILE, _REVEALED = 20.5, 59.5
_RING = "#d81b52"
_NAMES = {fruit: f"la {fruit}" for fruit in FRUITS} | {"kiwi": "le kiwi", "orange": "l’orange"}


def draw_example(faces: Faces, example: Example, top: float, width: float) -> None:
    page, back = faces.page, example.pile.back
    page.box(
        0, top - HEIGHT, width, HEIGHT, None if faces.low_ink else PALE, 4, GREY if faces.low_ink else None
    )
    middle = top - 3 - _CARD / 2
    for depth in (1.4, 0.7):
        with on_the_table(page, _PILE + depth, middle - depth, _CARD):
            pass
    with on_the_table(page, _PILE, middle, _CARD):
        faces.back(back)
    with on_the_table(page, _REVEALED, middle, _CARD):
        faces.front(example.revealed)
        for spot, place in zip(SPOTS[len(example.revealed.front)], example.revealed.front, strict=True):
            if place.fruit == back.fruit:
                page.disc(*spot.theme, spot.disc + 1, None, _RING, 2.2)
    for x, caption in ((_PILE, "la pioche"), (_REVEALED, "la carte retournée")):
        page.text(x, top - HEIGHT + 1.9, caption, 2.8, BODY, GREY, CENTRE)

    heading, story = _told(example, faces.deck)
    page.text(_TEXT_LEFT, top - 7.5, heading, 4.7, colour=ornaments.GREEN)
    room = width - _TEXT_LEFT - 4
    page.paragraph(_TEXT_LEFT, top - 9.3, room, story, 3.65)
    baseline = top - HEIGHT + 9
    if example.theme is None:
        for hand, turn in enumerate((20, 0, -20)):
            ornaments.icon(page, ornaments.HAND, _TEXT_LEFT + 7 + 13 * hand, baseline, 12.5, turn)
    else:
        _bubbles(page, example, baseline, room, WHITE if faces.low_ink else FRUITS[back.fruit].rays)


def _told(example: Example, deck: Deck) -> tuple[str, str]:
    back = example.pile.back
    fruit = _NAMES[back.fruit]
    if example.theme is None:
        return "Fruit absent : la main sur la pioche !", (
            f"Le dos montre {fruit}, qui n’est pas sur la carte retournée. <b>Personne ne parle :</b> "
            "chacun pose vite une main sur la pioche. La dernière main posée perd la manche."
        )
    theme = deck.themes[example.theme]
    if theme.kind == "letter":
        called = f"la lettre <b>{escape(theme.label)}</b>"
        related = f"commençant par {escape(theme.label)}"
    else:
        label = printable_label(theme.label)
        called = f"le thème <b>« {escape(label)} »</b>" if label else "le thème entouré"
        related = "en rapport avec ce thème"
    opening = f"Le dos montre {fruit}, qui désigne ici {called}."
    if back.is_sequence:
        return "Une suite : une syllabe de plus à chaque mot", (
            f"{opening} Le plus rapide dit un mot d’<b>une syllabe</b> {related}, "
            "le suivant un mot de <b>deux</b>, puis de <b>trois</b>, et ainsi de suite."
        )
    count = back.syllables[0]
    syllables = f"de <b>{count} syllabes</b>" if count > 1 else "d’<b>une syllabe</b>"
    return "Un chiffre : autant de syllabes pour tous", (
        f"{opening} Il porte un {count} : chacun cherche un mot {syllables}, ni plus ni moins, {related}."
    )


def _bubbles(page: Document, example: Example, baseline: float, room: float, fill: str) -> None:
    calls = [f"{entry.word.capitalize()} !" for entry in example.words]
    widths = [text_width(call, DISPLAY, 4) + 6 for call in calls]
    needed = sum(widths) + 2.5 * len(widths)
    with page.at(_TEXT_LEFT, baseline, scale=room / max(room, needed)):
        x = 0.0
        for entry, call, width in zip(example.words, calls, widths, strict=True):
            page.box(x, -2.3, width, 7.4, fill, 3.7, INK, 0.35)
            page.text(x + width / 2, 0.1, call, 4, align=CENTRE)
            page.text(x + width / 2, -5.8, entry.split, 3, BODY, GREY, CENTRE, room=width + 2)
            x += width + 2.5
