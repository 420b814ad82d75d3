"""How long a designer waits: for a draft, and for the preview to follow a save."""

import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from urllib.request import ProxyHandler, build_opener

from timing import run

_LABELS = ("plombier", "cimetière", "igloo", "pomme de pin", "spéléologie")


def waits(concombre: Path, project: Path) -> Iterator[tuple[str, float, float]]:
    """Each wait, its median in seconds, and its target. The project has the default deck."""
    themes = project / "cards" / "themes.csv"
    rows = themes.read_text("utf-8")
    command = (concombre, "preview", "--no-browser")
    with subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, text=True) as preview:
        try:
            address, opener, refreshes = preview.stdout.readline().strip(), build_opener(ProxyHandler({})), []
            opener.open(address).read()
            for number, label in enumerate(_LABELS):
                rows += f"new-{number},text,{label},,\n"
                themes.write_text(rows, "utf-8")
                start = time.perf_counter()
                assert f'id="theme-new-{number}"' in opener.open(address).read().decode()
                refreshes.append(time.perf_counter() - start)
        finally:
            preview.terminate()
    yield "Preview, after a theme is added", median(refreshes), 1.3  # The page asks every 0.2 s.
    drafts = (run((concombre, "draft", f"new-{number}"), project).seconds for number in range(len(_LABELS)))
    yield "Draft", median(drafts), 2
