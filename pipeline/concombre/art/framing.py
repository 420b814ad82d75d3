"""A picture that the designer brings, made into a file for `cards/art/`."""

import io
from typing import NamedTuple

from PIL import Image, ImageDraw

from concombre.art.own_svg import draw_svg
from concombre.art.photos import as_shown, is_photo_file, open_photo
from concombre.art.pixels import has_ground, is_opaque

_SIDE = 1200


class Frame(NamedTuple):
    """A square. Its centre is in shares of the picture's width and height, and its side of the shorter."""

    x: float
    y: float
    side: float


def framed(content: bytes, frame: Frame | None) -> tuple[bytes, str]:
    """The file and its suffix. It holds pixels alone: no place, date or camera, and no SVG markup."""
    image = as_shown(open_photo(content)) if is_photo_file(content) else draw_svg(content, _SIDE).image
    was_opaque = is_opaque(image)
    if frame:
        side = max(1, round(frame.side * min(image.size)))
        left, top = round(frame.x * image.width - side / 2), round(frame.y * image.height - side / 2)
        image = image.crop((left, top, left + side, top + side))
    image.thumbnail((_SIDE, _SIDE), Image.Resampling.LANCZOS)
    pixels = Image.new("RGBA", image.size, (255, 255, 255, 255 * was_opaque))
    pixels.alpha_composite(image)
    # With white edges it would be fitted as a drawing, and lose her framing. Its corners never print,
    # so ink there makes it a photo.
    if frame and was_opaque and not has_ground(pixels):
        middle = pixels.width / 2
        ImageDraw.Draw(pixels).circle(
            (middle, middle), 1.52 * middle, outline="silver", width=round(middle / 2)
        )
    saved = io.BytesIO()
    if was_opaque:
        pixels.convert("RGB").save(saved, "JPEG", quality=92)
    else:
        pixels.save(saved, "PNG")
    return saved.getvalue(), ".jpg" if was_opaque else ".png"
