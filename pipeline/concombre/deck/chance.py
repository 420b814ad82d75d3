"""Seeded chance that is the same in every version of Python."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """Python promises to keep only `random()` as it is, so `shuffle` and `choice` are not used."""

    def __init__(self, seed: int, purpose: str) -> None:
        self.fraction = random.Random(f"{purpose} {seed}").random

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.fraction() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())
