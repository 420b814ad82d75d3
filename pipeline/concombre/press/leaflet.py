"""The rules on both sides of one sheet, which folds to the size of a card and goes in the box."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from concombre.answers.listed import Answers
from concombre.art.lettering import BODY
from concombre.deck.deck_file import Deck
from concombre.design.settings import PrintSettings
from concombre.press import ornaments, wording
from concombre.press.document import RIGHT, Document
from concombre.press.edition import Edition
from concombre.press.examples import Example, choose_examples, told
from concombre.press.faces import Faces
from concombre.press.marks import EDGE, EDGE_NAMES, draw_legend
from concombre.press.rules_examples import draw_pile_and_card
from concombre.press.shapes import GREY, INK, Point
from concombre.press.sheets import PAPERS, plan_sheet

_NOTES = 9.0  # The strips kept for the instructions, above, and the legend, below.
_NARROWEST = 0.85  # A panel may be this share of a card, if the sheet then holds one more.
_MOST_PANELS = 4  # Each way. Sixteen layers of ordinary paper fill the box's slack.
_PADDING = 3.5
_SIZE = 3.6
"""Of the text. Panels are laid out for it, then scaled down until all the rules fit."""
_SPARED = (0.6, 0.35)
"""The share of a panel left blank rather than split a section: the first that the sheet has room for."""
_LEAST_START = 22  # A heading and three lines stay together.
_HOW = (
    "Imprimez en <b>recto verso, {edge}</b>, sur du papier ordinaire. <b>Découpez</b> sur le trait plein. "
    "<b>Pliez en accordéon</b> sur les pointillés, dans un sens puis dans l’autre, le titre à l’extérieur."
)


class Panels(NamedTuple):
    """The rectangles between the folds."""

    columns: int
    rows: int
    width: float
    height: float


class _Block(NamedTuple):
    """What no fold may cross."""

    height: float
    draw: Callable[[], object]
    """Downwards from the origin."""


def plan_panels(options: PrintSettings) -> Panels:
    """
    >>> plan_panels(PrintSettings())
    Panels(columns=2, rows=3, width=80, height=80)
    """
    paper_width, paper_height = PAPERS[options.paper]
    across, down = paper_width - 2 * (EDGE + 1), paper_height - 2 * (EDGE + _NOTES)
    wide, high = plan_sheet(options).size
    columns = min(_MOST_PANELS, math.floor(across / wide / _NARROWEST))
    rows = min(_MOST_PANELS, math.floor(down / high / _NARROWEST))
    return Panels(columns, rows, min(wide, across / columns), min(high, down / rows))


def leaflet_pdf(edition: Edition, deck: Deck, answers: Answers) -> bytes:
    options = edition.settings.print
    panels = plan_panels(options)
    page = Document(edition, "dépliant des règles", *PAPERS[options.paper], options.flip)
    corners = _corners(page, panels)
    scale, contents = _typeset(page, panels, Faces(edition, deck), choose_examples(deck, answers))
    # The first panel is the cover. Being in a corner, it ends up outside however the sheet is folded.
    numbered = list(zip(count(2), [*corners[1:], *corners], contents))
    with page.page():
        with page.at(corners[0][0] + panels.width / 2, corners[0][1] - panels.height / 2):
            _cover(page, deck, panels.width - 2 * _PADDING, panels.height - 2 * _PADDING)
        _lines_and_notes(page, panels, corners[0])
        _draw_side(page, panels, scale, numbered[: len(corners) - 1])
    with page.page(), page.at(*options.offset):
        _draw_side(page, panels, scale, numbered[len(corners) - 1 :])
    return page.finish()


def _typeset(
    page: Document, panels: Panels, faces: Faces, examples: Sequence[Example]
) -> tuple[float, list[list[_Block]]]:
    """The largest scale at which the rules fit the panels after the cover, and the blocks of each."""
    width, height = panels.width - 2 * _PADDING, panels.height - 2 * _PADDING
    scale = 1.0
    while True:
        sections = list(_Blocks(page, width / scale).of_the_rules(faces, examples))
        for spared in _SPARED:
            contents = _flowed(sections, height / scale, spared)
            if contents and len(contents) < 2 * panels.columns * panels.rows:
                return scale, contents
        scale *= 0.98


def _draw_side(
    page: Document, panels: Panels, scale: float, numbered: Sequence[tuple[int, Point, list[_Block]]]
) -> None:
    for number, (left, top), blocks in numbered:
        with page.at(left + _PADDING, top - _PADDING, scale=scale):
            _draw_stacked(page, blocks)
        right, bottom = left + panels.width, top - panels.height
        page.text(right - _PADDING, bottom + 1.5, str(number), 2.2, BODY, GREY, RIGHT)


def _corners(page: Document, panels: Panels) -> list[Point]:
    """The top left of each panel, in reading order. The grid is centred, so both sides have the same."""
    left = (page.width - panels.columns * panels.width) / 2
    top = (page.height + panels.rows * panels.height) / 2
    return [
        (left + column * panels.width, top - row * panels.height)
        for row in range(panels.rows)
        for column in range(panels.columns)
    ]


def _flowed(sections: Sequence[list[_Block]], height: float, spared: float) -> list[list[_Block]] | None:
    """The blocks of each panel, or None if one is too high for any."""
    panels: list[list[_Block]] = [[]]
    for section in sections:
        free = height - _height(panels[-1])
        if free < min(_height(section), spared * height):
            panels.append([])
        for block in section:
            if block.height > height:
                return None
            if _height([*panels[-1], block]) > height:
                panels.append([])
            panels[-1].append(block)
    return panels


def _height(blocks: Sequence[_Block]) -> float:
    return sum(block.height for block in blocks)


def _draw_stacked(page: Document, blocks: Sequence[_Block]) -> None:
    top = 0.0
    for block in blocks:
        with page.at(0, top):
            block.draw()
        top -= block.height


def _cover(page: Document, deck: Deck, width: float, height: float) -> None:
    edition, scale = page.edition, min(width, height) / 73
    if not edition.settings.print.low_ink:
        ornaments.panel(page, -width / 2, -height / 2, width, height, edition.motif(1), 4)
    extra = (height / scale - 73) / 4
    with page.at(0, 0, scale=scale):
        ornaments.title(page, 0, 21 + extra, edition.title, 12, 66)
        ornaments.sticker(page, edition.mascot, 0, 1, 30 + extra)
        ornaments.title(page, 0, -22 - extra, "Règles du jeu", 6.5, 66)
        ornaments.facts(page, 0, -29 - extra, wording.at_a_glance(edition.settings, deck), 2.7)


def _lines_and_notes(page: Document, panels: Panels, corner: Point) -> None:
    left, top = corner
    right, bottom = page.width - left, page.height - top
    for column in range(1, panels.columns):
        x = left + column * panels.width
        page.line((x, bottom), (x, top), 0.15, GREY, dash=1.2)
    for row in range(1, panels.rows):
        y = bottom + row * panels.height
        page.line((left, y), (right, y), 0.15, GREY, dash=1.2)
    page.box(left, bottom, right - left, top - bottom, None, 0, INK, 0.25)
    how = _HOW.format(edge=EDGE_NAMES[page.edition.settings.print.flip])
    page.paragraph(15, page.height - EDGE, page.width - 30, how, 3.1, centred=True)
    with page.at(15, EDGE):
        draw_legend(page, page.width - 30, "dépliant des règles")


class _Blocks:
    """The words of the rules sheet, for a column of any width."""

    def __init__(self, page: Document, width: float) -> None:
        self.page, self.width = page, width

    def of_the_rules(self, faces: Faces, examples: Sequence[Example]) -> Iterator[list[_Block]]:
        """The blocks of each section."""
        page, edition, address = self.page, self.page.edition, self.page.edition.settings.print.checker_url
        code = self._picture(34, lambda: ornaments.qr_code(page, 0, 2, 30, address))
        pictures = {
            "set up": [
                self._picture(15, lambda: ornaments.game_lengths(page, 0, 6.5, len(faces.deck.cards)))
            ],
            "counting": [self._picture(16, lambda: ornaments.word_in_three(page, 0, 2.5, 6))],
            "checker": [code] if address else [],
        }
        for name, section in wording.sections(edition.settings, faces.deck, edition.example_word).items():
            blocks = [self._joined(self._text(section.lead), *pictures.get(name, ()))] if section.lead else []
            blocks += map(self._bullet, section.points)
            blocks += [self._text(section.tail)] if section.tail else []
            start = self._heading(section.title)
            while blocks and start.height < _LEAST_START:
                start = self._joined(start, blocks.pop(0))
            yield [start, *blocks]
            if name == "round":
                yield [self._example(faces, example) for example in examples]
        yield [self._text(wording.as_markup(edition.printed_credits(with_words=True)), 2.1, GREY)]

    def _joined(self, *blocks: _Block) -> _Block:
        return _Block(_height(blocks), lambda: _draw_stacked(self.page, blocks))

    def _heading(self, title: str) -> _Block:
        return _Block(9, lambda: ornaments.heading(self.page, 0, -1, title, room=self.width))

    def _text(self, markup: str, size: float = _SIZE, colour: str = INK) -> _Block:
        height = self.page.height_of(self.width, markup, size) + 1.2
        return _Block(height, lambda: self.page.paragraph(0, 0, self.width, markup, size, colour))

    def _bullet(self, text: str) -> _Block:
        height = ornaments.bullets_height(self.page, self.width, [text], _SIZE)
        return _Block(height, lambda: ornaments.bullets(self.page, 0, 0, self.width, [text], _SIZE))

    def _picture(self, height: float, draw: Callable[[], object]) -> _Block:
        """`draw` centres on the origin something that is at most 70 wide."""
        scale = min(1, self.width / 70)

        def centred() -> None:
            with self.page.at(self.width / 2, -height * scale / 2, scale=scale):
                draw()

        return _Block(height * scale, centred)

    def _example(self, faces: Faces, example: Example) -> _Block:
        page, (heading, story) = self.page, told(example, faces.deck)
        calls = " ".join(
            f"«\u00a0{wording.as_markup(entry.word.capitalize())} !\u00a0»" for entry in example.words
        )
        return self._joined(
            self._text(f"<b>{heading}</b>", colour=ornaments.GREEN),
            self._picture(32, lambda: draw_pile_and_card(page, faces, example, 0, 0.5, 29)),
            self._text(f"{story} <b>{calls}</b>"),
        )
