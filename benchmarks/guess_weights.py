"""Fit the weights of answers/guessing.py: python benchmarks/guess_weights.py

Each theme of the library is guessed with its own list hidden, and a logistic regression finds what each
sign is worth. Some themes are guessed from their label alone, and some from a few answers too.
"""

from pathlib import Path
from random import Random

import numpy as np
from logistic import fit

from concombre.answers.guessing import Guesser
from concombre.answers.word_associations import Signs
from concombre.library.catalogue import library_themes
from concombre.opening import open_referee
from concombre.system.project import Project

_SHARE_OF_STRANGERS = 0.05  # Of the words that are not in a list, enough to weigh them all.


def examples(guesser: Guesser):
    """For each theme, the signs of every word, which are in its list, and which were given as answers."""
    chance, associations = Random(1), guesser.associations
    for place, theme in enumerate(library_themes()):
        listed = guesser.lists[theme.id]
        given = chance.sample(listed, chance.choice([0, 0, 0, 0, 5, 30]))
        seeds = guesser.finder.find(theme.label, answers=given, clues=[listed])
        if not seeds.words:
            continue
        signs = np.array(associations.signs(seeds.named, seeds.words, [place])).T
        is_listed, is_given = np.zeros((2, len(associations.words)), bool)
        is_listed[[associations.columns[word] for word in listed]] = True
        is_given[[associations.columns[word] for word in given]] = True
        yield signs, is_listed, is_given


def main() -> None:
    project = Project.find(Path(__file__).parent.parent)
    guesser = Guesser(project, open_referee(project))
    chance, rows = np.random.default_rng(1), []
    for signs, is_listed, is_given in examples(guesser):
        is_close = is_listed | (signs[:, Signs._fields.index("in_seeds")] > 0)
        taken = ~is_given & (is_close | (chance.random(len(signs)) < _SHARE_OF_STRANGERS))
        rows.append((signs[taken], is_listed[taken], np.where(is_close, 1, 1 / _SHARE_OF_STRANGERS)[taken]))
    *worth, base = fit(*map(np.concatenate, zip(*rows, strict=True))).round(2).tolist()
    print(f"_WORTH = {Signs(*worth)}\n_BASE = {base}")


if __name__ == "__main__":
    main()
