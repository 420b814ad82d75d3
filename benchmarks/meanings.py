"""Whether the sense meant is shown, and whether words fit their themes."""

import re
from pathlib import Path

from scoring import read_rows, score_line

from concombre.files.project import Project
from concombre.referee.judge import Judge
from concombre.stages.topics import topic_finder


def report(tables: Path, judge: Judge, project: Project) -> bool:
    find_topic = topic_finder(project, judge)
    first, shown = [], []
    for row in read_rows(tables / "senses.tsv"):
        is_meant = re.compile(row["pattern"], re.IGNORECASE).search
        senses = judge.senses(row["word"], find_topic(row["theme"]))
        first.append(any(map(is_meant, senses[:1])))
        shown.append(any(map(is_meant, judge.senses(row["word"]))))
        if not (first[-1] and shown[-1]):
            print(f"  {row['word']} on {row['theme']}: {' '.join(senses)}")
    met = [
        score_line("Sense meant first, given the theme", first, 90),
        score_line("Sense meant shown, with no theme", shown, 90),
    ]
    fits: dict[str, list[bool]] = {"obvious": [], "related": [], "random": [], "further": [], "member": []}
    for row in read_rows(tables / "fit.tsv"):
        fits[row["kind"]].append(judge.check(row["word"], topic=find_topic(row["theme"])).fit != "unknown")
    met.append(score_line("Obvious words, listed or likely", fits["obvious"], 95))
    met.append(score_line("Related words, listed or likely", fits["related"], 50))
    met.append(score_line("Words of other themes, listed or likely", fits["random"], 4, at_most=True))
    return all(met)
