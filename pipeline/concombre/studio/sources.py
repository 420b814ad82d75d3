"""A project's files as they stand now, and their version: the hash that each edit must carry."""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from concombre.design.source_files import named_files
from concombre.system.project import Project, files_under

_TEXT_SUFFIXES = (".txt", ".csv", ".toml", ".json")


class Status(NamedTuple):
    size: int
    modified: int
    changed: int
    inode: int


class _File(NamedTuple):
    status: Status
    text: bytes | None
    digest: bytes


class Sources:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._files: dict[Path, _File] = {}
        self.texts: dict[Path, bytes] = {}
        """The content of those that the studio may rewrite. It only ever adds pictures."""
        self.design_digests: list[bytes] = []
        """Of those that decide the cards: all but the themes' words."""
        self.lists: dict[Path, Status] = {}
        """What the lexicon and the proofs rest on: the lists of `raw/`, and the vocabulary."""
        self.version = ""

    def is_editable(self, path: Path) -> bool:
        return path == self._project.rulings or self._project.cards in path.parents

    def look(self) -> None:
        """Catch up with the disk. A file is read again only if its size or its dates have changed."""
        project, known = self._project, self._files
        rulings = [project.rulings] if project.rulings else []
        self._files = files = {
            path: known[path] if path in known and known[path].status == status else _read(path, status)
            for path, status in _statuses(project.cards, *rulings).items()
        }
        self.texts = {path: file.text for path, file in files.items() if file.text is not None}
        self.design_digests = [file.digest for path, file in files.items() if path.suffix != ".txt"]
        lists = _statuses(project.cards.parent / "raw", *named_files(project))
        self.lists = {path: status for path, status in lists.items() if path not in rulings}
        others = repr([status for path, status in lists.items() if path not in files]).encode()
        self.version = hashlib.sha256(b"".join(file.digest for file in files.values()) + others).hexdigest()


def _read(path: Path, status: Status) -> _File:
    """A text is known by its content, so that one which is put back has its old version again."""
    text = None
    with suppress(OSError):  # Whatever needs the file says why it cannot be read.
        text = path.read_bytes() if path.suffix.lower() in _TEXT_SUFFIXES else None
    return _File(
        status, text, hashlib.sha256(repr((path, status if text is None else text)).encode()).digest()
    )


def _statuses(*paths: Path) -> dict[Path, Status]:
    found = {}
    for path in files_under(*paths):
        with suppress(OSError):  # An editor is swapping the file.
            status = path.stat()
            found[path] = Status(status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino)
    return found
