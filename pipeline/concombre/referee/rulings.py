"""`raw/rulings.csv`: the table's own decisions, which win over the lexicon."""

from pathlib import Path
from typing import NamedTuple

from concombre.files.errors import InputError, Problem, did_you_mean
from concombre.files.limits import MAX_WORD_LENGTH
from concombre.files.progress import warn
from concombre.files.tables import SYLLABLES_COLUMN, WORD_COLUMN, Layout, plain_name, read_table, whole_number
from concombre.french.spelling import fold, normalise, tidy

FORMAT = 1
MAX_SYLLABLES = 30
COLUMNS = {
    "word": WORD_COLUMN,
    "verdict": ("décision", "statut", "status", "validité"),
    "syllables": SYLLABLES_COLUMN,
    "root": ("racine",),
    "note": ("notes", "commentaire", "commentaires", "comment", "remarque", "motif"),
    "format": (),
}
LAYOUT = Layout(COLUMNS, keys=["word"], free_text="note")
VERDICT_NAMES = {
    **dict.fromkeys(("valid", "valide", "valable", "accepte", "oui", "ok"), "valid"),
    **dict.fromkeys(("invalid", "invalide", "refuse", "interdit", "banned", "non"), "invalid"),
    **dict.fromkeys(("debatable", "discutable", "adiscuter"), "debatable"),
}


class Ruling(NamedTuple):
    """A row of the file. An empty field leaves that matter to the lexicon."""

    word: str
    verdict: str = ""
    syllables: int | None = None
    root: str = ""
    note: str = ""


def parse_ruling(cells: dict[str, str]) -> Ruling:
    """Raises ValueError with the cause."""
    word, root = tidy(cells["word"]).lower(), tidy(cells["root"]).lower()
    verdict, count = cells["verdict"], cells["syllables"]
    if cells.get("format") and whole_number(cells["format"]) != FORMAT:
        raise ValueError(f"format {cells['format']} needs a later release; this one reads format {FORMAT}.")
    if not fold(normalise(word)):
        raise ValueError("the word is missing.")
    if max(len(word), len(root)) > MAX_WORD_LENGTH:
        raise ValueError(f"a word is at most {MAX_WORD_LENGTH} characters long.")
    if "|" in word + root:
        raise ValueError("a ruling names one word and at most one root, without '|'.")
    if verdict and plain_name(verdict) not in VERDICT_NAMES:
        hint = did_you_mean(verdict, VERDICT_NAMES)
        raise ValueError(f"the verdict '{verdict}' is not valid, invalid or debatable.{hint}")
    syllables = whole_number(count)
    if count and not 1 <= (syllables or 0) <= MAX_SYLLABLES:
        raise ValueError(f"syllables must be a whole number from 1 to {MAX_SYLLABLES}, not '{count}'.")
    return Ruling(word, VERDICT_NAMES.get(plain_name(verdict), ""), syllables, root, cells["note"])


def read_rulings(path: Path | None) -> list[Ruling]:
    """The rulings in the file's order; of two on one word, the later stands."""
    if path is None or not path.exists():
        return []
    rulings: dict[str, Ruling] = {}
    problems: list[Problem] = []
    table = read_table(path, LAYOUT)
    for remark in table.remarks:
        warn(str(remark))
    for row in table.rows:
        try:
            ruling = parse_ruling(row.cells)
            rulings[normalise(ruling.word)] = ruling
        except ValueError as error:
            problems.append(Problem(path, row.line, str(error)))
    if problems:
        raise InputError(*problems)
    return list(rulings.values())
