"""The project's own plain lists: entries parted by commas or line ends, with `#` comments."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from concombre.readers.text import read_text


class Item(NamedTuple):
    path: Path
    line: int
    text: str


def read_lines(path: Path) -> Iterator[Item]:
    """Each line that says something, without its comment."""
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if text := line.partition("#")[0].strip():
            yield Item(path, number, text)


def read_items(path: Path) -> Iterator[Item]:
    for line in read_lines(path):
        for entry in re.split("[,;\t]", line.text):
            if text := entry.strip().strip('"').strip():
                yield Item(path, line.line, text)
