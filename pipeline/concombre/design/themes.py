"""`cards/themes.csv`: a row for each theme."""

import re
from collections.abc import Collection
from itertools import chain, count
from pathlib import Path
from typing import Literal, NamedTuple

from concombre.design.settings import MAX_CARDS
from concombre.french.spelling import normalise, unaccented
from concombre.library.banned import why_banned
from concombre.library.catalogue import LibraryTheme, find_theme, nearest_themes, search_themes, theme_called
from concombre.readers.limits import MAX_WORD_LENGTH
from concombre.readers.tables import Layout, Row, plain_name, read_table, whole_number
from concombre.system.errors import InputError, Problem, did_you_mean
from concombre.system.progress import warn
from concombre.system.project import Project
from concombre.system.translation import gettext, ngettext, translatable

Kind = Literal["drawing", "shape", "letter", "text"]
KINDS: tuple[Kind, ...] = ("drawing", "shape", "letter", "text")
MAX_THEMES = 10_000
COLUMNS = {
    "id": ("identifiant", "code"),
    "kind": ("type", "genre", "sorte", "nature"),
    "label": ("libellé", "nom", "name", "étiquette", "thème"),
    "art": ("image", "dessin", "illustration", "emoji", "picture"),
    "copies": ("exemplaires", "copie", "copy", "nombre", "quantité"),
    "easy": ("facile", "enfants"),
}
# Seeking the nearest name is slow.
_MOST_ADVICE = 50
LAYOUT = Layout(COLUMNS, keys=["id", "label"], max_rows=MAX_THEMES)
_KIND_NAMES: dict[str, Kind] = {kind: kind for kind in KINDS} | {
    "": "drawing",
    "dessin": "drawing",
    "forme": "shape",
    "lettre": "letter",
    "texte": "text",
    "mot": "text",
}
_KEEP_EMOJI = translatable(
    "type the emoji's name (christmas tree) or code (1F384), or type it again and save as 'CSV UTF-8'."
)
_YES = {"yes", "y", "oui", "o", "true", "vrai", "1", "x"}
_NO = {"", "no", "n", "non", "false", "faux", "0"}
# An id names the answers' file, and Windows keeps these names for devices.
RESERVED_IDS = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]", re.IGNORECASE)


class Theme(NamedTuple):
    id: str
    kind: Kind
    label: str
    """For a letter, the capital itself."""
    art: str = ""
    copies: int | None = None
    """How many fronts show it; None leaves that to the deal."""
    easy: bool = False
    line: int | None = None
    library: str = ""
    """The id of the library's theme whose answers it takes, unless it has a file of its own."""
    has_library_art: bool = False
    """The row left its art to the library. If the library has none to give, the theme is a text."""


def themes_path(project: Project) -> Path:
    return project.cards / "themes.csv"


def load_themes(project: Project) -> list[Theme]:
    """The themes in the order of their rows, without those retired by 0 copies."""
    themes, problems = read_themes(themes_path(project))
    if problems:
        raise InputError(*problems)
    return themes


def read_themes(path: Path, with_retired: bool = False) -> tuple[list[Theme], list[Problem]]:
    """What can be read of the themes, and every fault."""
    themes: list[Theme] = []
    problems: list[Problem] = []
    first_lines: dict[tuple[str, str], int] = {}
    try:
        table = read_table(path, LAYOUT)
    except InputError as error:
        return [], list(error.problems)
    for remark in table.remarks:
        warn(str(remark))
    mended = [row for row in table.rows if _has_lost_emoji(row.cells["art"]) and _in_library(row)]
    if mended:
        cause = gettext(
            "Excel turns an emoji into ? when it saves a plain CSV. "
            "The library's art is used for {themes} from this line on. To keep your own, {advice}",
            themes=ngettext("{count:,} theme", "{count:,} themes", len(mended)),
            advice=gettext(_KEEP_EMOJI),
        )
        warn(str(Problem(path, mended[0].line, cause)))
    for row in mended:
        row.cells["art"] = ""
    remarks = 0
    for row in table.rows:
        faults: list[str] = []
        theme = _theme(row, faults)
        faults += _repeats(theme, row.line, first_lines)
        problems += [Problem(path, row.line, fault) for fault in faults]
        if theme.copies != 0 or with_retired:
            themes.append(theme)
            if not faults and (cause := _remark(theme, path.parent, advises=remarks < _MOST_ADVICE)):
                warn(str(Problem(path, row.line, cause)))
                remarks += 1
    return themes, problems


