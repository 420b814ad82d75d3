"""Verdicts on a terminal, in French, or as lines of JSON."""

import json
import os
import sys
from collections.abc import Iterable, Sequence

from concombre.french.spelling import unaccented
from concombre.opening import open_referee
from concombre.readers.text import decode
from concombre.referee.messages import SOURCES, VERDICTS, counts_text
from concombre.referee.verdict import Verdict
from concombre.system.errors import ConcombreError
from concombre.system.project import Project

_BOLD, _DIM = "1", "2"
_MARKS = {"valid": ("✓", "1;32"), "debatable": ("?", "1;33"), "invalid": ("✗", "1;31")}
_VERDICTS_IN_A_WRITE = 500


def check_bare_words(words: Sequence[str], as_json: bool) -> int:
    """`check` with no option that needs parsing. Gives the exit status."""
    referee = open_referee(Project.find())
    return show_verdicts([referee.check(typed(word)) for word in words], as_json)


def typed(argument: str) -> str:
    """Python leaves as raw bytes the accents of a terminal that does not write UTF-8."""
    return argument if argument.isprintable() else decode(os.fsencode(argument))[0]


def show_verdicts(verdicts: Sequence[Verdict], as_json: bool) -> int:
    """Print the verdicts, and give the exit status: 1 if one is invalid."""
    for verdict in verdicts:
        sys.stdout.write(
            f"{json.dumps(vars(verdict), ensure_ascii=False)}\n" if as_json else _for_players(verdict)
        )
    return _status(verdicts)


def show_many_verdicts(verdicts: Iterable[Verdict], as_json: bool) -> int:
    """The same for a whole file. msgspec is far quicker than `json`, but too slow to import for one word."""
    import msgspec.json

    status = 0
    batch: list[Verdict] = []

    def show_batch() -> int:
        if not (as_json and batch):
            return show_verdicts(batch, as_json)
        # One array, spaced as `json` would space it, is cut into a line for each verdict.
        array = msgspec.json.format(msgspec.json.encode(list(map(vars, batch))), indent=0)
        sys.stdout.buffer.write(array[1:-1].replace(b', {"input": ', b'\n{"input": ') + b"\n")
        return _status(batch)

    try:
        for verdict in verdicts:
            batch.append(verdict)
            if len(batch) == _VERDICTS_IN_A_WRITE:
                status |= show_batch()
                batch.clear()
    except ConcombreError:  # The verdicts before a bad row still come out.
        show_batch()
        raise
    return status | show_batch()


def _status(verdicts: Sequence[Verdict]) -> int:
    return int("invalid" in [verdict.verdict for verdict in verdicts])


def _for_players(verdict: Verdict) -> str:
    details = [reason.message for reason in verdict.reasons] + verdict.notes
    if verdict.suggestions:
        details.append(_offer(verdict))
    if (senses := getattr(verdict, "senses", None)) is not None:
        numbered = [f"{number}. {sense}" for number, sense in enumerate(senses, 1)]
        details += numbered if len(senses) > 1 else senses or ["Pas de définition."]
    return "\n    ".join([_headline(verdict), *map(_printable, details)]) + "\n"


def _offer(verdict: Verdict) -> str:
    """A spelling that would be read as another is shown in the quotation marks that keep it."""
    passed_over = None if verdict.word.isascii() else unaccented(verdict.word)
    words = ", ".join(f"« {word} »" if word == passed_over else word for word in verdict.suggestions)
    return f"Ou bien : {words}." if verdict.verdict == "valid" else f"Vouliez-vous dire : {words} ?"


def _headline(verdict: Verdict) -> str:
    mark, colour = _MARKS[verdict.verdict]
    # A name or an acronym keeps its capitals.
    as_typed = verdict.verdict != "valid" and verdict.word in ("", verdict.input.lower())
    parts = [_styled(_printable(verdict.input if as_typed else verdict.word), _BOLD)]
    if len(verdict.split) > 1:
        parts.append("/".join(verdict.split))
    if verdict.syllables:
        parts.append(counts_text(verdict.accepted) + " (estimation)" * verdict.estimated)
    outcome = _styled(f"{mark} {VERDICTS[verdict.verdict]}", colour)
    return f"{outcome}  {' · '.join(parts)}  {_styled(f'[{SOURCES[verdict.source]}]', _DIM)}"


def _styled(text: str, style: str) -> str:
    # Windows Terminal reads these codes; the older console would print them.
    reads_codes = sys.stdout.isatty() and (os.name != "nt" or "WT_SESSION" in os.environ)
    return f"\033[{style}m{text}\033[0m" if reads_codes and not os.environ.get("NO_COLOR") else text


def _printable(text: str) -> str:
    """Text from a file must not drive the terminal."""
    return "".join(letter if letter.isprintable() or letter in "\u00a0\u202f" else " " for letter in text)
