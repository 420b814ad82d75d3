"""Draw "same root" verdicts among common words, to be read: python benchmarks/root_sample.py SEED

Pair lists flatter a method, since they hold only the pairs that somebody thought of.
"""

import random
from collections import defaultdict
from itertools import combinations
from pathlib import Path

import click
from roots import COMMON_LEMMAS

from concombre.opening import open_lexicon
from concombre.referee.engine import Referee
from concombre.referee.kinship import kinship
from concombre.sources.lexique import read_lexique
from concombre.system.project import Project

PAIRS = 200


@click.command(help=__doc__)
@click.argument("seed", type=int)
@click.option("--lemmas", default=COMMON_LEMMAS, show_default=True, help="How many lemmas count as common.")
def main(seed: int, lemmas: int) -> None:
    referee = Referee(open_lexicon(Project.find(Path(__file__).parent.parent)))
    common = read_lexique().groupby("lemma")["frequency"].sum().nlargest(lemmas).index
    families = defaultdict(list)
    for entry in sorted({referee.entry(word) for word in common}, key=lambda entry: entry.word):
        if entry.status == "ok":
            for root in entry.weights:
                families[root].append(entry)
    pairs = {pair for family in families.values() for pair in combinations(family, 2)}
    same = sorted((a.word, b.word) for a, b in pairs if a.lemma != b.lemma and kinship(a, b).level == "same")
    for a, b in random.Random(seed).sample(same, PAIRS):
        print(a, b, sep="\t")


if __name__ == "__main__":
    main()
