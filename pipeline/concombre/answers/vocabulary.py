"""The only words that count in a deck that names a vocabulary. The referee still knows all of French."""

import re
from collections.abc import Iterable

from concombre.design.settings import read_settings, settings_path
from concombre.design.vocabulary import CHILDREN_LIST, read_deck_words, vocabulary_path
from concombre.french.spelling import normalise
from concombre.readers.limits import MAX_WORD_LENGTH
from concombre.readers.lists import read_items
from concombre.readers.word_lists import ListReader
from concombre.referee.engine import Referee
from concombre.referee.messages import VALID_STATUSES
from concombre.store.entry import Entry
from concombre.system.project import Project


class Vocabulary:
    def __init__(self, listed: Iterable[Entry], completing: Iterable[Entry] = ()) -> None:
        self.listed, others = (
            {e.word: e for e in entries if e.status in VALID_STATUSES and e.syllables}
            for entries in (listed, completing)
        )
        lemmas = {entry.lemma for entry in self.listed.values()}
        self.entries = self.listed | {word: e for word, e in others.items() if e.lemma not in lemmas}
        """The list's own words, then those that complete it."""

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
    listed = (listed_entry(word, referee) for _, word, _ in read_deck_words(ListReader(path)))
    is_completed = read_settings(settings_path(project))[0].complete_vocabulary
    return Vocabulary(listed, childrens_words(referee) if is_completed else ())


def childrens_words(referee: Referee) -> list[Entry]:
    """The commonest first."""
    entries = (referee.entry(item.text) for item in read_items(CHILDREN_LIST))
    return sorted(entries, key=lambda entry: -entry.frequency)


def listed_entry(text: str, referee: Referee) -> Entry:
    """The word that an entry of a class list stands for: « Rose », « se laver »."""
    return referee.entry(re.sub(r"^(?:se |s')(?=\w)", "", normalise(text))[:MAX_WORD_LENGTH])
