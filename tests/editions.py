"""A seaside edition on poker cards, with its own categories, art and words."""

import io
import random

from PIL import Image

from concombre.deck.inputs import load_design
from concombre.deck.update import update_deck
from concombre.system.project import Project

SETTINGS = """\
title = "Marée haute"
author = "Anne & <b>Loïc"
cards = 9
themes_per_front = 3
captions = true

[print]
card_size = [63, 88]
bleed = 3.175

[[categories]]
id = "coquillage"
art = "🐚"
colour = "#f4c7a1"

[[categories]]
id = "meduse"
label = "méduse"
art = "jellyfish"
colour = "#23407a"

[[categories]]
id = "bouee"
label = "la bouée"
art = "art/bouee.svg"
colour = "#7fd8e8"

[[categories]]
id = "ancre"
label = "l'ancre"
art = "anchor"
colour = "#2fa37c"
"""
THEMES = """\
id,kind,label,art
requin,drawing,requin,shark
voilier,drawing,voilier,sailboat
soir,drawing,coucher de soleil sur le port,art/soir.jpg
vacances,text,vacances,
sac,text,Ce qu’on met dans son <sac> & sa poche quand on part à la plage,
etoile,shape,étoile,star
lettre-n,letter,N,
lettre-p,letter,P,
"""
BUOY = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
    '<circle cx="50" cy="50" r="30" fill="none" stroke="#e02020" stroke-width="20"/></svg>'
)


def photograph(size=(400, 300)):
    image = Image.frombytes("RGB", (8, 6), random.Random(1).randbytes(144)).point(lambda level: level * 0.8)
    content = io.BytesIO()
    image.resize(size, Image.Resampling.BICUBIC).save(content, "JPEG")
    return content.getvalue()


def write_seaside(cards, settings=SETTINGS):
    (cards / "art").mkdir(parents=True, exist_ok=True)
    for name, text in (("deck.toml", settings), ("themes.csv", THEMES), ("art/bouee.svg", BUOY)):
        (cards / name).write_text(text, encoding="utf-8")
    (cards / "art" / "soir.jpg").write_bytes(photograph())


def seaside(root, settings=SETTINGS):
    """The project, its design and its deck."""
    write_seaside(root / "cards", settings)
    project = Project.find(root)
    design = load_design(project, None)
    return project, design, update_deck(project, design)
