"""Telling whether files have changed: surely, by their content, or quickly, by their sizes and dates."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

from concombre.system.project import PACKAGE, files_under


def fingerprint(
    inputs: Iterable[Path], code: Sequence[str] = (), packages: Sequence[str] = (), also: Sequence[str] = ()
) -> str:
    """A hash of input files and folders, parts of our own code, packages' versions and other facts."""
    import hashlib

    digest = hashlib.sha256(json.dumps([*map(_version, packages), *also]).encode())
    for name, path in _named_files([*inputs, *(PACKAGE / part for part in code)]):
        with path.open("rb") as content:
            digest.update(name.encode("utf-8", "replace") + hashlib.file_digest(content, "sha256").digest())
    return digest.hexdigest()


@cache
def _version(package: str) -> str:
    from importlib.metadata import version

    return version(package)


def sizes_and_dates(paths: Iterable[Path]) -> list[list[object]]:
    """What a look-up can afford to compare."""
    found = ((name, path.stat()) for name, path in _named_files(paths))
    return [[name, status.st_size, status.st_mtime_ns] for name, status in found]


def _named_files(paths: Iterable[Path]) -> Iterator[tuple[str, Path]]:
    """Each file with its place in the folder given, so that moving a project changes nothing."""
    for top in paths:
        for path in files_under(top):
            yield "/".join(path.parts[len(top.parts) - 1 :]), path
