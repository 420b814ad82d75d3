"""Slow results that projects can share, kept in the user's cache under the fingerprint of their inputs."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from concombre.files.atomic import remove_drafts
from concombre.files.errors import ConcombreError
from concombre.files.locks import locked
from concombre.files.project import Project, user_cache
from concombre.stages.stamps import Stamp

_RESULTS_KEPT = 2


@contextmanager
def cached(
    project: Project, kind: str, made_from: str, make: Callable[[Path], None], force: bool = False
) -> Iterator[Path]:
    """The file that `make` writes from these inputs. It stays in place for the length of the block."""
    with ExitStack() as held:
        try:
            folder = user_cache() / kind
            held.enter_context(locked(folder / ".lock", "build"))
        except ConcombreError:  # A read-only home folder.
            folder = project.work / kind
            held.enter_context(locked(folder / ".lock", "build"))
        path = folder / f"{made_from[:16]}.bin"
        stamp = Stamp(path.with_suffix(".json"), [path])
        if force or not stamp.is_current(made_from):
            remove_drafts(folder)
            make(path)
            stamp.write(made_from)
            _forget_old_results(folder)
        yield path


def _forget_old_results(folder: Path) -> None:
    for path in sorted(folder.glob("*.bin"), key=lambda path: -path.stat().st_mtime)[_RESULTS_KEPT:]:
        with suppress(OSError):
            path.unlink()
            path.with_suffix(".json").unlink()
