"""Faces as PNG files for a print shop, rendered from the PDF that it could have had instead."""

import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import pypdfium2
from PIL.PngImagePlugin import PngImageFile, PngInfo

from concombre.deck.deck_file import Deck
from concombre.design.settings import Settings
from concombre.press.cards import Piece, Reminder, cards_pdf
from concombre.press.edition import Edition
from concombre.press.sheets import plan_sheet
from concombre.system.project import Project

SHOP_DPI = 300
_INCH = 25.4
_NAME = re.compile(r"(carte|memo)-\d+-(face|dos)\.png")


def shop_pngs(
    project: Project, settings: Settings, deck: Deck, pieces: Sequence[Piece]
) -> Iterator[tuple[str, bytes]]:
    """A file name and a PNG for each face, bleed included."""
    settings = replace(settings, print=replace(settings.print, layout="shop"))
    width, height = (round(side / _INCH * SHOP_DPI) for side in plan_sheet(settings.print).grid)
    notices = PngInfo()
    notices.add_itxt("Copyright", Edition(settings, project.cards, deck).printed_credits())
    with pypdfium2.PdfDocument(cards_pdf(project, settings, deck, pieces)) as document:
        # pdfium rounds each side up, so the scale aims just under the size, and a pixel may be left over.
        scale = max(
            (n - 0.01) / side for n, side in zip((width, height), document[0].get_size(), strict=True)
        )
        for page, name in zip(document, shop_png_names(deck, pieces), strict=True):
            image = page.render(scale=scale).to_pil().convert("RGB").crop((0, 0, width, height))
            png = io.BytesIO()
            image.save(png, "PNG", dpi=(SHOP_DPI, SHOP_DPI), pnginfo=notices)
            yield name, png.getvalue()


def shop_png_names(deck: Deck, pieces: Sequence[Piece]) -> list[str]:
    digits = len(str(len(deck.cards)))
    stems = (
        f"memo-{piece.number + 1}" if isinstance(piece, Reminder) else f"carte-{piece.id:0{digits}}"
        for piece in pieces
    )
    return [f"{stem}-{face}.png" for stem in stems for face in ("face", "dos")]


def is_shop_png(path: Path) -> bool:
    """Whether `shop_pngs` wrote this file. An image editor that saves one changes its metadata."""
    if path.is_symlink() or not _NAME.fullmatch(path.name):
        return False
    try:
        with PngImageFile(path) as image:
            return set(image.info) == {"Copyright", "dpi"} and "OpenMoji" in image.info["Copyright"]
    except (OSError, SyntaxError, ValueError):  # Pillow's ways of saying that it is no PNG.
        return False
