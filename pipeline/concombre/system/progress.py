"""Progress and warnings. They go to standard error, unless the studio is listening."""

import sys
from collections.abc import Iterable, Iterator, Sized
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")
_warnings_given: list[set[str]] = []


class Heard(NamedTuple):
    steps: list[str]
    """The label of each piece of work that was begun."""
    warnings: list[str]


_listener: ContextVar[Heard | None] = ContextVar("listener", default=None)


@contextmanager
def listening() -> Iterator[Heard]:
    """Print nothing in this block, but collect its steps and its warnings as they come."""
    token = _listener.set(heard := Heard([], []))
    try:
        yield heard
    finally:
        _listener.reset(token)


def tell(message: str) -> None:
    if not _listener.get():
        print(message, file=sys.stderr, flush=True)


def warn(message: str) -> None:
    if heard := _listener.get():
        heard.warnings.append(message)
    elif not any(message in given for given in _warnings_given):
        tell(f"Warning: {message}")
    for given in _warnings_given:
        given.add(message)


@contextmanager
def each_warning_once() -> Iterator[None]:
    """For a command that reads a file several times, as it does to edit it."""
    _warnings_given.append(set())
    try:
        yield
    finally:
        _warnings_given.pop()


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "syllable"), counted(2, "syllable")
    ('1 syllable', '2 syllables')
    """
    return f"{number:,} {noun}{'s' * (number != 1)}"


def progress(items: Iterable[T], label: str) -> Iterable[T]:
    """Show a bar while `items` are consumed, or a count of words if their number is not known."""
    style = _style(label)
    if not isinstance(items, Sized):
        style["bar_format"] = "{desc}{n:,} words | {elapsed}"
    bar: Iterable[T] = _bar(items, **style)
    return bar


@contextmanager
def working_on(label: str) -> Iterator[None]:
    """Show a bar, which is full once the block has run."""
    with _bar(total=1, **_style(label)) as bar:
        yield
        bar.update()


def _bar(*items: object, **style: object) -> Any:
    from tqdm import tqdm

    # Its destructor prints a traceback if Ctrl-C came while the bar was being set up.
    return type("Bar", (tqdm,), {"__del__": lambda _: None})(*items, **style)


def _style(label: str) -> dict[str, Any]:
    if heard := _listener.get():
        heard.steps.append(label)
        return {"disable": True}
    return {
        "desc": f"{label:<22}",
        "mininterval": 0.2 if sys.stderr.isatty() else 15,  # A log needs few redraws.
        "maxinterval": 60,
        "bar_format": "{desc}{percentage:3.0f}%|{bar:30}| {elapsed}",
    }
