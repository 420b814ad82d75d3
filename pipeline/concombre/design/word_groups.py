"""A word list with its groups: a `theme` column, JSON arrays under their names, or headings (Animaux :)."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from concombre.readers.hunspell import affix_file
from concombre.readers.tables import SYLLABLES_COLUMN, WORD_COLUMN, Layout
from concombre.readers.text import read_text
from concombre.readers.wordlists import Skipped, read_word_list, read_words
from concombre.system.errors import InputError, Problem

MAX_WORDS = 50_000
_GROUP_COLUMN = ("thèmes", "catégorie", "category", "groupe", "group", "sujet", "topic")
_LAYOUT = Layout({"word": WORD_COLUMN, "theme": _GROUP_COLUMN, "syllables": SYLLABLES_COLUMN}, keys=["word"])


class Listed(NamedTuple):
    line: int
    word: str
    group: str = ""


def read_word_groups(path: Path) -> list[Listed]:
    """Each word as written. One that is in several groups comes once for each."""
    titles: list[Skipped] = []
    if affix_file(path):
        found = (Listed(line, word) for line, word in read_word_list(path).words)
    else:
        rows = read_words(path, _LAYOUT, titles.append)
        found = (Listed(line, cells["word"], cells.get("theme", "")) for line, cells in rows)
    listed = list(islice(found, MAX_WORDS + 1))
    if len(listed) > MAX_WORDS:
        raise InputError(Problem(path, None, f"more than the limit of {MAX_WORDS:,} words for a deck."))
    if any(entry.group for entry in listed):
        listed = _filled_down(listed)
    else:
        listed = _under_json_names(path) or list(_under_headings(listed, titles))
    return [
        Listed(line, word.strip(), group.strip())
        for line, words, groups in listed
        for word in re.split("[,;|]", re.sub(r"\([^()]*\)", "", words))
        for group in groups.split("|")
        if word.strip()
    ]


def _filled_down(listed: list[Listed]) -> list[Listed]:
    """Merged cells name a group on its first row alone."""
    if not listed[0].group or max(Counter(entry.group for entry in listed if entry.group).values()) > 1:
        return listed
    filled = listed[:1]
    for entry in listed[1:]:
        filled.append(entry._replace(group=entry.group or filled[-1].group))
    return filled


def _under_json_names(path: Path) -> list[Listed]:
    data = None
    with suppress(InputError, ValueError, RecursionError):
        data = json.loads(read_text(path))
    while isinstance(data, dict) and len(data) == 1:
        [data] = data.values()
    if not isinstance(data, dict) or any(map(_LAYOUT.heading_test(), data)):
        return []
    groups = {name: words for name, words in data.items() if isinstance(words, list)}
    if not all(isinstance(word, str) for words in groups.values() for word in words):
        return []
    return [Listed(0, word, name) for name, words in groups.items() for word in words]


def _under_headings(listed: list[Listed], titles: list[Skipped]) -> Iterator[Listed]:
    """A single heading is the list's title, and no group."""
    above = [Listed(title.line, title.text) for title in titles if ":" in title.text]
    entries = sorted(above + listed, key=lambda entry: entry.line)
    are_groups = sum(":" in entry.word for entry in entries) > 1
    group = ""
    for entry in entries:
        heading, colon, word = entry.word.rpartition(":")
        if colon and are_groups:
            group = heading
        if are_groups or entry not in above:
            yield Listed(entry.line, word, group)
