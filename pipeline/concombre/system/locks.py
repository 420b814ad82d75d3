"""One writer at a time. The system frees a lock when its holder is killed."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from concombre.system.errors import ConcombreError, os_cause
from concombre.system.progress import tell
from concombre.system.translation import gettext


@contextmanager
def locked(path: Path, holder: str = "") -> Iterator[None]:
    """Hold the lock file `path`, once it is free. Given a `holder` (say "build"), a wait is announced."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(path.absolute(), is_singleton=True)
        try:
            lock.acquire(timeout=0.5)
        except Timeout:
            if holder:
                tell(f"Waiting for another {holder} to finish…")
            lock.acquire()
    except OSError as error:
        cause = gettext("Cannot write in {folder}: {cause}.", folder=path.parent, cause=os_cause(error))
        raise ConcombreError(cause) from error
    try:
        yield
    finally:
        lock.release()
