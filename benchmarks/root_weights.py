"""Fit the weights of lexicon/roots/scoring.py on labelled links: python benchmarks/root_weights.py

With --draw SEED, print pairs to label instead. The header of samples/root-links.tsv says how to label them.
"""

from pathlib import Path
from random import Random

import click
import numpy as np
import pandas as pd
from logistic import fit

from concombre.french.spelling import normalise
from concombre.lexicon.curated import read_curated
from concombre.lexicon.glossary import gather_glossary
from concombre.lexicon.inputs import built_in_senses
from concombre.lexicon.roots.candidates import Candidates
from concombre.lexicon.roots.inventory import Inventory
from concombre.lexicon.roots.lists import apply_lines, read_root_lists
from concombre.lexicon.roots.meaning import Definitions, Meaning, find_vectors
from concombre.lexicon.roots.scoring import POINTS, Scorer, Signs, is_far_fetched
from concombre.lexicon.senses.lines import read_senses
from concombre.lexicon.source_words import gather_source_words
from concombre.sources.readers import Readers
from concombre.system.project import Project

LABELS = Path(__file__).parent / "samples" / "root-links.tsv"
PAIRS, FOLDS = 1200, 10


def familiar_candidates() -> dict[tuple[str, str], Signs]:
    """The signs of each candidate (word, base) between familiar lemmas, even if a root list decides it."""
    project, read = Project.find(Path(__file__).parent.parent), Readers()
    glossary, lines = gather_glossary(read), read_root_lists(project)
    words = gather_source_words(read, glossary, read_curated(project).french)
    ours = {normalise(word): senses for word, senses in read_senses(built_in_senses(project)).items()}
    inventory = Inventory(words.forms)
    settled = apply_lines(lines, inventory).settled
    meaning = Meaning(inventory, Definitions(glossary.glosses, ours), find_vectors(read, lines))
    candidates = Candidates(inventory, meaning, settled)
    scorer, familiar = Scorer(inventory, meaning, candidates), words.usage.familiar
    return {
        (word, found.base): scorer.signs(word, found)
        for word in familiar
        for found in candidates.of.get(word, ())
        if found.base in familiar and (not is_far_fetched(found) or found.base in meaning.named(word))
    }


def figures(points: np.ndarray, is_yes: np.ndarray) -> str:
    """Points above 0 mean yes. The AUC is how often a yes has more points than a no."""
    auc = (1 + np.sign(points[is_yes, None] - points[~is_yes]).mean()) / 2
    return f"accuracy {np.mean((points > 0) == is_yes):.1%}, AUC {auc:.3f}"


@click.command(help=__doc__)
@click.option("--draw", type=int, metavar="SEED", help=f"Print {PAIRS} random pairs, without their scores.")
def main(draw: int | None) -> None:
    signs_of = familiar_candidates()
    if draw is not None:
        for word, base in Random(draw).sample(sorted(signs_of), PAIRS):
            print(word, base, sep="\t")
        return
    labels = pd.read_csv(LABELS, sep="\t", comment="#", index_col=["word", "base"], na_filter=False)["label"]
    if not labels.isin(["yes", "no"]).all():
        raise click.ClickException(f"Every label of {LABELS.name} must be yes or no.")
    kept = labels[labels.index.isin(signs_of)]
    signs, is_yes = np.array([signs_of[pair] for pair in kept.index]), (kept == "yes").to_numpy()
    print(f"{len(kept)} of {len(labels)} labelled pairs are still candidates, {is_yes.sum()} of them yes.")
    # `fit` has its own constant and gives its weight last, whereas `start` is the first sign.
    fitted = Signs(*np.roll(fit(signs[:, 1:], is_yes), 1))
    print(f"Signs(\n{'':32}# shipped")
    for name, weight, shipped in zip(Signs._fields, fitted, POINTS, strict=True):
        print(f"    {f'{name}={weight:z.1f},':28}# {shipped:4}")
    held_out, folds = np.zeros(len(signs)), np.arange(len(signs)) % FOLDS
    for is_held in (folds == fold for fold in range(FOLDS)):
        held_out[is_held] = signs[is_held] @ np.roll(fit(signs[~is_held, 1:], is_yes[~is_held]), 1)
    print(f")\nFitted, by {FOLDS}-fold cross-validation: {figures(held_out, is_yes)}")
    print(f"Shipped: {figures(signs @ POINTS, is_yes)}")


if __name__ == "__main__":
    main()
