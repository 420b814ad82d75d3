"""A designer's own file, which prints as pixels: a drawing is fitted whole, and a photo fills its circle."""

import base64
import io
import math
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageOps

from concombre.art.circle import circle_around, inked
from concombre.art.photos import as_shown, is_photo_file, open_photo
from concombre.art.picture import DOTS_A_MILLIMETRE, Picture

_PRINTED = 720  # The largest picture on the largest card then has 300 dots an inch.
_ON_SCREEN, _ON_SCREEN_WITH_HALO = 288, 480  # Art with a halo is a category's, which fills a back.
_WORKED_AT = 1600
_COLOURS_OF_A_PHOTO = 2000
_THEME_QUALITIES = (85, 75, 65, 55, 45, 35)
_BACK_QUALITY = 92  # The eye cannot tell it from the original, and a reprinted back must match the old ones.
# Thirty photos of this weight make a kit that can be sent by e-mail. A very wide one may weigh more.
_JPEG_BYTES, _BYTES_A_PIXEL = 30_000, 0.11
_JPEG_BLOCK = 16
_WHITE, _CLEAR = (255, 255, 255, 255), (255, 255, 255, 0)


class _Source(NamedTuple):
    image: Image.Image
    subject: Image.Image
    """The image less its blank margins."""
    has_ground: bool
    file_size: tuple[int, int]
    shrunk_by: float
    """How many of the file's pixels make one of the image's. 0 if the file has none."""


def fit_pixels(content: bytes, halo: float) -> Picture:
    source = _read_photo(content) if is_photo_file(content) else _read_svg(content)
    is_photo = source.has_ground or _is_framed_photo(source.subject)
    side = round(_PRINTED / (1 + 2 * halo))
    if is_photo:
        square = ImageOps.fit(source.subject, (side, side), Image.Resampling.LANCZOS)
        diameter = min(source.subject.size)
    else:
        square, diameter = _around_the_subject(source, side)
    cut_out = square.copy()
    cut_out.putalpha(ImageChops.multiply(square.getchannel("A"), _disc(side)))
    if halo:
        cut_out = _with_halo(cut_out, (_PRINTED - side) // 2)
    if is_photo and not halo:
        printed = _saved(_on_white(square).convert("RGB"), "JPEG", quality=88)
    else:
        printed = _saved(cut_out, "PNG", compress_level=3)
    qualities: tuple[int, ...] = ()
    # A JPEG has no transparency, which a halo round a cut-out needs. Art with no halo always lies on white.
    if is_photo or (_has_many_colours(square) and (not halo or is_opaque(square))):
        qualities = (_BACK_QUALITY,) if halo else _THEME_QUALITIES
    small = cut_out.resize([_ON_SCREEN_WITH_HALO if halo else _ON_SCREEN] * 2, Image.Resampling.LANCZOS)
    webp = base64.b64encode(_saved(small, "WEBP", quality=75)).decode("ascii")
    return Picture(
        f"data:image/webp;base64,{webp}",
        pixels=printed,
        jpeg_qualities=qualities,
        is_photo=is_photo,
        file_size=source.file_size,
        file_pixels_across=diameter * source.shrunk_by,
    )


@lru_cache(maxsize=256)
def lightened(picture: Picture, millimetres: int) -> bytes:
    """Its `pixels`, with no more than that width needs. A kit holds each picture a dozen times."""
    image = Image.open(io.BytesIO(picture.pixels)).convert("RGBA")
    side = min(image.width, math.ceil(millimetres * DOTS_A_MILLIMETRE))
    image = image.resize((side, side), Image.Resampling.LANCZOS)
    if not picture.jpeg_qualities:
        return _saved(image, "PNG", compress_level=1)
    image = _on_white(image).convert("RGB")
    # The corners never show, and the blocks of a JPEG cost nothing once they are blank.
    for x, y in product(range(0, side, _JPEG_BLOCK), repeat=2):
        if math.hypot(x + (_JPEG_BLOCK - side) / 2, y + (_JPEG_BLOCK - side) / 2) > side / 2 + _JPEG_BLOCK:
            image.paste("white", (x, y, x + _JPEG_BLOCK, y + _JPEG_BLOCK))
    for quality in picture.jpeg_qualities:  # A busy photo costs the most, and hides a lower quality the best.
        # By default, a JPEG also blurs the edges between colours.
        options = {"subsampling": 0} if quality == _BACK_QUALITY else {"optimize": True}
        jpeg = _saved(image, "JPEG", quality=quality, **options)
        if len(jpeg) <= max(_JPEG_BYTES, _BYTES_A_PIXEL * side**2):
            break
    return jpeg


def _read_photo(content: bytes) -> _Source:
    opened = open_photo(content)
    longer = max(opened.size)
    subject = _subject(image := as_shown(opened))
    if max(image.size) < longer and max(subject.size) < _PRINTED:  # Wide margins left it too few pixels.
        image = as_shown(open_photo(content), enough=min(image.size) * _PRINTED // max(subject.size))
        subject = _subject(image)
    shrunk_by = longer / max(image.size)
    upright_size = round(image.width * shrunk_by), round(image.height * shrunk_by)
    return _Source(image, subject, has_ground(image), upright_size, shrunk_by)


def _read_svg(content: bytes) -> _Source:
    from concombre.art.own_svg import draw_svg

    image, wrapped_size = draw_svg(content, _PRINTED)
    subject = _subject(image)
    shrunk_by = max(wrapped_size) / max(subject.size)
    return _Source(image, subject, has_ground=False, file_size=wrapped_size, shrunk_by=shrunk_by)


def _subject(image: Image.Image) -> Image.Image:
    return image.crop(inked(_on_white(image)).getbbox())


def _on_white(image: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, _WHITE), image)


def is_opaque(image: Image.Image) -> bool:
    return image.getchannel("A").getextrema() == (255, 255)


def has_ground(image: Image.Image) -> bool:
    """Whether it is opaque, with colour along most of its edge, unlike a scan or a drawing on white."""
    ink = inked(image.resize((64, 64), Image.Resampling.NEAREST))
    edge = ink.histogram()[1] - ink.crop((1, 1, 63, 63)).histogram()[1]
    return is_opaque(image) and edge > 0.5 * 4 * 63


def _is_framed_photo(subject: Image.Image) -> bool:
    """Whether what lies within its blank margins is a full rectangle of many colours."""
    return has_ground(_sample(subject)) and _has_many_colours(subject)


def _has_many_colours(image: Image.Image) -> bool:
    return _sample(image).getcolors(_COLOURS_OF_A_PHOTO) is None


def _sample(image: Image.Image) -> Image.Image:
    return image.resize((130, 130), Image.Resampling.NEAREST).crop((1, 1, 129, 129))


def _around_the_subject(source: _Source, side: int) -> tuple[Image.Image, int]:
    """The square round its smallest circle, and how many of the image's pixels lie across that."""
    image, subject, shrunk_by = source.image, source.subject, 1.0
    if max(subject.size) > _WORKED_AT:
        image, shrunk_by = ImageOps.contain(subject, (_WORKED_AT, _WORKED_AT)), max(subject.size) / _WORKED_AT
    x, y, radius = circle_around(inked(_on_white(image)))
    left, top, width = round(x - radius), round(y - radius), math.ceil(2 * radius)
    square = Image.new("RGBA", (width, width), _WHITE if is_opaque(image) else _CLEAR)
    square.paste(image, (-left, -top))
    return square.resize((side, side), Image.Resampling.LANCZOS), round(width * shrunk_by)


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
