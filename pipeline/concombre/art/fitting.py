"""Art made ready to show. That takes slow libraries, so each result is kept in the user's cache."""

import hashlib
import json
import os
from contextlib import suppress
from functools import cache, lru_cache
from importlib.metadata import version
from pathlib import Path

from concombre.art.picture import Art, Picture
from concombre.files.errors import ConcombreError
from concombre.files.project import user_cache

_LIBRARIES = ("reportlab", "svglib", "pypdfium2", "pillow", "resvg-py")
_CODE = ("fitting", "picture", "circle", "vector", "pixels", "own_svg", "photos")
_MOST_KEPT = 3000


@lru_cache(maxsize=1024)
def fitted(art: Art, halo: float = 0) -> Picture:
    """`halo` is the width of a white edge, as a share of the art's diameter. The square includes it."""
    recipe = f"{_recipe()} {art.origin == 'file'} {halo} ".encode()
    path = user_cache() / "pictures" / hashlib.sha256(recipe + art.content).hexdigest()[:32]
    with suppress(OSError, ValueError):
        return _read(path)
    try:
        picture = _fit(art, halo)
    except ConcombreError:
        raise
    except Exception as error:  # The image libraries fail in many ways on a damaged file.
        raise ConcombreError(f"art '{art.name}' cannot be drawn: {error}.") from error
    with suppress(OSError):  # A read-only home folder only costs time.
        _keep(path, picture)
    return picture


def _fit(art: Art, halo: float) -> Picture:
    if art.origin == "file":
        from concombre.art.pixels import fit_pixels

        return fit_pixels(art.content, halo)
    from concombre.art.vector import fit_vector

    return fit_vector(art.content, halo)


@cache
def _recipe() -> str:
    code = b"".join((Path(__file__).parent / f"{name}.py").read_bytes() for name in _CODE)
    return " ".join([hashlib.sha256(code).hexdigest(), *map(version, _LIBRARIES)])


def _read(path: Path) -> Picture:
    head, _, pixels = path.read_bytes().partition(b"\n")
    uri, operators, is_photo, size = json.loads(head)
    if size != len(pixels):
        raise ValueError("cut short")
    return Picture(uri, operators, pixels, is_photo)


def _keep(path: Path, picture: Picture) -> None:
    _make_room(path.parent)
    head = json.dumps([picture.uri, picture.operators, picture.is_photo, len(picture.pixels)])
    draft = path.with_suffix(f".{os.getpid()}")
    draft.write_bytes(f"{head}\n".encode() + picture.pixels)
    draft.replace(path)


@cache
def _make_room(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for path in sorted(folder.iterdir(), key=lambda path: -path.stat().st_mtime)[_MOST_KEPT:]:
        path.unlink()
