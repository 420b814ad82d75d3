"""Three reminder cards, which nobody can take for playing cards: white, with a dark heading."""

from concombre.art.lettering import BODY
from concombre.deck.deck_file import Deck
from concombre.press import ornaments, wording
from concombre.press.document import CENTRE, Document
from concombre.press.faces import Faces
from concombre.press.shapes import GREY, INK, WHITE

REMINDERS = ("Une manche", "Les mots", "La partie")
_LEFT, _WIDTH, _TOP = -35, 70, 24.5


def draw_reminder(page: Document, number: int, faces: Faces) -> None:
    """A tall card spreads the same things over its height, `extra` further each way."""
    extra = faces.card.stretch[1]
    fill, ink = (WHITE, INK) if faces.low_ink else (INK, WHITE)
    page.box(_LEFT, 26.5 + extra, _WIDTH, 9.5, fill, 4.75, INK)
    page.text(0, 29.1 + extra, REMINDERS[number], 6.2, colour=ink, align=CENTRE)
    (_round, _words, _game)[number](page, faces.deck, extra)


def _larger(size: float, extra: float) -> float:
    return size * (1 + min(extra, 16) / 70)


def _round(page: Document, deck: Deck, extra: float) -> None:
    noun, size = deck.category_noun, _larger(3.3, extra)
    intro = (
        f"Retournez une carte. Le <b>dos de la pioche</b> donne un {noun}. "
        f"Cherchez ce {noun} sur la carte retournée : il désigne le <b>thème</b> de la manche."
    )
    top = page.paragraph(_LEFT, _TOP + 0.9 * extra, _WIDTH, intro, size, centred=True) - 2
    calls = {
        "number": "<b>Un chiffre :</b> chacun dit un mot du thème, avec ce nombre de syllabes.",
        "sequence": "<b>Une suite :</b> le plus rapide dit un mot d’une syllabe, le suivant de deux…",
        "slap": f"<b>{noun.capitalize()} absent :</b> pas un mot, tous la main sur la pioche !",
    }
    in_deck = {"slap", *("sequence" if card.back.is_sequence else "number" for card in deck.cards)}
    calls = {call: text for call, text in calls.items() if call in in_deck}
    step = (top + 29 + 0.9 * extra) / len(calls)
    for row, (call, text) in enumerate(calls.items()):
        middle = top - (row + 0.5) * step
        if call == "number":
            page.disc(-28, middle, 10, WHITE, INK, 0.4)
            page.text(-28, middle - 3.3, "2", 9.4, align=CENTRE)
        elif call == "sequence":
            page.pill(-28, middle, 14.5, 5.4, INK)
            page.text(-28, middle - 1.1, "1, 2, 3…", 3.3, colour=WHITE, align=CENTRE)
        else:
            ornaments.sticker(page, page.edition.art(ornaments.HAND), -28, middle, 11)
        page.paragraph(-19, middle + page.height_of(55, text, size) / 2 + 0.3, 55, text, size)
    page.text(0, -34.5 - extra, "Le dernier prend la carte.", 4.6, colour=ornaments.GREEN, align=CENTRE)


def _words(page: Document, deck: Deck, extra: float) -> None:
    is_written = page.edition.settings.house_rules.written_syllables
    rule = (
        "On compte les syllabes écrites."
        if is_written
        else "Une syllabe compte si on l’entend distinctement."
    )
    page.text(0, 21.3 + 0.85 * extra, rule, 3.3, BODY, align=CENTRE)
    ornaments.word_in_three(page, 0, 14.8 + 0.65 * extra, _larger(5.2, extra))
    page.text(_LEFT, 1.5 + 0.15 * extra, "Sont interdits", _larger(4.4, extra), colour=ornaments.GREEN)
    ornaments.bullets_within(
        page, _LEFT, 0, _WIDTH, -36.5 - extra, wording.banned_words(), _larger(3.3, extra)
    )


def _game(page: Document, deck: Deck, extra: float) -> None:
    settings = page.edition.settings
    ornaments.game_lengths(page, 0, 24 + 0.85 * extra, len(deck.cards))
    house = wording.chosen_house_rules(settings)
    rules = [
        "Le perdant d’une manche <b>prend une carte</b> et retourne la suivante.",
        "Un mot contesté ? Après la manche, la table peut donner <b>une carte de pénalité</b>.",
        "La partie s’arrête quand il reste <b>une carte ou aucune</b> dans la pioche.",
        "Qui a <b>le moins de cartes</b> gagne.",
    ]
    if house:
        rules.append(f"<b>Règle maison.</b> {' '.join(house)}")
    ornaments.bullets_within(
        page, _LEFT, 8.5 + 0.65 * extra, _WIDTH, -36.5 - extra, rules, _larger(3.7, extra)
    )


def draw_reminder_back(page: Document, faces: Faces) -> None:
    edition, extra = page.edition, faces.card.stretch[1]
    with ornaments.above_credits(page, 36 + extra, -26.5 - 0.6 * extra, -36 - extra, GREY):
        ornaments.title(page, 0, 25.5 + 0.6 * extra, edition.title, 11, _WIDTH - 2)
        if address := edition.settings.print.checker_url:
            question = "Un mot contesté ? Demandez à l’arbitre."
            page.text(0, 19 + 0.5 * extra, question, 3.3, colour=ornaments.GREEN, align=CENTRE)
            ornaments.qr_code(page, 0, -2.5, 40, address)
        else:
            page.text(0, 18 + 0.6 * extra, "Aide-mémoire", 5, colour=ornaments.GREEN, align=CENTRE)
            ornaments.sticker(page, edition.mascot, 0, 0.5, 29 + 0.6 * extra)
            for place, category in enumerate(edition.categories):
                x = (place - (len(edition.categories) - 1) / 2) * 12
                ornaments.sticker(page, edition.art_of(category), x, -20.5 - 0.6 * extra, 10)
