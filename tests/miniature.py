"""`python -m tests.miniature …` is `concombre …` on sources of a few words, so that a build takes seconds."""

import pandas as pd

from concombre.__main__ import run
from concombre.lexicon import material, merge
from concombre.stages import lexicon_steps

SOUNDS = {
    "avion": "avj§",
    "aviateur": "avjat9R",
    "bateau": "bato",
    "chat": "Sa",
    "chaton": "Sat§",
    "concombre": "k§k§bR",
    "mer": "mER",
    "samedi": "sam°di",
}


def read_sources():
    words = list(SOUNDS)
    lexique = pd.DataFrame({"word": words, "phon": SOUNDS.values(), "lemma": words}).assign(
        pos="NOM", tenses="", lemma_films=50.0, known_by=100.0, frequency=50.0
    )
    forms = [(word + ending, word) for word in words for ending in ("", "x" if word == "bateau" else "s")]
    dicollecte = pd.DataFrame([*forms, ("Vesoul", "Vesoul")], columns=["form", "stem"])
    wiktionary = pd.DataFrame(
        {"headword": ["chaton", "avionnette"], "senses": ["Petit chat.", "Petit avion."]}
    )
    foreign = pd.DataFrame({"word": ["window"], "language": "en", "rank": 1})
    return merge.Sources(lexique, dicollecte.assign(is_verb=False, is_symbol=False), wiktionary, foreign)


def gather_material():
    merge.read_sources = read_sources
    return material.gather_material()


if __name__ == "__main__":
    from tests import miniature  # A worker can import a function of this name, but none of __main__.

    lexicon_steps.gather_material = miniature.gather_material
    run()
