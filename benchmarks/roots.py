"""How often two words are rightly given the same root, beside Snowball, the lemma and morphoder."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import compress
from pathlib import Path

import snowballstemmer
from scoring import Row, read_rows, score_line

from concombre.french.spelling import normalise
from concombre.referee.engine import Referee
from concombre.referee.kinship import kinship
from concombre.referee.messages import SAME_ROOT_SCORE
from concombre.sources.lexique import read_lexique
from concombre.store.entry import FULL_WEIGHT

Ruler = Callable[[str, str], str]

MEASURES = ("same: precision", "same: recall", "related: same or debatable", "unrelated: different")
TARGETS = {"public": (99, 90, 97, 97), "hard": (97, 88, 93, 90)}
MOST_MISSED = {"demonette": 3, "deverbal": 1.5}
COMMON_LEMMAS, LARGEST_FAMILY = 5000, 120


def report(tables: Path, referee: Referee) -> bool:
    """Print the figures, the misses and the largest families. True if every target is met."""

    def ours(a: str, b: str) -> str:
        return kinship(referee.entry(a), referee.entry(b)).level

    lexique = read_lexique().sort_values("frequency", kind="stable")
    baselines = _baselines(lexique[["word", "lemma", "morphoder"]].to_numpy().tolist())
    print(f"{'Roots':<44}{'ours':>8}{'target':>9}" + "".join(f"{name:>9}" for name in baselines))
    met, misses = [], []
    for table, targets in TARGETS.items():
        rows = [row for row in read_rows(tables / f"roots-{table}.tsv") if row["label"] != "debatable"]
        hits = zip(*(_hits(rows, ruler) for ruler in (ours, *baselines.values())), strict=True)
        for measure, target, (own, *others) in zip(MEASURES, targets, hits, strict=True):
            met.append(score_line(f"{table}, {measure} ({len(own)})", own, target, others))
        related = [row for row in rows if row["label"] == "same"]
        listed = sum(_rests_on_a_list(row["a"], row["b"], referee) for row in related)
        print(f"{table}, related: joined through a curated link: {listed} of {len(related)}")
        misses += [
            f"{table}: {row['a']} and {row['b']} should be {row['label']} ({row['kind']}); we say {level}"
            for row in rows
            if (level := ours(row["a"], row["b"])) != row["label"]
        ]
    relatives = read_rows(tables / "relatives.tsv")
    for name, most in MOST_MISSED.items():
        pairs = [(row["a"], row["b"]) for row in relatives if row["set"] == name]
        missed = [ours(a, b) == "different" for a, b in pairs]
        met.append(score_line(f"{name}, related: missed ({len(pairs)})", missed, most, at_most=True))
        misses += [f"{name}: {a} and {b} are related" for a, b in compress(pairs, missed)]
    print("\nMisses:" if misses else "\nNo misses.", *misses, sep="\n  ")

    lemmas = lexique.groupby("lemma")["frequency"].sum().nlargest(COMMON_LEMMAS).index
    largest = _families(list(lemmas), referee).most_common(12)
    print(f"\nLargest families among the {COMMON_LEMMAS:,} commonest lemmas (at most {LARGEST_FAMILY}):")
    print("  " + ", ".join(f"{root} {size}" for root, size in largest))
    return all(met) and largest[0][1] <= LARGEST_FAMILY


def _rests_on_a_list(a: str, b: str, referee: Referee) -> bool:
    """Whether a link of `raw/roots/` lies between either word and the root that they share."""
    entries = referee.entry(a), referee.entry(b)
    root = kinship(*entries).root
    below = {
        word
        for entry in entries
        for word in entry.weights
        if word != root and root in referee.entry(word).weights
    }
    return any(link.origin.startswith("listed") for word in below for link in referee.lexicon.links(word))


def _hits(rows: list[Row], ruler: Ruler) -> list[list[bool]]:
    """For each of `MEASURES`, whether each pair that it counts is right."""
    ruled = [(row["label"], ruler(normalise(row["a"]), normalise(row["b"]))) for row in rows]
    return [
        [label == "same" for label, level in ruled if level == "same"],
        [level == "same" for label, level in ruled if label == "same"],
        [level != "different" for label, level in ruled if label == "same"],
        [level == "different" for label, level in ruled if label == "different"],
    ]


def _baselines(commonest_last: list[list[str]]) -> dict[str, Ruler]:
    lemmas = {word: lemma for word, lemma, _ in commonest_last}
    # morphoder parts a word's morphemes with hyphens, and does not say which is the root: take the longest.
    morphemes = {word: max(re.split("[- ]", parts), key=len) for word, _, parts in commonest_last if parts}
    keys = {
        "Snowball": snowballstemmer.stemmer("french").stemWord,
        "lemma": lambda word: lemmas.get(word, word),
        "morphod.": lambda word: morphemes.get(word, word),
    }
    return {name: _by_key(key) for name, key in keys.items()}


def _by_key(key: Callable[[str], str]) -> Ruler:
    return lambda a, b: "same" if key(a) == key(b) else "different"


def _families(lemmas: list[str], referee: Referee) -> Counter[str]:
    weights = (pair for lemma in lemmas for pair in referee.entry(lemma).weights.items())
    return Counter(root for root, weight in weights if weight * FULL_WEIGHT >= SAME_ROOT_SCORE)
