"""Put the page together: as one file, or as a site that a phone installs."""

import hashlib
import json
import re
from base64 import b64encode
from collections.abc import Callable, Mapping
from html import escape
from pathlib import Path

from concombre.deck.inputs import Design
from concombre.deck.update import kept_deck, next_deck
from concombre.page.cards import cards_block
from concombre.page.content import page_data
from concombre.page.icon import icon_png
from concombre.page.modules import game_block, import_map
from concombre.page.packing.blocks import json_element
from concombre.page.rules import rules_slots
from concombre.page.themes import theme_blocks
from concombre.press.edition import Edition
from concombre.press.faces import Faces
from concombre.referee.engine import Referee
from concombre.referee.rulings import without_notes
from concombre.sources.manifest import package_file
from concombre.system.atomic import write_bytes
from concombre.system.project import Project

_WEB = Path(__file__).parent / "web"
_STYLES = ("base", "controls", "verdict", "views", "rules")
_GAME_STYLES = ("game/lobby", "game/sheets", "game/board", "game/together", "game/podium", "game/solo")
FONT = "font_fredoka_one/files/FredokaOne-Regular.ttf"
_ICON_SIDES = (180, 192, 512)
_BLOCK = "<script[^<>]*text/plain[^<>]*>([^<]*)</script"
"""The text of a packed block, however a host rewrites its tag. Python and JavaScript read this alike."""
_PAPER = "#fffaf0"


def page_html(words: Callable[[], str], project: Project, design: Design, referee: Referee) -> str:
    """The single file. The packed `words` are asked for last, as the second core may still be packing."""
    faces = Faces.on_screen(design.settings, project.cards, next_deck(kept_deck(project), design))
    edition = faces.edition
    rulings = referee.rulings if design.settings.publish_notes else without_notes(referee.rulings)
    brand = edition.example_word if edition.is_original else [edition.title]
    themes, cards = theme_blocks(design, edition, referee, project), cards_block(faces)
    # The browser runs the scripts while it reads on, so they come after the index but before the blocks.
    header, index, blocks = words().split("\n", 2)
    title = _in_ascii(escape(edition.title))
    game = _filled("game.html", {"title": title, "noun": faces.deck.category_noun})
    slots = {
        "title": title,
        "brand": _in_ascii("".join(f"<b>{escape(part)}</b>" for part in brand)),
        "head": _head(edition),
        "rules": _in_ascii(_filled("rules.html", rules_slots(edition, faces.deck, design.answers))),
        "body": "".join(
            [
                json_element("data", page_data(design, rulings, edition)),
                f"{header}\n{index}\n<script>\n{_read('boot.js')}</script>\n",
                blocks,
                themes,
                cards,
                game_block(game, _styles(_GAME_STYLES)),
            ]
        ),
    }
    return _filled("index.html", slots)


def write_site(folder: Path, html: str, edition: Edition) -> list[Path]:
    """The same page with a manifest, icons and a service worker. Gives the files written."""
    files = {f"icon-{side}.png": icon_png(edition, side) for side in _ICON_SIDES} | {
        "manifest.webmanifest": _manifest(edition.title)
    }
    worker = _read("worker.js")
    version = hashlib.sha256(b"".join([html.encode(), worker.encode(), *files.values()])).hexdigest()[:16]
    links = (
        f'<link rel="manifest" href="manifest.webmanifest" data-version="{version}">\n'
        '<link rel="apple-touch-icon" href="icon-180.png">\n'
        f'<meta name="apple-mobile-web-app-title" content="{_in_ascii(escape(edition.title))}">\n'
    )
    files["index.html"] = html.replace("</head>", f"{links}</head>", 1).encode()
    digest = b64encode(hashlib.sha256("".join(re.findall(_BLOCK, html)).encode()).digest()).decode()
    site = {"version": version, "files": [*files], "blocks": {"pattern": _BLOCK, "hash": digest}}
    # Written last: a new worker is what makes phones fetch the rest.
    files["worker.js"] = f"const SITE = {json.dumps(site)};\n{worker}".encode()
    for name, content in files.items():
        write_bytes(folder / name, content)
    return [folder / name for name in files]


def _read(name: str) -> str:
    return (_WEB / name).read_text(encoding="utf-8")


def _filled(name: str, slots: Mapping[str, str]) -> str:
    """An HTML file with each {{slot}} filled, and its spaces by French punctuation made unbreakable."""
    markup = _in_ascii(re.sub(r"(?<=«) | (?=[»:;?!·][\s<\".,])", "\u00a0", _read(name)))
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: slots[slot[1]], markup)


def _in_ascii(html: str) -> str:
    """One other character makes the browser hold megabytes of the page in 16 bits, and start later."""
    return html.encode("ascii", "xmlcharrefreplace").decode("ascii")


def _styles(names: tuple[str, ...]) -> str:
    return "".join(_read(f"styles/{name}.css") for name in names)


def _head(edition: Edition) -> str:
    font = b64encode(package_file("fredoka", FONT).read_bytes()).decode()
    return (
        f'<link rel="icon" href="data:image/png;base64,{b64encode(icon_png(edition, 64)).decode()}">\n'
        f'<style>\n@font-face {{ font-family: "Fredoka One"; src: url(data:font/ttf;base64,{font}); }}\n'
        f"{_styles(_STYLES)}</style>\n"
        f"{import_map()}"
    )


def _manifest(title: str) -> bytes:
    icons = [
        {"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
        for side in _ICON_SIDES[1:]
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": f"{title}\u00a0: l’arbitre",
        "short_name": title,
        "description": "Compte les syllabes et juge les mots, sans connexion.",
        "lang": "fr",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _PAPER,
        "theme_color": _PAPER,
        "icons": icons,
    }
    return json.dumps(manifest, indent=2).encode()
