"""A dealt deck, and `deck.json`, the file that keeps it.

    {"format": 1, "seed": 1, "fruits": ["framboise", "kiwi", "orange"],
     "backs": [[2], [1, 2, 3]], "letter_share": 0.2,
     "themes": {"pile": {"kind": "drawing", "label": "pile", "art": "battery", "fingerprint": "…"}, …},
     "cards": [{"id": 1, "back": {"fruit": "kiwi", "syllables": [2]},
                "front": [{"fruit": "framboise", "theme": "pile"}, …]}, …]}

`fruits` holds the ids of the categories, and `categories` describes those that are not a built-in fruit.
`captions` and `upright` are there when true. `spare` lists the themes that found no place.
`never_printed` is there from a project's first deal until it is marked printed.
Once the deck differs from its cardboard, `printed` holds the cardboard's value of each key that differs,
and of `themes` and `cards` only the entries that do.
"""

import json
import re
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from concombre.art.groups import group_members
from concombre.design.categories import FRUITS_BY_ID, MAX_CATEGORIES, Category, category_noun
from concombre.design.settings import MAX_CARDS, MAX_THEMES_PER_FRONT, BackValue
from concombre.design.themes import KINDS, Kind
from concombre.readers.text import NotTextError, read_text
from concombre.system.errors import InputError, Problem
from concombre.system.translation import gettext

FORMAT = 1
T = TypeVar("T")
_OPTIONAL = ("spare", "categories", "captions", "upright")
_CATEGORY_KEYS = ("label", "art", "colour", "fingerprint")


class Back(NamedTuple):
    category: str
    syllables: BackValue

    @property
    def is_sequence(self) -> bool:
        return len(self.syllables) > 1


class Place(NamedTuple):
    category: str
    theme: str


class Card(NamedTuple):
    id: int
    back: Back
    front: tuple[Place, ...]
    """In the order in which they go round the card."""

    def theme_under(self, category: str) -> str | None:
        """The theme that a back with this category calls; None is a hand on the pile."""
        return next((place.theme for place in self.front if place.category == category), None)

    def as_stored(self) -> dict[str, object]:
        """As `deck.json` and the page hold it. There, a category goes by the key `fruit`."""
        return {
            "id": self.id,
            "back": {"fruit": self.back.category, "syllables": self.back.syllables},
            "front": [{"fruit": place.category, "theme": place.theme} for place in self.front],
        }


class DealtTheme(NamedTuple):
    kind: Kind
    label: str
    art: str = ""
    fingerprint: str = ""
    copies: int | None = None
    from_library: bool = False
    """The art was the library's, and stays as it was dealt whatever a later library draws."""

    @property
    def look(self) -> tuple[str, str]:
        """What of the theme reaches the cardboard: a drawing's label does not, unless as a caption."""
        return (self.kind, self.label) if self.kind in ("letter", "text") else ("art", self.fingerprint)


@dataclass(frozen=True)
class Deck:
    seed: int
    categories: tuple[Category, ...]
    backs: tuple[BackValue, ...]
    letter_share: float
    themes: Mapping[str, DealtTheme]
    """The themes that are on a card, by id."""
    cards: tuple[Card, ...]
    """Numbered from 1, in order."""
    spare: tuple[str, ...] = ()
    captions: bool = False
    upright: bool = False
    printed: "Deck | None" = None
    """The deck as it was last marked printed (or first dealt), if it has changed since."""
    dealt_afresh: bool = False
    """Since it was printed; if not, it differs from `printed` only by edits."""
    never_printed: bool = field(default=False, compare=False)
    """False for a deck whose file lacks this key: it may be on paper without ever having been marked so."""

    @cached_property
    def category_ids(self) -> tuple[str, ...]:
        """The ids of the categories."""
        return tuple(category.id for category in self.categories)

    def category(self, category: str) -> Category:
        return self.categories[self.category_ids.index(category)]

    @property
    def category_noun(self) -> str:
        return category_noun(self.categories)

    @property
    def themes_per_front(self) -> int:
        return len(self.cards[0].front)

    def is_captioned(self, theme: str) -> bool:
        """A group of drawings could mean many things, so it has its caption in any deck."""
        return self.captions or bool(group_members(self.themes[theme].art))

    def look(self, card: Card) -> Hashable:
        """Equal for two cards exactly when they print alike."""
        categories = map(self.category, (card.back.category, *(place.category for place in card.front)))
        themes = [(self.themes[place.theme], self.is_captioned(place.theme)) for place in card.front]
        return (
            card.back.syllables,
            tuple((category.fingerprint or category.art, category.colour) for category in categories),
            tuple((theme.look, is_captioned and theme.label) for theme, is_captioned in themes),
            self.upright,
        )

    @property
    def changed_cards(self) -> list[int]:
        """The numbers of the cards that no longer match their cardboard."""
        return self.cards_unlike(self.printed) if self.printed else []

    def cards_unlike(self, other: "Deck") -> list[int]:
        looks = {card.id: other.look(card) for card in other.cards}
        return [card.id for card in self.cards if looks.get(card.id) != self.look(card)]

    def marked_printed(self) -> "Deck":
        return replace(self, printed=None, dealt_afresh=False, never_printed=False)

    def as_first_deal(self) -> "Deck":
        return replace(self.marked_printed(), never_printed=True)


