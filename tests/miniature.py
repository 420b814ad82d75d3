"""`python -m tests.miniature …` is `concombre …` on sources of a few words, so that a build takes seconds."""

import pandas as pd

from concombre.__main__ import run
from concombre.lexicon import build
from concombre.sources.readers import Readers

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


def lexique():
    words = list(SOUNDS)
    return pd.DataFrame({"word": words, "phon": SOUNDS.values(), "lemma": words}).assign(
        pos="NOM", gender="m", tenses="", lemma_films=50.0, known_by=100.0, frequency=50.0
    )


def dicollecte():
    forms = [(word + ending, word) for word in SOUNDS for ending in ("", "x" if word == "bateau" else "s")]
    table = pd.DataFrame([*forms, ("Vesoul", "Vesoul")], columns=["form", "stem"])
    return table.assign(is_verb=False, is_symbol=False)


def wiktionary():
    return pd.DataFrame({"headword": ["chaton", "avionnette"], "senses": ["Petit chat.", "Petit avion."]})


def foreign():
    return pd.DataFrame({"word": ["window"], "language": "en", "rank": 1})


if __name__ == "__main__":
    from tests import miniature  # A worker can import a function of this name, but none of __main__.

    build.READERS = Readers(*(getattr(miniature, name) for name in Readers._fields))
    run()
