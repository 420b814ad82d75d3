"""A PNG or a JPEG as a browser shows it: the right way up, and in its true colours."""

import io
import warnings
from contextlib import suppress

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

MAX_PIXELS = 50_000_000
_ENOUGH = 1400
_TOO_LARGE = f"it has more than {MAX_PIXELS // 10**6} million pixels"


def is_photo_file(content: bytes) -> bool:
    return content.startswith((b"\x89PNG", b"\xff\xd8"))


def open_photo(content: bytes, most_pixels: int = MAX_PIXELS) -> Image.Image:
    """Only its header is read."""
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            opened = Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "GIF", "WEBP"])
    except Image.DecompressionBombError as error:
        raise ValueError(_TOO_LARGE) from error
    except UnidentifiedImageError as error:
        raise ValueError("its pixels are damaged, or are not a PNG or a JPEG") from error
    if opened.width * opened.height > most_pixels:
        raise ValueError(_TOO_LARGE)
    return opened


def as_shown(opened: Image.Image, may_shrink: bool = True) -> Image.Image:
    """In sRGB, with transparency, and if it may, with no more pixels than a card could use."""
    if may_shrink:
        opened.draft(None, (_ENOUGH, _ENOUGH))
    image = ImageOps.exif_transpose(opened)
    if image.mode.startswith("I"):  # Converting 16-bit grey clips it to white.
        image = image.point(lambda level: level / 257).convert("L")
    plain = image.convert("RGBA")
    if profile := opened.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError, OSError):  # A browser too ignores a profile that it cannot use.
            true = _in_srgb(image, profile)
            true.putalpha(plain.getchannel("A"))
            plain = true
    plain.info.clear()
    return plain.reduce(max(1, min(plain.size) // _ENOUGH)) if may_shrink else plain


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    mode = {"CMYK": "CMYK", "L": "L", "LA": "L", "1": "L"}.get(image.mode, "RGB")
    source = image if image.mode == mode else image.convert("RGBA").convert(mode)
    converted = ImageCms.profileToProfile(
        source, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode="RGB"
    )
    assert converted is not None
    return converted