def _has_lost_emoji(art: str) -> bool:
    return bool(art) and not art.strip("?\ufffd ")


def _in_library(row: Row) -> bool:
    return bool(_library_theme(row.cells["label"], row.cells["id"]))


def _library_theme(label: str, name: str, art: str = "") -> LibraryTheme | None:
    """A picture tells senses apart (la pêche, with a rod), and an exact name beats another wording."""
    if art and (pictured := search_themes(label, art)):
        return pictured[0]
    return (
        theme_called(label) or theme_called(name) or find_theme(label) or find_theme(name.replace("-", " "))
    )


def slug(text: str) -> str:
    """The id that a label suggests.

    >>> slug("Bûche de Noël")
    'buche-de-noel'
    """
    return "-".join(re.findall("[a-z0-9]+", unaccented(normalise(text))))


def free_id(wanted: str, taken: Collection[str]) -> str:
    """
    >>> free_id("pile", ["Pile", "pile-2"]), free_id("con", []), free_id("", [])
    ('pile-3', 'con-2', 'theme')
    """
    stem, lower = wanted or "theme", {name.lower() for name in taken}
    names = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(name for name in names if name.lower() not in lower and not RESERVED_IDS.fullmatch(name))


def row_id(cells: dict[str, str]) -> str:
    """The id of a row's theme, which the row itself may leave out."""
    return cells["id"].strip() or _theme(Row(0, cells), []).id


def _repeats(theme: Theme, line: int, first_lines: dict[tuple[str, str], int]) -> list[str]:
    # Ids that differ only by case would share one answers file on Windows and macOS.
    if theme.id and (first := first_lines.setdefault(("id", theme.id.lower()), line)) != line:
        message = gettext(
            "duplicate id '{id}', already on line {first}. Delete a row, or use '{id}-2'.",
            id=theme.id,
            first=first,
        )
        return [message]
    in_play = theme.kind == "letter" and theme.label and theme.copies != 0
    if in_play and (first := first_lines.setdefault(("letter", theme.label), line)) != line:
        message = gettext(
            "the letter {label} is already on line {first}. To see it more often, set its copies.",
            label=theme.label,
            first=first,
        )
        return [message]
    return []


def _theme(row: Row, faults: list[str]) -> Theme:
    cells = {name: " ".join(cell.split()) for name, cell in row.cells.items()}
    for name, cell in cells.items():
        if len(cell) > (limit := MAX_WORD_LENGTH * (2 if name == "art" else 1)):
            faults.append(
                gettext("the {name} is longer than the limit of {limit} characters.", name=name, limit=limit)
            )
            return Theme("", "drawing", "", copies=0)
    kind = _KIND_NAMES.get(plain_name(cells["kind"]).removesuffix("s"))
    if kind is None:
        hint = did_you_mean(cells["kind"], _KIND_NAMES) or " " + gettext(
            "Write drawing, shape, letter or text."
        )
        faults.append(gettext("unknown kind '{kind}'.{hint}", kind=cells["kind"], hint=hint))
        kind = "letter" if len(cells["label"]) == 1 else "drawing"
    elif not (cells["kind"] or cells["art"]) and re.fullmatch("[A-Za-z]", cells["label"]):
        kind = "letter"
    label = cells["label"] or (cells["art"] if kind == "letter" else cells["id"].replace("-", " "))
    # A row with both an id and art is wholly the designer's, whatever its label.
    is_own = kind == "letter" or (cells["id"] and cells["art"])
    known = None if is_own else _library_theme(label, cells["id"], cells["art"])
    art, has_library_art = "", False
    if kind == "letter":
        label = _letter(label, faults)
    elif kind != "text" and cells["art"]:
        art = _art(cells["art"], faults)
    elif kind != "text" and known:
        art, has_library_art = known.art, True
        kind = "shape" if known.is_shape and not cells["kind"] else kind
    elif kind != "text":
        kind, has_library_art = "text", True
    name = _id(cells["id"] or slug(f"lettre {label}" if kind == "letter" else label), faults)
    copies = whole_number(cells["copies"])
    if cells["copies"] and (copies is None or copies > MAX_CARDS):
        cause = gettext(
            "copies is '{copies}': write a whole number, 0 to {limit}, or nothing.",
            copies=cells["copies"],
            limit=MAX_CARDS,
        )
        faults.append(cause)
        copies = None
    if (easy := plain_name(cells["easy"])) not in _YES | _NO:
        faults.append(gettext("easy is '{easy}': write yes, or nothing.", easy=cells["easy"]))
    return Theme(
        name, kind, label, art, copies, easy in _YES, row.line, known.id if known else "", has_library_art
    )


