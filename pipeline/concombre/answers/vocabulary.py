"""The only words that count in a deck that names a vocabulary. The referee still knows all of French."""

import re
from collections.abc import Iterable

from concombre.design.vocabulary import read_deck_words, vocabulary_path
from concombre.french.spelling import normalise
from concombre.readers.limits import MAX_WORD_LENGTH
from concombre.readers.word_lists import ListReader
from concombre.referee.engine import Referee
from concombre.referee.messages import VALID_STATUSES
from concombre.store.entry import Entry
from concombre.system.project import Project


class Vocabulary:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = {e.word: e for e in entries if e.status in VALID_STATUSES and e.syllables}

    def find(self, entry: Entry) -> Entry | None:
        """The word as the list has it, which may be its singular or its plural."""
        if entry.word in self.entries:
            return entry
        twins = map(self.entries.get, (f"{entry.word}s", f"{entry.word}x", re.sub("[sx]$", "", entry.word)))
        return next((twin for twin in twins if twin and twin.lemma == entry.lemma), None)


def load_vocabulary(project: Project, referee: Referee) -> Vocabulary | None:
    path = vocabulary_path(project)
    if path is None:
        return None
    return Vocabulary(listed_entry(word, referee) for _, word, _ in read_deck_words(ListReader(path)))


def listed_entry(text: str, referee: Referee) -> Entry:
    """The word that an entry of a class list stands for: « Rose », « se laver »."""
    return referee.entry(re.sub(r"^(?:se |s')(?=\w)", "", normalise(text))[:MAX_WORD_LENGTH])
