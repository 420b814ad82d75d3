"""A project's files as they stand now, and their version: the hash that each edit must carry."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from concombre.design.source_files import named_files
from concombre.system.project import Project, files_under

Contents = dict[Path, bytes]
_Status = tuple[int, int, int, int]
_LARGEST_HELD = 32 * 2**20


class Sources:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._read: dict[Path, tuple[_Status, bytes, bytes]] = {}
        self.contents: Contents = {}
        """Of the files that the studio may edit: those under `cards/`, and the rulings."""
        self.lists: dict[Path, _Status] = {}
        """The sizes and dates of those that it only reads: the lists of `raw/`, and the vocabulary."""
        self.design: list[bytes] = []
        """The digests of those that decide the cards: all but the lists of words."""
        self.version = ""

    def look(self) -> None:
        """Catch up with the disk. A file is read again only if its size or its dates have changed."""
        project, before = self._project, self._read
        editable = _statuses(project.cards, *filter(None, [project.rulings]))
        self._read = {}
        for path, status in editable.items():
            if path in before and before[path][0] == status:
                self._read[path] = before[path]
            elif status[0] <= _LARGEST_HELD:
                with suppress(OSError):  # Whatever needs the file says why it cannot be read.
                    content = path.read_bytes()
                    self._read[path] = status, content, hashlib.sha256(os.fsencode(path) + content).digest()
        self.contents = {path: content for path, (_, content, _) in self._read.items()}
        self.design = [digest for path, (*_, digest) in self._read.items() if path.suffix != ".txt"]
        self.lists = _statuses(project.cards.parent / "raw", *named_files(project))
        self.lists.pop(project.rulings or Path(), None)
        digests = b"".join(digest for _, _, digest in self._read.values())
        outside = [status for path, status in self.lists.items() if path not in self.contents]
        self.version = hashlib.sha256(digests + repr(outside).encode()).hexdigest()[:20]


def _statuses(*paths: Path) -> dict[Path, _Status]:
    found = {}
    for path in files_under(*paths):
        with suppress(OSError):  # An editor is swapping the file.
            status = path.stat()
            found[path] = status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino
    return found
