"""A picture: as it was found, and as it is shown."""

import hashlib
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

DOTS_A_MILLIMETRE = 300 / 25.4


@dataclass(frozen=True)
class Art:
    """A picture's bytes (an SVG, or a file of pixels). Two are equal when they draw the same thing."""

    name: str = field(compare=False)
    origin: Literal["openmoji", "shape", "fruit", "file", "group"] = field(compare=False)
    content: bytes = field(repr=False)
    original: bytes = field(default=b"", repr=False, compare=False)
    """The OpenMoji that `content` redraws, if it does."""
    members: tuple["Art", ...] = field(default=(), repr=False, compare=False)
    """The drawings of a group, whose `content` is theirs end to end and serves only to compare it."""

    @property
    def fingerprint(self) -> str:
        """Changes when the designer changes the picture, however it was named."""
        return hashlib.sha256(self.original or self.content).hexdigest()[:12]


class Picture(NamedTuple):
    """Art on a square, filling the circle inside it. Print uses either `operators` or `pixels`."""

    uri: str
    """For a browser: a `data:` address that refers to nothing outside itself."""
    operators: str = ""
    """PDF instructions for a square of 1 around the origin. A line such as `%ca 0.5` sets an opacity."""
    pixels: bytes = b""
    """A JPEG or a PNG, of which only the circle shows."""
    jpeg_qualities: tuple[int, ...] = ()
    """Those that a kit may use to make it lighter, the best first. With none, it stays a PNG."""
    is_photo: bool = False
    file_size: tuple[int, int] = (0, 0)
    """In pixels, if the designer's file is made of them."""
    file_pixels_across: float = 0
    """How many of that file's pixels lie across the circle."""
