"""The syllables of every form: from the exceptions, else Lexique's sounds, else relatives and spelling."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from string import ascii_lowercase
from typing import NamedTuple

import pandas as pd

from concombre.french.letters import count_letters, is_spelt_out
from concombre.french.marks import VOWEL_LETTERS, mark_plural_verbs, mark_words
from concombre.french.notation import parse_exception
from concombre.french.relatives import KnownWords
from concombre.french.sounds import is_pronunciation
from concombre.french.spelling import normalise
from concombre.french.splits import hint_joints, write_split
from concombre.french.syllables import Readings, find_readings
from concombre.lexicon.columns import Column
from concombre.lexicon.merge import rows_in
from concombre.lexicon.raw_files import raw_files
from concombre.lexicon.source_words import SourceWords
from concombre.readers.lists import read_items
from concombre.store.entry import Reading, pack_readings
from concombre.store.patterns import LETTER, Pattern
from concombre.system.errors import InputError, Problem
from concombre.system.project import Project
from concombre.system.translation import gettext

EXCEPTIONS_FILE = "syllables.txt"

_JOINTS = re.compile("-t-(?=il|elle|on)|[- ]")
_BATCH = 10_000
_VERB_TAGS = ("VER", "AUX")
_TAGGED_SOURCES = ("lexique", "dicollecte", "wiktionary")
_PLURAL_VERB_ENDING = re.compile("(?:[èiu]r|[aiu]ss|is|oi|nn|b|ch|gu|ill|[bcdfgptv][lr])ent$")

Exceptions = dict[str, str | int]
"""For each word of `raw/syllables.txt`, its marks (see `french/marks.py`) or else its bare count."""
_Row = tuple[str, str, str, str]
"""Word, lemma, part of speech, source."""


class Counter:
    """Counts words, once it has learnt from Lexique and the exceptions."""

    def __init__(self, lexique: pd.DataFrame, exceptions: Exceptions, acronyms: Iterable[str] = ()) -> None:
        self._exceptions = exceptions
        self.sounds = sounds = _recorded_sounds(lexique)
        self._spelt_out = {*filter(is_spelt_out, (*acronyms, *ascii_lowercase))}
        self._known = KnownWords(sounds, self._exceptions, mark_words(list(sounds)))
        self._verbs = frozenset(lexique.loc[lexique["pos"].isin(_VERB_TAGS), "lemma"])
        self.recorded = {*sounds, *self._exceptions}
        """The words whose count is no estimate."""

    def count(self, forms: pd.DataFrame, words: Sequence[str]) -> Iterator[Pattern]:
        """The syllables of each word. `forms` says what is known of them."""
        lemmas, in_ent = _other_lemmas(forms), _rows_in_ent(forms)
        for at in range(0, len(words), _BATCH):
            batch = words[at : at + _BATCH]
            as_verbs = mark_plural_verbs([word for word in batch if word.endswith("ent")])
            for word, spelt in zip(batch, mark_words(batch), strict=True):
                if word in as_verbs:
                    rows = in_ent.get(word) or [(word, word, "", "")]
                    ways = self._ways_in_ent(word, spelt, as_verbs[word], lemmas.get(word, ()), rows)
                else:
                    ways = self._ways(word, spelt, lemmas.get(word, ()))
                readings = [_readings(word, marks) for marks in ways]
                # No split can be written of a word that holds a slash of its own.
                yield _pattern("/" if "/" in word else LETTER * len(word), *readings)

    def _ways(self, word: str, spelt: str, lemmas: Sequence[str]) -> Sequence[str | int]:
        """The marks, or the bare count, of each way to say a word. The main one is first.

        `spelt` holds the marks of its spelling.
        """
        if word in self._spelt_out and word not in self._exceptions:  # Lexique's j is that of « j'ai ».
            return [count_letters(word)]
        if word in self.recorded:
            return self._known.recorded(word, lemmas)
        return [("-" in spelt and self._with_letters(word)) or self._known.infer(word, spelt, lemmas)]

    def _ways_in_ent(
        self, word: str, spelt: str, as_verb: str, lemmas: Sequence[str], rows: Sequence[_Row]
    ) -> Sequence[str | int]:
        """The same for a word that may be a plural verb, with the marks `as_verb`."""
        if word not in self.recorded:
            guesses = (as_verb if silent else spelt for silent in _is_silent(word, rows, self._verbs))
            return [way for guess in guesses for way in self._ways(word, guess, lemmas)]
        ways = self._ways(word, spelt, lemmas)
        if word not in self._exceptions and _is_common_verb(word, rows, self._verbs):
            return [*ways, self._known.infer(word, as_verb, lemmas)]
        return ways

    def _with_letters(self, word: str) -> int | None:
        """The count of a word of which a part is said letter by letter: « clé USB », « rayon X »."""
        parts = _JOINTS.split(word)
        letters = "".join(part for part in parts if part in self._spelt_out)
        if not letters:
            return None
        rest = " ".join(part for part in parts if part not in self._spelt_out)
        readings = find_readings(self._known.infer(rest, mark_words([rest])[0])) if rest else None
        return count_letters(letters) + (len(readings.main) + 1 if readings else 0)


class Counts(NamedTuple):
    patterns: Column[Pattern]
    counter: Counter
    """Kept to count the names and brands that only our lists have."""


def find_counts(source_words: SourceWords, exceptions: Exceptions) -> Counts:
    """The step: the syllables of every word that a source knows."""
    named = {**source_words.non_french.wiktionary, **source_words.non_french.dicollecte}
    words = source_words.usage.frequency.keys() | source_words.non_french.everyday_foreign
    acronyms = (word for word, status in named.items() if status == "acronym" and word not in words)
    # A word with a vowel and a definition is no mere acronym, whatever its capitals may stand for.
    acronyms = (
        word
        for word in acronyms
        if word not in source_words.headwords.defined or VOWEL_LETTERS.isdisjoint(word)
    )
    counter = Counter(source_words.lexique, exceptions, acronyms)
    return Counts(Column.of(counter.count(source_words.forms, source_words.words.tolist())), counter)


def read_exceptions(project: Project) -> Exceptions:
    """`raw/syllables.txt`. The project's own entries win over the packaged ones."""
    exceptions, problems = {}, []
    for file in raw_files(project, EXCEPTIONS_FILE):
        for item in file.read(read_items):
            try:
                word, marks = parse_exception(normalise(item.text))
            except ValueError as error:
                cause = gettext("'{text}': {error}", text=item.text, error=error)
                problems.append(Problem(item.path, item.line, cause))
            else:
                exceptions[word] = marks
    if problems:
        raise InputError(*problems)
    return exceptions


