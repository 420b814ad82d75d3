"""Pictures as the browser gets them. None is ever a designer's own file: those are sent as new pixels."""

import base64
from urllib.request import urlopen

from flask import Blueprint, Response, abort, request, send_file

from concombre.art.finding import find_art, is_own_file
from concombre.art.fitting import fitted
from concombre.art.lettering import DISPLAY, font_file
from concombre.art.picture import Art
from concombre.press.faces import Faces
from concombre.press.shapes import Group
from concombre.press.svg import TEXT_STYLE, Nodes, view_box
from concombre.studio.screens.replies import games

_HEADERS = {
    "Cache-Control": "private, max-age=86400",
    "Content-Security-Policy": "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'",
}

routes = Blueprint("pictures", __name__)


@routes.get("/police.ttf")
def font() -> Response:
    return send_file(font_file(DISPLAY), max_age=86400)


@routes.get("/dessin")
def drawing() -> Response:
    """One of our own drawings, as it is. A search shows dozens, and fitting each would keep her waiting."""
    name = request.args["art"]
    if is_own_file(name) or (art := find_art(name, games().defaults.cards)).members:
        abort(404)
    return Response(art.content, mimetype="image/svg+xml", headers=_HEADERS)


def fitted_file(art: Art) -> Response:
    with urlopen(fitted(art).uri) as data:  # A `data:` address: nothing is fetched.
        return Response(data.read(), mimetype=data.headers.get_content_type(), headers=_HEADERS)


def card_svg(faces: Faces, face: Group, prefix: str = "", style: str = "") -> str:
    """A face as one SVG. Faces in the same page need each its own `prefix`, since they share its ids."""
    number = (table := Nodes()).add(face)
    markup = f'<defs>{table.definitions()}</defs><use href="#n{number}"/>'
    markup = markup.replace(' id="', f' id="{prefix}').replace('href="#', f'href="#{prefix}')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box(faces.card)}" '
        f'style="{TEXT_STYLE};background:#fff">{style}{markup}</svg>'
    )


def card_file(faces: Faces, face: Group) -> Response:
    """An image cannot use the page's font, so it carries its own."""
    font = base64.b64encode(font_file(DISPLAY).read_bytes()).decode()
    style = (
        f'<style>@font-face {{ font-family: "Fredoka One"; src: url(data:font/ttf;base64,{font}) }}</style>'
    )
    return Response(card_svg(faces, face, style=style), mimetype="image/svg+xml", headers=_HEADERS)
