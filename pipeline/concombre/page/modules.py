"""The page's scripts, inlined as they are written, with no bundler.

The referee's modules are the `data:` addresses of an import map. The game's are packed in a block with its
markup and styles, and so cost nothing until a game is opened: `web/scripts/game_files.js` reads it.
"""

import json
import re
from pathlib import Path

from concombre.page.content import as_url_text
from concombre.page.packing.blocks import block, script_json

_SCRIPTS = Path(__file__).parent / "web" / "scripts"
_GAME_FOLDERS = ("#page/play/", "#page/game_ui/")
_STATIC_IMPORT = re.compile(r'from "(#page/[^"]+)"')


def import_map() -> str:
    """Its `data-first` names the modules that the first verdict needs, which `boot.js` loads side by side."""
    sources = {name: source for name, source in _sources().items() if not name.startswith(_GAME_FOLDERS)}
    first = ["#page/main.js"]
    for name in first:
        first += [other for other in _STATIC_IMPORT.findall(sources[name]) if other not in first]
    addresses = {name: f"data:text/javascript,{as_url_text(source)}" for name, source in sources.items()}
    content = script_json({"imports": addresses})
    return f'<script type="importmap" data-first="{" ".join(first)}">{content}</script>\n'


def game_block(markup: str, styles: str) -> str:
    modules = {name: source for name, source in _sources().items() if name.startswith(_GAME_FOLDERS)}
    content = {"markup": markup, "styles": styles, "modules": modules}
    return block("game", json.dumps(content, ensure_ascii=False))


def _sources() -> dict[str, str]:
    paths = {f"#page/{path.relative_to(_SCRIPTS).as_posix()}": path for path in _SCRIPTS.rglob("*.js")}
    return {name: paths[name].read_text(encoding="utf-8") for name in sorted(paths)}
