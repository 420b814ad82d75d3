"""The fonts, and the care that French text needs before it is drawn."""

import re
import unicodedata
from functools import cache
from importlib.resources import files

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from concombre.files.errors import ConcombreError

DISPLAY, BODY, BOLD = "FredokaOne-Regular", "SourceSansPro-Regular", "SourceSansPro-Bold"
CAPITAL_HEIGHT = 0.7
"""Of the display font, as a share of its size."""
_PACKAGES = {DISPLAY: "font_fredoka_one", BODY: "font_source_sans_pro", BOLD: "font_source_sans_pro"}


@cache
def register_fonts() -> None:
    for font, package in _PACKAGES.items():
        pdfmetrics.registerFont(TTFont(font, str(files(package) / "files" / f"{font}.ttf")))
    pdfmetrics.registerFontFamily(BODY, normal=BODY, bold=BOLD)


def missing_glyphs(text: str, font: str) -> list[str]:
    register_fonts()
    glyphs = pdfmetrics.getFont(font).face.charToGlyph
    return [character for character in _typeset(text) if ord(character) not in glyphs]


def printable(text: str, font: str) -> str:
    """The text with French spacing. A glyph that the font lacks would print as nothing, so it is refused."""
    if missing := missing_glyphs(text, font):
        raise ConcombreError(
            f"Cannot print '{text}': the font {font} has no '{missing[0]}' (U+{ord(missing[0]):04X})."
        )
    return _typeset(text)


def text_width(text: str, font: str, size: float) -> float:
    return float(pdfmetrics.stringWidth(printable(text, font), font, size))


def _typeset(text: str) -> str:
    # The fonts have no narrow no-break space.
    text = unicodedata.normalize("NFC", text).replace("\u202f", "\u00a0")
    return re.sub(r"(?<=«) | (?=[:;!?»%])|(?<=\d) (?=mm\b|g/m|syllabe)", "\u00a0", text)


def french_number(number: float) -> str:
    """
    >>> french_number(-1.5), french_number(3.0)
    ('−1,5', '3')
    """
    return f"{number + 0:g}".replace(".", ",").replace("-", "−")
