"""Telling whether files have changed: surely, by their content, or quickly, by their sizes and dates."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path

from concombre.system.project import PACKAGE, files_under

LAYERS = (
    *("system", "readers", "french", "store", "referee", "sources", "lexicon", "library", "art"),
    *("design", "answers", "deck", "play", "proof", "press", "page", "opening.py", "outputs"),
)
"""Our source folders. Each imports only those before it, which import-linter checks."""


def fingerprint(files: Iterable[Path], *facts: object) -> str:
    """A hash of the names and contents of files and folders, and of the `repr` of other facts.

    A set has no fixed order, so sort it before giving it as a fact.
    """
    import hashlib  # Here, since a look-up only compares dates.

    digest = hashlib.sha256(repr(facts).encode("utf-8", "backslashreplace"))
    for name, path in _named_files(files):
        with path.open("rb") as content:
            digest.update(name.encode("utf-8", "replace") + hashlib.file_digest(content, "sha256").digest())
    return digest.hexdigest()


@cache
def code_up_to(layer: str) -> str:
    """The fingerprint of a source folder and of all those that it may import, data files included."""
    return fingerprint(PACKAGE / name for name in LAYERS[: LAYERS.index(layer) + 1])


def code_of(function: Callable[..., object]) -> str:
    """The fingerprint of all our code that a function can reach."""
    return code_up_to(function.__module__.split(".")[1])


@cache
def versions(*packages: str) -> list[str]:
    from importlib.metadata import version

    return list(map(version, packages))


def sizes_and_dates(paths: Iterable[Path]) -> list[list[object]]:
    """What a look-up can afford to compare."""
    found = ((name, path.stat()) for name, path in _named_files(paths))
    return [[name, status.st_size, status.st_mtime_ns] for name, status in found]


def _named_files(paths: Iterable[Path]) -> Iterator[tuple[str, Path]]:
    """Each file with its place in the folder given, so that moving a project changes nothing."""
    for top in paths:
        for path in files_under(top):
            yield "/".join(path.parts[len(top.parts) - 1 :]), path
