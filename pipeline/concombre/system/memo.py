"""Many small results, kept in the user's cache. Losing one, or a read-only home folder, only costs time."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from concombre.system.project import user_cache

_CHECKSUM = 32


def remembered(kind: str, made_from: bytes, make: Callable[[], bytes], most_kept: int = 3000) -> bytes:
    """What `make` gives. `made_from` must hold all that it depends on, its code included."""
    path = user_cache() / kind / hashlib.sha256(made_from).hexdigest()[:32]
    with suppress(OSError):
        kept = path.read_bytes()
        if hashlib.sha256(kept[_CHECKSUM:]).digest() == kept[:_CHECKSUM]:
            return kept[_CHECKSUM:]
    result = make()
    with suppress(OSError):
        _make_room(path.parent, most_kept)
        temporary = path.with_suffix(f".{os.getpid()}")
        temporary.write_bytes(hashlib.sha256(result).digest() + result)
        temporary.replace(path)
    return result


@cache
def _make_room(folder: Path, most_kept: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for path in sorted(folder.iterdir(), key=lambda path: -path.stat().st_mtime)[most_kept:]:
        path.unlink()
