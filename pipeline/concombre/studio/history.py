"""Undo and redo. A change is the content of some files, before and after."""

from pathlib import Path
from typing import NamedTuple

from concombre.studio.sources import Contents
from concombre.system.atomic import write_bytes
from concombre.system.errors import ConcombreError

_MOST_CHANGES = 500


class Change(NamedTuple):
    label: str
    files: dict[Path, tuple[bytes | None, bytes | None]]
    """None stands for a file that is not there."""

    @classmethod
    def between(cls, label: str, before: Contents, after: Contents) -> "Change":
        states = {path: (before.get(path), after.get(path)) for path in before | after}
        return cls(label, {path: (old, new) for path, (old, new) in states.items() if old != new})

    def take_back(self) -> "Change":
        """Restore the files, unless one was edited since. Gives the change that would do it again."""
        for path, (_, new) in self.files.items():
            if (path.read_bytes() if path.exists() else None) != new:
                raise ConcombreError(
                    f"Le fichier {path.name} a été modifié ailleurs depuis : ce changement reste tel quel."
                )
        # Files are removed last, so that a kill in between leaves no row without its picture or its words.
        for path, (old, _) in sorted(self.files.items(), key=lambda item: item[1][0] is None):
            if old is None:
                path.unlink()
            else:
                write_bytes(path, old)
        return Change(self.label, {path: (new, old) for path, (old, new) in self.files.items()})


class History:
    def __init__(self) -> None:
        self.done: list[Change] = []
        self.undone: list[Change] = []

    def record(self, change: Change) -> None:
        if change.files:
            self.done = [*self.done[1 - _MOST_CHANGES :], change]
            self.undone = []

    def step(self, backwards: bool) -> str:
        """Undo or redo one change, and give its label. One that cannot be is dropped, to free the next."""
        source, target = (self.done, self.undone) if backwards else (self.undone, self.done)
        if not source:
            raise ConcombreError(f"Il n’y a rien à {'annuler' if backwards else 'rétablir'}.")
        target.append(source.pop().take_back())
        return target[-1].label
