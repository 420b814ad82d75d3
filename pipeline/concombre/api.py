"""The referee, for Python programs."""

import math
import numbers
import os
from collections.abc import Iterable
from pathlib import Path
from types import TracebackType
from typing import Self

from concombre.opening import open_referee, topic_finder
from concombre.referee import engine
from concombre.referee.senses import Topic
from concombre.referee.verdict import Verdict
from concombre.system.errors import ConcombreError
from concombre.system.project import Project


class Referee:
    """Judges words as `concombre check` and `concombre round` do. Get one from `Referee.open()`."""

    def __init__(self, referee: engine.Referee, project: Project | None = None, /) -> None:
        self._find_topic = topic_finder(project or Project.find(), referee)
        self._open_engine: engine.Referee | None = referee

    @property
    def _engine(self) -> engine.Referee:
        if self._open_engine is None:
            raise ConcombreError("This referee is closed. Get another from Referee.open().")
        return self._open_engine

    @classmethod
    def open(
        cls, project: str | os.PathLike[str] | None = None, *, lexicon: str | os.PathLike[str] | None = None
    ) -> Self:
        """Open the referee of a project (default: the current folder), building its lexicon if it has none.

        House rulings are read now: open it again to take in later ones.
        """
        found = Project.find(_path(project, "project"))
        return cls(open_referee(found, _path(lexicon, "lexicon")), found._replace(root=found.root.absolute()))

    def check(
        self,
        word: str,
        syllables: int | None = None,
        letter: str | None = None,
        said: Iterable[str] = (),
        *,
        theme: str | None = None,
    ) -> Verdict:
        """Judge one word, against a count, a letter, the words already said and a theme, where given."""
        return self._engine.check(
            _text(word, "the word"),
            _count(syllables),
            _letter(letter),
            _words(() if said is None else said, "said"),
            topic=self._topic(theme),
        )

    def round(
        self,
        words: Iterable[str],
        syllables: int | None = None,
        *,
        sequence: bool = False,
        letter: str | None = None,
        theme: str | None = None,
    ) -> list[Verdict]:
        """Judge a round's words in the order said, for a fixed number of syllables or a sequence."""
        if bool(sequence) == (syllables is not None):
            raise ConcombreError("A round has either a number of syllables or a sequence.")
        return self._engine.round(
            _words(words, "words"), _count(syllables), _letter(letter), topic=self._topic(theme)
        )

    def _topic(self, theme: object) -> Topic | None:
        return None if theme is None else self._find_topic(_text(theme, "the theme"))

    def close(self) -> None:
        if self._open_engine:
            self._open_engine.lexicon.close()
        self._open_engine = None

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.close()


def _described(value: object) -> str:
    if value is None or repr(value) in ("nan", "<NA>", "np.float64(nan)"):
        return f"a missing value ({value})"
    return f"{type(value).__name__} ({' '.join(repr(value).split())[:40]})"


def _text(value: object, name: str) -> str:
    if not isinstance(value, str):
        advice = " Decode it first." if isinstance(value, bytes | bytearray) else ""
        if isinstance(value, float) and math.isnan(value):
            advice = " Since « nan » is a word, read tables with keep_default_na=False."
        raise ConcombreError(f"{name} must be text, not {_described(value)}.{advice}")
    try:
        return value.encode().decode()  # A plain str, whatever its subclass.
    except UnicodeEncodeError as error:
        raise ConcombreError(
            f"{name} holds a lone surrogate ({value[:40]!a}): it was decoded with the wrong encoding."
        ) from error


def _letter(value: object) -> str | None:
    return None if value is None else _text(value, "the letter")


def _count(value: object) -> int | None:
    """NumPy's integers will do, and so will 3.0, which is what a column with a gap makes of 3."""
    if value is None:
        return None
    if isinstance(value, numbers.Integral) and not isinstance(value, bool):
        return int(value)
    if isinstance(value, numbers.Real) and not isinstance(value, bool) and float(value).is_integer():
        return int(float(value))
    raise ConcombreError(f"syllables must be a whole number from 1 up, not {_described(value)}.")


def _words(words: object, name: str) -> list[str]:
    if isinstance(words, str | bytes | bytearray):
        return [_text(words, name)]
    # A DataFrame would give the names of its columns.
    if not isinstance(words, Iterable) or getattr(words, "ndim", 1) != 1:
        raise ConcombreError(f"{name} must be a list or a column of words, not {_described(words)}.")
    return [_text(word, f"{name}[{at}]") for at, word in enumerate(words)]


def _path(value: object, name: str) -> Path | None:
    if value is None:
        return None
    if not isinstance(value, str | os.PathLike):
        raise ConcombreError(f"{name} must be a path, not {_described(value)}.")
    return Path(value)
