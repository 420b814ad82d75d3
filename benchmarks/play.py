"""What a referee meets in play: hurried typings, a phone's capital, set phrases, reported faults, solo."""

from collections import Counter
from pathlib import Path

from scoring import SAMPLES, Row, read_rows, score_line

from concombre.opening import topic_finder
from concombre.referee.engine import Referee
from concombre.referee.kinship import kinship
from concombre.system.project import Project

HONEST_KINDS = ("obvious", "further")
CHALLENGED_AT_MOST = 100 / 15


def report(tables: Path, referee: Referee, project: Project) -> bool:
    """Print the figures and the misses. True if every target is met."""
    print(f"{'In play':<44}{'ours':>8}{'target':>9}")
    met, misses = [], []

    def measure(name: str, results: dict[str, bool], target: float) -> None:
        met.append(score_line(f"{name} ({len(results)})", list(results.values()), target))
        misses.extend(f"{name}: {case}" for case, is_right in results.items() if not is_right)

    typings = [(row, referee.check(row["typed"])) for row in read_rows(SAMPLES / "typings.tsv")]
    found = {f"{v.input} for {row['meant']}": row["meant"] in (v.word, *v.suggestions) for row, v in typings}
    measure("typings: the word meant is a tap away", found, 96)
    first = [row["meant"] in (v.word, *v.suggestions[:1]) for row, v in typings]
    met.append(score_line("typings: it comes first", first, 96))
    phrases = [row["phrase"] for row in read_rows(SAMPLES / "phrases.tsv")]
    measure(
        "set phrases not refused", {text: referee.check(text).verdict != "invalid" for text in phrases}, 100
    )
    pairs = read_rows(SAMPLES / "pairs.tsv")
    for label, target in (("related", 97), ("unrelated", 97)):
        levels = {
            f"{row['a']} and {row['b']}": kinship(referee.entry(row["a"]), referee.entry(row["b"])).level
            for row in pairs
            if row["label"] == label
        }
        right = {pair: (level == "different") == (label == "unrelated") for pair, level in levels.items()}
        measure(f"{label} pairs seen as such", right, target)
    reported = read_rows(tables / "reported.tsv")
    measure("reported faults mended", {row["word"]: _is_mended(row, referee) for row in reported}, 100)
    find_topic = topic_finder(project, referee)
    verdicts_on_theme = {
        f"{row['word']} on {row['theme']}": referee.check(row["word"].lower(), topic=find_topic(row["theme"]))
        for row in read_rows(tables / "fit.tsv")
        if row["kind"] in HONEST_KINDS
    }
    # As `offer` in the page's play/contest.js: rivals challenge a word that is allowed and of unknown fit.
    heard = {case: v.verdict == "invalid" or v.fit != "unknown" for case, v in verdicts_on_theme.items()}
    measure("solo: honest words not challenged", heard, 100 - CHALLENGED_AT_MOST)
    print("\nMisses:" if misses else "\nNo misses.", *misses, sep="\n  ")

    familiar = {entry.word.capitalize() for entry in referee.lexicon.familiar()}
    verdicts = Counter(referee.check(word, suggest=False).verdict for word in familiar)
    print(f"\nThe {len(familiar):,} familiar words with a capital: {dict(verdicts.most_common())}")
    return all(met)


def _is_mended(row: Row, referee: Referee) -> bool:
    """A blank cell is not checked."""
    verdict = referee.check(row["word"], said=row["said"].split())
    return (
        verdict.verdict in (row["verdicts"] or verdict.verdict).split(",")
        and row["syllables"] in ("", str(verdict.syllables))
        and row["suggests"] in ("", *verdict.suggestions[:1])
    )
