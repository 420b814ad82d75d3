"""Slow results that projects can share, kept in the user's cache under the fingerprint of their inputs."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from concombre.system.atomic import remove_leftovers, write_text
from concombre.system.errors import ConcombreError
from concombre.system.locks import locked
from concombre.system.project import Project, user_cache
from concombre.system.stamps import Stamp

_RESULTS_KEPT = 2
"""Of each kind, so that undoing an edit costs nothing."""
_FORGOTTEN_AFTER_SECONDS = 30 * 24 * 3600
_LONGEST_WAIT_SECONDS = 3600
_RETIRED_KINDS = ("sources", "roots")
"""Earlier releases made these, and this one has no use for them."""


class Result:
    """The place of one result in a folder of its kind."""

    def __init__(self, folder: Path, made_from: str) -> None:
        self.path = folder / f"{made_from[:16]}.bin"
        self._made_from, self._stamp = made_from, _stamp_of(self.path)

    def is_ready(self) -> bool:
        """Whether it is there, and whole."""
        if is_ready := self._stamp.is_intact(self._made_from):
            with suppress(OSError):
                self._stamp.path.touch()  # Its date says when the result was last of use.
        return is_ready

    def promise(self) -> None:
        """Say that it is about to be made, with a stamp that is still empty."""
        write_text(self._stamp.path, "")

    def wait(self) -> None:
        """Until another process has kept the promise, or the cache is emptied."""
        deadline = time.monotonic() + _LONGEST_WAIT_SECONDS
        while self._stamp.path.exists() and not self._stamp.read() and time.monotonic() < deadline:
            time.sleep(0.02)

    def make(self, write: Callable[[Path], None]) -> None:
        remove_leftovers(self.path.parent)
        write(self.path)
        self._stamp.write(self._made_from)
        _prune(self.path)


@contextmanager
def cached(
    project: Project, kind: str, made_from: str, make: Callable[[Path], None], force: bool = False
) -> Iterator[Path]:
    """The file that `make` writes from these inputs. It stays in place for the length of the block."""
    folder = (writable_cache() or project.work) / kind
    with locked(folder / ".lock", "build"):
        result = Result(folder, made_from)
        if force or not result.is_ready():
            result.make(make)
        yield result.path


def writable_cache() -> Path | None:
    """The user's cache, unless the home folder is read-only."""
    try:
        with locked(user_cache() / ".lock", "build"):
            return user_cache()
    except ConcombreError:
        return None


def remove_retired(cache: Path) -> None:
    for kind in _RETIRED_KINDS:
        for path in (cache / kind).glob(f"{'[0-9a-f]' * 16}.bin"):
            _remove(path)


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
        _stamp_of(path).path.unlink()


def _stamp_of(path: Path) -> Stamp:
    return Stamp(path.with_suffix(".json"), [path])


def _prune(newest: Path) -> None:
    others = sorted(set(newest.parent.glob("*.bin")) - {newest}, key=_idle_seconds)
    for place, path in enumerate(others, 2):
        if place > _RESULTS_KEPT or _idle_seconds(path) >= _FORGOTTEN_AFTER_SECONDS:
            _remove(path)


def _idle_seconds(path: Path) -> float:
    """What an earlier release or a killed build left will never be used again."""
    stamp = _stamp_of(path)
    return time.time() - stamp.path.stat().st_mtime if "checksum" in stamp.read() else float("inf")
