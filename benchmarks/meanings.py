"""Whether the sense meant is shown, and whether words fit their themes."""

import re
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from scoring import SAMPLES, read_rows, score_line

from concombre.opening import topic_finder
from concombre.referee.engine import Referee
from concombre.referee.senses import Topic
from concombre.system.project import Project

FindTopic = Callable[[str], Topic | None]
FIT_TARGETS = {"obvious": 98, "further": 92, "member": 70, "related": 58, "random": 4}
"""The least share of each kind of word that is listed or likely; for words of other themes, the most."""


def report(tables: Path, referee: Referee, project: Project) -> bool:
    find_topic = topic_finder(project, referee)
    met = []
    for title, folder in (("the tables", tables), ("our samples", SAMPLES)):
        print(f"Meanings, on {title}")
        met += [*_senses(folder, referee, find_topic), *_fit(folder, referee, find_topic)]
    return all(met)


def _senses(folder: Path, referee: Referee, find_topic: FindTopic) -> list[bool]:
    is_first, is_shown = [], []
    for row in read_rows(folder / "senses.tsv"):
        is_meant = re.compile(row["pattern"], re.IGNORECASE).search
        first = "".join(referee.senses(row["word"], find_topic(row["theme"]))[:1])
        is_first.append(bool(is_meant(first)))
        is_shown.append(any(map(is_meant, referee.senses(row["word"]))))
        if not is_first[-1]:
            print(f"  {row['word']} on {row['theme']}: {first}")
    return [
        score_line(f"sense meant first, given the theme ({len(is_first)})", is_first, 96),
        score_line("sense meant shown, with no theme", is_shown, 90),
    ]


def _fit(folder: Path, referee: Referee, find_topic: FindTopic) -> list[bool]:
    fits = defaultdict(list)
    for row in read_rows(folder / "fit.tsv"):
        fits[row["kind"]].append(referee.check(row["word"], topic=find_topic(row["theme"])).fit != "unknown")
    return [
        score_line(
            f"{kind}: listed or likely ({len(hits)})", hits, FIT_TARGETS[kind], at_most=kind == "random"
        )
        for kind, hits in fits.items()
    ]
