"""The user's cache of slow results. Projects share it, and losing any of it only costs time.

A result is a file, `<kind>/<key>.pickle`: a checksum, then the pickle. Loading a pickle can run code, so
none is ever kept in a project, which may come from anyone.
"""

import io
import os
import pickle
import sys
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar, cast

from concombre.system.fingerprints import code_of, fingerprint
from concombre.system.project import user_cache

T = TypeVar("T")
MANY = 3000
"""How many results to keep of a kind that has one for each theme or picture."""
_SUFFIX = ".pickle"
_CHECKSUM_BYTES = 4


def cached(kind: str, inputs: object, make: Callable[[], T], keep: int = 2) -> T:
    """What `make` gives, from the cache if it has been given before.

    The `repr` of `inputs` must hold all that `make` reads, except our own code: the source folder that
    defines `make`, and all those that it may import, are always part of the key. Of each `kind`, the
    `keep` results last used are kept. Two lets an edit be undone at no cost.
    """
    path = _path(kind, inputs, make)
    with suppress(OSError):
        content = memoryview(path.read_bytes())
        if content and content[:_CHECKSUM_BYTES] == _checksum(content[_CHECKSUM_BYTES:]):
            result = cast(T, pickle.loads(content[_CHECKSUM_BYTES:]))
            with suppress(OSError):
                path.touch()  # Its date says when it was last used.
            return result
    result = make()
    with suppress(OSError):  # A full disk is reported by whoever writes the output.
        _store(result, path)
        _drop_least_used(path.parent, keep)
    return result


def is_cached(kind: str, inputs: object, make: Callable[[], object]) -> bool:
    return _path(kind, inputs, make).exists()


def _path(kind: str, inputs: object, make: Callable[[], object]) -> Path:
    key = fingerprint([], code_of(make), sys.version_info[:2], inputs)
    return cache_folder() / kind / f"{key[:32]}{_SUFFIX}"


def cache_folder() -> Path:
    """The user's cache or, where the home folder is read-only, one that lasts as long as this process."""
    folder = user_cache()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder if folder.is_dir() and os.access(folder, os.W_OK) else Path(_stand_in().name)


def empty_cache() -> None:
    _remove(cache_folder().glob(f"*/{'[0-9a-f]' * 32}{_SUFFIX}"))


@cache
def _stand_in() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="concombre-")


def _checksum(content: memoryview) -> bytes:
    return zlib.crc32(content).to_bytes(_CHECKSUM_BYTES)


def _store(result: object, path: Path) -> None:
    """The file is written in place: if it is cut short, its checksum says so."""
    pickled = io.BytesIO()
    pickler = pickle.Pickler(pickled, pickle.HIGHEST_PROTOCOL)
    pickler.fast = True  # No result refers to itself, and checking for that takes 300 MB on the largest.
    pickler.dump(result)
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        file.write(_checksum(pickled.getbuffer()))
        file.write(pickled.getbuffer())


def _drop_least_used(folder: Path, keep: int) -> None:
    names = [name for name in os.listdir(folder) if name.endswith(_SUFFIX)]  # noqa: PTH208 (it is quicker)
    # Reading thousands of dates is slow, so a large folder may first grow by a quarter.
    if len(names) > keep + keep // 4:
        _remove(sorted((folder / name for name in names), key=os.path.getmtime)[:-keep])


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()
