"""A PNG or a JPEG as a browser shows it: the right way up, and in its true colours."""

import io
import warnings
from contextlib import suppress

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

MAX_PIXELS = 50_000_000
_TOO_LARGE = f"it has more than {MAX_PIXELS // 10**6} million pixels"


def is_photo_file(content: bytes) -> bool:
    return content.startswith((b"\x89PNG", b"\xff\xd8"))


def read_photo(content: bytes, enough: int | None = None) -> Image.Image:
    """In sRGB, with transparency. A JPEG may come smaller, though no smaller than `enough` each way."""
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            opened = Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "GIF", "WEBP"])
    except Image.DecompressionBombError as error:
        raise ValueError(_TOO_LARGE) from error
    except UnidentifiedImageError as error:
        raise ValueError("its pixels are damaged, or are not a PNG or a JPEG") from error
    if opened.width * opened.height > MAX_PIXELS:
        raise ValueError(_TOO_LARGE)
    if enough:
        opened.draft(None, (enough, enough))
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
    return plain


def _in_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    mode = {"CMYK": "CMYK", "L": "L", "LA": "L", "1": "L"}.get(image.mode, "RGB")
    source = image if image.mode == mode else image.convert("RGBA").convert(mode)
    converted = ImageCms.profileToProfile(
        source, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode="RGB"
    )
    assert converted is not None
    return converted
