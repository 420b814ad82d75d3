"""Whether an output is out of date. A stamp, kept apart from the output, says what it was made from."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from concombre.system.fingerprints import sizes_and_dates


class Stamp:
    def __init__(self, path: Path, outputs: Sequence[Path]) -> None:
        self.path, self._outputs = path, outputs

    def read(self) -> dict[str, Any]:
        """What was written, or nothing if the stamp is missing or damaged."""
        try:
            stamp = json.loads(self.path.read_bytes())
        except (OSError, ValueError):
            return {}
        return stamp if isinstance(stamp, dict) else {}

    def is_current(self, made_from: str) -> bool:
        """Whether the outputs were made from these inputs, and have not been touched since."""
        return self.read().get("made_from") == made_from and self.is_untouched()

    def is_untouched(self) -> bool:
        """Whether the outputs still have the sizes and dates that they were written with."""
        return self.read().get("outputs") == sizes_and_dates(self._outputs)

    def write(self, made_from: str, **notes: object) -> None:
        from concombre.system.atomic import remove_leftovers, write_text  # A look-up only reads.

        remove_leftovers(self.path)  # A stamp is written under a lock, so any leftover is a killed build's.
        outputs = sizes_and_dates(self._outputs)
        write_text(self.path, json.dumps({"made_from": made_from, "outputs": outputs, **notes}))
