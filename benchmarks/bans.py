"""How often valid and banned words get the right verdict, beside a plain look-up in Lexique."""

from pathlib import Path

from scoring import Row, read_rows, score_line

from concombre.french.spelling import normalise
from concombre.referee.engine import Referee
from concombre.referee.verdict import Verdict
from concombre.sources.lexique import read_lexique

WFRENCH = Path("/usr/share/dict/french")


def report(tables: Path, referee: Referee) -> bool:
    """Print the figures and the misses. Debatable rows are not scored. True if every target is met."""
    lexique = set(read_lexique()["word"])
    judged = [(row, referee.check(row["word"])) for row in read_rows(tables / "words-hard.tsv")]
    print(f"{'Valid and banned words':<44}{'ours':>8}{'target':>9}{'Lexique':>9}")
    met = []
    for label, opposite, slip in (("valid", "invalid", "refused"), ("invalid", "valid", "let in")):
        side = [(row, verdict) for row, verdict in judged if row["verdict"] == label]
        theirs = [(normalise(row["word"]) in lexique) == (label == "valid") for row, _ in side]
        firm = [verdict.verdict == label for _, verdict in side]
        wrong = [verdict.verdict == opposite for _, verdict in side]
        met.append(score_line(f"{label}: firmly so ({len(side)} words)", firm, 96, [theirs]))
        met.append(
            score_line(f"{label}: {slip} ({sum(wrong)}; at most 1)", wrong, 100 / len(side), at_most=True)
        )
    reasons = [row["reason"] in _codes(verdict) for row, verdict in judged if row["verdict"] == "invalid"]
    met.append(score_line("invalid: right reason", reasons, 90))
    listed = sum(verdict.source == "list" for row, verdict in judged if row["verdict"] == "invalid")
    print(f"invalid: decided by a curated list: {listed} of {len(reasons)}")
    faults = [(row, referee.check(row["word"])) for row in read_rows(tables / "known-faults.tsv")]
    met.append(score_line("known faults avoided", [_agrees(*pair) for pair in faults], 100))
    if WFRENCH.exists():
        words = WFRENCH.read_text(encoding="utf-8").split()
        refused = [referee.check(word, suggest=False).verdict == "invalid" for word in words]
        met.append(score_line(f"wfrench refused ({len(words)} words)", refused, 5, at_most=True))
    misses = [
        f"{row['word']} is {row['verdict']} ({row['reason']}); we say {verdict.verdict} {_codes(verdict)}"
        for row, verdict in judged + faults
        if row["verdict"] != "debatable" and not _agrees(row, verdict)
    ]
    print("\nMisses:" if misses else "\nNo misses.", *misses, sep="\n  ")
    return all(met)


def _codes(verdict: Verdict) -> list[str]:
    return [reason.code for reason in verdict.reasons]


def _agrees(row: Row, verdict: Verdict) -> bool:
    return (
        verdict.verdict in row["verdict"].split(",")
        and (row["verdict"] != "invalid" or row["reason"] in _codes(verdict))
        and row.get("syllables") in (None, "", str(verdict.syllables))
    )
