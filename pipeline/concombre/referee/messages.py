"""`messages.json`: the French wording, patterns and thresholds that both referees read."""

import json
import re
from functools import cache
from pathlib import Path

MESSAGES_FILE = Path(__file__).with_name("messages.json")
_DATA = json.loads(MESSAGES_FILE.read_text(encoding="utf-8"))

STATUSES: dict[str, dict[str, str]] = _DATA["statuses"]
SOURCES: dict[str, str] = _DATA["sources"]
VERDICTS: dict[str, str] = _DATA["verdicts"]
VALID_STATUSES = frozenset(name for name, status in STATUSES.items() if status["verdict"] == "valid")
SLIP_COSTS: dict[str, int] = _DATA["slip_costs"]
"""How unlikely each kind of slip is. Ten points of cost weigh as much as being ten times as frequent."""
SUGGESTIONS: dict[str, int] = _DATA["suggestions"]
"""Limits, mostly in letters. Past the frequency `very_common`, a word is no likelier in a game."""
MUTE_ENDINGS: list[str] = _DATA["mute_endings"]
"""A final e left out, added, or typed as in another language: comet, banana."""
KEYBOARD: str = _DATA["keyboard"]
"""The rows and the columns of an AZERTY keyboard."""
STATUS_KINDS: dict[str, list[str]] = _DATA["status_kinds"]
MOST_SENSES: int = _DATA["most_senses"]
COMMON_FREQUENCY: int = _DATA["common_frequency"]
FAR_COMMONER: int = _DATA["far_commoner"]
"""The gap between two frequencies, one of which is ten times the other."""
NOUN_FLAGS_AFTER: dict[str, str] = _DATA["noun_flags_after"]
"""For each article, the flags of the nouns that may follow it."""
LIKELY_STRENGTH: int = _DATA["likely_strength"]
PLAIN_RELATIVE_WEIGHT: int = _DATA["plain_relative_weight"]
SAME_ROOT_SCORE: int = _DATA["same_root_score"]
ARGUABLE_ROOT_SCORE: int = _DATA["arguable_root_score"]
SEQUENCE_RESTARTS_AFTER: int = _DATA["sequence_restarts_after"]


def text(name: str, **values: object) -> str:
    template: str = _DATA["texts"][name]
    return template.format_map(values)


def syllables_text(count: int) -> str:
    return text("one_syllable") if count == 1 else text("syllables", count=count)


def counts_text(counts: list[int]) -> str:
    """
    >>> counts_text([1]), counts_text([1, 2])
    ('1 syllabe', '1 ou 2 syllabes')
    """
    *others, last = counts
    return (
        text("either_count", others=", ".join(map(str, others)), last=last)
        if others
        else syllables_text(last)
    )


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile(_DATA["patterns"][name])
