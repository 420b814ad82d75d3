"""Art made ready to show. That takes slow libraries, so each result is cached."""

import math
from functools import lru_cache
from hashlib import sha256

from concombre.art.groups import MEMBER_HALO, group_svg
from concombre.art.picture import DOTS_A_MILLIMETRE, Art, Picture
from concombre.system.cache import MANY, cached
from concombre.system.errors import ConcombreError
from concombre.system.fingerprints import versions
from concombre.system.translation import gettext

DRAWING_LIBRARIES = (
    "reportlab",
    "svglib",
    "pypdfium2",
    "pillow",
    "pillow-heif",
    "resvg-py",
    "coloraide",
    "cssselect2",
    "tinycss2",
)


@lru_cache(maxsize=1024)
def fitted(art: Art, halo: float = 0) -> Picture:
    """`halo` is the width of a white edge, as a share of the art's diameter. The square includes it."""

    def make() -> Picture:
        try:
            return _fit(art, halo)
        except Exception as error:  # The image libraries fail in many ways on a damaged file.
            raise cannot_be_drawn(art.name, error) from error

    inputs = sha256(art.content).hexdigest(), art.origin == "file", halo, versions(*DRAWING_LIBRARIES)
    return cached("pictures", inputs, make, MANY)


def cannot_be_drawn(name: str, cause: Exception) -> ConcombreError:
    return ConcombreError(gettext("art '{name}' cannot be drawn: {cause}.", name=name, cause=cause))


def blur_warning(art: Art, millimetres: float) -> str:
    """What to tell the designer if her file has under half the pixels that this width needs, or nothing."""
    if art.origin != "file" or not (picture := fitted(art)).file_pixels_across:
        return ""
    if (lack := millimetres * DOTS_A_MILLIMETRE / picture.file_pixels_across) <= 2:
        return ""
    return gettext(
        "art '{name}' will print blurred: it has {size} pixels, and needs about {needed}. Use a larger copy.",
        name=art.name,
        size=" × ".join(map(str, picture.file_size)),
        needed=" × ".join(str(10 * math.ceil(side * lack / 10)) for side in picture.file_size),
    )


def _fit(art: Art, halo: float) -> Picture:
    if art.origin == "file":
        from concombre.art.pixels import fit_pixels

        return fit_pixels(art.content, halo)
    from concombre.art.vector import fit_vector

    if art.members:
        return fit_vector(group_svg([fitted(member, MEMBER_HALO) for member in art.members]), halo)
    return fit_vector(art.content, halo)
