"""Art made ready to show. That takes slow libraries, so each result is cached."""

from functools import lru_cache
from hashlib import sha256

from concombre.art.groups import MEMBER_HALO, group_svg
from concombre.art.picture import Art, Picture
from concombre.system.cache import MANY, cached
from concombre.system.errors import ConcombreError
from concombre.system.fingerprints import versions

DRAWING_LIBRARIES = ("reportlab", "svglib", "pypdfium2", "pillow", "resvg-py")


@lru_cache(maxsize=1024)
def fitted(art: Art, halo: float = 0) -> Picture:
    """`halo` is the width of a white edge, as a share of the art's diameter. The square includes it."""

    def make() -> Picture:
        try:
            return _fit(art, halo)
        except Exception as error:  # The image libraries fail in many ways on a damaged file.
            raise ConcombreError(f"art '{art.name}' cannot be drawn: {error}.") from error

    inputs = sha256(art.content).hexdigest(), art.origin == "file", halo, versions(*DRAWING_LIBRARIES)
    return cached("pictures", inputs, make, MANY)


def _fit(art: Art, halo: float) -> Picture:
    if art.origin == "file":
        from concombre.art.pixels import fit_pixels

        return fit_pixels(art.content, halo)
    from concombre.art.vector import fit_vector

    if art.members:
        return fit_vector(group_svg([fitted(member, MEMBER_HALO) for member in art.members]), halo)
    return fit_vector(art.content, halo)
