"""Whether an output is out of date. A stamp, kept apart from the output, says what it was made from."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from concombre.system.fingerprints import sizes_and_dates
from concombre.system.project import files_under

_CHUNK = 1 << 20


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
        from concombre.system.atomic import remove_leftovers, write_text  # A look-up only reads.

        outputs = {"outputs": sizes_and_dates(self._outputs), "checksum": self._checksum()}
        remove_leftovers(self.path)  # A stamp is written under a lock, so any draft is a killed build's.
        write_text(self.path, json.dumps({"made_from": made_from, **outputs, **notes}))

    def _checksum(self) -> int:
        import zlib

        checksum = 0
        for path in files_under(*self._outputs):
            with path.open("rb") as content:
                while chunk := content.read(_CHUNK):
                    checksum = zlib.crc32(chunk, checksum)
        return checksum
