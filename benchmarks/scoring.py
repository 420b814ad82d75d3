"""Reading an evaluation table, and printing a score beside its target."""

import csv
from collections.abc import Sequence
from pathlib import Path

Row = dict[str, str]
SAMPLES = Path(__file__).with_name("samples")


def read_rows(path: Path) -> list[Row]:
    lines = [line for line in path.read_text(encoding="utf-8-sig").splitlines() if not line.startswith("#")]
    return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


def percentage(hits: Sequence[bool]) -> float:
    return 100 * sum(hits) / max(len(hits), 1)


def score_line(
    name: str, hits: list[bool], target: float, others: Sequence[list[bool]] = (), at_most: bool = False
) -> bool:
    """Print our share of hits, the target and the baselines' shares. True if the target is met."""
    share = percentage(hits)
    is_met = share <= target if at_most else share >= target
    wanted = f"{'<=' if at_most else '>='} {target:.3g}"
    beside = "".join(f"{percentage(other):>7.1f} %" for other in others)
    print(f"{name:<44}{share:>6.1f} %{wanted:>9}{beside}{'' if is_met else '  MISSED'}")
    return is_met
