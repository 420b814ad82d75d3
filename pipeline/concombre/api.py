"""The referee, for Python programs."""

import os
from collections.abc import Iterable
from pathlib import Path
from types import TracebackType
from typing import Self

from concombre.files.errors import ConcombreError
from concombre.files.project import Project
from concombre.referee.judge import Judge
from concombre.referee.verdict import Verdict
from concombre.stages.lookup import open_judge


class Referee:
    """Judges words as `concombre check` and `concombre round` do. Get one from `Referee.open()`."""

    def __init__(self, judge: Judge, /) -> None:
        self._judge = judge

    @classmethod
    def open(
        cls, project: str | os.PathLike[str] | None = None, *, lexicon: str | os.PathLike[str] | None = None
    ) -> Self:
        """Open the referee of a project (default: the current folder), building its lexicon if it has none.

        House rulings are read now: open it again to take in later ones.
        """
        return cls(open_judge(Project.find(project), None if lexicon is None else Path(lexicon)))

    def check(
        self, word: str, syllables: int | None = None, letter: str | None = None, said: Iterable[str] = ()
    ) -> Verdict:
        """Judge one word, against a count, a first letter and the words already said, where given."""
        return self._judge.check(word, syllables, letter, _words(said))

    def round(
        self,
        words: Iterable[str],
        syllables: int | None = None,
        *,
        sequence: bool = False,
        letter: str | None = None,
    ) -> list[Verdict]:
        """Judge a round's words in the order said, for a fixed number of syllables or a sequence."""
        if sequence == (syllables is not None):
            raise ConcombreError("A round has either a number of syllables or a sequence.")
        return self._judge.round(_words(words), syllables, letter)

    def close(self) -> None:
        self._judge.lexicon.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.close()


def _words(words: Iterable[str] | None) -> list[str]:
    return [words] if isinstance(words, str) else list(words or ())
