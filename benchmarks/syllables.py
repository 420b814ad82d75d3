"""How often the counts are right, beside pyphen's hyphenation and Lexique's own `nbsyll` column."""

from collections.abc import Callable
from pathlib import Path

import pyphen
from scoring import Row, read_rows, score_line

from concombre.french.marks import VOWEL_LETTERS
from concombre.french.spelling import fold, normalise
from concombre.referee.engine import Referee
from concombre.referee.verdict import Verdict
from concombre.sources.lexique import read_lexique

Counter = Callable[[str], int | None]

# For each band of words: the least share of right main counts, the greatest share with several counts.
BAND_TARGETS = {"common": (99.5, 12), "rare": (98.5, 15), "outside": (97.5, 20)}


def report(tables: Path, referee: Referee) -> bool:
    """Print the figures and the misses for the two syllable tables. True if every target is met."""
    baselines = _baselines()
    public = read_rows(tables / "syllables-public.tsv")
    print(f"{'Syllables':<44}{'ours':>8}{'target':>9}" + "".join(f"{name:>9}" for name in baselines))
    met: list[bool] = []
    misses: list[str] = []

    def measure(name: str, rows: list[Row], column: str, target: float) -> list[Verdict]:
        verdicts = [referee.check(row["word"]) for row in rows]
        right = [_numbers(row[column]) for row in rows]
        hits = [verdict.syllables in counts for verdict, counts in zip(verdicts, right, strict=True)]
        others = [
            [count(normalise(row["word"])) in counts for row, counts in zip(rows, right, strict=True)]
            for count in baselines.values()
        ]
        met.append(score_line(f"{name}: main count right ({len(rows)} words)", hits, target, others))
        misses.extend(_misses(name, rows, column, verdicts, hits))
        return verdicts

    for band, (least, most) in BAND_TARGETS.items():
        verdicts = measure(band, [row for row in public if row["band"] == band], "counts", least)
        several = [len(verdict.accepted) > 1 for verdict in verdicts]
        met.append(score_line(f"{band}: several accepted counts", several, most, at_most=True))

    hard = read_rows(tables / "syllables-hard.tsv")
    verdicts = measure("hard", hard, "main", 98)
    exact = [set(v.accepted) == _numbers(row["accepted"]) for row, v in zip(hard, verdicts, strict=True)]
    fitting = [_split_fits(verdict) for verdict in verdicts]
    met += [score_line("hard: accepted set exact", exact, 96), score_line("hard: fitting split", fitting, 99)]
    misses += _misses("hard, accepted", hard, "accepted", verdicts, exact)
    misses += _misses("hard, split", hard, "main", verdicts, fitting)
    print("\nMisses:" if misses else "\nNo misses.", *misses, sep="\n  ")
    return all(met)


def _baselines() -> dict[str, Counter]:
    """Lexique has no count for a word that it lacks, which is scored as wrong."""
    hyphenator = pyphen.Pyphen(lang="fr", left=1, right=1)
    commonest_last = read_lexique().dropna(subset="nbsyll").sort_values("frequency", kind="stable")
    nbsyll = dict(zip(commonest_last["word"], commonest_last["nbsyll"].astype(int), strict=True))
    return {"pyphen": lambda word: len(hyphenator.positions(word)) + 1, "Lexique": nbsyll.get}


def _numbers(cell: str) -> set[int]:
    return {int(number) for number in cell.split(",")}


def _split_fits(verdict: Verdict) -> bool:
    pieces = [normalise(piece) for piece in verdict.split]
    return (
        len(pieces) == verdict.syllables
        and fold("".join(pieces)) == fold(normalise(verdict.word))
        and not any(VOWEL_LETTERS.isdisjoint(piece) for piece in pieces)
    )


def _misses(name: str, rows: list[Row], column: str, verdicts: list[Verdict], hits: list[bool]) -> list[str]:
    return [
        f"{name}: {row['word']} should be {row[column]}; we say {verdict.syllables} "
        f"({'/'.join(verdict.split) or 'no split'}), accepting {', '.join(map(str, verdict.accepted))}"
        for row, verdict, hit in zip(rows, verdicts, hits, strict=True)
        if not hit
    ]
