"""Proves the library's themes. After an edit of their answers, run `python -m tests.library.proofs`."""

import csv
from pathlib import Path
from tempfile import TemporaryDirectory

from concombre.answers.listed import load_answers
from concombre.design.settings import Settings
from concombre.design.themes import Theme
from concombre.library.catalogue import library_themes
from concombre.library.players import PLAYERS_FILE, PlayerLimits
from concombre.opening import open_referee
from concombre.proof.audit import largest_table, prove
from concombre.system.project import Project

SHORT_BACKS = ((1,), (2,), (3,))
# The themes of version 1.0, which promised eight players for each of them.
RELEASED = Path(__file__).with_name("released_themes.txt").read_text(encoding="utf-8").split()


def library_proof(known, referee, empty_folder, settings):
    theme = Theme(known.id, "drawing", known.label, library=known.id)
    answers = load_answers(Project(empty_folder, exists=True), [theme], referee)
    return prove(theme, answers[theme.id], settings)


def measure_tables(referee, empty_folder):
    served = {}
    for known in library_themes():
        proof = library_proof(known, referee, empty_folder, Settings())
        largest = (largest_table(proof, Settings(backs=backs)) for backs in (Settings().backs, SHORT_BACKS))
        served[known.id] = PlayerLimits(*largest, *proof.players)
    return served


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        measured = measure_tables(open_referee(Project.find(Path())), Path(folder))
    with PLAYERS_FILE.open("w", encoding="utf-8", newline="") as table:
        rows = [("id", *PlayerLimits._fields), *((name, *served) for name, served in measured.items())]
        csv.writer(table, lineterminator="\n").writerows(rows)
