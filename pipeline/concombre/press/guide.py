"""The one-page printing guide, for someone who has only the files."""

from concombre.art.lettering import BOLD, french_number
from concombre.deck.deck_file import Deck
from concombre.design.settings import PrintSettings
from concombre.press import ornaments
from concombre.press.cards import every_piece, onto_sheets
from concombre.press.document import Document
from concombre.press.edition import Edition
from concombre.press.ornaments import COLUMN, LEAF_WIDTH, SECOND_COLUMN, bullets, heading, leaf
from concombre.press.shapes import GREY, INK, PALE, WHITE, Box
from concombre.press.sheets import PAPERS, HomeLayout, Sheet, home_sheets

_SIZE = 3.6
_LAYOUTS: dict[HomeLayout, tuple[str, str]] = {
    "duplex": ("Recto verso", "Le choix habituel, et le meilleur si les dos tombent juste."),
    "fold": ("Pliage", "Un seul côté à imprimer, à plier et à coller. Rien à caler."),
    "compact": ("Compact", "Moins de papier et de coupes, si le recto verso est précis."),
}


def guide_pdf(edition: Edition, deck: Deck) -> bytes:
    options = edition.settings.print
    page = Document(edition, "guide d’impression", *PAPERS[options.paper])
    with leaf(page):
        top = ornaments.banner(page, edition.title, "Imprimer le jeu : du fichier à la première partie")
        top = _layouts(page, top - 3.5, options, deck) - 3
        top = min(_paper(page, top), _printer(page, top, options)) - 2.5
        top = min(_testing(page, top), _cutting(page, top)) - 2.5
        _drift(page, _playing(page, top) - 3)
        ornaments.small_print(page, LEAF_WIDTH, 2.2)
    return page.finish()


def _layouts(page: Document, top: float, options: PrintSettings, deck: Deck) -> float:
    top = heading(page, 0, top, "1. Choisir une seule version des cartes") - 0.5
    sheets = home_sheets(options)
    width, height = (LEAF_WIDTH + 3) / len(sheets) - 3, 28
    for place, (layout, sheet) in enumerate(sheets.items()):
        (name, advice), x = _LAYOUTS[layout], place * (width + 3)
        page.box(x, top - height, width, height, PALE, 3)
        with page.at(x + 3, top - height + 3, scale=(height - 6) / sheet.height):
            _thumbnail(page, sheet)
        count = len(onto_sheets(every_piece(deck), sheet))
        facts = f"{count} feuille{'s' * (count > 1)}, cartes de {sheet.card.in_french()}"
        page.text(x + 22.5, top - 7, name, 4.6, colour=ornaments.GREEN)
        page.text(x + 22.5, top - 11.8, facts, 3, BOLD, room=width - 24.5)
        page.paragraph(x + 22.5, top - 13.3, width - 24.5, advice, 3.1)
    note = (
        "Le fichier <b>3-cartes.pdf</b> est le recto verso. Le reste est dans le dossier <b>variantes</b>, "
        "où <b>« eco »</b> ménage l’encre, et <b>« imprimeur »</b> est pour un professionnel "
        f"(une face par page, {french_number(options.bleed)} mm de fond perdu). "
        "Ce n’est pas un PDF/X : s’il en exige un, demandez les cartes en images à qui vous a envoyé le jeu."
    )
    return page.paragraph(0, top - height - 2, LEAF_WIDTH, note, _SIZE)


def _thumbnail(page: Document, sheet: Sheet) -> None:
    page.box(0, 0, sheet.width, sheet.height, WHITE, stroke=GREY, pen=2)
    width, height = (side - 4 for side in sheet.size)
    for number, slot in enumerate(sheet.slots):
        motif = page.edition.motif(number)
        page.draw(Box(slot.x, slot.y, width, height, motif.colour, 6))
        if sheet.flip is None:
            page.draw(Box(sheet.behind(slot).x, slot.y, width, height, motif.rays, 6))
    if sheet.flip is None:
        page.line((sheet.width / 2, 0), (sheet.width / 2, sheet.height), 3, INK, dash=10)


def _paper(page: Document, top: float) -> float:
    texts = [
        "<b>Recto verso et boîte :</b> du papier blanc mat de 200 à 250 g/m², si l’imprimante l’accepte. "
        "Plus fin, il laisse deviner les faces.",
        "<b>Pliage :</b> du 120 à 160 g/m², puisqu’il sera doublé.",
        "<b>Règles et dépliant :</b> du papier ordinaire, en recto verso.",
        "Un papier épais passe mieux par le bac arrière.",
    ]
    return bullets(page, 0, heading(page, 0, top, "2. Le papier"), COLUMN, texts, _SIZE)


def _printer(page: Document, top: float, options: PrintSettings) -> float:
    texts = [
        "<b>Taille réelle, 100 %</b> : jamais « ajuster à la page » ni « sans marges ». La règle de chaque "
        "feuille doit mesurer 50 mm.",
        f"Format <b>{options.paper.capitalize()}</b>, portrait, papier épais, bonne qualité.",
        "En recto verso, choisissez <b>le bord écrit dans la marge</b> des cartes : long ou court.",
    ]
    top = heading(page, SECOND_COLUMN, top, "3. Les réglages")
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
    return bullets(page, 0, heading(page, 0, top, "4. Imprimer"), COLUMN, texts, _SIZE)


def _cutting(page: Document, top: float) -> float:
    texts = [
        "<b>Pliage :</b> pliez sur les pointillés, dessins à l’extérieur, collez toute la surface et laissez "
        "sécher sous un livre avant de couper.",
        "<b>Aux ciseaux, au cutter ou au massicot :</b> côté faces, <b>coupez sur les traits noirs</b>. "
        "Chaque carte garde une marge blanche.",
        "Quand deux traits séparent deux cartes, la bande du milieu se jette.",
    ]
    top = heading(page, SECOND_COLUMN, top, "5. Découper")
    return bullets(page, SECOND_COLUMN, top, COLUMN, texts, _SIZE)


def _playing(page: Document, top: float) -> float:
    text = (
        "Lisez les <b>règles</b>, montez la <b>boîte</b>, glissez-y le <b>dépliant</b>, et jouez. "
        "Un mot est contesté ? Ouvrez <b>arbitre.html</b> dans un navigateur : l’arbitre compte les "
        "syllabes et dit si le mot est permis, sans connexion."
    )
    return page.paragraph(0, heading(page, 0, top, "6. Jouer, avec l’arbitre"), LEAF_WIDTH, text, _SIZE)


def _drift(page: Document, top: float) -> None:
    texts = [
        "<b>De 1 mm ou moins :</b> ne changez rien, car la couleur des dos déborde. En compact seulement, "
        "quelques dos auront un liseré de leur voisin.",
        "<b>Toujours du même côté :</b> lisez dx et dy sur le test de calage. Avec le logiciel, "
        'la commande <b>print --offset "dx;dy"</b> refait les cartes. Sinon, donnez ces deux nombres à qui '
        "vous a envoyé le jeu, ou prenez le pliage.",
        "<b>De travers, ou jamais pareil :</b> resserrez les guides du bac et passez les feuilles une à une. "
        "Si cela persiste, prenez le pliage.",
        "<b>Les dos sont à l’envers :</b> la feuille a tourné sur le mauvais bord. Les feuilles pleines de "
        "cartes à jouer restent bonnes, car une face se joue avec le dos d’une autre carte. Ne refaites que "
        "la fin, avec les aide-mémoire.",
    ]
    bullets(page, 0, heading(page, 0, top, "Si les dos sont décalés"), LEAF_WIDTH, texts, _SIZE)
