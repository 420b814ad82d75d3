"""Progress and warnings, which go to standard error."""

import sys
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def warn(message: str) -> None:
    tell(f"Warning: {message}")


def progress(items: Iterable[T], label: str, total: int | None = None) -> Iterable[T]:
    """Show a bar while `items` are consumed. In a log it is redrawn seldom."""
    from tqdm import tqdm

    return tqdm(
        items,
        desc=f"{label:<22}",
        total=total,
        mininterval=0.2 if sys.stderr.isatty() else 15,
        maxinterval=60,
        bar_format="{desc}{percentage:3.0f}%|{bar:30}| {elapsed}",
    )
