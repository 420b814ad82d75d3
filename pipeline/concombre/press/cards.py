"""The deck as a PDF, in any layout."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

from reportlab.lib.units import mm

from concombre.deck.deck_file import Card, Deck
from concombre.design.settings import Settings
from concombre.press.document import Document
from concombre.press.edition import Edition
from concombre.press.faces import Faces
from concombre.press.marks import EDGE_NAMES, draw_marks
from concombre.press.reminders import REMINDERS, draw_reminder, draw_reminder_back
from concombre.press.sheets import Placement, Sheet, plan_sheet
from concombre.system.atomic import write_bytes
from concombre.system.project import Project

Sides = Literal["both", "fronts", "backs", "backs reversed"]


class Reminder(NamedTuple):
    number: int
    overleaf: int | None = None
    """The reminder on its back, in place of the title and the credits."""


Piece = Card | Reminder
ALL_REMINDERS = tuple(map(Reminder, range(len(REMINDERS))))


def write_cards(path: Path, project: Project, settings: Settings, deck: Deck) -> None:
    """The whole deck and its reminders, as `settings.print` asks."""
    write_bytes(path, cards_pdf(project, settings, deck, every_piece(deck)))


def every_piece(deck: Deck) -> list[Piece]:
    return [*deck.cards, *ALL_REMINDERS]


def onto_sheets(pieces: Sequence[Piece], sheet: Sheet) -> list[Sequence[Piece]]:
    """What each sheet holds."""
    cards = [piece for piece in pieces if isinstance(piece, Card)]
    reminders = tuple(piece for piece in pieces if isinstance(piece, Reminder))
    if sheet.shares_cuts and not sheet.options.low_ink:  # A back that drifts then runs into its own colour.
        cards.sort(key=lambda card: card.back.category)
    places = len(sheet.slots)
    if reminders == ALL_REMINDERS and len(pieces) % places == 1:  # One reminder is not worth a sheet.
        reminders = (Reminder(0), Reminder(1, overleaf=2))
    ordered: list[Piece] = [*cards, *reminders]
    return [ordered[start : start + places] for start in range(0, len(ordered), places)]


def cards_pdf(
    project: Project, settings: Settings, deck: Deck, pieces: Sequence[Piece], sides: Sides = "both"
) -> bytes:
    """`sides` parts the pages of a two-sided layout, for a shop or a printer that prints one side."""
    sheet = plan_sheet(settings.print)
    edition = Edition(settings, project.cards, deck)
    page = Document(edition, "cartes", sheet.width, sheet.height, sheet.flip if sides == "both" else None)
    run = _Run(page, Faces(edition, deck, sheet.card), sheet)
    if settings.print.layout == "shop":
        run.print_for_shop(pieces, sides)
    else:
        run.print_sheets(pieces, sides)
    return page.finish()


class _Run:
    def __init__(self, page: Document, faces: Faces, sheet: Sheet) -> None:
        self.page, self.faces, self.sheet = page, faces, sheet

    def print_for_shop(self, pieces: Sequence[Piece], sides: Sides) -> None:
        width, height, bleed = (length * mm for length in (*self.sheet.grid, self.sheet.bleed))
        self.page.canvas.setBleedBox((0, 0, width, height))
        self.page.canvas.setTrimBox((bleed, bleed, width - bleed, height - bleed))
        (slot,) = self.sheet.slots
        for piece in reversed(pieces) if sides == "backs reversed" else pieces:
            if sides in ("both", "fronts"):
                with self.page.page():
                    self._front(piece, slot)
            if sides != "fronts":
                with self.page.page():
                    self._backs([(piece, slot)])

    def print_sheets(self, pieces: Sequence[Piece], sides: Sides) -> None:
        slots, batches = self.sheet.slots, onto_sheets(pieces, self.sheet)
        numbered = list(enumerate(batches, 1))
        for number, batch in reversed(numbered) if sides == "backs reversed" else numbered:
            placed = list(zip(batch, slots, strict=False))
            if sides in ("both", "fronts"):
                with self.page.page():
                    for piece, slot in placed:
                        self._front(piece, slot)
                    if self.sheet.flip is None:
                        self._backs(placed)
                    draw_marks(
                        self.page, self.sheet, slots[: len(batch)], self._caption(number, len(batches))
                    )
            if self.sheet.flip and sides != "fronts":
                with self.page.page():
                    self._backs(placed)

    def _caption(self, number: int, sheets: int) -> str:
        flip = self.sheet.flip
        turn = f"recto verso, {EDGE_NAMES[flip]}" if flip else "plier sur les pointillés"
        return f"{turn} · feuille {number}/{sheets} · graine {self.faces.deck.seed}"

    @contextmanager
    def _face_at(self, slot: Placement, bleeds: Sequence[float] = (0, 0, 0, 0)) -> Iterator[None]:
        """Draw in the design's units, no further than `bleeds` past the left, bottom, right and top cuts."""
        (wide, high), (left, bottom, right, top) = self.sheet.size, bleeds
        with self.page.at(slot.x, slot.y):
            self.page.clip(-wide / 2 - left, -high / 2 - bottom, wide + left + right, high + bottom + top)
            with self.page.at(0, 0, slot.turn, self.sheet.card.scale):
                yield

    def _front(self, piece: Piece, slot: Placement) -> None:
        with self._face_at(slot):  # Its border is the paper's own white.
            if isinstance(piece, Reminder):
                draw_reminder(self.page, piece.number, self.faces)
            else:
                self.page.draw(self.faces.front(piece))

    def _backs(self, placed: Sequence[tuple[Piece, Placement]]) -> None:
        slots = [self.sheet.behind(slot) for _, slot in placed]
        for (piece, _), slot in zip(placed, slots, strict=True):
            with self._face_at(slot, self.sheet.bleeds(slot, slots)):
                self._back(piece)

    def _back(self, piece: Piece) -> None:
        if isinstance(piece, Card):
            self.page.draw(self.faces.back(piece.back))
        elif piece.overleaf is not None:
            draw_reminder(self.page, piece.overleaf, self.faces)
        else:
            self.page.stamp("reminder", lambda: draw_reminder_back(self.page, self.faces))
