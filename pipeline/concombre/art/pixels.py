"""A designer's own file, which prints as pixels: a drawing is fitted whole, and a photo fills its circle."""

import base64
import io
import math

from PIL import Image, ImageChops, ImageDraw, ImageOps

from concombre.art.circle import circle_around, inked
from concombre.art.photos import as_shown, is_photo_file, open_photo
from concombre.art.picture import Picture

_PRINTED = 720  # The largest picture on the largest card then has 300 dots an inch.
_ON_SCREEN, _ON_SCREEN_WITH_HALO = 288, 480  # Art with a halo is a category's, which fills a back.
_WORKED_AT = 1600
_COLOURS_OF_A_PHOTO = 2000
_WHITE, _CLEAR = (255, 255, 255, 255), (255, 255, 255, 0)


def fit_pixels(content: bytes, halo: float) -> Picture:
    if is_photo_file(content):
        image = as_shown(open_photo(content))
        has_ground = _has_ground(image)
    else:
        from concombre.art.own_svg import draw_svg

        image, has_ground = draw_svg(content, _PRINTED), False
    subject = image.crop(inked(_on_white(image)).getbbox())
    is_photo = has_ground or _is_framed_photo(subject)
    side = round(_PRINTED / (1 + 2 * halo))
    if is_photo:
        square = ImageOps.fit(subject, (side, side), Image.Resampling.LANCZOS)
    else:
        square = _around_the_subject(image, side)
    cut_out = square.copy()
    cut_out.putalpha(ImageChops.multiply(square.getchannel("A"), _disc(side)))
    if halo:
        cut_out = _with_halo(cut_out, (_PRINTED - side) // 2)
    if is_photo and not halo:
        printed = _saved(_on_white(square).convert("RGB"), "JPEG", quality=88)
    else:
        printed = _saved(cut_out, "PNG", compress_level=3)
    small = cut_out.resize([_ON_SCREEN_WITH_HALO if halo else _ON_SCREEN] * 2, Image.Resampling.LANCZOS)
    webp = base64.b64encode(_saved(small, "WEBP", quality=75)).decode("ascii")
    return Picture(f"data:image/webp;base64,{webp}", pixels=printed, is_photo=is_photo)


def _on_white(image: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, _WHITE), image)


def _is_opaque(image: Image.Image) -> bool:
    return image.getchannel("A").getextrema() == (255, 255)


def _has_ground(image: Image.Image) -> bool:
    """Whether it is opaque, with colour along most of its edge, unlike a scan or a drawing on white."""
    ink = inked(image.resize((64, 64), Image.Resampling.NEAREST))
    edge = ink.histogram()[1] - ink.crop((1, 1, 63, 63)).histogram()[1]
    return _is_opaque(image) and edge > 0.5 * 4 * 63


def _is_framed_photo(subject: Image.Image) -> bool:
    """Whether what lies within its blank margins is a full rectangle of many colours."""
    sample = subject.resize((130, 130), Image.Resampling.NEAREST).crop((1, 1, 129, 129))
    return _has_ground(sample) and sample.getcolors(_COLOURS_OF_A_PHOTO) is None


def _around_the_subject(image: Image.Image, side: int) -> Image.Image:
    subject = image.crop(inked(_on_white(image)).getbbox())
    if max(subject.size) > _WORKED_AT:
        image = ImageOps.contain(subject, (_WORKED_AT, _WORKED_AT))
    x, y, radius = circle_around(inked(_on_white(image)))
    left, top, width = round(x - radius), round(y - radius), math.ceil(2 * radius)
    square = Image.new("RGBA", (width, width), _WHITE if _is_opaque(image) else _CLEAR)
    square.paste(image, (-left, -top))
    return square.resize((side, side), Image.Resampling.LANCZOS)


def _disc(side: int) -> Image.Image:
    large = Image.new("L", (3 * side, 3 * side))
    ImageDraw.Draw(large).ellipse((0, 0, 3 * side - 1, 3 * side - 1), fill=255)
    return large.reduce(3)


def _with_halo(image: Image.Image, width: int) -> Image.Image:
    image = ImageOps.expand(image, width, _CLEAR)
    shape = edge = image.getchannel("A")
    for step in range(48):
        reach, angle = width if step % 3 else width / 2, math.tau * step / 48
        moved = ImageChops.offset(shape, round(reach * math.cos(angle)), round(reach * math.sin(angle)))
        edge = ImageChops.lighter(edge, moved)
    halo = Image.new("RGBA", image.size, _WHITE)
    halo.putalpha(edge)
    return Image.alpha_composite(halo, image)


def _saved(image: Image.Image, kind: str, **options: int) -> bytes:
    content = io.BytesIO()
    image.save(content, kind, **options)
    return content.getvalue()