def deck_text(deck: Deck) -> str:
    """The content of `deck.json`: a line for each theme and each card, so that a diff shows the edit."""
    data: dict[str, Any] = {"format": FORMAT} | ({"never_printed": True} if deck.never_printed else {})
    data |= {key: value for key, value in _plain(deck).items() if value or key not in _OPTIONAL}
    if deck.printed:
        now, then = _plain(deck), _plain(deck.printed)
        differing = {key: value for key, value in then.items() if value != now[key]}
        themes = {name: theme for name, theme in then["themes"].items() if theme != now["themes"].get(name)}
        cards = [card for at, card in enumerate(then["cards"]) if [card] != now["cards"][at : at + 1]]
        summary = {"size": len(then["cards"]), "same_deal": not deck.dealt_afresh}
        data["printed"] = summary | differing | {"themes": themes, "cards": cards}
    return _laid_out(data, "") + "\n"


def _plain(deck: Deck) -> dict[str, Any]:
    return {
        "seed": deck.seed,
        "fruits": deck.category_ids,
        "categories": {
            category.id: {key: getattr(category, key) for key in _CATEGORY_KEYS}
            for category in deck.categories
            if category != FRUITS_BY_ID.get(category.id)
        },
        "captions": deck.captions,
        "upright": deck.upright,
        "backs": deck.backs,
        "letter_share": deck.letter_share,
        "spare": deck.spare,
        "themes": {
            name: {key: value for key, value in theme._asdict().items() if value}
            for name, theme in sorted(deck.themes.items())
        },
        "cards": [card.as_stored() for card in deck.cards],
    }


def _laid_out(data: dict[str, Any], indent: str) -> str:
    inner = indent + "  "
    lines = []
    for key, value in data.items():
        if key == "printed":
            text = _laid_out(value, inner)
        elif key in ("themes", "categories") and value:
            text = _block("{}", [f"{_one_line(name)}: {_one_line(value[name])}" for name in value], inner)
        elif key == "cards" and value:
            text = _block("[]", list(map(_one_line, value)), inner)
        else:
            text = _one_line(value)
        lines.append(f'"{key}": {text}')
    return _block("{}", lines, indent)


def _block(brackets: str, lines: list[str], indent: str) -> str:
    body = ",\n".join(f"{indent}  {line}" for line in lines)
    return f"{brackets[0]}\n{body}\n{indent}{brackets[1]}"


def _one_line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def load_deck(path: Path) -> Deck:
    """Read a deck definition. One that is damaged or of another format is refused with the reason."""
    try:
        data = _typed(json.loads(read_text(path)), dict)
        if (version := _typed(data["format"], int)) != FORMAT:
            advice = gettext("Upgrade Concombre.") if version > FORMAT else gettext("Restore it from a copy.")
            cause = gettext(
                "format {found}, but this version of Concombre reads format {format}. {advice}",
                found=version,
                format=FORMAT,
                advice=advice,
            )
            raise InputError(Problem(path, None, cause))
        deck = replace(_deck(data), never_printed=data.get("never_printed") is True)
        if "printed" not in data:
            return deck
        return replace(deck, printed=_deck(_as_printed(data)), dealt_afresh=not data["printed"]["same_deal"])
    except NotTextError as error:
        raise DamagedDeckError(path, None, "it is not text") from error
    except json.JSONDecodeError as error:
        raise DamagedDeckError(path, error.lineno, f"not valid JSON: {error.msg}") from error
    except KeyError as error:
        raise DamagedDeckError(path, None, f"{error} is missing") from error
    except (ValueError, TypeError, OverflowError, RecursionError) as error:
        raise DamagedDeckError(path, None, str(error)) from error


