"""The TOML of `deck.toml`, for `settings.py`: every fault is found at once, and traced to its line."""

import json
import re
import tomllib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from concombre.design.setting_values import BadValueError, written
from concombre.readers.tables import plain_name
from concombre.readers.text import read_text
from concombre.system.errors import InputError, Problem, did_you_mean, fault_of
from concombre.system.translation import gettext

Tables = Mapping[str, Mapping[str, Callable[[object], Any]]]
"""For each table ("" is the top of the file), the reader of each of its settings."""

FORMAT = 1
MAX_CHARACTERS = 100_000
_MAX_SYNTAX_FAULTS = 20
# What a French designer may type for a setting, which no likeness of spelling would find.
_IN_FRENCH = {
    "joueurs": "players",
    "vocabulaire": "vocabulary",
    "titre": "title",
    "auteur": "author",
    "autrice": "author",
    "legendes": "captions",
    "fondperdu": "bleed",
    "graine": "seed",
    "dos": "backs",
    "taille": "card_size",
    "decalage": "offset",
    "epaisseur": "paper_thickness",
    "impression": "print",
}
_ASSIGNMENT = re.compile(r"""\s*["']?([^=\s"'#\[][^="'#]*?)["']?\s*=\s*([^#]*)""")
_TABLE = re.compile(r"\s*\[+\s*([^\]\s,\"]+)\s*\]")
_TYPOGRAPHY = re.compile(
    r"""(?P<sound>"{3}(?s:.*?)"{3}|'{3}(?s:.*?)'{3}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'(?!\w)|#.*)"""
    r"""|[“”„«"]\s?(?P<double>[^\n]{0,300}?)\s?[”“»"]|[‘’'](?P<single>[^\n]{0,300}?)[’'](?!\w)"""
    r"|(?P<minus>[−–])|[\u00a0\u202f]"
)


def settings_text(path: Path, to_rewrite: bool = False) -> str:
    """The file, with what word processors and French keyboards do to TOML undone, outside its texts."""

    def plain(found: re.Match[str]) -> str:
        if found.lastgroup in ("double", "single"):
            return json.dumps(found[found.lastgroup], ensure_ascii=False)
        return found["sound"] or ("-" if found["minus"] else " ")

    text = read_text(path, to_rewrite)
    if len(text) > MAX_CHARACTERS:
        cause = gettext("longer than the limit of {limit:,} characters.", limit=MAX_CHARACTERS)
        raise InputError(Problem(path, None, cause))
    return _TYPOGRAPHY.sub(plain, text)


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.problems: list[Problem] = []
        self._lines = settings_text(path).split("\n")
        self._data = self._parse()
        found = self._data.pop("format", FORMAT)
        if str(found) != str(FORMAT):
            newer = isinstance(found, int) and found > FORMAT
            advice = (
                gettext("Upgrade Concombre.") if newer else gettext("Write format = {format}.", format=FORMAT)
            )
            cause = gettext(
                "format {found}, but this version of Concombre reads format {format}. {advice}",
                found=written(found),
                format=FORMAT,
                advice=advice,
            )
            raise InputError(Problem(path, self.line_of("", "format"), cause))

    def _parse(self) -> dict[str, Any]:
        """Set aside each line that is not TOML, so that the faults after it are found too."""
        lines = list(self._lines)
        while len(self.problems) < _MAX_SYNTAX_FAULTS:
            try:
                return tomllib.loads("\n".join(lines))
            except (ValueError, RecursionError) as error:
                reason, _, where = str(error).partition(" (at ")
                found = re.match(r"line (\d+)", where)
                last = int(found[1]) if found else len(lines)
                first = _start_of_statement(lines, last)
                self.problems.append(Problem(self.path, first, _syntax_fault(lines[first - 1], reason)))
                end = _end_of_statement(lines, first)
                lines[first - 1 : end] = [""] * (end - first + 1)
        raise InputError(*self.problems)

    def line_of(self, table: str, key: str) -> int | None:
        current = ""
        for number, line in enumerate(self._lines, 1):
            if header := _TABLE.match(line):
                current = header[1]
                if (table, key) == ("", current):
                    return number
            elif (setting := _ASSIGNMENT.match(line)) and (
                f"{current}.{setting[1]}".lstrip(".") == f"{table}.{key}".lstrip(".")
            ):
                return number
        return self.line_of("", table) if table else None

    def line_in_list(self, table: str, position: int, key: str) -> int | None:
        """Of a key in one of several `[[table]]`, or else of that one's heading."""
        headings = [(n, found[1]) for n, line in enumerate(self._lines, 1) if (found := _TABLE.match(line))]
        starts = [number for number, name in headings if name == table]
        if position >= len(starts):
            return self.line_of("", table)
        end = next((number for number, _ in headings if number > starts[position]), len(self._lines) + 1)
        settings = ((n, _ASSIGNMENT.match(self._lines[n - 1])) for n in range(starts[position], end))
        return next((number for number, found in settings if found and found[1] == key), starts[position])

    def refuse(self, table: str, key: str, error: BadValueError) -> None:
        value = (self._data[table] if table else self._data)[key]
        is_quoted = isinstance(value, list) or error.args[0].startswith(written(value))
        setting = key if is_quoted else f"{key} = {written(value)}"
        self.problems += [
            Problem(self.path, self.line_of(table, key), fault_of(setting, f)) for f in error.args
        ]

    def read(self, tables: Tables) -> dict[str, dict[str, Any]]:
        """The good values of each table. Faults go to `problems`."""
        found: dict[str, dict[str, Any]] = {table: {} for table in tables}
        for table, readers in tables.items():
            content = self._data.get(table, {}) if table else self._data
            if not isinstance(content, dict):
                cause = gettext("write [{table}] on a line, and its settings below.", table=table)
                self.refuse("", table, BadValueError(cause))
                continue
            for key, value in content.items():
                if key in readers:
                    try:
                        found[table][key] = readers[key](value)
                    except BadValueError as error:
                        self.refuse(table, key, error)
                elif table or not key or key not in tables:
                    self.problems.append(Problem(self.path, self.line_of(table, key), _unknown(key, tables)))
        return found