def _recorded_sounds(lexique: pd.DataFrame) -> dict[str, tuple[str, ...]]:
    """Each word's pronunciations: a verb's come last, then the rarer ones."""
    table = lexique.assign(is_verb=lexique["pos"].isin(_VERB_TAGS))
    table = table.sort_values(["is_verb", "frequency", "phon"], ascending=[True, False, True])
    sounds: dict[str, tuple[str, ...]] = {}
    for word, phon in zip(table["word"], table["phon"], strict=True):
        if is_pronunciation(phon) and phon not in sounds.get(word, ()):
            sounds[word] = (*sounds.get(word, ()), phon)
    return sounds


def _has_silent_ent(row: _Row) -> bool:
    """Whether the row is a verb in the plural, unlike "il consent" and "il revient"."""
    word, lemma, pos, _ = row
    singulars = (lemma.removesuffix("ir"), lemma.removesuffix("enir") + "ient")
    return pos in _VERB_TAGS and word not in singulars


def _is_common_verb(word: str, rows: Sequence[_Row], verbs: frozenset[str]) -> bool:
    return any(row[3] == "dicollecte" and row[1] in verbs and _has_silent_ent(row) for row in rows)


def _is_silent(word: str, rows: Sequence[_Row], verbs: frozenset[str]) -> list[bool]:
    """Whether an unrecorded word's -ent is silent: no as a noun, yes as a verb, or both in that order."""
    for source in _TAGGED_SOURCES:
        if silent := {_has_silent_ent(row) for row in rows if row[3] == source}:
            break
    else:
        is_verb = any(map(_has_silent_ent, rows)) or word[:-2] + "r" in verbs
        silent = {is_verb or bool(_PLURAL_VERB_ENDING.search(word))}
    return sorted(silent)


def _other_lemmas(forms: pd.DataFrame) -> dict[str, Sequence[str]]:
    """The lemmas of each inflected form, in alphabetical order."""
    lemmas: dict[str, Sequence[str]] = {}
    alone = {
        lemma: (lemma,) for lemma in set(forms["lemma"].tolist())
    }  # Shared by its forms, to save memory.
    for word, lemma in rows_in(forms, "word", "lemma"):
        if word != lemma:
            lemmas[word] = sorted((*lemmas[word], lemma)) if word in lemmas else alone[lemma]
    return lemmas


def _rows_in_ent(forms: pd.DataFrame) -> dict[str, list[_Row]]:
    rows: dict[str, list[_Row]] = {}
    chosen = forms.loc[[word.endswith("ent") for word in forms["word"].tolist()]]
    for row in rows_in(chosen, "word", "lemma", "pos", "source"):
        rows.setdefault(row[0], []).append(row)
    return rows


def _readings(word: str, marks: str | int) -> Readings | int | None:
    # Silent letters at the end move no cut, and without them a lemma's forms share their readings.
    return marks if isinstance(marks, int) else find_readings(hint_joints(word, marks).rstrip("h"))


@cache
def _pattern(dots: str, *ways: Readings | int | None) -> Pattern:
    """Gather the readings of each way to say a word; the first way gives the main count."""
    accepted: dict[int, str] = {}
    final_e: dict[int, str] = {}
    for readings in ways:
        if isinstance(readings, int):
            accepted.setdefault(readings, "")
        elif readings:
            for cuts in (readings.main, *readings.others):
                accepted.setdefault(len(cuts) + 1, write_split(dots, cuts))
            for cuts in readings.final_e:
                final_e.setdefault(len(cuts) + 1, write_split(dots, cuts))
    if not accepted:
        return Pattern(None, "", "", "")
    main = next(iter(accepted))
    split = accepted.pop(main)
    final_e.pop(main, None)
    return Pattern(main, split, _ascending(accepted), _ascending(final_e))


def _ascending(splits: dict[int, str]) -> str:
    return pack_readings(map(Reading._make, sorted(splits.items())))
