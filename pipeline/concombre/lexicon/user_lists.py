"""Users' word lists, laid on a finished lexicon: added to it, or made into a lexicon of their own."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from heapq import merge
from itertools import groupby
from operator import itemgetter

from concombre.french.spelling import could_be, fold, normalise, tidy
from concombre.lexicon.entries import suggestable
from concombre.lexicon.unknown_words import describe_unknown_words
from concombre.readers.limits import MAX_WORD_LENGTH
from concombre.readers.word_lists import OTHER_COLUMNS, WordList
from concombre.referee.messages import COMMON_FREQUENCY, STATUSES, VALID_STATUSES, pattern
from concombre.referee.ruled_lexicon import RuledLexicon
from concombre.referee.unlisted import unlisted
from concombre.store.entry import Entry
from concombre.store.reader import Lexicon
from concombre.store.writer import lexicon_content
from concombre.system.errors import InputError, Problem
from concombre.system.progress import progress
from concombre.system.project import Project
from concombre.system.translation import gettext

_EXAMPLES = 3
_TENTH_AS_FREQUENT = 10
_NEW = "new, taken as French, with estimated counts"


class _Tally:
    """What became of each entry of one list."""

    def __init__(self, words: WordList) -> None:
        self._words = words
        self._counts: Counter[tuple[str, str]] = Counter()
        self._examples: dict[tuple[str, str], list[str]] = defaultdict(list)
        for line, text, taken_for in words.reader.skipped:
            if taken_for != OTHER_COLUMNS:  # Unused columns are normal in a word list.
                self.add("skipped", f"taken for {taken_for}", text, line)

    def add(self, fate: str, why: str, word: str, line: int) -> None:
        self._counts[fate, why] += 1
        if len(examples := self._examples[fate, why]) < _EXAMPLES:
            examples.append(f"{word[:40]!r} (line {line})")

    def total(self, fate: str) -> int:
        return sum(count for (kind, _), count in self._counts.items() if kind == fate)

    def __str__(self) -> str:
        totals = ", ".join(f"{self.total(fate)} {fate}" for fate in ("valid", "flagged", "skipped"))
        details = [
            f"  {count:>7} {fate}, {why}: {', '.join(self._examples[fate, why])}"
            for (fate, why), count in sorted(self._counts.items())
            if why
        ]
        if self._words.reader.groups:
            details.append(self._words.reader.summary(with_skipped=False))
        return "\n".join([f"{self._words.reader.path}: {self._counts.total()} read, {totals}.", *details])


def add_lists(
    base: Lexicon, lists: Sequence[WordList], project: Project, only_those: bool
) -> tuple[bytes, list[str]]:
    """The content of the new lexicon, and a summary of each list."""
    chosen: dict[str, Entry] = {}
    tallies = [_take(words, base, chosen) for words in lists]
    if only_those and not chosen:
        raise InputError(
            *(Problem(words.reader.path, None, gettext("no word was found in this file.")) for words in lists)
        )
    chosen |= describe_unknown_words([entry for entry in chosen.values() if not entry.family], base, project)
    spellings: dict[str, list[Entry]] = defaultdict(list)
    for entry in sorted(
        chosen.values(), key=lambda entry: (entry.status != "ok", -entry.frequency, entry.word)
    ):
        spellings[fold(normalise(entry.word))].append(entry)
    lemmas = {entry.lemma for entry in chosen.values()}
    keyed = ((key, entry) for key, entries in spellings.items() for entry in entries)
    sounds = {sound.word: sound for sound in suggestable(keyed, {})}
    sounds |= {sound.word: sound for sound in base.sounds() if not only_those or sound.word in chosen}
    content = lexicon_content(
        sorted(spellings.items()) if only_those else _merged(base, spellings),
        {lemma: senses for lemma, senses in base.all_senses() if not only_those or lemma in lemmas},
        [link for link in base.links() if not only_those or link.word in lemmas],
        sounds.values(),
        base.meta,
    )
    return content, list(map(str, tallies))


def _take(words: WordList, base: Lexicon, chosen: dict[str, Entry]) -> _Tally:
    tally, ruled = _Tally(words), RuledLexicon(base, ())
    # A list with no accent at all, as for Scrabble, is read as a referee's hurried typing is.
    has_accents = not all(word.isascii() for _, word, _ in words.words)
    seen: set[str] = set()
    for line, written, _ in progress(
        words.words, gettext("Reading {name}", name=words.reader.path.name[:13])
    ):
        word = tidy(written)
        if fault := _fault(word, seen):
            tally.add("skipped", fault, written, line)
            continue
        seen.add(normalise(word))
        hurried = word.isascii() and (word.isupper() or not has_accents)
        entries = _entries(pattern("edges").sub("", word), ruled, hurried)
        if (
            _is_shortened(word) and (line, written) != words.words[-1][:2]
        ):  # The last full stop ends a sentence.
            shortened = unlisted(word.lower())._replace(status="symbol", source="spelling")
            entries = [*(entry for entry in entries if entry.status == "ok"), shortened]
        chosen.update((entry.word, entry) for entry in entries)
        if entries[0].status in VALID_STATUSES:
            tally.add("valid", "" if entries[0].family else _NEW, written, line)
        else:
            status = STATUSES[entries[0].status]
            tally.add("flagged", f"{status['code']} ({status['verdict']})", written, line)
    return tally


def _is_shortened(word: str) -> bool:
    """An abbreviation (réf.), an elided word (l') or a prefix (ex-)."""
    return word.endswith((".", "'", "-")) and word[0].isalpha()


def _fault(word: str, seen: set[str]) -> str | None:
    if len(word) > MAX_WORD_LENGTH:
        return f"longer than {MAX_WORD_LENGTH} characters"
    if normalise(word) in seen:
        return "listed twice"
    if not word.isalpha():
        letters = fold(normalise(pattern("edges").sub("", word)))
        if not letters.isalpha():
            return "holds digits or signs"
    return None


def _entries(word: str, ruled: RuledLexicon, hurried: bool) -> list[Entry]:
    """The entries that a listed word stands for, the likeliest first. An unknown word has no family yet."""
    plain = normalise(word)
    stored = ruled.spellings(fold(plain))
    entry = next((entry for entry in stored if normalise(entry.word) == plain), None)
    twins = []
    if hurried or " " in plain or pattern("article").search(plain):
        meant = ruled.read_as_written(plain)
        if meant.entry.family and (could_be(plain, meant.entry.word) or pattern("article").search(plain)):
            entry = meant.entry
            # In capitals, PECHE is both pêche and péché.
            least = max(COMMON_FREQUENCY, entry.frequency - _TENTH_AS_FREQUENT)
            twins = [twin for twin in meant.twins if word.isupper() and twin.frequency >= least]
    entry = entry or unlisted(word.lower())
    if entry.status in ("rare", "unknown"):
        entry = entry._replace(status="listed", source="own")
    elif entry.status == "several_words":
        entry = entry._replace(status="phrase", source="own")
    return [entry, *twins]


def _merged(base: Lexicon, spellings: dict[str, list[Entry]]) -> Iterator[tuple[str, list[Entry]]]:
    """The base in its order, each listed word in place of its stored entry or after the last."""
    listed = [(key, entry) for key, entries in sorted(spellings.items()) for entry in entries]
    for key, rows in groupby(merge(base.entries(), listed, key=itemgetter(0)), itemgetter(0)):
        yield key, list({entry.word: entry for _, entry in rows}.values())
