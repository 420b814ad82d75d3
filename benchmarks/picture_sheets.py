"""Sheets of pictures to name blind. Run: python benchmarks/picture_sheets.py SHEETS KEYS [--only ID …]

Each picture of the default deck and of the collections is alone in its disc, at its size on an 80 mm card,
and as coarse as it looks across a table. There are two sets, shuffled apart: `upright` and `turned`.
Groups of drawings are left out, since they always print their label.
With `--letters`, there is one set: the 26 letters, each at five turns.
"""

import argparse
import csv
import random
from dataclasses import replace
from pathlib import Path
from string import ascii_uppercase

import pypdfium2
from PIL import Image

from concombre.art.groups import group_members
from concombre.art.lettering import BODY
from concombre.deck.deck_file import DealtTheme, Deck, load_deck
from concombre.design.settings import load_settings
from concombre.library.catalogue import library_themes
from concombre.press.document import CENTRE, Document
from concombre.press.faces import Faces
from concombre.press.shapes import Group
from concombre.system.project import Project

TURNS = {"upright": (0,), "turned": (180,)}
LETTER_TURNS = (0, 45, 90, 180, 270)
COLUMNS, ROWS, DOTS_AN_INCH = 8, 6, 100


def pictured_themes(deck: Deck) -> dict[str, DealtTheme]:
    collected = {
        theme.id: DealtTheme("shape" if theme.is_shape else "drawing", theme.label, theme.art)
        for theme in library_themes()
        if theme.collections
    }
    themes = sorted((collected | dict(deck.themes)).items())
    return {name: theme for name, theme in themes if theme.art and not group_members(theme.art)}


def sheet(faces: Faces, numbered: list[tuple[int, tuple[str, int]]]) -> Image.Image:
    position = faces.position(is_captioned=False)
    width, height = position.disc + 3, position.disc + 8
    page = Document(faces.edition, "images", COLUMNS * width, ROWS * height)
    with page.page():
        for place, (number, (name, turn)) in enumerate(numbered):
            row, column = divmod(place, COLUMNS)
            x, bottom = (column + 0.5) * width, (ROWS - 1 - row) * height
            page.draw(Group((faces.theme_alone(name, position),), x, bottom + 7 + position.disc / 2, turn))
            page.text(x, bottom + 2.5, str(number), 5, BODY, align=CENTRE)
    return pypdfium2.PdfDocument(page.finish())[0].render(scale=DOTS_AN_INCH / 72).to_pil()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheets", type=Path, help="the folder of the sheets")
    parser.add_argument("keys", type=Path, help="the folder of the keys, which whoever names must not see")
    parser.add_argument("--only", nargs="+", metavar="ID", help="draw only these themes")
    parser.add_argument("--seed", default="", help="any text, to shuffle anew for another naming")
    parser.add_argument("--letters", action="store_true", help="draw the letters instead")
    options = parser.parse_args()
    project = Project.find(Path(__file__).parent.parent)
    deck = load_deck(project.cards / "deck.json")
    letters = {capital: DealtTheme("letter", capital) for capital in ascii_uppercase}
    themes = letters if options.letters else pictured_themes(deck)
    if unknown := sorted(set(options.only or ()) - set(themes)):
        parser.error(f"no single picture for {', '.join(unknown)}")
    faces = Faces.on_screen(load_settings(project), project.cards, replace(deck, themes=themes))
    names = sorted(set(options.only or themes))
    options.keys.mkdir(parents=True, exist_ok=True)
    for way, turns in ({"letters": LETTER_TURNS} if options.letters else TURNS).items():
        shown = [(name, turn) for name in names for turn in turns]
        numbered = list(enumerate(random.Random(way + options.seed).sample(shown, len(shown)), 1))
        (options.sheets / way).mkdir(parents=True, exist_ok=True)
        for number, start in enumerate(range(0, len(numbered), COLUMNS * ROWS), 1):
            drawn = sheet(faces, numbered[start : start + COLUMNS * ROWS])
            drawn.save(options.sheets / way / f"{number:02}.png")
        with (options.keys / f"{way}.csv").open("w", encoding="utf-8", newline="") as key:
            rows = [
                (n, name, themes[name].label, themes[name].art, name in deck.themes, turn)
                for n, (name, turn) in numbered
            ]
            csv.writer(key).writerows([("number", "id", "label", "art", "in_default_deck", "turn"), *rows])
    print(f"{len(names)} pictures, at each turn, in {options.sheets}")


if __name__ == "__main__":
    main()