class DamagedDeckError(InputError):
    def __init__(self, path: Path, line: int | None, fault: str) -> None:
        # A translation leaves the fault out, since only a programmer could use it.
        cause = gettext(
            "damaged deck definition ({fault}). Restore it from a copy, or give up the printed cards with "
            "`concombre deck --afresh`.",
            fault=fault,
        )
        super().__init__(Problem(path, line, cause))


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise TypeError(f"{_one_line(value)[:40]} is out of place")
    if isinstance(value, str):
        value.encode("utf-8")  # JSON can escape half a character, which no output could hold.
    return value


def _as_printed(data: dict[str, Any]) -> dict[str, Any]:
    printed = _typed(data["printed"], dict)
    by_number = {card["id"]: card for card in data["cards"] + printed["cards"]}
    cards = [by_number[number] for number in range(1, _typed(printed["size"], int) + 1)]
    return data | printed | {"themes": data["themes"] | printed["themes"], "cards": cards}


def _back_value(data: object) -> BackValue:
    value = tuple(_typed(count, int) for count in _typed(data, list))
    if not value or not all(1 <= count <= 9 for count in value):
        raise ValueError(f"{list(value)} is not a back value")
    return value


def _theme(data: dict[str, Any]) -> DealtTheme:
    if data["kind"] not in KINDS:
        raise ValueError(f"{_one_line(data['kind'])} is not a kind of theme")
    art, fingerprint = (_typed(data.get(key, ""), str) for key in ("art", "fingerprint"))
    copies = _typed(data["copies"], int) if "copies" in data else None
    from_library = data.get("from_library") is True
    return DealtTheme(data["kind"], _typed(data["label"], str), art, fingerprint, copies, from_library)


def _category(name: str, data: dict[str, Any]) -> Category:
    label, art, colour, fingerprint = (_typed(data[key], str) for key in _CATEGORY_KEYS)
    if not re.fullmatch("#[0-9a-f]{6}", colour):
        raise ValueError(f"{_one_line(colour)[:40]} is not a colour")
    return Category(name, label, art, colour, fingerprint)


def _card(data: dict[str, Any]) -> Card:
    back = Back(_typed(data["back"]["fruit"], str), _back_value(data["back"]["syllables"]))
    front = tuple(Place(_typed(place["fruit"], str), _typed(place["theme"], str)) for place in data["front"])
    return Card(_typed(data["id"], int), back, front)


def _deck(data: dict[str, Any]) -> Deck:
    category_ids = tuple(_typed(data["fruits"], list))
    own = _typed(data.get("categories", {}), dict)
    known = FRUITS_BY_ID | {_typed(name, str): _category(name, entry) for name, entry in own.items()}
    if len(set(category_ids) & set(known)) != len(category_ids) or len(category_ids) > MAX_CATEGORIES:
        raise ValueError("a fruit is unknown or repeated")
    themes = {_typed(name, str): _theme(theme) for name, theme in _typed(data["themes"], dict).items()}
    cards = tuple(map(_card, _typed(data["cards"], list)))
    if not 2 <= len(cards) <= MAX_CARDS:
        raise ValueError(f"it has {len(cards)} cards")
    for number, card in enumerate(cards, 1):
        shown = {place.category for place in card.front}
        if card.id != number:
            raise ValueError(f"card {card.id} stands where card {number} should")
        if not shown < set(category_ids) or card.back.category not in category_ids:
            raise ValueError(f"card {number} has the wrong fruits")
        if not 2 <= len(card.front) == len(shown) == len(cards[0].front) <= MAX_THEMES_PER_FRONT:
            raise ValueError(f"card {number} has the wrong number of fruits")
        if len({place.theme for place in card.front} & themes.keys()) != len(card.front):
            raise ValueError(f"card {number} has a theme that is unknown or repeated")
    dealt = {place.theme for card in cards for place in card.front}
    return Deck(
        seed=_typed(data.get("seed", 0), int),
        categories=tuple(known[category] for category in category_ids),
        backs=tuple(map(_back_value, _typed(data.get("backs", []), list))),
        letter_share=float(data.get("letter_share", 0)),
        themes={name: theme for name, theme in themes.items() if name in dealt},
        cards=cards,
        spare=tuple(_typed(name, str) for name in _typed(data.get("spare", []), list)),
        captions=data.get("captions") is True,
        upright=data.get("upright") is True,
    )
