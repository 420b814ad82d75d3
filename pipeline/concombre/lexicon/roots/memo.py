"""A table that is filled as it is read, so that a few words cost only what they need."""

from collections.abc import Callable
from typing import TypeVar
from weakref import WeakMethod

T = TypeVar("T")


class Memo(dict[str, T]):
    """It holds a method of its owner, but weakly: a build runs without the collector of cycles."""

    def __init__(self, method: Callable[[str], T]) -> None:
        self._method = WeakMethod(method)

    def __missing__(self, word: str) -> T:
        work_out = self._method()
        assert work_out
        self[word] = value = work_out(word)
        return value
