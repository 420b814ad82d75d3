"""A printer's offset: as people type it, and in words."""

import re

from concombre.system.errors import ConcombreError
from concombre.system.translation import gettext

MAX_OFFSET = 10
_NUMBER = re.compile(r"[+-]?([0-9]+[.,]?[0-9]*|\.[0-9]+)")


def parse_offset(typed: str) -> tuple[float, float]:
    """
    >>> parse_offset("1.5,-2"), parse_offset("1,5 ; −2"), parse_offset("1,5 -2"), parse_offset("1,5")
    ((1.5, -2.0), (1.5, -2.0), (1.5, -2.0), (1.0, 5.0))
    """
    text = re.sub("[−–]", "-", typed).replace("mm", "").strip()
    for separator in (";", r",?\s+", ","):
        parts = [part.strip() for part in re.split(separator, text)]
        if len(parts) == 2 and all(_NUMBER.fullmatch(part) for part in parts):
            right, up = (float(part.replace(",", ".")) + 0 for part in parts)
            if max(abs(right), abs(up)) > MAX_OFFSET:
                cause = gettext(
                    "'{typed}' moves the backs by more than {limit} mm. A printer that drifts so far is "
                    "scaling the page: print at 100 %, or use --layout fold.",
                    typed=typed,
                    limit=MAX_OFFSET,
                )
                raise ConcombreError(cause)
            return right, up
    cause = gettext("'{typed}' is not two numbers of millimetres. Write 1.5,-2 or \"1,5;-2\".", typed=typed)
    raise ConcombreError(cause)


def offset_in_words(offset: tuple[float, float]) -> str:
    """
    >>> offset_in_words((1.5, -2)), offset_in_words((0, 0))
    ('Backs move 1.5 mm right and 2 mm down.', 'Backs are not moved.')
    """
    ways = zip(offset, (("left", "right"), ("down", "up")), strict=True)
    moves = [f"{abs(length):g} mm {words[length > 0]}" for length, words in ways if length]
    return f"Backs move {' and '.join(moves)}." if moves else "Backs are not moved."
