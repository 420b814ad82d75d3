"""Readers of one setting's value. Each refusal gives its reason and the nearest possible value."""

import json
import math
import unicodedata
from collections.abc import Callable
from typing import TypeVar

from concombre.readers.tables import plain_name
from concombre.system.errors import did_you_mean, fault_of
from concombre.system.translation import gettext

T = TypeVar("T")
_BOOLEANS = dict.fromkeys(("true", "yes", "oui", "vrai"), True) | dict.fromkeys(
    ("false", "no", "non", "faux"), False
)


class BadValueError(Exception):
    """Each argument is one fault of the value."""


def written(value: object) -> str:
    """A value as it stands in TOML, cut if it is long."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= 80 else f"{text[:77]}..."


def impossible(reason: str, nearest: object) -> BadValueError:
    shown = nearest if isinstance(nearest, int | float) else written(nearest)
    cause = gettext("{reason}. The nearest possible value is {nearest}.", reason=reason, nearest=shown)
    return BadValueError(cause)


def _as_number(value: object) -> float:
    if isinstance(value, str):
        text = value.strip().replace(",", ".")
        try:
            value = int(text) if text.isdecimal() else float(text.rstrip("%")) / (100 if "%" in text else 1)
        except ValueError:
            raise BadValueError(gettext("write a number.")) from None
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise BadValueError(gettext("write a number."))
    if isinstance(value, float) and not math.isfinite(value):
        raise BadValueError(gettext("write a number."))
    return value


def number(low: float, high: float, reason: str) -> Callable[[object], float]:
    def read(value: object) -> float:
        if not low <= (found := _as_number(value)) <= high:
            # A share typed as a percentage.
            nearest = (
                found / 100 if (low, high) == (0, 1) and 2 <= found <= 100 else min(max(found, low), high)
            )
            raise impossible(
                gettext("it goes from {low} to {high}: {reason}", low=low, high=high, reason=gettext(reason)),
                nearest,
            )
        return float(found)

    return read


def whole(low: int, high: int, reason: str) -> Callable[[object], int]:
    def read(value: object) -> int:
        found = _as_number(value)
        nearest = min(max(round(found), low), high)
        if found != nearest:
            rule = gettext("it is a whole number from {low} to {high}", low=low, high=high)
            raise impossible(rule if low <= found <= high else fault_of(rule, gettext(reason)), nearest)
        return nearest

    return read


def text(longest: int) -> Callable[[object], str]:
    def read(value: object) -> str:
        if not isinstance(value, str) or len(value) > longest:
            cause = gettext("write a text of at most {longest} characters, in quotes.", longest=longest)
            raise BadValueError(cause)
        return " ".join(unicodedata.normalize("NFC", value).split())

    return read


def printable(longest: int, font: str) -> Callable[[object], str]:
    def read(value: object) -> str:
        from concombre.art.lettering import missing_glyphs  # Slow, and a look-up reads no text.

        if missing := missing_glyphs(found := text(longest)(value), font):
            cause = gettext(
                "the cards' font has no '{sign}' (U+{code:04X}).", sign=missing[0], code=ord(missing[0])
            )
            raise BadValueError(cause)
        return found

    return read


def boolean(value: object) -> bool:
    if (meant := _BOOLEANS.get(plain_name(str(value)))) is None:
        raise BadValueError(gettext("write true or false, without quotes."))
    return meant


def choice(*names: str, **aliases: str) -> Callable[[object], str]:
    known = {name: name for name in names} | aliases

    def read(value: object) -> str:
        if (found := known.get(plain_name(str(value)))) is None:
            hint = did_you_mean(str(value)[:80], names)
            cause = gettext(
                "{value} is not one of: {names}.{hint}",
                value=written(value),
                names=", ".join(names),
                hint=hint,
            )
            raise BadValueError(cause)
        return found

    return read


def each(value: object, read: Callable[[object], T]) -> tuple[T, ...]:
    if not isinstance(value, list):
        raise BadValueError(gettext("write a list in square brackets, with commas between its items."))
    items: list[T] = []
    faults: list[str] = []
    for item in value:
        try:
            items.append(read(item))
        except BadValueError as error:
            faults += error.args
    if faults:
        raise BadValueError(*dict.fromkeys(faults))
    return tuple(items)
