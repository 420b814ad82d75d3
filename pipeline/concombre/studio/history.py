"""Undo and redo. A change is the content of the files that an edit wrote, before and after."""

from pathlib import Path
from typing import NamedTuple

from concombre.system.atomic import write_bytes
from concombre.system.errors import ConcombreError

_MOST_CHANGES = 500


class StaleError(ConcombreError):
    """A file is no longer as she saw it, so it is left alone."""


def content_of(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


class Change(NamedTuple):
    label: str
    files: dict[Path, tuple[bytes | None, bytes | None]]
    """None stands for a file that is not there."""

    def take_back(self) -> "Change":
        """Restore the files, unless one was edited since. Gives the change that would do it again."""
        for path, states in self.files.items():
            if content_of(path) not in states:  # It may be back already, if an earlier try failed halfway.
                raise StaleError(
                    f"Le fichier {path.name} a été modifié ailleurs depuis : ce changement reste tel quel."
                )
        # In reverse order, so that a kill in between leaves no row without its picture or its words.
        for path, (old, _) in reversed(self.files.items()):
            if old is None:
                path.unlink(missing_ok=True)
            elif content_of(path) != old:
                write_bytes(path, old)
        return Change(self.label, {path: (new, old) for path, (old, new) in reversed(self.files.items())})


class History:
    def __init__(self) -> None:
        self.done: list[Change] = []
        self.undone: list[Change] = []

    def record(self, change: Change) -> None:
        if any(old != new for old, new in change.files.values()):
            self.done = [*self.done[1 - _MOST_CHANGES :], change]
            self.undone = []

    def step(self, backwards: bool) -> str:
        """Undo or redo one change, and give its label."""
        source, target = (self.done, self.undone) if backwards else (self.undone, self.done)
        if not source:
            raise ConcombreError(f"Il n’y a rien à {'annuler' if backwards else 'rétablir'}.")
        try:
            target.append(source[-1].take_back())
        except StaleError:
            source.pop()  # It can never be taken back, and would block those before it.
            raise
        return source.pop().label