def _id(name: str, faults: list[str]) -> str:
    if not name:
        faults.append(gettext("this row has no id. Give it a short name, such as 'sapin'."))
    elif not re.fullmatch(r"\w[\w-]*", name):
        hint = " " + gettext("Did you mean '{name}'?", name=slug(name)) if slug(name) else ""
        cause = gettext(
            "the id '{name}' names a file, so it takes only letters, digits, - and _.{hint}",
            name=name,
            hint=hint,
        )
        faults.append(cause)
        return slug(name)
    elif RESERVED_IDS.fullmatch(name):
        faults.append(gettext("Windows allows no file named '{name}'. Use the id '{name}-1'.", name=name))
    return name


def _letter(label: str, faults: list[str]) -> str:
    letter = unaccented(label).upper()
    if not re.fullmatch("[A-Z]", letter):
        found = re.findall(r"\b[A-Z]\b", letter)
        hint = " " + gettext("Did you mean '{name}'?", name=found[0]) if found else ""
        faults.append(
            gettext("a letter's label is one letter, A to Z, not '{label}'.{hint}", label=label, hint=hint)
        )
    return letter


def _remark(theme: Theme, cards_folder: Path, advises: bool) -> str:
    """What is worth a warning in a row that has no fault, or nothing."""
    if theme.library or theme.kind == "letter":
        return ""
    has_answers = (cards_folder / "answers" / f"{theme.id}.txt").is_file()
    if not has_answers and (banned := why_banned(theme.label)):
        return gettext("no word can answer this theme. {banned} Choose another subject.", banned=banned)
    return _shown_as_text(theme.label, advises) if theme.has_library_art else ""


def _shown_as_text(label: str, advises: bool) -> str:
    from concombre.art.names import openmoji_file, shown_art

    remark = gettext(
        "no art, and the library has no theme '{label}', so its cards show it as text.", label=label
    )
    if advises and openmoji_file(label):
        return gettext(
            "{remark} For {art}, write '{label}' in the column art too.",
            remark=remark,
            art=shown_art(label),
            label=label,
        )
    if advises and (nearest := nearest_themes(label)):
        offers = (
            gettext("'{label}' ({art})", label=theme.label, art=shown_art(theme.art)) for theme in nearest
        )
        remark += " " + gettext("Did you mean {offers}?", offers=gettext(" or ").join(offers))
    return gettext(
        "{remark} For your own theme, give as its art an emoji, its name or a file, or set kind to text.",
        remark=remark,
    )


def _art(art: str, faults: list[str]) -> str:
    """The cell, or nothing if it is at fault."""
    if _has_lost_emoji(art):
        faults.append(
            gettext(
                "the art is '{art}'. Excel turns an emoji into ? when it saves a plain CSV. "
                "Instead, {advice}",
                art=art,
                advice=gettext(_KEEP_EMOJI),
            )
        )
    elif re.fullmatch(r"[0-9][.,][0-9]+E\+[0-9]+", art):
        cause = gettext(
            "the art is '{art}': a spreadsheet took its code for a number. Put U+ before the code.", art=art
        )
        faults.append(cause)
    else:
        return art
    return ""
