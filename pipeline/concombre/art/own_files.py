"""Reading a designer's picture, with the images that it links to. Nothing outside the project is read."""

import re
from functools import lru_cache
from pathlib import Path, PureWindowsPath

from concombre.system.translation import gettext

MAX_ART_BYTES = 50 * 2**20
_LINK = re.compile(rb"""href\s*=\s*["'](?!#|data:)""")
_MARKUP = re.compile(rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]{0,1000}<[\0\w?!]")


def is_markup(content: bytes) -> bool:
    """Whether it starts as an SVG does, in UTF-8 or UTF-16."""
    return bool(_MARKUP.match(content))


def not_a_picture() -> ValueError:
    return ValueError(gettext("it is not a picture that can be read. Export it as PNG, JPEG or SVG"))


def read_art(path: Path) -> bytes:
    content = path.read_bytes()
    # Git on Windows may change an SVG's line ends, which must not look like a new picture.
    return (
        content.replace(b"\r\n", b"\n") if path.suffix.lower() == ".svg" and is_markup(content) else content
    )


def read_own_file(path: Path, cards_folder: Path) -> bytes:
    """Bytes that hold the whole picture. A ValueError says what stands in the way."""
    room = MAX_ART_BYTES

    def read(file: Path) -> bytes:
        nonlocal room
        if (size := file.stat().st_size) > room:
            raise ValueError(gettext("it is larger than the limit of {most} MB", most=MAX_ART_BYTES >> 20))
        room -= size
        return read_art(file)

    def linked(address: str) -> bytes:
        written = PureWindowsPath(address)  # Reads both kinds of slash.
        file = path.parent.joinpath(*written.parts)
        if written.anchor or ":" in address or not _is_within(file, cards_folder):
            raise ValueError(
                gettext(
                    "it refers to '{address}', outside cards/. Embed that, or remove it", address=address[:80]
                )
            )
        if not file.is_file():
            raise ValueError(gettext("it refers to '{address}', which is not there", address=address[:80]))
        return read(file)

    if not _is_within(path, cards_folder.resolve().parent):
        raise ValueError(gettext("it is a link to a file outside the project. Copy that file to cards/art/"))
    content = read(path)
    if not is_markup(content) or not _LINK.search(content):
        return _held_once(content)
    from concombre.art.own_svg import with_linked_images

    return with_linked_images(content, linked)


@lru_cache(maxsize=256)
def _held_once(content: bytes) -> bytes:
    """Equal bytes that were read before, if any. Each PDF of a kit reads every photo again."""
    return content


def _is_within(path: Path, folder: Path) -> bool:
    return path.resolve().is_relative_to(folder.resolve())
