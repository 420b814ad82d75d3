"""The kit of a deck made of a folder's photos. Run: python benchmarks/photo_kit.py PHOTOS [SETTING …]

Each SETTING is a line of `deck.toml`, such as "themes_per_front = 3".
"""

import shutil
import sys
import tempfile
from pathlib import Path

from timing import run

TARGET_MEGABYTES = 20


def main(photos: str, *settings: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        project = Path(scratch)
        art = shutil.copytree(photos, project / "cards" / "art")
        rows = [f"photo {number},art/{path.name}" for number, path in enumerate(sorted(art.iterdir()), 1)]
        (project / "cards" / "themes.csv").write_text("\n".join(["label,art", *rows]), "utf-8")
        (project / "cards" / "deck.toml").write_text("\n".join(settings), "utf-8")
        for command in ("deck", "kit"):
            took = run([sys.executable, "-m", "concombre", command], project, watch_memory=True)
            print(f"{command}: {took.seconds:.1f} s, {took.megabytes:.0f} MB of memory")
        (kit,) = (project / "build").glob("*.zip")
        print(f"{len(rows)} photos: a kit of {kit.stat().st_size / 1e6:.1f} MB, target {TARGET_MEGABYTES}")


if __name__ == "__main__":
    main(*sys.argv[1:])
