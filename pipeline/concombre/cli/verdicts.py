"""Verdicts on a terminal, in French, or as lines of JSON."""

import json
import sys
from collections.abc import Iterable

import click

from concombre.referee.judge import Judge
from concombre.referee.messages import SOURCES, VERDICTS, syllables_text
from concombre.referee.verdict import Verdict

_MARKS = {"valid": ("✓", "green"), "debatable": ("?", "yellow"), "invalid": ("✗", "red")}


def show_verdicts(verdicts: Iterable[Verdict], judge: Judge, as_json: bool, define: bool = False) -> bool:
    """Print each verdict as it comes, and say whether none was invalid."""
    encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
    all_stand = True
    for verdict in verdicts:
        all_stand &= verdict.verdict != "invalid"
        if as_json:
            fields = vars(verdict)
            if define:
                fields = fields | {"definition": judge.definition(verdict.word)}
            sys.stdout.write(encode(fields) + "\n")
        else:
            definition = [judge.definition(verdict.word) or "Pas de définition."] if define else []
            click.echo("\n    ".join([_headline(verdict), *_details(verdict), *definition]))
    return all_stand


def _headline(verdict: Verdict) -> str:
    mark, colour = _MARKS[verdict.verdict]
    # A name or an acronym keeps its capitals.
    as_typed = verdict.verdict != "valid" and verdict.word in ("", verdict.input.lower())
    parts = [click.style(_printable(verdict.input if as_typed else verdict.word), bold=True)]
    if len(verdict.split) > 1:
        parts.append("/".join(verdict.split))
    if verdict.syllables:
        parts.append(syllables_text(verdict.syllables) + " (estimation)" * verdict.estimated)
    outcome = click.style(f"{mark} {VERDICTS[verdict.verdict]}", fg=colour, bold=True)
    return f"{outcome}  {' · '.join(parts)}  {click.style(f'[{SOURCES[verdict.source]}]', dim=True)}"


def _details(verdict: Verdict) -> list[str]:
    lines = [reason.message for reason in verdict.reasons] + verdict.notes
    if verdict.suggestions:
        lines.append(f"Vouliez-vous dire : {', '.join(verdict.suggestions)} ?")
    return list(map(_printable, lines))


def _printable(text: str) -> str:
    """Text from a file must not drive the terminal."""
    return "".join(letter if letter.isprintable() or letter in "\u00a0\u202f" else " " for letter in text)
