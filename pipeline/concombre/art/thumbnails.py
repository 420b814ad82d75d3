"""Pictures for web pages."""

import base64
import io
import re

from concombre.art.picture import Art

_PREVIEW_PIXELS = 160


def data_uri(art: Art) -> str:
    """A small image for an `<img>`, which refers to nothing outside itart."""
    if art.origin != "file":
        return _data_uri("image/svg+xml", _minified(art.content))
    from concombre.art.drawing import to_pixels

    image = io.BytesIO()
    to_pixels(art, _PREVIEW_PIXELS).quantize(128).save(image, "PNG", optimize=True)
    return _data_uri("image/png", image.getvalue())


def _minified(svg: bytes) -> bytes:
    svg = re.sub(rb'<g id="[\w-]+"/>| stroke-miterlimit="10"', b"", svg)
    svg = re.sub(rb"(\.\d\d)\d+", rb"\1", svg)
    return re.sub(rb"\s+", b" ", re.sub(rb">\s+<", b"><", svg)).strip()


def _data_uri(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode('ascii')}"
