"""The answer sheet: each theme's picture, with its words by count, split into syllables."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from concombre.answers.listed import Answer, Answers, Doubt, best_answers, with_final_e
from concombre.art.lettering import BODY, CAPITAL_HEIGHT, DISPLAY, loaded, missing_glyphs, printable
from concombre.deck.deck_file import DealtTheme, Deck
from concombre.library.labels import label_key
from concombre.press import ornaments
from concombre.press.document import CENTRE, Document
from concombre.press.edition import Edition
from concombre.press.faces import image
from concombre.press.labels import in_a_circle
from concombre.press.ornaments import LEAF_HEIGHT, LEAF_WIDTH, leaf
from concombre.press.shapes import GREY, INK, PALE, WHITE, Group
from concombre.press.sheets import PAPERS
from concombre.proof.audit import minimums

_MOST_WORDS_A_COUNT, _MOST_OF_A_VOCABULARY = 12, 40
_SIZE, _PICTURE, _BADGE = 3.3, 17, 4
_LINE = 1.25 * _SIZE
_TEXT_LEFT = _PICTURE + 3 + _BADGE + 1.5
_TEXT_WIDTH = LEAF_WIDTH - _TEXT_LEFT
_TITLE_HEIGHT, _ROW_GAP, _BLOCK_GAP = 6.5, 0.6, 2
_FIRST_TOP = LEAF_HEIGHT - 42
_FOOT = 15
"""Room for the credits and the page's number."""


class _Block(NamedTuple):
    theme: DealtTheme
    rows: list[tuple[int | None, list[str]]]
    """Each count, with the lines of its words."""
    height: float


def answer_sheet_pdf(edition: Edition, deck: Deck, answers: Answers) -> bytes:
    page = Document(edition, "réponses", *PAPERS[edition.settings.print.paper], flip="long")
    names = sorted(deck.themes, key=lambda name: _alphabetical(deck.themes[name]))
    sheets = list(_sheets([_block(page, deck.themes[name], answers.get(name, [])) for name in names]))
    for number, blocks in enumerate(sheets, 1):
        with leaf(page):
            if number == 1:
                _head(page)
            top: float = _FIRST_TOP if number == 1 else LEAF_HEIGHT
            for block in blocks:
                _draw(page, block, top)
                top -= block.height + _BLOCK_GAP
            ornaments.small_print(page, 0, 0, LEAF_WIDTH - 14, 2.1, with_words=True)
            page.text(LEAF_WIDTH, 0.6, f"{number} / {len(sheets)}", 3, colour=GREY, align=1)
    return page.finish()


def _alphabetical(theme: DealtTheme) -> tuple[bool, str]:
    return theme.kind == "letter", label_key(theme.label)


def _head(page: Document) -> None:
    top = ornaments.banner(page, page.edition.title, "Des réponses pour chaque thème")
    text = (
        "Le chiffre donne le nombre de syllabes. Ce ne sont que des exemples : la table peut accepter "
        "d’autres mots. Dans une manche, deux mots de même racine s’excluent. "
        "Un mot suivi de * se compte de deux façons."
    )
    if page.edition.settings.house_rules.final_e:
        text += " Dans ce jeu, on peut aussi faire entendre le e final."
    page.paragraph(0, top - 2.5, LEAF_WIDTH, text, _SIZE, GREY)


def _block(page: Document, theme: DealtTheme, answers: Sequence[Answer]) -> _Block:
    settings = page.edition.settings
    answers = with_final_e(answers, settings.house_rules)
    # A vocabulary's words are there to be learnt: all of a theme's, even those that no back calls.
    most = _MOST_OF_A_VOCABULARY if settings.vocabulary and theme.kind != "letter" else _MOST_WORDS_A_COUNT
    counts = {*minimums(theme.kind, settings), *(a.syllables for a in answers if settings.vocabulary)}
    rows: list[tuple[int | None, list[str]]] = [
        (count, _lines(map(_split, best)))
        for count in sorted(counts)
        if (best := best_answers(answers, count, most))
    ]
    rows = rows or [(None, ["À vous de trouver\u00a0!"])]
    height = _TITLE_HEIGHT + sum(len(lines) * _LINE + _ROW_GAP for _, lines in rows)
    return _Block(theme, rows, max(height, _PICTURE + 2))


def _split(answer: Answer) -> str:
    star = "*" if answer.doubt is Doubt.TWO_COUNTS else ""
    return (answer.entry.split or answer.word).replace("'", "’") + star


def _lines(words: Iterable[str]) -> list[str]:
    """The words with commas between, wrapped. A `Paragraph` would take ten times as long."""
    text = printable(", ".join(word.replace(" ", "\u00a0") for word in words), BODY)
    lines, room = [""], _TEXT_WIDTH
    for word in re.split("(?<=, )", text):
        width = loaded(BODY).stringWidth(word, _SIZE)
        if width > room and lines[-1]:
            lines.append("")
            room = _TEXT_WIDTH
        lines[-1] += word
        room -= width
    return lines


def _sheets(blocks: Sequence[_Block]) -> Iterator[list[_Block]]:
    """No theme is cut in two."""
    sheet: list[_Block] = []
    top: float = _FIRST_TOP
    for block in blocks:
        if sheet and top - block.height < _FOOT:
            yield sheet
            sheet, top = [], LEAF_HEIGHT
        sheet.append(block)
        top -= block.height + _BLOCK_GAP
    yield sheet


def _draw(page: Document, block: _Block, top: float) -> None:
    theme, left = block.theme, _PICTURE + 3
    page.line((0, top), (LEAF_WIDTH, top), 0.15, GREY)
    _picture(page, theme, _PICTURE / 2, top - 2 - _PICTURE / 2)
    label = f"Lettre {theme.label}" if theme.kind == "letter" else theme.label
    label = "".join(character for character in label if not missing_glyphs(character, DISPLAY))
    page.text(left, top - 5, label, 4.2, room=LEAF_WIDTH - left)
    top -= _TITLE_HEIGHT
    for count, lines in block.rows:
        if count:
            page.disc(left + _BADGE / 2, top - 2.3, _BADGE, INK)
            page.text(left + _BADGE / 2, top - 3.3, str(count), 2.9, colour=WHITE, align=CENTRE)
        for line in lines:
            runs = ((text, ornaments.GREEN if text == "/" else INK) for text in re.split("(/)", line))
            page.runs(_TEXT_LEFT, top - _SIZE, runs, _SIZE)
            top -= _LINE
        top -= _ROW_GAP


def _picture(page: Document, theme: DealtTheme, x: float, y: float) -> None:
    if theme.art:
        page.draw(image(page.edition.art(theme.art, f"the theme '{theme.label}'"), x, y, _PICTURE))
        return
    low_ink = page.edition.settings.print.low_ink
    page.disc(x, y, _PICTURE, None if low_ink else PALE, GREY if low_ink else None)
    if theme.kind == "letter":
        page.text(x, y - 11 * CAPITAL_HEIGHT / 2, theme.label, 11, align=CENTRE)
    else:
        page.draw(Group(in_a_circle(theme.label, _PICTURE - 2), x, y))
