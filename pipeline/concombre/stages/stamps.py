"""Whether an output is out of date. A stamp, kept apart from the output, says what it was made from."""

import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from concombre.files.atomic import remove_drafts, write_text
from concombre.files.project import PACKAGE, files_under

_CHUNK = 1 << 20


def fingerprint(
    inputs: Iterable[Path], code: Sequence[str] = (), packages: Sequence[str] = (), also: Sequence[str] = ()
) -> str:
    """A hash of input files and folders, parts of our own code, packages' versions and other facts."""
    import hashlib

    digest = hashlib.sha256(json.dumps([*map(_version, packages), *also]).encode())
    for name, path in _named_files([*inputs, *(PACKAGE / part for part in code)]):
        with path.open("rb") as content:
            digest.update(name.encode("utf-8", "replace") + hashlib.file_digest(content, "sha256").digest())
    return digest.hexdigest()


def _version(package: str) -> str:
    from importlib.metadata import version

    return version(package)


def sizes_and_dates(paths: Iterable[Path]) -> list[list[object]]:
    """What a look-up can afford to compare."""
    found = ((name, path.stat()) for name, path in _named_files(paths))
    return [[name, status.st_size, status.st_mtime_ns] for name, status in found]


def _named_files(paths: Iterable[Path]) -> Iterator[tuple[str, Path]]:
    """Each file with its place in the folder given, so that moving a project changes nothing."""
    for top in paths:
        for path in files_under(top):
            yield "/".join(path.parts[len(top.parts) - 1 :]), path


class Stamp:
    def __init__(self, path: Path, outputs: Sequence[Path]) -> None:
        self.path, self._outputs = path, outputs

    def read(self) -> dict[str, Any]:
        """Nothing, if the stamp is missing or damaged."""
        try:
            stamp = json.loads(self.path.read_bytes())
        except (OSError, ValueError):
            return {}
        return stamp if isinstance(stamp, dict) else {}

    def is_current(self, made_from: str) -> bool:
        """Whether the outputs were made from these inputs, and their sizes and dates have not changed."""
        stamp = self.read()
        return stamp.get("made_from") == made_from and stamp.get("outputs") == sizes_and_dates(self._outputs)

    def is_intact(self, made_from: str) -> bool:
        """The same, going by their content: slower, but it sees damage that left the dates alone."""
        stamp = self.read()
        return stamp.get("made_from") == made_from and stamp.get("checksum") == self._checksum()

    def write(self, made_from: str, **notes: object) -> None:
        outputs = {"outputs": sizes_and_dates(self._outputs), "checksum": self._checksum()}
        remove_drafts(self.path)  # A stamp is written under a lock, so any draft is a killed build's.
        write_text(self.path, json.dumps({"made_from": made_from, **outputs, **notes}))

    def _checksum(self) -> int:
        import zlib

        checksum = 0
        for path in files_under(*self._outputs):
            with path.open("rb") as content:
                while chunk := content.read(_CHUNK):
                    checksum = zlib.crc32(chunk, checksum)
        return checksum
