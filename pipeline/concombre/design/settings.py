"""The settings of a deck, read from `cards/deck.toml`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from concombre.art.built_in import FRUITS
from concombre.design import setting_values as values
from concombre.design.settings_file import HOUSE_RULES, SettingsFile
from concombre.files.errors import InputError, Problem
from concombre.files.project import Project
from concombre.referee.judge import HouseRules

MIN_CARDS, MAX_CARDS = 6, 2000
MAX_SEED = 2**63 - 1
MAX_BACK_NUMBER = 5

BackValue = tuple[int, ...]
"""One number of syllables, or the printed start of a sequence."""
SEQUENCE: BackValue = (1, 2, 3)


@dataclass(frozen=True)
class PrintSettings:
    """Lengths are in millimetres."""

    card_size: float = 80
    layout: Literal["duplex", "fold", "compact", "shop"] = "duplex"
    paper: Literal["a4", "letter"] = "a4"
    flip: Literal["long", "short"] = "long"
    offset: tuple[float, float] = (0, 0)
    low_ink: bool = False
    paper_thickness: float = 0.3
    checker_url: str = ""


@dataclass(frozen=True)
class Settings:
    cards: int = 75
    fruits: tuple[str, ...] = FRUITS
    themes_per_front: int = 4
    backs: tuple[BackValue, ...] = ((1,),) * 2 + ((2,),) * 4 + ((3,),) * 4 + ((4,),) * 2 + (SEQUENCE,) * 3
    """The mix of values, repeated or thinned to fit the backs of each fruit."""
    players: int = 8
    letter_share: float = 0.2
    seed: int = 1
    house_rules: HouseRules = field(default_factory=HouseRules)
    print: PrintSettings = field(default_factory=PrintSettings)

    @property
    def numbers(self) -> list[int]:
        """The fixed numbers that a back may show, in order."""
        return sorted({value[0] for value in self.backs if value != SEQUENCE})

    @property
    def has_sequence(self) -> bool:
        return SEQUENCE in self.backs


def _fruits(value: object) -> tuple[str, ...]:
    fruits = values.each(
        value, values.choice(*FRUITS, raspberry="framboise", banana="banane", blueberry="myrtille")
    )
    distinct = list(dict.fromkeys(fruits))
    if len(distinct) < max(3, len(fruits)):
        reason = (
            "a front shows two fruits or more and lacks one" if len(distinct) < 3 else "a fruit is repeated"
        )
        nearest = list(dict.fromkeys([*distinct, *FRUITS]))[: max(3, len(distinct))]
        raise values.impossible(f"{reason}, so it takes 3 to 5 different fruits", nearest)
    return fruits


def _back(value: object) -> BackValue:
    if value == list(SEQUENCE):
        return SEQUENCE
    if isinstance(value, str) and not value.strip().isdecimal():
        values.choice("sequence", suite="sequence", **{"123": "sequence"})(value)
        return SEQUENCE
    return (values.whole(1, MAX_BACK_NUMBER, "French has too few longer words for a whole table")(value),)


def _backs(value: object) -> tuple[BackValue, ...]:
    if not (backs := values.each(value, _back)):
        raise values.impossible("a back needs a value", [2])
    return tuple(sorted(backs, key=lambda back: (len(back), back)))


def _offset(value: object) -> tuple[float, float]:
    if isinstance(value, str):
        value = value.split(";" if ";" in value else ",")
    if not isinstance(value, list) or len(value) != 2:
        raise values.BadValueError("write two numbers, with a point for decimals: [1.5, -2].")
    right, up = values.each(value, values.number(-10, 10, "no printer drifts further"))
    return right, up


def _address(value: object) -> str:
    if not isinstance(value, str) or len(value) > 200:
        raise values.BadValueError("write a web address of at most 200 characters, in quotes.")
    if (address := value.strip()) and not re.fullmatch(r"https?://\S+", address, re.IGNORECASE):
        bare = re.sub(r"^\w+:/+", "", address).replace(" ", "%20")
        raise values.impossible("a phone opens only a full web address", f"https://{bare}")
    return address


_Readers = Mapping[str, Callable[[object], Any]]
_DECK: _Readers = {
    "cards": values.whole(MIN_CARDS, MAX_CARDS, "a short game needs a third of the deck to be two cards"),
    "fruits": _fruits,
    "themes_per_front": values.whole(2, 4, "a card has four corners"),
    "backs": _backs,
    "players": values.whole(2, 12, "a round needs one answer fewer than there are players"),
    "letter_share": values.number(0, 1, "it is a share of the places, such as 0.2 for 20 %"),
    "seed": values.whole(0, MAX_SEED, "it is printed on the sheets"),
    **HOUSE_RULES,
}
_PRINT: _Readers = {
    "card_size": values.number(40, 95, "a card must be readable, and two must fit across a sheet (in mm)"),
    "layout": values.choice("duplex", "fold", "compact", "shop"),
    "paper": values.choice("a4", "letter"),
    "flip": values.choice("long", "short"),
    "offset": _offset,
    "low_ink": values.boolean,
    "paper_thickness": values.number(0.05, 1, "it is the thickness of one card in mm, not its weight"),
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
    found = file.read({"": _DECK, "print": _PRINT})
    chosen = {name: found[""].pop(name) for name in HOUSE_RULES if name in found[""]}
    settings = Settings(**found[""], house_rules=HouseRules(**chosen), print=PrintSettings(**found["print"]))
    most = len(settings.fruits) - 1
    if settings.themes_per_front > most:
        if "themes_per_front" in found[""]:
            reason = f"a front must lack one of the {len(settings.fruits)} fruits"
            file.refuse("", "themes_per_front", values.impossible(reason, most))
        settings = replace(settings, themes_per_front=most)
    return settings, sorted(file.problems, key=lambda problem: problem.line or 0)
