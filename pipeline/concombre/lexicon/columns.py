"""A value for each of a million words, where far fewer values are distinct: what the steps hand over.

A step's rows are those of `SourceWords.words`.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Generic, TypeVar

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from concombre.store.writer import Numbering

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)
Rows = NDArray[np.intp]


def rows_of(some: Iterable[str], words: "pd.Index[str]") -> Rows:
    """The row number in `words` of each of `some`. Those not in `words` are left out."""
    rows = words.get_indexer(pd.Index(list(some), dtype=object))
    return rows[rows >= 0]


class Column(Generic[T]):
    """Each row holds the number of its value, so that work is done once a value rather than once a row.

    >>> column = Column.of("abab").map(str.upper)
    >>> column.put(np.array([0]), ["C"])
    >>> list(column), column.values
    (['C', 'B', 'A', 'B'], ['A', 'B', 'C'])
    """

    def __init__(self, numbers: NDArray[np.integer], values: list[T]) -> None:
        self.numbers, self.values = numbers.astype(np.int32), values

    @classmethod
    def of(cls, values: Iterable[T]) -> "Column[T]":
        numbering: Numbering[T] = Numbering()
        return cls(np.fromiter(map(numbering.__getitem__, values), np.int32), list(numbering))

    def __iter__(self) -> Iterator[T]:
        return map(self.values.__getitem__, self.numbers.tolist())

    def at(self, rows: Rows) -> list[T]:
        return [self.values[number] for number in self.numbers[rows].tolist()]

    def put(self, rows: Rows, values: Iterable[T]) -> None:
        self.numbers[rows] = len(self.values) + np.arange(len(rows))
        self.values = [*self.values, *values]

    def extended(self, values: Iterable[T]) -> "Column[T]":
        """A copy of the column, with a new row at its end for each of the values."""
        more = list(values)
        return Column(np.append(self.numbers, len(self.values) + np.arange(len(more))), self.values + more)

    def map(self, change: Callable[[T], U]) -> "Column[U]":
        return Column(self.numbers, list(map(change, self.values)))

    def where(self, test: Callable[[T], object]) -> NDArray[np.bool_]:
        return np.fromiter(map(test, self.values), bool, len(self.values))[self.numbers]

    def only(self, rows: Rows) -> "Column[T]":
        """These rows, with just the values that they use, each once, in the order of first use."""
        numbers, used = pd.factorize(self.numbers[rows])
        distinct = Column.of([self.values[number] for number in used.tolist()])
        return Column(distinct.numbers[numbers], distinct.values)
