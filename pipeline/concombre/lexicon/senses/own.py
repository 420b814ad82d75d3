"""`raw/senses/`: our own meanings, a line a sense, as `word | Definition. | what, goes, with, it`."""

from collections.abc import Iterable

from concombre.french.spelling import tidy
from concombre.lexicon.raw_files import RawFile, raw_files
from concombre.readers.limits import MAX_WORD_LENGTH
from concombre.readers.lists import read_lines
from concombre.store.entry import Sense
from concombre.system.errors import InputError, Problem
from concombre.system.project import Project

_LONGEST_DEFINITION = 200


def read_own_senses(project: Project) -> dict[str, list[Sense]]:
    """Each word's senses in the order written. A project's lines on a word replace the packaged ones."""
    added = _read(file for file in raw_files(project, "senses") if file.is_own)
    return read_packaged_senses(project) | added


def read_packaged_senses(project: Project) -> dict[str, list[Sense]]:
    return _read(file for file in raw_files(project, "senses") if not file.is_own)


def _read(files: Iterable[RawFile]) -> dict[str, list[Sense]]:
    senses: dict[str, list[Sense]] = {}
    problems = []
    for file in files:
        for line in read_lines(file.path) if file.path.suffix.lower() == ".txt" else ():
            try:
                word, sense = _parsed(line.text)
            except ValueError as error:
                problems.append(Problem(line.path, line.line, str(error)))
            else:
                senses.setdefault(word, []).append(sense)
    if problems:
        raise InputError(*problems)
    return senses


def _parsed(line: str) -> tuple[str, Sense]:
    fields = [field.strip().replace("\t", " ") for field in line.split("|")]
    if len(fields) != 3 or not all(field.strip(", ") for field in fields):
        raise ValueError("a sense has three parts: word | Definition. | words, that, go, with, it")
    word, definition, listed = fields
    if len(word) > MAX_WORD_LENGTH or len(definition) > _LONGEST_DEFINITION:
        raise ValueError(
            f"a word has at most {MAX_WORD_LENGTH} characters, and a definition {_LONGEST_DEFINITION}."
        )
    associations = filter(None, (tidy(other).lower() for other in listed.split(",")))
    return tidy(word).lower(), Sense(definition, tuple(dict.fromkeys(associations)))
