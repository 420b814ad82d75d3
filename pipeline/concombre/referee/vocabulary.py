"""The lexicon as a table sees it: with the house rulings laid over it."""

from collections.abc import Sequence

from concombre.french.estimate import estimate_syllables
from concombre.french.spelling import could_be, fold, normalise
from concombre.referee.messages import VALID_STATUSES, pattern
from concombre.referee.rulings import Ruling
from concombre.store.entry import ALSO_NAME, ESTIMATED, FIRST_NAME, FULL_WEIGHT, Entry, pack_weights
from concombre.store.reader import Lexicon


def unlisted(word: str) -> Entry:
    """What can be said of a lower-case word that the lexicon lacks."""
    plain = normalise(word)
    if pattern("noise").search(plain):
        status = "onomatopoeia"
    elif " " in plain or pattern("number").search(plain):
        status = "several_words"
    elif pattern("dotted").search(plain) or pattern("no_vowel").search(plain):
        status = "acronym"
    else:
        status = "unknown"
    source = "none" if status == "unknown" else "spelling"
    syllables = estimate_syllables(plain)
    return Entry(word, status, source, syllables, "", "", "", word, "", "", 0, ESTIMATED)


class Vocabulary:
    def __init__(self, lexicon: Lexicon, rulings: Sequence[Ruling]) -> None:
        self._lexicon = lexicon
        self._rulings: dict[str, list[Ruling]] = {}
        for ruling in rulings:
            self._rulings.setdefault(fold(normalise(ruling.word)), []).append(ruling)

    def spellings(self, key: str) -> list[Entry]:
        """The entries under a key, the likeliest first; a ruled word that the lexicon lacks comes last."""
        entries = self._lexicon.spellings(key)
        for ruling in self._rulings.get(key, ()):
            stored = _meant(ruling.word, entries)
            ruled = self._lay_over(stored or unlisted(ruling.word), ruling)
            entries = (
                [ruled if entry is stored else entry for entry in entries] if stored else [*entries, ruled]
            )
        return entries

    def plainly_valid(self, words: Sequence[str]) -> dict[str, Entry]:
        """Those of many words that are valid exactly as typed, and that no ruling touches."""
        keys = set(fold("\n".join(words)).split("\n"))
        return self._lexicon.plainly_valid(keys - self._rulings.keys())

    def ruling_on(self, entry: Entry) -> Ruling | None:
        if not self._rulings:
            return None
        key = fold(normalise(entry.word))
        for ruling in reversed(self._rulings.get(key, ())):
            meant = _meant(ruling.word, self._lexicon.spellings(key))
            if (meant.word if meant else ruling.word) == entry.word:
                return ruling
        return None

    def _lay_over(self, entry: Entry, ruling: Ruling) -> Entry:
        if ruling.verdict:
            flags = entry.flags.replace(FIRST_NAME, "").replace(ALSO_NAME, "")
            entry = entry._replace(status=f"house_{ruling.verdict}", source="house", flags=flags)
        if ruling.syllables:
            splits = {entry.syllables: entry.split} | dict(entry.other_readings + entry.final_e_readings)
            entry = entry._replace(
                syllables=ruling.syllables,
                split=splits.get(ruling.syllables, ""),
                others="",
                final_e="",
                flags=entry.flags.replace(ESTIMATED, ""),
            )
        if ruling.root:
            stored = _meant(ruling.root, self._lexicon.spellings(fold(normalise(ruling.root))))
            root = stored or unlisted(ruling.root)
            if normalise(root.word) == normalise(entry.word):
                # No stored root begins with "=", so even the word's own derivatives no longer meet it.
                return entry._replace(roots=entry.word, family=f"={entry.word}:{FULL_WEIGHT}")
            entry = entry._replace(roots=root.roots or root.word, family=pack_weights(root.weights))
        return entry


def _meant(word: str, entries: list[Entry]) -> Entry | None:
    """The entry that a ruling names: that very spelling, or else the valid word that it stands for."""
    typed = normalise(word)
    exact = (entry for entry in entries if normalise(entry.word) == typed)
    repaired = (entry for entry in entries if entry.status in VALID_STATUSES and could_be(typed, entry.word))
    return next(exact, None) or next(repaired, None)
