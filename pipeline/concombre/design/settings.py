"""The settings of a deck, and the one reader of `cards/deck.toml`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from concombre.art.lettering import BODY, DISPLAY
from concombre.design import setting_values as values
from concombre.design.categories import FRUITS, Category, read_category, read_fruits, read_tables
from concombre.design.settings_file import SettingsFile
from concombre.referee.engine import HouseRules
from concombre.system.errors import InputError, Problem
from concombre.system.project import Project
from concombre.system.translation import gettext, translatable

MIN_CARDS, MAX_CARDS = 6, 2000
MAX_SEED = 2**63 - 1
MAX_BACK_NUMBER = 5
MAX_THEMES_PER_FRONT = 4
TITLE = "Concombre"
AUTO = "auto"
CARD_SIZES: dict[str, tuple[float, float]] = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "tarot": (69.85, 120.65),
    "mini": (44.45, 63.5),
    "square": (80, 80),
}
"""Widths and heights in millimetres. The rectangles are the shops' own, which are round numbers of inches."""

BackValue = tuple[int, ...]
"""One number of syllables, or the printed start of a sequence."""
SEQUENCE: BackValue = (1, 2, 3)


@dataclass(frozen=True)
class PrintSettings:
    """Lengths are in millimetres."""

    card_size: float | tuple[float, float] = 80
    """The side of a square, or a width and a height."""
    bleed: float = 3
    layout: Literal["duplex", "fold", "compact", "shop"] = "duplex"
    paper: Literal["a4", "letter"] = "a4"
    flip: Literal["long", "short"] = "long"
    offset: tuple[float, float] = (0, 0)
    low_ink: bool = False
    paper_thickness: float = 0.3
    checker_url: str = ""

    @property
    def card(self) -> tuple[float, float]:
        return self.card_size if isinstance(self.card_size, tuple) else (self.card_size, self.card_size)


@dataclass(frozen=True)
class Settings:
    cards: int = 75
    cards_follow_themes: bool = field(default=False, compare=False)
    """`cards` is then worked out once the themes have been read."""
    categories: tuple[Category, ...] = FRUITS
    themes_per_front: int = 4
    backs: tuple[BackValue, ...] = ((1,),) * 2 + ((2,),) * 4 + ((3,),) * 4 + ((4,),) * 2 + (SEQUENCE,) * 3
    """The mix of values, repeated or thinned to fit the backs of each fruit."""
    players: int = 8
    vocabulary: str = ""
    """As written; `design/vocabulary.py` finds the list."""
    vocabulary_line: int | None = field(default=None, repr=False, compare=False)
    complete_vocabulary: bool = False
    """Whether the children's words count too, after the vocabulary's own."""
    letter_share: float = 0.2
    seed: int = 1
    house_rules: HouseRules = field(default_factory=HouseRules)
    title: str = TITLE
    author: str = ""
    art_credit: str = ""
    age: int = 8
    captions: bool = False
    upright: bool = False
    publish_notes: bool = False
    """Whether the page carries the notes of `raw/rulings.csv`, which may be private."""
    print: PrintSettings = field(default_factory=PrintSettings)

    @property
    def category_ids(self) -> tuple[str, ...]:
        """The ids of the categories."""
        return tuple(category.id for category in self.categories)

    @property
    def numbers(self) -> list[int]:
        """The fixed numbers that a back may show, in order."""
        return sorted({value[0] for value in self.backs if value != SEQUENCE})

    @property
    def has_sequence(self) -> bool:
        return SEQUENCE in self.backs


def _back(value: object) -> BackValue:
    if value == list(SEQUENCE):
        return SEQUENCE
    if isinstance(value, str) and not value.strip().isdecimal():
        values.choice("sequence", suite="sequence", **{"123": "sequence"})(value)
        return SEQUENCE
    return (
        values.whole(1, MAX_BACK_NUMBER, translatable("French has too few longer words for a whole table"))(
            value
        ),
    )


def _backs(value: object) -> tuple[BackValue, ...]:
    if not (backs := values.each(value, _back)):
        raise values.impossible(gettext("a back needs a value"), [2])
    return tuple(sorted(backs, key=lambda back: (len(back), back)))


def _cards(value: object) -> int | str:
    if str(value).strip().lower() == AUTO:
        return AUTO
    return values.whole(MIN_CARDS, MAX_CARDS, translatable("a short game needs a third of the deck to be two cards"))(value)


def _title(value: object) -> str:
    return values.printable(40, DISPLAY)(value) or TITLE


def _card_size(value: object) -> float | tuple[float, float]:
    short_side = values.number(40, 95, translatable("a card must be readable, and two must fit across a sheet (in mm)"))
    if isinstance(value, str) and not re.search(r"\d", value):
        return CARD_SIZES[values.choice(*CARD_SIZES, carre="square", carree="square")(value)]
    if isinstance(value, str) and len(sides := re.split("[x×*]", value.lower().removesuffix("mm"))) == 2:
        value = sides
    if not isinstance(value, list):
        return short_side(value)
    if len(value) != 2:
        cause = gettext("write one number, or a width and a height in millimetres: [63, 88].")
        raise values.BadValueError(cause)
    width, height = values.each(
        value, values.number(40, 121, translatable("a card must be readable, and fit its box (in mm)"))
    )
    short = min(width, height, 95)
    long = min(max(width, height), 2 * short)
    if (nearest := [short, long] if width <= height else [long, short]) != [width, height]:
        message = gettext("the shorter side goes up to 95 mm, and the longer up to twice that")
        raise values.impossible(message, nearest)
    return width, height


