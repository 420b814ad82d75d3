"""The answer sheet: each theme's picture, with its words by count, split into syllables."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from concombre.answers.listed import Answer, Answers, Doubt, best_answers
from concombre.art.lettering import BODY, CAPITAL_HEIGHT, DISPLAY, loaded, missing_glyphs, printable
from concombre.deck.deck_file import DealtTheme, Deck
from concombre.design.settings import Settings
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
from concombre.system.translation import gettext

_MOST_WORDS_A_COUNT, _MOST_OF_A_VOCABULARY = 12, 40
_SIZE, _CHILDS_SIZE, _PICTURE, _BADGE = 3.3, 5, 17, 4
_LINE_SPACING = 1.3
_SYLLABLE_COLOURS = ("#1553b7", "#c2261c")
_TEXT_LEFT = _PICTURE + 3 + _BADGE + 1.5
_TEXT_WIDTH = LEAF_WIDTH - _TEXT_LEFT
_TITLE_HEIGHT, _ROW_GAP, _BLOCK_GAP = 6.5, 0.6, 2
_FIRST_TOP = LEAF_HEIGHT - 46
_FOOT = 15
"""Room for the credits and the page's number."""


_Run = tuple[str, str]
"""A text and its colour."""


class _Block(NamedTuple):
    theme: DealtTheme
    rows: list[tuple[int | None, list[list[_Run]]]]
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
            ornaments.small_print(page, LEAF_WIDTH - 14, 2.1, with_words=True)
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
    settings = page.edition.settings
    if settings.house_rules.written_syllables:
        text += " On compte les syllabes écrites."
    elif settings.house_rules.final_e:
        text += " Dans ce jeu, un mot suivi de + peut aussi compter son e final."
    if settings.complete_vocabulary:
        text += " Les mots de la classe viennent d’abord ; ceux qui suivent « et aussi » les complètent."
    page.paragraph(0, top - 2.5, LEAF_WIDTH, text, _SIZE, GREY)


def _type_size(settings: Settings) -> float:
    """A deck with a vocabulary is for children, who read the sheet themselves."""
    return _CHILDS_SIZE if settings.vocabulary else _SIZE


def _block(page: Document, theme: DealtTheme, answers: Sequence[Answer]) -> _Block:
    settings, size = page.edition.settings, _type_size(page.edition.settings)
    # A vocabulary's words are there to be learnt, even those that no back calls.
    called = minimums(theme.kind, settings)
    counts = {*called, *(a.syllables for a in answers if settings.vocabulary and not a.is_filler)}
    rows: list[tuple[int | None, list[list[_Run]]]] = [
        (count, _wrapped(words, size))
        for count in sorted(counts)
        if (words := _words(answers, count, count in called, settings))
    ]
    rows = rows or [(None, [[("À vous de trouver\u00a0!", INK)]])]
    height = _TITLE_HEIGHT + sum(len(lines) * _LINE_SPACING * size + _ROW_GAP for _, lines in rows)
    return _Block(theme, rows, max(height, _PICTURE + 2))


def _words(answers: Sequence[Answer], count: int, is_called: bool, settings: Settings) -> list[list[_Run]]:
    """The words of one count, each with its comma. A class's own come before those that complete them."""
    most = _MOST_OF_A_VOCABULARY if settings.vocabulary else _MOST_WORDS_A_COUNT
    own = best_answers([answer for answer in answers if not answer.is_filler], count, most)
    room = max(0, _MOST_WORDS_A_COUNT - len(own)) if is_called else 0
    others = best_answers([answer for answer in answers if answer.is_filler], count, room)
    words = [[*_syllables(answer, settings), (", ", INK)] for answer in own + others]
    if others:
        words[len(own)].insert(0, ("et aussi\u00a0: ", GREY))
    if words:
        words[-1].pop()
    return words


def _syllables(answer: Answer, settings: Settings) -> list[_Run]:
    entry = answer.entry
    text = printable((entry.split or entry.word).replace("'", "’").replace(" ", "\u00a0"), BODY)
    if settings.vocabulary and not settings.print.low_ink:
        runs = list(zip(text.split("/"), cycle(_SYLLABLE_COLOURS)))
    else:
        runs = [(part, ornaments.GREEN if part == "/" else INK) for part in re.split("(/)", text)]
    if answer.doubt is Doubt.TWO_COUNTS:
        return [*runs, ("*", INK)]
    return [*runs, ("+", GREY)] if settings.house_rules.final_e and entry.final_e else runs


def _wrapped(words: Iterable[list[_Run]], size: float) -> list[list[_Run]]:
    """A `Paragraph` would take ten times as long."""
    lines: list[list[_Run]] = [[]]
    room = _TEXT_WIDTH
    for runs in words:
        width = loaded(BODY).stringWidth("".join(text for text, _ in runs), size)
        if width > room and lines[-1]:
            lines.append([])
            room = _TEXT_WIDTH
        lines[-1] += runs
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
    size = _type_size(page.edition.settings)
    _picture(page, theme, _PICTURE / 2, top - 2 - _PICTURE / 2)
    label = f"Lettre {theme.label}" if theme.kind == "letter" else theme.label
    label = "".join(character for character in label if not missing_glyphs(character, DISPLAY))
    page.text(left, top - 5, label, 4.2, room=LEAF_WIDTH - left)
    top -= _TITLE_HEIGHT
    for count, lines in block.rows:
        if count:
            middle = top - 0.7 * size
            page.disc(left + _BADGE / 2, middle, _BADGE, INK)
            page.text(left + _BADGE / 2, middle - 1, str(count), 2.9, colour=WHITE, align=CENTRE)
        for line in lines:
            page.runs(_TEXT_LEFT, top - size, line, size)
            top -= _LINE_SPACING * size
        top -= _ROW_GAP


def _picture(page: Document, theme: DealtTheme, x: float, y: float) -> None:
    if theme.art:
        art = page.edition.art(theme.art, gettext("the theme '{name}'", name=theme.label))
        page.draw(image(art, x, y, _PICTURE))
        return
    low_ink = page.edition.settings.print.low_ink
    page.disc(x, y, _PICTURE, None if low_ink else PALE, GREY if low_ink else None)
    if theme.kind == "letter":
        page.text(x, y - 11 * CAPITAL_HEIGHT / 2, theme.label, 11, align=CENTRE)
    else:
        page.draw(Group(in_a_circle(theme.label, _PICTURE - 2), x, y))
