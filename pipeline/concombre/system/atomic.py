"""Writes that leave a file either old or new, never partial."""

import glob
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from concombre.system.errors import ConcombreError, os_cause
from concombre.system.translation import gettext

_TEMPORARY_SUFFIX = ".partial"
_ABANDONED_AFTER_SECONDS = 3600
_PAUSES_BEFORE_RETRYING = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
_watcher: ContextVar[Callable[[Path, Path], None] | None] = ContextVar("watcher", default=None)


@contextmanager
def watching_writes(watcher: Callable[[Path, Path], None]) -> Iterator[None]:
    """In this block, `watcher` is given each path and its new content's, just before the one is replaced."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a temporary path beside `path`, which replaces it once the block has succeeded."""
    target = Path(os.path.realpath(path))  # Write through a link rather than over it.
    temporary = target.with_name(f".{target.name}.{os.getpid()}{_TEMPORARY_SUFFIX}")
    try:
        if target.exists() and not target.is_file():
            cause = gettext("Cannot write {path}: it is a folder or a device. Name a file.", path=path)
            raise ConcombreError(cause)
        target.parent.mkdir(parents=True, exist_ok=True)
        remove_leftovers(target.parent, older_than=_ABANDONED_AFTER_SECONDS)
        temporary.write_bytes(b"")
        yield temporary
        with temporary.open("rb+") as written:
            os.fsync(written.fileno())
        with suppress(OSError):  # A new file has no mode to keep, and some disks have none.
            temporary.chmod(target.stat().st_mode)
        if watcher := _watcher.get():
            watcher(path, temporary)
        _rename(temporary, target)
    except PermissionError as error:
        cause = gettext(
            "Cannot write {path}: permission denied. If it is open in another program, close it; "
            "otherwise choose a folder that you may write in.",
            path=path,
        )
        raise ConcombreError(cause) from error
    except OSError as error:
        cause = gettext("Cannot write {path}: {cause}.", path=path, cause=os_cause(error))
        raise ConcombreError(cause) from error
    finally:
        with suppress(OSError):
            temporary.unlink()


def _rename(temporary: Path, target: Path) -> None:
    """Windows cannot replace a file that is open, and a look-up or a virus scanner opens one for a moment."""
    for pause in _PAUSES_BEFORE_RETRYING:
        with suppress(PermissionError):
            temporary.replace(target)
            return
        time.sleep(pause)
    temporary.replace(target)


def remove_leftovers(path: Path, older_than: float = 0) -> None:
    """Delete the temporary files that killed writers left: those of one file, or all those in a folder."""
    folder, name = (path, "") if path.is_dir() else (path.parent, glob.escape(path.name))
    for temporary in folder.glob(f".{name}*{_TEMPORARY_SUFFIX}"):
        with suppress(OSError):
            if time.time() - temporary.stat().st_mtime >= older_than:
                temporary.unlink()


def write_bytes(path: Path, content: bytes) -> None:
    with replacing(path) as temporary:
        temporary.write_bytes(content)


def write_text(path: Path, content: str) -> None:
    """Write UTF-8, with the same line ends on every system."""
    write_bytes(path, content.encode("utf-8"))


def rewrite_text(path: Path, content: str) -> None:
    """The same for a user's file, which keeps its line ends. The zeros are those of UTF-16."""
    has_windows_ends = path.exists() and b"\r\n" in path.read_bytes().replace(b"\0", b"")
    write_bytes(path, content.replace("\n", "\r\n" if has_windows_ends else "\n").encode("utf-8", "replace"))
