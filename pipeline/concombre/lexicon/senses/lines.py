"""The files of `raw/senses/`: a line for each sense, as `word | Definition. | what, goes, with, it`."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from concombre.french.spelling import tidy
from concombre.readers.limits import MAX_WORD_LENGTH
from concombre.readers.lists import Item, read_lines
from concombre.store.entry import Sense
from concombre.system.errors import InputError, Problem
from concombre.system.translation import gettext, translatable

_LONGEST_DEFINITION = 200
_WORDS_IN_A_CLAUSE = 4
_EXPECTED = translatable("word | Definition. | words, that, go, with, it")


class SenseLine(NamedTuple):
    word: str
    sense: Sense
    place: Item


def read_sense_lines(files: Iterable[Path]) -> list[SenseLine]:
    """Every line of these files. All faulty lines are reported at once."""
    lines, problems = [], []
    for path in files:
        for item in read_lines(path) if path.suffix.lower() == ".txt" else ():
            try:
                lines.append(SenseLine(*_parsed(item.text), item))
            except ValueError as error:
                problems.append(Problem(item.path, item.line, str(error)))
    if problems:
        raise InputError(*problems)
    return lines


def read_senses(files: Iterable[Path]) -> dict[str, list[Sense]]:
    """Each word's senses, in the order written."""
    senses: dict[str, list[Sense]] = {}
    for word, sense, _ in read_sense_lines(files):
        senses.setdefault(word, []).append(sense)
    return senses


def _parsed(line: str) -> tuple[str, Sense]:
    fields = [field.strip().replace("\t", " ") for field in line.split("|")]
    if len(fields) != 3 or not all(field.strip(", ") for field in fields):
        raise ValueError(gettext("a sense has three parts: {expected}", expected=gettext(_EXPECTED)))
    word, definition, listed = fields
    if not _are_in_order(word, definition, listed):
        raise ValueError(
            gettext(
                "the three parts seem to be in another order, or the third lacks its commas. "
                "Write: {expected}",
                expected=gettext(_EXPECTED),
            )
        )
    if len(word) > MAX_WORD_LENGTH or len(definition) > _LONGEST_DEFINITION:
        cause = gettext(
            "a word has at most {limit} characters, and a definition {longest}.",
            limit=MAX_WORD_LENGTH,
            longest=_LONGEST_DEFINITION,
        )
        raise ValueError(cause)
    associations = filter(None, (tidy(other).lower() for other in listed.rstrip(".…").split(",")))
    return tidy(word).lower(), Sense(definition, tuple(dict.fromkeys(associations)))


def _are_in_order(word: str, definition: str, listed: str) -> bool:
    """The word is no list, and of the three parts the definition reads most like a sentence.

    >>> _are_in_order("chat", "petit félin", "souris, lait"), _are_in_order("chat", "souris, lait", "félin")
    (True, False)
    """
    rivals = _like_a_sentence(word.lower()), _like_a_sentence(listed)
    return "," not in word and _like_a_sentence(definition) >= max(rivals)


def _like_a_sentence(text: str) -> int:
    """A point each for a capital, a full stop and a long clause. A list of short items loses one."""
    has_clause = any(len(part.split()) >= _WORDS_IN_A_CLAUSE for part in text.split(","))
    return text[0].isupper() + (text[-1] in ".!…") + (1 if has_clause else -("," in text))
