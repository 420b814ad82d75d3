"""The lexicon as a table sees it: with the house rulings laid over it."""

from collections.abc import Sequence, Set
from functools import cached_property, reduce

from concombre.french.spelling import fold, normalise, singulars, without_ligatures
from concombre.referee.kinship import Pairs, pair_of
from concombre.referee.messages import FAR_COMMONER, VALID_STATUSES
from concombre.referee.reading import Meant, Reader
from concombre.referee.rulings import Ruling
from concombre.store.entry import CAPITAL_FLAGS, ESTIMATED, FULL_WEIGHT, Entry, pack_weights
from concombre.store.reader import Lexicon


class RuledLexicon:
    def __init__(self, lexicon: Lexicon, rulings: Sequence[Ruling]) -> None:
        self._lexicon = lexicon
        self._on_pairs = [ruling for ruling in rulings if ruling.other]
        self._on_words: dict[str, list[Ruling]] = {}
        for ruling in rulings:
            if not ruling.other:
                # An article or digits change the key, so « un lego » and 12 are looked up at once.
                word = ruling.word if ruling.word.isalpha() else self._reached(ruling.word).word
                self._on_words.setdefault(_key(word), []).append(ruling)

    def read(self, text: str, answers: Set[str] = frozenset()) -> Meant:
        """The word that a referee means by a hurried typing. `answers` are those of the round's theme."""
        return self._with_wider_rulings(Reader(self, answers=answers).read(text))

    def read_as_written(self, text: str) -> Meant:
        """The word in a designer's file, or one that the lexicon itself has spelt."""
        return self._with_wider_rulings(Reader(self, keeps_spelling=True).read(text))

    def _with_wider_rulings(self, meant: Meant) -> Meant:
        """Add the rulings on the word's singular, and on the name that is spelt like it."""
        if not self._on_words:
            return meant
        if not meant.as_name and (singular := self._ruled_singular(meant.entry.word)):
            meant = meant._replace(entry=self._as_plural_of(singular, meant.entry), singular=singular.word)
        if meant.capitalised and (ruling := self.ruling_on(meant.entry.word, as_name=True)):
            return meant._replace(entry=self._lay_over(meant.entry, ruling), as_name=True)
        return meant

    def _ruled_singular(self, word: str) -> Entry | None:
        """The entry of the word's singular, if the table has ruled on it: lego, for legos."""
        for text in singulars(without_ligatures(word)):
            if fold(text) in self._on_words:
                singular = Reader(self, keeps_spelling=True).read(text).entry
                is_ruled = self.ruling_on(singular.word)
                if is_ruled and _is_plural_of(self._reached(singular.word), self._reached(word)):
                    return singular
        return None

    def _as_plural_of(self, singular: Entry, plural: Entry) -> Entry:
        """The plural under its singular's ruling and roots. Its own ruling wins on what it settles."""
        family = pack_weights(singular.weights)
        entry = plural._replace(lemma=singular.lemma, roots=singular.roots, family=family)
        if inherited := self.ruling_on(singular.word):
            entry = self._lay_over(entry, inherited._replace(root=""))
        own = self.ruling_on(plural.word)
        return self._lay_over(entry, own) if own else entry

    def spellings(self, key: str) -> list[Entry]:
        """The entries under a key, the likeliest first; a ruled word that the lexicon lacks comes last."""
        stored = self._lexicon.spellings(key)
        rulings = self._on_words.get(key)
        if not rulings:
            return stored
        entries = {entry.word: entry for entry in stored}
        for ruling in rulings:
            if not ruling.as_name:
                reached = self._reached(ruling.word)
                entries[reached.word] = self._lay_over(entries.get(reached.word, reached), ruling)
        return list(entries.values())

    def plainly_valid(self, words: Sequence[str]) -> dict[str, Entry]:
        """Those of many words that are valid exactly as typed, and that no ruling touches."""
        keys = set(fold("\n".join(words)).split("\n"))
        found = self._lexicon.plainly_valid(keys - self._on_words.keys(), FAR_COMMONER)
        if not self._on_words:
            return found
        return {word: entry for word, entry in found.items() if not self._ruled_singular(word)}

    def subject(self, ruling: Ruling) -> tuple[object, ...]:
        """What a ruling bears on. Two rulings with one subject are one decision, however they are spelt."""
        if ruling.other:
            return (self._pair(ruling),)
        return self._reached(ruling.word).word, ruling.as_name

    def ruling_on(self, word: str, as_name: bool = False) -> Ruling | None:
        """All that the table has ruled on an entry's word, or on the name that is spelt like it."""
        nearby = self._on_words.get(_key(word), ()) if self._on_words else ()
        found = [ruling for ruling in nearby if self.subject(ruling) == (word, as_name)]
        return reduce(Ruling.amended, found) if found else None

    @cached_property
    def pairs(self) -> Pairs:
        return {self._pair(ruling): ruling for ruling in self._on_pairs}

    def _pair(self, ruling: Ruling) -> frozenset[str]:
        return pair_of(self._reached(ruling.word), self._reached(ruling.other))

    def _reached(self, word: str) -> Entry:
        """The entry that a ruling names: that very spelling, or else the one that a look-up finds."""
        stored = self._lexicon.spellings(_key(word))
        exact = next((entry for entry in stored if normalise(entry.word) == normalise(word)), None)
        return exact or Reader(self._lexicon).read(word).entry

    def _lay_over(self, entry: Entry, ruling: Ruling) -> Entry:
        if ruling.verdict:
            flags = "".join(flag for flag in entry.flags if flag not in CAPITAL_FLAGS)
            entry = entry._replace(status=f"house_{ruling.verdict}", source="house", flags=flags)
        elif (ruling.syllables or ruling.root) and entry.status in VALID_STATUSES:
            entry = entry._replace(source="house")  # A ban stays its own source's.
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
            root = self._reached(ruling.root)
            if normalise(root.word) == normalise(entry.word):
                # No stored root begins with "=", so even the word's own derivatives no longer meet it.
                return entry._replace(roots=entry.word, family=f"={entry.word}:{FULL_WEIGHT}")
            entry = entry._replace(roots=root.roots or root.word, family=pack_weights(root.weights))
        return entry


def _is_plural_of(singular: Entry, plural: Entry) -> bool:
    """Mois is not the plural of moi, nor jeus of jeu, nor Lucas of Luca."""
    if "ok" in (singular.status, plural.status):
        return "-" in singular.word or not singular.weights.keys().isdisjoint(plural.weights)
    return plural.status not in ("first_name", "proper_noun")


def _key(word: str) -> str:
    return fold(normalise(word))
