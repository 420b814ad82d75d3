"""The one-page printing guide, for someone who has only the files."""

import math
from dataclasses import replace
from typing import Literal

from concombre.deck.deck_file import Deck
from concombre.design.settings import PrintSettings
from concombre.press import ornaments
from concombre.press.document import GREY, INK, PALE, WHITE, Document, printed_credits
from concombre.press.faces import FRUITS
from concombre.press.lettering import BOLD, french_number
from concombre.press.ornaments import COLUMN, LEAF_WIDTH, SECOND_COLUMN, bullets, heading, leaf
from concombre.press.reminders import REMINDERS
from concombre.press.sheets import PAPERS, Sheet, plan_sheet

_SIZE = 3.7
_LAYOUTS: dict[Literal["duplex", "fold", "compact"], tuple[str, str]] = {
    "duplex": ("Recto verso", "Le meilleur résultat, si les dos tombent juste."),
    "fold": ("Pliage", "Un seul côté à imprimer, à plier et à coller. Rien à caler."),
    "compact": ("Compact", "Moins de papier, mais un recto verso précis à 1 mm."),
}


def guide_pdf(options: PrintSettings, deck: Deck) -> bytes:
    page = Document("guide d’impression", *PAPERS[options.paper])
    with leaf(page):
        top = ornaments.banner(page, "Imprimer le jeu", "Du fichier à la première partie", options.low_ink)
        top = _layouts(page, top - 4, options, len(deck.cards) + len(REMINDERS)) - 4
        top = min(_paper(page, top), _printer(page, top, options)) - 3.5
        top = min(_testing(page, top), _cutting(page, top)) - 3.5
        _drift(page, top)
        page.paragraph(0, 3, LEAF_WIDTH, printed_credits(), 2.2, GREY)
    return page.finish()


def _layouts(page: Document, top: float, options: PrintSettings, cards: int) -> float:
    top = heading(page, 0, top, "1. Choisir une seule version des cartes", "framboise") - 0.5
    width, height = (LEAF_WIDTH - 6) / 3, 31
    for place, (layout, (name, advice)) in enumerate(_LAYOUTS.items()):
        sheet, x = plan_sheet(replace(options, layout=layout)), place * (width + 3)
        page.box(x, top - height, width, height, PALE, 3)
        with page.at(x + 3, top - height + 3, scale=(height - 6) / sheet.height):
            _thumbnail(page, sheet)
        sheets = math.ceil(cards / len(sheet.slots))
        facts = f"{sheets} feuille{'s' * (sheets > 1)}, cartes de {french_number(sheet.size)} mm"
        page.text(x + 24.5, top - 7.5, name, 4.6, colour=ornaments.GREEN)
        page.text(x + 24.5, top - 12.3, facts, 3, BOLD, room=width - 26.5)
        page.paragraph(x + 24.5, top - 13.8, width - 26.5, advice, 3.1)
    note = (
        "Les fichiers <b>« eco »</b> n’ont pas de fonds colorés et ménagent l’encre. "
        "Le fichier <b>« imprimeur »</b> est pour un professionnel : une face par page, "
        "avec 3 mm de fond perdu."
    )
    return page.paragraph(0, top - height - 2, LEAF_WIDTH, note, _SIZE)


def _thumbnail(page: Document, sheet: Sheet) -> None:
    page.box(0, 0, sheet.width, sheet.height, WHITE, stroke=GREY, pen=2)
    fruits, half = list(FRUITS.values()), sheet.size / 2 - 2
    for number, slot in enumerate(sheet.slots):
        fruit = fruits[number % len(fruits)]
        page.box(slot.x - half, slot.y - half, 2 * half, 2 * half, fruit.ground, 6)
        if sheet.flip is None:
            page.box(sheet.behind(slot).x - half, slot.y - half, 2 * half, 2 * half, fruit.rays, 6)
    if sheet.flip is None:
        page.line((sheet.width / 2, 0), (sheet.width / 2, sheet.height), 3, INK, dash=10)


