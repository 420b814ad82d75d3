"""A picture, wherever it came from."""

import hashlib
from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Art:
    """A picture's bytes (SVG, PNG or JPEG). Two are equal when they draw the same thing."""

    name: str = field(compare=False)
    origin: Literal["openmoji", "shape", "fruit", "file"] = field(compare=False)
    content: bytes = field(repr=False)

    @property
    def fingerprint(self) -> str:
        """Changes when the picture does, however it was named."""
        return hashlib.sha256(self.content).hexdigest()[:12]
