"""A picture made of pixels, as a browser shows it: the right way up, and in its true colours."""

import io
import warnings
from contextlib import suppress

from PIL import Image, ImageCms, ImageOps
from pillow_heif import register_heif_opener

from concombre.art.own_files import not_a_picture
from concombre.system.translation import gettext

MAX_PIXELS = 110_000_000
"""Some phones take photos of 108 million."""
_ENOUGH = 1400
# Pillow knows more, but some of those run another program, as EPS does.
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "AVIF", "HEIF", "TIFF", "BMP")
_REDUCIBLE = ("L", "LA", "RGB", "RGBA", "CMYK")

register_heif_opener()
Image.init()


def is_photo_file(content: bytes) -> bool:
    """Whether it starts as one of the formats that we read, even if the rest is damaged."""
    recognisers = (Image.OPEN[name][1] for name in _FORMATS)
    return any(recognises(content[:16]) for recognises in recognisers if recognises)


def open_photo(content: bytes, most_pixels: int = MAX_PIXELS) -> Image.Image:
    """Only its header is read."""
    if not is_photo_file(content):
        raise not_a_picture()
    too_large = gettext("it has more than {most} million pixels", most=MAX_PIXELS // 10**6)
    try:
        with warnings.catch_warnings(action="ignore"):  # Of its size, or of a camera's faulty notes.
            opened = Image.open(io.BytesIO(content), formats=_FORMATS)
    except Image.DecompressionBombError as error:
        raise ValueError(too_large) from error
    except Exception as error:  # Each decoder has its own ways to fail.
        raise _damaged() from error
    if opened.width * opened.height > most_pixels:
        raise ValueError(too_large)
    return opened


def as_shown(opened: Image.Image, may_shrink: bool = True, enough: int = _ENOUGH) -> Image.Image:
    """In sRGB, with transparency. If it may shrink, its shorter side is less than twice `enough`."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = _decoded(opened, enough if may_shrink else max(opened.size))
            ImageOps.exif_transpose(image, in_place=True)
    except Exception as error:
        raise _damaged() from error
    plain = image.convert("RGBA")
    if profile := opened.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError, OSError):  # A browser too ignores a profile that it cannot use.
            true = _in_srgb(image, profile)
            true.putalpha(plain.getchannel("A"))
            plain = true
    plain.info.clear()
    return plain


def _decoded(opened: Image.Image, enough: int) -> Image.Image:
    """It is shrunk before any other work. A JPEG is not even decoded at its full size."""
    opened.draft(None, (enough, enough))
    image = opened
    if image.mode.startswith("I"):  # Converting 16-bit grey clips it to white.
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    if image.mode not in _REDUCIBLE or "transparency" in image.info:
        image = image.convert("RGBA")
    return image.reduce(max(1, min(image.size) // enough))


def _damaged() -> ValueError:
    return ValueError(gettext("its file is damaged or cut short. Copy or export it again"))


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    mode = {"CMYK": "CMYK", "L": "L", "LA": "L", "1": "L"}.get(image.mode, "RGB")
    source = image if image.mode == mode else image.convert("RGBA").convert(mode)
    converted = ImageCms.profileToProfile(
        source, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode="RGB"
    )
    assert converted is not None
    return converted
