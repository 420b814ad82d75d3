"""`raw/library/players.csv`: the tables that each theme serves. Proving them all is slow, so they are stored.

`python -m tests.library.proofs` writes the file, and a test fails when it is out of date.
"""

import csv
from functools import cache
from typing import NamedTuple

from concombre.library.catalogue import LIBRARY

PLAYERS_FILE = LIBRARY / "players.csv"


class PlayerLimits(NamedTuple):
    players: int
    """The largest table for which the audit passes with the default backs, or 0 if there is none."""
    players_with_short_backs: int
    """The same with backs of 1 to 3 syllables and no sequence."""
    numbers: int
    """This and the next two are the audit's `max_players`, which leaves no word to spare."""
    sequence: int
    restarting_sequence: int


@cache
def player_limits() -> dict[str, PlayerLimits]:
    """By the theme's id."""
    with PLAYERS_FILE.open(encoding="utf-8", newline="") as table:
        return {
            row["id"]: PlayerLimits(*(int(row[field]) for field in PlayerLimits._fields))
            for row in csv.DictReader(table)
        }
