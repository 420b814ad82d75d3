"""Which cards a print holds, and the name of its file: no variant overwrites another."""

import hashlib
import re
from collections.abc import Sequence

from concombre.design.settings import PrintSettings
from concombre.system.errors import ConcombreError
from concombre.system.translation import gettext

_WORDS = {
    "layout": {"duplex": "recto-verso", "fold": "pliage", "compact": "compact", "shop": "imprimeur"},
    "paper": {"a4": "a4", "letter": "letter"},
    "flip": {"long": "bord-long", "short": "bord-court"},
}
_LONGEST_LIST = 40


def parse_cards(typed: str, cards: int) -> list[int]:
    """Card numbers, in order and once each.

    >>> parse_cards("9-7, 3;8", 75)
    [3, 7, 8, 9]
    """
    numbers: set[int] = set()
    for part in re.split(r"[,;\s]+", re.sub(r"\s*[-–]\s*", "-", typed).strip(",; ")):
        if not (found := re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", part)):
            raise ConcombreError(
                gettext("--only: '{part}' is not a card number or a range. Write it as in 3,7-9.", part=part)
            )
        first, last = sorted((int(found[1]), int(found[2] or found[1])))
        if first < 1 or last > cards:
            raise ConcombreError(
                gettext(
                    "--only: no card {number}; this deck's cards are 1 to {cards}.",
                    number=last if first else 0,
                    cards=cards,
                )
            )
        numbers.update(range(first, last + 1))
    return sorted(numbers)


def variant_name(stem: str, options: PrintSettings, usual: PrintSettings, extras: Sequence[str] = ()) -> str:
    """The stem, then a word for each option that is not the project's usual one.

    >>> variant_name("cartes", PrintSettings(layout="fold", low_ink=True), PrintSettings(), ["3,7-9"])
    'cartes-pliage-eco-3,7-9'
    """
    words = [stem]
    words += [
        _WORDS[name][value] for name in _WORDS if (value := getattr(options, name)) != getattr(usual, name)
    ]
    if options.low_ink != usual.low_ink:
        words.append("eco" if options.low_ink else "couleur")
    if options.offset != usual.offset:
        words.append("decalage{:+g}{:+g}".format(*options.offset))
    for extra in extras:
        is_long = len(extra) > _LONGEST_LIST
        words.append(f"choix-{hashlib.sha256(extra.encode()).hexdigest()[:6]}" if is_long else extra)
    return "-".join(words)
