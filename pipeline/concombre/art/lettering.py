"""The fonts, and the care that French text needs before it is drawn."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from concombre.system.errors import ConcombreError
from concombre.system.translation import gettext

DISPLAY, BODY, BOLD = "FredokaOne-Regular", "SourceSansPro-Regular", "SourceSansPro-Bold"
CAPITAL_HEIGHT = 0.7
"""Of the display font, as a share of its size."""
# Every font has these, so reading the settings seldom needs to open one.
USUAL_CHARACTERS = frozenset([*map(chr, range(32, 127)), *"\u00a0àâçéèêëîïôœùûüÿÀÂÇÉÈÊËÎÏÔŒÙÛÜ’«»…"])


def font_file(font: str) -> Path:
    package = "font_fredoka_one" if font == DISPLAY else "font_source_sans_pro"
    return Path(str(files(package))) / "files" / f"{font}.ttf"


@cache
def loaded(font: str) -> Any:
    """The font, which reportlab then knows by its name."""
    from reportlab.pdfbase import pdfmetrics
    from reportlab.pdfbase.ttfonts import TTFont

    pdfmetrics.registerFont(TTFont(font, str(font_file(font))))
    return pdfmetrics.getFont(font)


def missing_glyphs(text: str, font: str) -> list[str]:
    unusual = (character for character in french_spacing(text) if character not in USUAL_CHARACTERS)
    return [character for character in unusual if ord(character) not in loaded(font).face.charToGlyph]


@lru_cache(maxsize=4096)
def printable(text: str, font: str) -> str:
    """The text with French spacing. A glyph that the font lacks would print as nothing, so it is refused."""
    if missing := missing_glyphs(text, font):
        raise ConcombreError(
            gettext(
                "Cannot print '{text}': the font {font} has no '{letter}' (U+{code}).",
                text=text,
                font=font,
                letter=missing[0],
                code=f"{ord(missing[0]):04X}",
            )
        )
    return french_spacing(text)


def text_width(text: str, font: str, size: float) -> float:
    return float(loaded(font).stringWidth(printable(text, font), size))


def french_spacing(text: str) -> str:
    # The fonts have no narrow no-break space.
    text = unicodedata.normalize("NFC", text).replace("\u202f", "\u00a0")
    return re.sub(r"(?<=«) | (?=[:;!?»%])|(?<=\d) (?=mm\b|g/m|syllabe)", "\u00a0", text)


def french_number(number: float) -> str:
    """
    >>> french_number(-1.5), french_number(3.0)
    ('−1,5', '3')
    """
    return f"{number + 0:g}".replace(".", ",").replace("-", "−")
