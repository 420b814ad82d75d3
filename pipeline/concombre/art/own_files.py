"""Reading a designer's picture, with the images that it links to. Nothing outside the project is read."""

import re
from pathlib import Path, PureWindowsPath

MAX_ART_BYTES = 20 * 2**20
_TOO_LARGE = f"it is larger than the limit of {MAX_ART_BYTES >> 20} MB"
_LINK = re.compile(rb"""href\s*=\s*["'](?!#|data:)""")


def read_art(path: Path) -> bytes:
    content = path.read_bytes()
    # Git on Windows may change an SVG's line ends, which must not look like a new picture.
    return content.replace(b"\r\n", b"\n") if path.suffix.lower() == ".svg" else content


def read_own_file(path: Path, cards_folder: Path) -> bytes:
    """Bytes that hold the whole picture. A ValueError says what stands in the way."""
    room = MAX_ART_BYTES

    def read(file: Path) -> bytes:
        nonlocal room
        if (room := room - file.stat().st_size) < 0:
            raise ValueError(_TOO_LARGE)
        return read_art(file)

    def linked(address: str) -> bytes:
        written = PureWindowsPath(address)  # Reads both kinds of slash.
        file = path.parent.joinpath(*written.parts)
        if written.anchor or ":" in address or not _is_within(file, cards_folder):
            raise ValueError(f"it refers to '{address[:80]}', outside cards/. Embed that, or remove it")
        if not file.is_file():
            raise ValueError(f"it refers to '{address[:80]}', which is not there")
        return read(file)

    if not _is_within(path, cards_folder.resolve().parent):
        raise ValueError("it is a link to a file outside the project. Copy that file to cards/art/")
    content = read(path)
    if path.suffix.lower() != ".svg" or not _LINK.search(content):
        return content
    from concombre.art.own_svg import with_linked_images

    return with_linked_images(content, linked)


def _is_within(path: Path, folder: Path) -> bool:
    return path.resolve().is_relative_to(folder.resolve())
