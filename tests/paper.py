"""Printed pages as a person sees them: rendered, measured in millimetres, held to a light."""

import io
from dataclasses import replace

import numpy as np
import pypdfium2
from hypothesis import strategies as st
from pypdf import PdfReader

from concombre.deck.deck_file import load_deck
from concombre.design.settings import PrintSettings, Settings
from concombre.press.card_format import CardFormat
from concombre.press.cards import cards_pdf
from concombre.press.edition import Edition
from concombre.press.theme_positions import theme_positions
from concombre.system.project import Project
from tests.conftest import ROOT

POINT = 25.4 / 72
PAPER_SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}
DEFAULTS = Project.find(ROOT)
SPOTS = theme_positions(CardFormat(80, 80), 4, captions=False, upright=False)
UPRIGHT = tuple(43 + length for length in SPOTS[-1].theme)
DECK = load_deck(ROOT / "cards" / "deck.json")


card_sizes = st.floats(40, 95) | st.tuples(st.floats(40, 121), st.floats(40, 121)).filter(
    lambda sides: min(sides) <= 95 and max(sides) <= 2 * min(sides)
)


def printing(**options):
    return Settings(print=PrintSettings(**options))


def edition(**options):
    return Edition(printing(**options), DEFAULTS.cards, DECK)


def cards(count=6, sides="both", deck=DECK, **options):
    return cards_pdf(DEFAULTS, printing(**options), deck, deck.cards[:count], sides)


def with_theme(theme, deck=DECK):
    """The deck, with another theme upright on its first card: at UPRIGHT on a shop's page."""
    return replace(deck, themes={**deck.themes, deck.cards[0].front[-1].theme: theme})


def page_count(pdf):
    return len(pypdfium2.PdfDocument(pdf))


def text_of(pdf, page=None):
    document = pypdfium2.PdfDocument(pdf)
    pages = range(len(document)) if page is None else [page]
    return " ".join(" ".join(document[at].get_textpage().get_text_range() for at in pages).split())


def points_of(words, pdf):
    """The size at which these words are first printed."""
    for page in pypdfium2.PdfDocument(pdf):
        text, matrix = page.get_textpage(), pypdfium2.raw.FS_MATRIX()
        if found := text.search(words).get_next():
            pypdfium2.raw.FPDFText_GetMatrix(text, found[0], matrix)
            return pypdfium2.raw.FPDFText_GetFontSize(text, found[0]) * np.hypot(matrix.a, matrix.b)
    raise AssertionError(f"'{words}' is not printed")


def fonts_of(pdf):
    """Whether each font of the file is embedded, by name."""
    reader = PdfReader(io.BytesIO(pdf))
    objects = (reader.get_object(number) for number in range(1, reader.trailer["/Size"]))
    fonts = [item for item in objects if isinstance(item, dict) and item.get("/Type") == "/Font"]
    return {font["/BaseFont"]: "/FontFile2" in _descriptor(font) for font in fonts}


def _descriptor(font):
    return font["/FontDescriptor"].get_object() if font["/Subtype"] == "/TrueType" else {}


class Page:
    """Positions are from the bottom left corner."""

    def __init__(self, pdf, number=0, dots=5):
        page = pypdfium2.PdfDocument(pdf)[number]
        self.width, self.height = (side * POINT for side in page.get_size())
        self.image = page.render(scale=dots * POINT).to_pil().convert("RGB")

    def turned_over(self, edge):
        """A back page as it shows through the front."""
        self.image = self.image.transpose(0 if edge == "long" else 1)
        return self

    def window(self, x, y, width, height=None, dots=5):
        """Grey levels around a point."""
        height = height or width
        across, down = self.image.width / self.width, self.image.height / self.height
        left, top = x - width / 2, self.height - y - height / 2
        box = (left * across, top * down, (left + width) * across, (top + height) * down)
        size = (round(width * dots), round(height * dots))
        return np.asarray(self.image.resize(size, box=box).convert("L"), float)

    def colour(self, x, y):
        at = (x / self.width * self.image.width, (1 - y / self.height) * self.image.height)
        return "#{:02x}{:02x}{:02x}".format(*self.image.getpixel(tuple(map(int, at))))

    def inked(self, darker_than=250):
        """The left, bottom, right and top of all that is printed."""
        rows, columns = np.nonzero(np.asarray(self.image.convert("L")) < darker_than)
        across, down = self.width / self.image.width, self.height / self.image.height
        top, bottom = self.height - rows.min() * down, self.height - (rows.max() + 1) * down
        return columns.min() * across, bottom, (columns.max() + 1) * across, top

    def least_margin(self, darker_than=250):
        left, bottom, right, top = self.inked(darker_than)
        return min(left, bottom, self.width - right, self.height - top)

    def ink(self):
        return 255 - np.asarray(self.image).mean()


def shift(seen, model, dots=5):
    """How far right and up `seen` lies from `model`, to a fraction of a pixel, and how unlike they are."""
    seen, model = (
        (levels - levels.mean()) * np.outer(*map(np.hanning, levels.shape)) for levels in (seen, model)
    )
    match = np.fft.fftshift(np.fft.irfft2(np.fft.rfft2(seen) * np.fft.rfft2(model).conj(), seen.shape))
    row, column = np.unravel_index(match.argmax(), match.shape)

    def peak(line, at):
        before, top, after = line[at - 1 : at + 2]
        return (at + (before - after) / (before - 2 * top + after) / 2 - len(line) // 2) / dots

    likeness = match.max() / np.sqrt((seen**2).sum() * (model**2).sum())
    return peak(match[row], column), -peak(match[:, column], row), 1 - likeness