def _unknown(key: str, tables: Tables) -> str:
    for table, readers in tables.items():
        if key in readers:
            if table:
                return gettext("'{key}' belongs under [{table}].", key=key, table=table)
            return gettext("'{key}' belongs at the top, above any [table].", key=key)
    names = [name for table, readers in tables.items() for name in (table, *readers) if name]
    hint = did_you_mean(_IN_FRENCH.get(plain_name(key), key[:80]), [*names, "format"]) or " " + gettext(
        "The settings are: {names}.", names=", ".join(names)
    )
    return gettext("unknown setting '{key}'.{hint}", key=key[:80], hint=hint)


def _starts_statement(line: str) -> bool:
    return bool(_ASSIGNMENT.match(line) or _TABLE.match(line))


def _start_of_statement(lines: list[str], number: int) -> int:
    """The line at fault: TOML notices an unclosed list only on a later one."""
    for earlier in range(number - 1, 0, -1):
        if _starts_statement(lines[earlier - 1]):
            code = "".join(line.partition("#")[0] for line in lines[earlier - 1 : number - 1])
            if code.count("[") > code.count("]"):
                return earlier
            break
    return next((at for at in range(number, 0, -1) if lines[at - 1].strip()), number)


def _end_of_statement(lines: list[str], first: int) -> int:
    return next((at for at in range(first, len(lines)) if _starts_statement(lines[at])), len(lines))


def _syntax_fault(line: str, reason: str) -> str:
    if not (setting := _ASSIGNMENT.match(line)):
        return gettext("not a setting. Write name = value, or start a comment with #.")
    key, value = setting[1], setting[2].strip()
    if "overwrite" in reason:
        return gettext("'{key}' is set twice. Keep one line.", key=key)
    plain = value.strip("“”«»‘’ ")
    plain_key = "_".join(key.split())
    guesses = (
        plain,
        {"yes": "true", "oui": "true", "vrai": "true", "no": "false", "non": "false", "faux": "false"}.get(
            plain.lower(), plain.lower()
        ),
        re.sub(r"(?<=\d),(?=\d)", ".", plain).replace(";", ",").removesuffix("mm").strip(),
        f"{plain}]",
        re.sub(r'(?<![\w"])([^\W\d]\w*)(?![\w"])', r'"\1"', plain),
        f'"{plain.strip(chr(34))}"',
    )
    for guess in guesses:
        try:
            tomllib.loads(f"{plain_key} = {guess}")
        except (ValueError, RecursionError):
            continue
        if plain and len(guess) < 200:
            return gettext(
                "this line is not valid TOML. Did you mean {key} = {guess}?", key=plain_key, guess=guess
            )
    return gettext("this line is not valid TOML ({reason}).", reason=reason.lower())
