"""`raw/rulings.csv`: the table's own decisions, which win over the lexicon."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from concombre.french.spelling import fold, normalise, tidy
from concombre.readers.limits import MAX_WORD_LENGTH
from concombre.readers.tables import (
    SYLLABLES_COLUMN,
    WORD_COLUMN,
    Layout,
    plain_name,
    read_table,
    whole_number,
)
from concombre.system.errors import InputError, Problem, did_you_mean
from concombre.system.progress import warn
from concombre.system.translation import gettext

FORMAT = 2
"""Format 2 adds rulings on a pair or a name. Only those rows carry it, so that the others stay format 1."""
MAX_SYLLABLES = 30
COLUMNS = {
    "word": WORD_COLUMN,
    "verdict": ("décision", "statut", "status", "validité"),
    "syllables": SYLLABLES_COLUMN,
    "root": ("racine",),
    "related": ("même racine que", "même racine"),
    "unrelated": ("autre racine que", "autre racine"),
    "as_name": ("nom propre",),
    "note": ("notes", "commentaire", "commentaires", "comment", "remarque", "motif"),
    "format": (),
    "from_project": (),
}
LAYOUT = Layout(COLUMNS, keys=["word"], free_text="note")
VERDICT_NAMES = {
    **dict.fromkeys(("valid", "valide", "valable", "accepte", "oui", "ok"), "valid"),
    **dict.fromkeys(("invalid", "invalide", "refuse", "interdit", "banned", "non"), "invalid"),
    **dict.fromkeys(("debatable", "discutable", "adiscuter"), "debatable"),
}
_NO = ("", "no", "non", "false", "faux", "0")


class Ruling(NamedTuple):
    """A row of the file. An empty field leaves that matter to the lexicon."""

    word: str
    verdict: str = ""
    syllables: int | None = None
    root: str = ""
    note: str = ""
    related: str = ""
    unrelated: str = ""
    as_name: bool = False
    """The ruling is on the name that is spelt like the word: Orange, and not the fruit."""

    @property
    def other(self) -> str:
        """The second word, if the ruling is on a pair."""
        return self.related or self.unrelated

    @property
    def decides(self) -> bool:
        return bool(self.verdict or self.syllables or self.root or self.note or self.other)

    def amended(self, later: "Ruling") -> "Ruling":
        """A later ruling on the same subject, with what it leaves empty taken from this one."""
        return later._replace(
            verdict=later.verdict or self.verdict,
            syllables=later.syllables or self.syllables,
            root=later.root or self.root,
            note=later.note or self.note,
        )

    def cells(self) -> dict[str, object]:
        version = FORMAT if self.other or self.as_name else None
        return self._asdict() | {"as_name": "yes" if self.as_name else "", "format": version}


def without_notes(rulings: Iterable[Ruling]) -> list[Ruling]:
    """The rulings as they may be published. One that was only a note is left out."""
    bare = (ruling._replace(note="") for ruling in rulings)
    return [ruling for ruling in bare if ruling.decides]


def parse_ruling(given: Mapping[str, str]) -> Ruling:
    """Raises ValueError with the cause."""
    cells = dict.fromkeys(COLUMNS, "") | dict(given)
    words = [tidy(cells[name]).lower() for name in ("word", "root", "related", "unrelated")]
    word, root, related, unrelated = words
    verdict, count = cells["verdict"], cells["syllables"]
    as_name = plain_name(cells["as_name"]) not in _NO
    if cells["format"] and not 1 <= (whole_number(cells["format"]) or 0) <= FORMAT:
        cause = gettext(
            "format {found} needs a later release; this one reads up to {format}.",
            found=cells["format"],
            format=FORMAT,
        )
        raise ValueError(cause)
    if not fold(normalise(word)):
        raise ValueError(gettext("the word is missing."))
    if word.startswith("#"):
        raise ValueError(gettext("a word cannot start with '#', which marks a comment. Write it without."))
    if max(map(len, words)) > MAX_WORD_LENGTH:
        raise ValueError(gettext("a word is at most {limit} characters long.", limit=MAX_WORD_LENGTH))
    if "|" in "".join(words):
        raise ValueError(gettext("a cell names one word, without '|'."))
    if sum(map(bool, (related, unrelated, verdict or count or root or as_name))) > 1:
        cause = gettext("a ruling is on one pair (related or unrelated) or on one word. Make it two.")
        raise ValueError(cause)
    if as_name and (count or root):
        cause = gettext("a ruling on a name takes a verdict and a note; its count and root are the word's.")
        raise ValueError(cause)
    if verdict and plain_name(verdict) not in VERDICT_NAMES:
        hint = did_you_mean(verdict, VERDICT_NAMES)
        cause = gettext(
            "the verdict '{verdict}' is not valid, invalid or debatable.{hint}", verdict=verdict, hint=hint
        )
        raise ValueError(cause)
    syllables = whole_number(count)
    if count and not 1 <= (syllables or 0) <= MAX_SYLLABLES:
        cause = gettext(
            "syllables must be a whole number from 1 to {limit}, not '{count}'.",
            limit=MAX_SYLLABLES,
            count=count,
        )
        raise ValueError(cause)
    verdict = VERDICT_NAMES.get(plain_name(verdict), "")
    return Ruling(word, verdict, syllables, root, cells["note"], related, unrelated, as_name)


def read_rulings(path: Path | None, without_project_rulings: bool = False) -> list[Ruling]:
    """The rulings in the file's order; of two on one word or pair, the later stands.

    The page's export marks those that it was built with. `without_project_rulings` leaves them out.
    """
    if path is None or not path.exists():
        return []
    rulings: dict[object, Ruling] = {}
    problems: list[Problem] = []
    table = read_table(path, LAYOUT)
    for remark in table.remarks:
        warn(str(remark))
    for row in table.rows:
        try:
            ruling = parse_ruling(row.cells)
            if ruling.decides and not (without_project_rulings and row.cells["from_project"]):
                rulings[frozenset(map(normalise, (ruling.word, ruling.other))), ruling.as_name] = ruling
        except ValueError as error:
            problems.append(Problem(path, row.line, str(error)))
    if problems:
        raise InputError(*problems)
    return list(rulings.values())
