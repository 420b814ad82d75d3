"""Three reminder cards, which nobody can take for playing cards: white, with a dark heading."""

from concombre.deck.deck_file import Deck
from concombre.design.settings import Settings
from concombre.press import ornaments, wording
from concombre.press.document import CENTRE, GREY, INK, WHITE, Document, printed_credits
from concombre.press.faces import fruit_art
from concombre.press.lettering import BODY

REMINDERS = ("Une manche", "Les mots", "La partie")
_LEFT, _WIDTH, _TOP = -35, 70, 24.5


def draw_reminder(page: Document, number: int, deck: Deck, settings: Settings) -> None:
    fill, ink = (WHITE, INK) if settings.print.low_ink else (INK, WHITE)
    page.box(_LEFT, 26.5, _WIDTH, 9.5, fill, 4.75, INK)
    page.text(0, 29.1, REMINDERS[number], 6.2, colour=ink, align=CENTRE)
    if number == 0:
        _round(page, deck)
    elif number == 1:
        _words(page)
    else:
        _game(page, deck, settings)


def _round(page: Document, deck: Deck) -> None:
    intro = (
        "Retournez une carte. Le <b>dos de la pioche</b> donne un fruit. "
        "Cherchez ce fruit sur la carte retournée : il désigne le <b>thème</b> de la manche."
    )
    top = page.paragraph(_LEFT, _TOP, _WIDTH, intro, 3.4, centred=True) - 2
    calls = {
        "number": "<b>Un chiffre :</b> chacun dit un mot du thème, avec ce nombre de syllabes.",
        "sequence": "<b>Une suite :</b> le plus rapide dit un mot d’une syllabe, le suivant de deux…",
        "slap": "<b>Fruit absent :</b> pas un mot, tous la main sur la pioche !",
    }
    in_deck = {"slap", *("sequence" if card.back.is_sequence else "number" for card in deck.cards)}
    calls = {call: text for call, text in calls.items() if call in in_deck}
    step = (top + 29) / len(calls)
    for row, (call, text) in enumerate(calls.items()):
        middle = top - (row + 0.5) * step
        if call == "number":
            page.disc(-28, middle, 10, WHITE, INK, 0.4)
            page.text(-28, middle - 3.3, "2", 9.4, align=CENTRE)
        elif call == "sequence":
            page.pill(-28, middle, 14.5, 5.4, INK)
            page.text(-28, middle - 1.1, "1, 2, 3…", 3.3, colour=WHITE, align=CENTRE)
        else:
            ornaments.icon(page, ornaments.HAND, -28, middle, 11)
        page.paragraph(-19, middle + 4.4, 55, text, 3.3)
    page.text(0, -34.5, "Le dernier prend la carte.", 4.6, colour=ornaments.GREEN, align=CENTRE)


def _words(page: Document) -> None:
    page.text(0, 21.3, "Une syllabe compte si on l’entend distinctement.", 3.3, BODY, align=CENTRE)
    ornaments.concombre_in_three(page, 0, 14.8, 5.2)
    page.text(_LEFT, 1.5, "Sont interdits", 4.4, colour=ornaments.GREEN)
    ornaments.bullets(page, _LEFT, 0, _WIDTH, wording.banned_words(), 3.3)


def _game(page: Document, deck: Deck, settings: Settings) -> None:
    ornaments.game_lengths(page, 0, 24, len(deck.cards), settings.print.low_ink)
    house = wording.chosen_house_rules(settings)
    rules = [
        "Le perdant d’une manche <b>prend une carte</b> et retourne la suivante.",
        "Un mot contesté ? Après la manche, la table peut donner <b>une carte de pénalité</b>.",
        "La partie s’arrête quand il reste <b>une carte ou aucune</b> dans la pioche.",
        "Qui a <b>le moins de cartes</b> gagne.",
    ]
    if house:
        rules.append(f"<b>Règle maison.</b> {' '.join(house)}")
    ornaments.bullets(page, _LEFT, 8.5, _WIDTH, rules, 3.05 if house else 3.7)


def draw_reminder_back(page: Document, deck: Deck, settings: Settings) -> None:
    ornaments.title(page, 0, 25.5, "Concombre", 11)
    if address := settings.print.checker_url:
        page.text(0, 19, "Un mot contesté ? Demandez à l’arbitre.", 3.3, colour=ornaments.GREEN, align=CENTRE)
        ornaments.qr_code(page, 0, -2.5, 40, address)
    else:
        page.text(0, 18, "Aide-mémoire", 5, colour=ornaments.GREEN, align=CENTRE)
        ornaments.icon(page, ornaments.CUCUMBER, 0, 0.5, 29)
        for place, fruit in enumerate(deck.fruits):
            page.art(fruit_art(fruit), (place - (len(deck.fruits) - 1) / 2) * 12.5, -20.5, 10)
    page.paragraph(_LEFT, -28, _WIDTH, printed_credits(), 2, GREY, centred=True)
