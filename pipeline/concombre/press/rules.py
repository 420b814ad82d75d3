"""The rules of the game on one sheet, illustrated with the deck's own cards."""

from pathlib import Path

from concombre.answers.listed import Answers
from concombre.deck.deck_file import Deck
from concombre.deck.inputs import Design
from concombre.design.settings import Settings
from concombre.press import ornaments, rules_examples, wording
from concombre.press.document import Document
from concombre.press.edition import Edition
from concombre.press.examples import choose_examples
from concombre.press.faces import Faces
from concombre.press.ornaments import COLUMN, LEAF_HEIGHT, LEAF_WIDTH, SECOND_COLUMN, bullets, heading, leaf
from concombre.press.shapes import GREY, PALE
from concombre.press.sheets import PAPERS
from concombre.system.atomic import write_bytes
from concombre.system.project import Project

_SIZE, _HOUSE_SIZE = 3.75, 3.6


def write_rules(path: Path, project: Project, design: Design, deck: Deck) -> None:
    write_bytes(path, rules_pdf(project, design.settings, deck, design.answers))


def rules_pdf(project: Project, settings: Settings, deck: Deck, answers: Answers) -> bytes:
    edition = Edition(settings, project.cards, deck)
    page = Document(edition, "règles du jeu", *PAPERS[settings.print.paper], flip="long")
    with leaf(page):
        top = ornaments.banner(page, edition.title, wording.TAGLINE)
        ornaments.facts(page, LEAF_WIDTH / 2, top - 0.5, wording.at_a_glance(settings, deck), 3.4)
        top = min(_cards(page, top - 5.5, deck), _set_up(page, top - 5.5, deck)) - 2
        top = (
            ornaments.steps(
                page, 0, heading(page, 0, top, "Une manche"), LEAF_WIDTH, wording.a_round(deck), _SIZE
            )
            - 1
        )
        faces = Faces(edition, deck)
        for example in choose_examples(deck, answers):
            rules_examples.draw_example(page, faces, example, top, LEAF_WIDTH)
            top -= rules_examples.HEIGHT + 2
    with leaf(page):
        top = min(_syllables(page, LEAF_HEIGHT), _banned(page, LEAF_HEIGHT)) - 7
        top = min(_settling(page, top), _ending(page, top)) - 7
        top = _house_rules(page, top, settings) - 8
        _checker(page, top, settings.print.checker_url)
        ornaments.small_print(page, 0, 0, LEAF_WIDTH, 2.3, with_words=True)
    return page.finish()


def _cards(page: Document, top: float, deck: Deck) -> float:
    top = heading(page, 0, top, f"Les {len(deck.cards)} cartes")
    return bullets(page, 0, top, COLUMN, wording.the_cards(deck), _SIZE)


def _set_up(page: Document, top: float, deck: Deck) -> float:
    top = heading(page, SECOND_COLUMN, top, "Mise en place")
    top = page.paragraph(SECOND_COLUMN, top, COLUMN, wording.SET_UP, _SIZE) - 2
    return ornaments.game_lengths(page, SECOND_COLUMN + COLUMN / 2, top, len(deck.cards))


def _syllables(page: Document, top: float) -> float:
    top = heading(page, 0, top, "Compter les syllabes")
    rule, examples = wording.counting(page.edition.settings, page.edition.example_word)
    top = page.paragraph(0, top, COLUMN, rule, _SIZE)
    ornaments.word_in_three(page, COLUMN / 2, top - 9, 7.5)
    return page.paragraph(0, top - 22.5, COLUMN, examples, _SIZE)


def _banned(page: Document, top: float) -> float:
    top = heading(page, SECOND_COLUMN, top, "Les mots interdits")
    top = bullets(page, SECOND_COLUMN, top, COLUMN, wording.banned_words(), _SIZE)
    return page.paragraph(SECOND_COLUMN, top - 0.5, COLUMN, wording.BY_EAR, _SIZE)


def _settling(page: Document, top: float) -> float:
    return bullets(page, 0, heading(page, 0, top, "Après la manche"), COLUMN, wording.SETTLING, _SIZE)


def _ending(page: Document, top: float) -> float:
    top = heading(page, SECOND_COLUMN, top, "Fin de la partie")
    return bullets(page, SECOND_COLUMN, top, COLUMN, wording.ENDING, _SIZE)


def _house_rules(page: Document, top: float, settings: Settings) -> float:
    height, low_ink = 77, settings.print.low_ink
    page.box(0, top - height, LEAF_WIDTH, height, None if low_ink else PALE, 4, GREY if low_ink else None)
    inner = heading(page, 4, top - 3.5, "Règles maison")
    inner = page.paragraph(4, inner, LEAF_WIDTH - 8, wording.LEFT_OPEN, _HOUSE_SIZE, GREY) - 2
    bullets(page, 4, inner, COLUMN - 4, wording.ON_SERVING, _HOUSE_SIZE)
    bullets(page, SECOND_COLUMN, inner, COLUMN - 4, wording.house_rules_on_words(settings), _HOUSE_SIZE)
    return top - height


def _checker(page: Document, top: float, address: str) -> None:
    text = wording.the_checker(address)
    page.paragraph(0, heading(page, 0, top, "Un doute ? L’arbitre"), LEAF_WIDTH - 52, text, _SIZE)
    if address:
        ornaments.qr_code(page, LEAF_WIDTH - 24, top - 13, 30, address)
    else:
        ornaments.sticker(page, page.edition.mascot, LEAF_WIDTH - 24, top - 13, 26)
