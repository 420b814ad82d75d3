"""A category: what a back shows, and what tags a theme on a front. The fruits are the built-in ones."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from concombre.art.lettering import BOLD
from concombre.design import setting_values as values
from concombre.design.colours import confused_by, paler, read_colour
from concombre.readers.tables import plain_name
from concombre.system.errors import did_you_mean, fault_of
from concombre.system.translation import gettext

MIN_CATEGORIES, MAX_CATEGORIES = 3, 6
LONGEST_NAME = 30
_ARTICLE = re.compile(r"l[ea] |l’", re.IGNORECASE)


@dataclass(frozen=True)
class Category:
    id: str
    label: str
    """Its French name, with or without an article."""
    art: str
    colour: str
    fingerprint: str = ""
    """Of its art, once that has been found. A built-in fruit needs none."""
    line: int | None = field(default=None, compare=False, repr=False)

    @property
    def rays(self) -> str:
        """The second colour of its ground."""
        return _FRUIT_RAYS.get(self.colour) or paler(self.colour)

    def called(self, noun: str) -> str:
        """As a sentence names it. Without an article its gender is unknown, so `noun` bears the article.

        >>> FRUITS[2].called("fruit"), Category("meduse", "méduse", "", "").called("symbole")
        ('l’orange', 'le symbole « méduse »')
        """
        return self.label if _ARTICLE.match(self.label) else f"le {noun} « {self.label} »"


FRUITS = (
    Category("framboise", "la framboise", "framboise", "#ff9dbd"),
    Category("kiwi", "le kiwi", "kiwi", "#a5dc6b"),
    Category("orange", "l’orange", "orange", "#ffb35c"),
    Category("banane", "la banane", "banane", "#ffec80"),
    Category("myrtille", "la myrtille", "myrtille", "#8fc1ff"),
)
FRUITS_BY_ID = {fruit.id: fruit for fruit in FRUITS}
# Backs printed at any time must match, so these are fixed rather than worked out.
_FRUIT_RAYS = {
    fruit.colour: rays
    for fruit, rays in zip(FRUITS, ("#ffbdd3", "#c2e89b", "#ffcc91", "#fff5b8", "#b4d5ff"), strict=True)
}
_SPARE_COLOURS = ("#ff8a5c", "#8fdcf0", "#ffe45c", "#5a62d8", "#1f7a5c", "#fff6ee")
_KEYS = {
    **{key: key for key in ("id", "label", "art", "colour")},
    **{"color": "colour", "couleur": "colour", "image": "art", "nom": "label", "name": "label"},
}


def category_noun(categories: Iterable[Category]) -> str:
    """What players call a category. Both words are masculine, so every sentence agrees with either."""
    return "fruit" if all(category.art in FRUITS_BY_ID for category in categories) else "symbole"


def likeness_warnings(categories: Sequence[Category]) -> list[str]:
    """The pairs that players could mix up. The fruits, whose pictures were drawn to differ, are spared."""
    warnings = []
    for one, other in combinations(categories, 2):
        if (one.fingerprint or one.art) == (other.fingerprint or other.art):
            message = gettext(
                "the categories '{one}' and '{other}' have the same picture, and are hard to tell apart.",
                one=one.id,
                other=other.id,
            )
            warnings.append(message)
        if not (one in FRUITS and other in FRUITS) and (who := confused_by(one.colour, other.colour)):
            message = gettext(
                "the categories '{one}' and '{other}' have colours ({colour}, {other_colour}) that are "
                "hard to tell apart for {who}. Make one lighter or darker.",
                one=one.id,
                other=other.id,
                colour=one.colour,
                other_colour=other.colour,
                who=who,
            )
            warnings.append(message)
    return warnings


def read_fruits(value: object) -> tuple[Category, ...]:
    ids = values.each(
        value, values.choice(*FRUITS_BY_ID, raspberry="framboise", banana="banane", blueberry="myrtille")
    )
    distinct = list(dict.fromkeys(ids))
    if len(distinct) < max(MIN_CATEGORIES, len(ids)):
        reason = (
            gettext("a front shows two fruits or more and lacks one")
            if len(distinct) < 3
            else gettext("a fruit is repeated")
        )
        nearest = list(dict.fromkeys([*distinct, *FRUITS_BY_ID]))[: max(3, len(distinct))]
        message = gettext("{reason}, so it takes 3 to 5 different fruits", reason=reason)
        raise values.impossible(message, nearest)
    return tuple(FRUITS_BY_ID[name] for name in ids)


def read_tables(value: object) -> list[Mapping[str, object]]:
    if not isinstance(value, list) or not all(isinstance(table, dict) for table in value):
        cause = gettext("write [[categories]] above each one, then its id, art and colour.")
        raise values.BadValueError(cause)
    if not MIN_CATEGORIES <= len(value) <= MAX_CATEGORIES:
        cause = gettext(
            "there are {count}, and a game takes {least} to {most}.",
            count=len(value),
            least=MIN_CATEGORIES,
            most=MAX_CATEGORIES,
        )
        raise values.BadValueError(cause)
    return value


def category_key(written: str) -> str | None:
    """`colour`, for `couleur` too."""
    return _KEYS.get(plain_name(written))


def read_category(
    table: Mapping[str, object], before: list[Category], line: int | None
) -> tuple[Category, list[tuple[str, str]]]:
    """One `[[categories]]` table, and its faults, each with the key at fault."""
    faults: list[tuple[str, str]] = []
    found: dict[str, str] = {}
    readers = {"id": _id, "label": _label, "art": values.text(200), "colour": read_colour}
    for key, value in table.items():
        if (name := category_key(key)) is None:
            hint = did_you_mean(key[:80], readers) or " " + gettext(
                "Other settings go above the first [[categories]]."
            )
            cause = gettext(
                "a category has an id, a label, art and a colour, not '{key}'.{hint}", key=key[:80], hint=hint
            )
            faults.append((key, cause))
            continue
        try:
            found[name] = readers[name](value)
        except values.BadValueError as error:
            faults.append((key, fault_of(f"{key} = {values.written(value)}", error)))
    name = found.get("id", "")
    fruit = FRUITS_BY_ID.get(name)
    if not faults and not name:
        faults.append(("id", gettext('this category has no id. Give it a short name: id = "crabe".')))
    elif name and name in (other.id for other in before):
        faults.append(("id", gettext("two categories have the id '{name}'. Rename one.", name=name)))
    elif not (faults or found.get("art") or fruit):
        cause = gettext("the category '{name}' has no art. Give an emoji or a file under cards/.", name=name)
        faults.append(("id", cause))
    spare = next(colour for colour in _SPARE_COLOURS if colour not in (other.colour for other in before))
    usual = fruit or Category(name, re.sub("[-_]", " ", name), "", spare)
    label, art, colour = (found.get(key) or getattr(usual, key) for key in ("label", "art", "colour"))
    return Category(name, label, art, colour, line=line), faults


def _id(value: object) -> str:
    return values.printable(LONGEST_NAME, BOLD)(value)


def _label(value: object) -> str:
    return _id(value).replace("'", "’")
