"""Small pictures, and how they print."""

import io

import numpy as np

from concombre.art.finding import find_art
from concombre.press.document import Document
from concombre.press.faces import image
from tests.paper import Page, edition

RED_DISC = '<circle cx="50" cy="50" r="20" fill="#ff0000"/>'
RIM = '<circle cx="50" cy="50" r="49" fill="none" stroke="#000" stroke-width="2"/>'


def svg(body, before=""):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'{before}<svg {names} viewBox="0 0 100 100">{body}</svg>'.encode()


def saved(picture, kind="PNG", **options):
    content = io.BytesIO()
    picture.save(content, kind, **options)
    return content.getvalue()


def own(folder, name, content):
    (folder / "art" / name).write_bytes(content)
    return find_art(f"art/{name}", folder)


def on_paper(art):
    """The colours of the art, printed alone: 200 by 200."""
    document = Document(edition(), "essai", 40, 40)
    with document.page():
        document.draw(image(art, 20, 20, 40))
    return np.asarray(Page(document.finish(), dots=20).image.resize((200, 200)), int)
