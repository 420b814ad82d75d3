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
    cards, set_up, a_round, counting, banned, settling, ending, house, checker = wording.sections(
        settings, deck, edition.example_word
    ).values()
    with leaf(page):
        top = ornaments.banner(page, edition.title, wording.TAGLINE)
        ornaments.facts(page, LEAF_WIDTH / 2, top - 0.5, wording.at_a_glance(settings, deck), 3.4)
        left, right = _side_by_side(page, top - 5.5, cards, set_up)
        right = ornaments.game_lengths(page, SECOND_COLUMN + COLUMN / 2, right - 2, len(deck.cards))
        top = heading(page, 0, min(left, right) - 2, a_round.title)
        top = ornaments.steps(page, 0, top, LEAF_WIDTH, a_round.points, _SIZE) - 1
        faces = Faces(edition, deck)
        for example in choose_examples(deck, answers):
            rules_examples.draw_example(page, faces, example, top, LEAF_WIDTH)
            top -= rules_examples.HEIGHT + 2
    with leaf(page):
        left, right = _side_by_side(page, LEAF_HEIGHT, counting._replace(tail=""), banned)
        ornaments.word_in_three(page, COLUMN / 2, left - 9, 7.5)
        left = page.paragraph(0, left - 22.5, COLUMN, counting.tail, _SIZE)
        top = min(_side_by_side(page, min(left, right) - 7, settling, ending)) - 7
        top = _house_rules(page, top, house) - 8
        _section(page, 0, top, LEAF_WIDTH - 52, checker)
        if address := settings.print.checker_url:
            ornaments.qr_code(page, LEAF_WIDTH - 24, top - 13, 30, address)
        else:
            ornaments.sticker(page, edition.mascot, LEAF_WIDTH - 24, top - 13, 26)
        ornaments.small_print(page, LEAF_WIDTH, 2.3, with_words=True)
    return page.finish()


def _section(page: Document, x: float, top: float, width: float, section: wording.Section) -> float:
    """Returns its bottom."""
    top = page.paragraph(x, heading(page, x, top, section.title), width, section.lead, _SIZE)
    top = bullets(page, x, top, width, section.points, _SIZE)
    return page.paragraph(x, top, width, section.tail, _SIZE)


def _side_by_side(page: Document, top: float, left: wording.Section, right: wording.Section) -> list[float]:
    return [_section(page, 0, top, COLUMN, left), _section(page, SECOND_COLUMN, top, COLUMN, right)]


def _house_rules(page: Document, top: float, section: wording.Section) -> float:
    height, low_ink, half = 77, page.edition.settings.print.low_ink, len(wording.ON_SERVING)
    page.box(0, top - height, LEAF_WIDTH, height, None if low_ink else PALE, 4, GREY if low_ink else None)
    inner = heading(page, 4, top - 3.5, section.title)
    inner = page.paragraph(4, inner, LEAF_WIDTH - 8, section.lead, _HOUSE_SIZE, GREY) - 2
    bullets(page, 4, inner, COLUMN - 4, section.points[:half], _HOUSE_SIZE)
    bullets(page, SECOND_COLUMN, inner, COLUMN - 4, section.points[half:], _HOUSE_SIZE)
    return top - height