def _offset(value: object) -> tuple[float, float]:
    if isinstance(value, str):
        value = value.split(";" if ";" in value else ",")
    if not isinstance(value, list) or len(value) != 2:
        raise values.BadValueError(gettext("write two numbers, with a point for decimals: [1.5, -2]."))
    right, up = values.each(value, values.number(-10, 10, translatable("no printer drifts further")))
    return right, up


def _address(value: object) -> str:
    if not isinstance(value, str) or len(value) > 200:
        raise values.BadValueError(gettext("write a web address of at most 200 characters, in quotes."))
    if (address := value.strip()) and not re.fullmatch(r"https?://\S+", address, re.IGNORECASE):
        bare = re.sub(r"^\w+:/+", "", address).replace(" ", "%20")
        raise values.impossible(gettext("a phone opens only a full web address"), f"https://{bare}")
    return address


_Readers = dict[str, Callable[[object], Any]]
DECK_READERS: _Readers = {
    "cards": _cards,
    "fruits": read_fruits,
    "categories": read_tables,
    "themes_per_front": values.whole(2, MAX_THEMES_PER_FRONT, translatable("a card has four corners")),
    "backs": _backs,
    "players": values.whole(2, 12, translatable("a round needs one answer fewer than there are players")),
    "vocabulary": values.text(200),
    "complete_vocabulary": values.boolean,
    "letter_share": values.number(0, 1, translatable("it is a share of the places, such as 0.2 for 20 %")),
    "seed": values.whole(0, MAX_SEED, translatable("it is printed on the sheets")),
    **dict.fromkeys(HouseRules._fields, values.boolean),
    "title": _title,
    "author": values.printable(80, BODY),
    "art_credit": values.printable(200, BODY),
    "age": values.whole(3, 18, translatable("it is the youngest player's, in years")),
    "captions": values.boolean,
    "upright": values.boolean,
    "publish_notes": values.boolean,
}
PRINT_READERS: _Readers = {
    "card_size": _card_size,
    "bleed": values.number(0, 10, translatable("it is in mm, and 1/8 inch is 3.175")),
    "layout": values.choice("duplex", "fold", "compact", "shop"),
    "paper": values.choice("a4", "letter"),
    "flip": values.choice("long", "short"),
    "offset": _offset,
    "low_ink": values.boolean,
    "paper_thickness": values.number(
        0.05, 1, translatable("it is the thickness of one card in mm, not its weight")
    ),
    "checker_url": _address,
}


def settings_path(project: Project) -> Path:
    return project.cards / "deck.toml"


def load_settings(project: Project) -> Settings:
    settings, problems = read_settings(settings_path(project))
    if problems:
        raise InputError(*problems)
    return settings


def read_settings(path: Path) -> tuple[Settings, list[Problem]]:
    """The settings, with the default for each one that is absent or at fault, and every fault."""
    try:
        file = SettingsFile(path)
    except InputError as error:
        return Settings(), list(error.problems)
    found = file.read({"": DECK_READERS, "print": PRINT_READERS})
    categories = _categories(file, found[""].pop("categories", None), found[""].pop("fruits", FRUITS))
    chosen = {name: found[""].pop(name) for name in HouseRules._fields if name in found[""]}
    if follows_themes := found[""].get("cards") == AUTO:
        del found[""]["cards"]
    settings = Settings(
        **found[""],
        cards_follow_themes=follows_themes,
        categories=categories,
        vocabulary_line=file.line_of("", "vocabulary"),
        house_rules=HouseRules(**chosen),
        print=PrintSettings(**found["print"]),
    )
    most = len(settings.category_ids) - 1
    if settings.themes_per_front > most:
        if "themes_per_front" in found[""]:
            plural = "fruits" if set(categories) <= set(FRUITS) else "categories"
            reason = gettext(
                "a front must lack one of the {count} {plural}",
                count=len(settings.category_ids),
                plural=plural,
            )
            file.refuse("", "themes_per_front", values.impossible(reason, most))
        settings = replace(settings, themes_per_front=most)
    return settings, sorted(file.problems, key=lambda problem: problem.line or 0)


def _categories(
    file: SettingsFile, tables: list[Mapping[str, object]] | None, fruits: tuple[Category, ...]
) -> tuple[Category, ...]:
    if tables is None:
        return fruits
    categories: list[Category] = []
    for number, table in enumerate(tables):
        category, faults = read_category(table, categories, file.line_in_list("categories", number, "art"))
        categories.append(category)
        for key, fault in faults:
            file.problems.append(Problem(file.path, file.line_in_list("categories", number, key), fault))
    # A new project's own `fruits` line, left as it came, says nothing of what the designer wants.
    if fruits != FRUITS and {fruit.id for fruit in fruits} != {category.id for category in categories}:
        cause = gettext("[[categories]] takes its place. Delete this line.")
        file.refuse("", "fruits", values.BadValueError(cause))
    return tuple(categories)
