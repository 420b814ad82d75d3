"""The words that the tool may propose of its own accord."""

from functools import cache
from pathlib import Path

from concombre.readers.lists import read_items
from concombre.referee.engine import Referee
from concombre.referee.messages import VALID_STATUSES
from concombre.store.entry import FAMILIAR, UNFIT, Entry
from concombre.system.cache import cached


def is_familiar(entry: Entry) -> bool:
    """A table that has ruled a word valid knows it."""
    return FAMILIAR in entry.flags or entry.status == "house_valid"


def has_sure_count(entry: Entry) -> bool:
    """Not lion or samedi. That some sound a final e (por/te) raises no doubt."""
    return not entry.others or set(entry.other_readings) <= set(entry.final_e_readings)


def content_words(referee: Referee) -> list[Entry]:
    """Valid, familiar words fit for children, as the house rulings leave them, the most frequent first."""
    familiar = cached("familiar", referee.lexicon.identity, referee.lexicon.familiar, keep=4)
    entries = {entry.word: referee.counted(entry) for entry in familiar}
    for ruled in (referee.entry(ruling.word) for ruling in referee.rulings):
        if ruled.word in entries or ruled.status == "house_valid":
            entries[ruled.word] = ruled
    return sorted(filter(may_be_proposed, entries.values()), key=lambda entry: (-entry.frequency, entry.word))


def may_be_proposed(entry: Entry) -> bool:
    """Valid, fit for children, and a word that says something."""
    is_fit = entry.status in VALID_STATUSES and UNFIT not in entry.flags and bool(entry.syllables)
    return is_fit and entry.word not in function_words() and len(entry.word) > 1 and entry.word[-1] != "'"


@cache
def function_words() -> set[str]:
    return {item.text for item in read_items(Path(__file__).with_name("function-words.txt"))}
