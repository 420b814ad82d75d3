"""Put the page together: as one file, or as a site that a phone installs."""

import hashlib
import json
import re
from base64 import b64encode
from pathlib import Path

from concombre.deck.design import Design
from concombre.deck.update import kept_deck, next_deck
from concombre.files.atomic import write_bytes, write_text
from concombre.files.project import Project
from concombre.page.cards import cards_block
from concombre.page.content import credit_items, page_data, themes_block
from concombre.page.icon import icon_png
from concombre.page.modules import game_block, import_map
from concombre.page.packing.blocks import json_element
from concombre.press.faces import Faces
from concombre.referee.judge import Judge
from concombre.sources.manifest import package_file

_WEB = Path(__file__).parent / "web"
_STYLES = ("base", "controls", "verdict", "views")
FONT = "font_fredoka_one/files/FredokaOne-Regular.ttf"
_ICON_SIDES = (180, 192, 512)
_DATA_START = '<script type="application/json" id="data">'
_PAPER = "#fffaf0"


def page_html(words: str, project: Project, design: Design, judge: Judge) -> str:
    """The single file. `words` comes from `packing`; the judge gives the rulings."""
    # The browser runs the scripts while it reads on, so the words come last, and the index before them.
    header, index, blocks = words.split("\n", 2)
    faces = Faces.on_screen(design.settings, project.cards, next_deck(kept_deck(project), design))
    slots = {
        "head": _head(),
        "rules": _markup("rules.html").replace("<!-- slot:credits -->\n", _in_ascii(credit_items())),
        "body": "".join(
            [
                json_element("data", page_data(design, judge.rulings, project.cards)),
                f"{header}\n{index}\n<script>\n{_read('boot.js')}</script>\n",
                blocks,
                themes_block(design, project.cards),
                cards_block(faces),
                game_block("", ""),
            ]
        ),
    }
    return re.sub(r"<!-- slot:(\w+) -->\n", lambda slot: slots[slot[1]], _markup("index.html"))


def write_page(path: Path, html: str) -> None:
    write_text(path, html)


def write_site(folder: Path, html: str) -> list[Path]:
    """The same page with a manifest, icons and a service worker. Gives the files written."""
    files = {f"icon-{side}.png": icon_png(side) for side in _ICON_SIDES} | {
        "manifest.webmanifest": _manifest()
    }
    worker = _read("worker.js")
    version = hashlib.sha256(b"".join([html.encode(), worker.encode(), *files.values()])).hexdigest()[:16]
    links = (
        f'<link rel="manifest" href="manifest.webmanifest" data-version="{version}">\n'
        '<link rel="apple-touch-icon" href="icon-180.png">\n'
        '<meta name="apple-mobile-web-app-title" content="Concombre">\n'
    )
    files["index.html"] = html.replace("</head>", f"{links}</head>", 1).encode()
    data = html[html.index(_DATA_START) : html.rindex("</body>")]
    digest = b64encode(hashlib.sha256(data.encode()).digest()).decode()
    site = {
        "version": version,
        "files": [*files],
        "data": {"start": _DATA_START, "length": len(data.encode("utf-16-le")) // 2, "hash": digest},
    }
    # Written last: a new worker is what makes phones fetch the rest.
    files["worker.js"] = f"const SITE = {json.dumps(site)};\n{worker}".encode()
    for name, content in files.items():
        write_bytes(folder / name, content)
    return [folder / name for name in files]


def _read(name: str) -> str:
    return (_WEB / name).read_text(encoding="utf-8")


def _markup(name: str) -> str:
    """An HTML file, with the spaces that French puts by some punctuation made unbreakable."""
    return _in_ascii(re.sub(r"(?<=«) | (?=[»:;?!·][\s<\".,])", "\u00a0", _read(name)))


def _in_ascii(html: str) -> str:
    """One other character makes the browser hold megabytes of the page in 16 bits, and start later."""
    return html.encode("ascii", "xmlcharrefreplace").decode("ascii")


def _head() -> str:
    font = b64encode(package_file("fredoka", FONT).read_bytes()).decode()
    styles = "".join(_read(f"styles/{name}.css") for name in _STYLES)
    return (
        f'<link rel="icon" href="data:image/png;base64,{b64encode(icon_png(64)).decode()}">\n'
        f'<style>\n@font-face {{ font-family: "Fredoka One"; src: url(data:font/ttf;base64,{font}); }}\n'
        f"{styles}</style>\n"
        f"{import_map()}"
    )


def _manifest() -> bytes:
    icons = [
        {"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
        for side in _ICON_SIDES[1:]
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": "Concombre\u00a0: l’arbitre",
        "short_name": "Concombre",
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