def _paper(page: Document, top: float) -> float:
    texts = [
        "<b>Recto verso et boîte :</b> du papier blanc mat de 200 à 250 g/m², si l’imprimante l’accepte. "
        "Plus fin, il laisse deviner les faces.",
        "<b>Pliage :</b> du 120 à 160 g/m², puisqu’il sera doublé.",
        "<b>Règles :</b> du papier ordinaire, en recto verso.",
        "Un papier épais passe mieux par le bac arrière.",
    ]
    return bullets(page, 0, heading(page, 0, top, "2. Le papier", "kiwi"), COLUMN, texts, _SIZE)


def _printer(page: Document, top: float, options: PrintSettings) -> float:
    texts = [
        "<b>Taille réelle, 100 %</b> : jamais « ajuster à la page » ni « sans marges ». La règle de chaque "
        "feuille doit mesurer 50 mm.",
        f"Format <b>{options.paper.capitalize()}</b>, portrait, papier épais, bonne qualité.",
        "En recto verso, choisissez <b>le bord écrit dans la marge</b> des cartes : long ou court.",
    ]
    top = heading(page, SECOND_COLUMN, top, "3. Les réglages", "orange")
    return bullets(page, SECOND_COLUMN, top, COLUMN, texts, _SIZE)


def _testing(page: Document, top: float) -> float:
    texts = [
        "Pour le recto verso, imprimez d’abord le <b>test de calage</b> : une feuille, qui explique comment "
        "la lire.",
        "Imprimez ensuite la première feuille de cartes, regardez-la devant une lampe, puis lancez le reste.",
        "<b>Sans recto verso automatique :</b> imprimez le fichier des faces, remettez la pile dans le bac, "
        "puis imprimez celui des dos. Le test de calage vous dit dans quel sens, et s’il faut les dos en "
        "ordre inverse.",
    ]
    return bullets(page, 0, heading(page, 0, top, "4. Imprimer", "banane"), COLUMN, texts, _SIZE)


def _cutting(page: Document, top: float) -> float:
    texts = [
        "<b>Pliage :</b> pliez sur les pointillés, dessins à l’extérieur, collez toute la surface et laissez "
        "sécher sous un livre avant de couper.",
        "Coupez <b>côté faces</b>, au massicot ou au cutter contre une règle, en suivant les repères. Il y a "
        "<b>deux coupes</b> entre deux cartes : la bande du milieu se jette.",
        "Faites d’abord les bandes : les petites croix y restent pour guider les dernières coupes.",
    ]
    top = heading(page, SECOND_COLUMN, top, "5. Découper", "myrtille")
    return bullets(page, SECOND_COLUMN, top, COLUMN, texts, _SIZE)


def _drift(page: Document, top: float) -> None:
    texts = [
        "<b>De 1 mm ou moins :</b> ne changez rien. Les dos n’ont pas de cadre et leur couleur déborde.",
        "<b>Toujours du même côté :</b> lisez dx et dy sur le test de calage. Avec le logiciel, "
        '<b>concombre print --offset "dx;dy"</b> refait les cartes. Sinon, donnez ces deux nombres à qui '
        "vous a envoyé le jeu, ou prenez le pliage.",
        "<b>De travers, ou jamais pareil :</b> resserrez les guides du bac et passez les feuilles une à une. "
        "Si cela persiste, prenez le pliage.",
        "<b>Les dos sont à l’envers :</b> la feuille a tourné sur le mauvais bord. Les feuilles pleines de "
        "cartes à jouer restent bonnes, car une face se joue avec le dos d’une autre carte. Ne refaites que "
        "la fin, avec les aide-mémoire.",
    ]
    bullets(page, 0, heading(page, 0, top, "Si les dos sont décalés", "framboise"), LEAF_WIDTH, texts, _SIZE)
