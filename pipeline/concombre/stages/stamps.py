"""Whether an output is out of date. A stamp, kept apart from the output, says what it was made from."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from concombre.files.atomic import remove_drafts, write_text
from concombre.files.project import PACKAGE


def files_under(*paths: Path) -> list[Path]:
    """These files and all that is in these folders, but for what editors and Python leave behind."""
    found: list[Path] = []
    for path in paths:
        if path.is_dir():
            names = (inner for inner in sorted(path.iterdir()) if not inner.name.startswith((".", "~$")))
            found += files_under(*(inner for inner in names if inner.name != "__pycache__"))
        elif path.is_file():
            found.append(path)
    return found


def fingerprint(
    inputs: Iterable[Path], code: Sequence[str] = (), packages: Sequence[str] = (), also: Sequence[str] = ()
) -> str:
    """A hash of input files, parts of our own code, packages' versions and other fingerprints."""
    import hashlib
    from importlib.metadata import version

    digest = hashlib.sha256(" ".join([*map(version, packages), *also]).encode())
    for path in files_under(*inputs, *(PACKAGE / part for part in code)):
        with path.open("rb") as content:
            digest.update(
                path.name.encode("utf-8", "replace") + hashlib.file_digest(content, "sha256").digest()
            )
    return digest.hexdigest()


def sizes_and_dates(paths: Iterable[Path]) -> list[list[int]]:
    """What a look-up can afford to compare."""
    return [[status.st_size, status.st_mtime_ns] for status in map(Path.stat, files_under(*paths))]


class Stamp:
    def __init__(self, path: Path, outputs: Sequence[Path]) -> None:
        self._path, self._outputs = path, outputs

    def read(self) -> dict[str, Any]:
        """Nothing, if the stamp is missing or damaged."""
        try:
            stamp = json.loads(self._path.read_bytes())
        except (OSError, ValueError):
            return {}
        return stamp if isinstance(stamp, dict) else {}

    def is_current(self, made_from: str) -> bool:
        """Whether the outputs were made from these inputs, and have not been touched since."""
        stamp = self.read()
        return stamp.get("made_from") == made_from and stamp.get("outputs") == sizes_and_dates(self._outputs)

    def write(self, made_from: str, **notes: object) -> None:
        stamp = {"made_from": made_from, "outputs": sizes_and_dates(self._outputs), **notes}
        remove_drafts(self._path)  # A stamp is written under a lock, so any draft is a killed build's.
        write_text(self._path, json.dumps(stamp))
