"""Whole rounds as players say them: how often a verdict is firmly wrong, or a doubt is needless."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from scoring import SAMPLES, Row, read_rows, score_line

from concombre.referee.engine import Referee
from concombre.referee.verdict import Verdict

MOST_WRONG, MOST_DOUBTS = 100 * 2 / 1324, 100 * 12 / 1324
"""As percentages: 2 and 12 words in 1,324."""


def report(tables: Path, referee: Referee) -> bool:
    """Print the figures and the misses. True if every target is met."""
    met = []
    for title, folder in (("the table", tables), ("our sample", SAMPLES)):
        judged = list(_judged(read_rows(folder / "rounds.tsv"), referee))
        doubts = [verdict.verdict == "debatable" for _, verdict in judged]
        wrong = [verdict.verdict != "debatable" and not _agrees(row, verdict) for row, verdict in judged]
        print(f"Rounds, on {title} ({len(judged)} words)")
        met.append(score_line(f"firmly wrong ({sum(wrong)})", wrong, MOST_WRONG, at_most=True))
        met.append(score_line(f"needless doubts ({sum(doubts)})", doubts, MOST_DOUBTS, at_most=True))
        for row, verdict in judged:
            if not _agrees(row, verdict):
                why = " ".join(reason.message for reason in verdict.reasons)
                print(f"  {row['word']} is {row['expect']}; we say {verdict.verdict}. {why}")
    return all(met)


def _judged(rows: list[Row], referee: Referee) -> Iterator[tuple[Row, Verdict]]:
    """Each valid word blocks its root for the rest of its round. A word marked `either` is left out."""
    for _, of_a_round in groupby(rows, lambda row: row["round"]):
        said: list[str] = []
        for row in of_a_round:
            if row["expect"] != "either":
                yield row, referee.check(row["word"], said=said, suggest=False)
            if row["expect"] == "valid":
                said.append(row["word"])


def _agrees(row: Row, verdict: Verdict) -> bool:
    is_miscounted = "counts" in row and str(verdict.syllables) not in row["counts"].split(",")
    return verdict.verdict == row["expect"] and not (row["expect"] == "valid" and is_miscounted)
