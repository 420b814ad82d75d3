"""Art made ready to show. That takes slow libraries, so each result is remembered between runs."""

import json
from functools import cache, lru_cache

from concombre.art.picture import Art, Picture
from concombre.system.errors import ConcombreError
from concombre.system.fingerprints import fingerprint
from concombre.system.memo import remembered

_LIBRARIES = ("reportlab", "svglib", "pypdfium2", "pillow", "resvg-py")
_CODE = ("fitting", "picture", "circle", "vector", "pixels", "own_svg", "photos")


@lru_cache(maxsize=1024)
def fitted(art: Art, halo: float = 0) -> Picture:
    """`halo` is the width of a white edge, as a share of the art's diameter. The square includes it."""

    def make() -> bytes:
        try:
            picture = _fit(art, halo)
        except Exception as error:  # The image libraries fail in many ways on a damaged file.
            raise ConcombreError(f"art '{art.name}' cannot be drawn: {error}.") from error
        return f"{json.dumps([picture.uri, picture.operators, picture.is_photo])}\n".encode() + picture.pixels

    made_from = f"{_recipe()} {art.origin == 'file'} {halo} ".encode() + art.content
    head, _, pixels = remembered("pictures", made_from, make).partition(b"\n")
    uri, operators, is_photo = json.loads(head)
    return Picture(uri, operators, pixels, is_photo)


def _fit(art: Art, halo: float) -> Picture:
    if art.origin == "file":
        from concombre.art.pixels import fit_pixels

        return fit_pixels(art.content, halo)
    from concombre.art.vector import fit_vector

    return fit_vector(art.content, halo)


@cache
def _recipe() -> str:
    return fingerprint([], [f"art/{name}.py" for name in _CODE], _LIBRARIES)
