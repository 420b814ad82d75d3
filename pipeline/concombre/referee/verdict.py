"""A verdict, as programs receive it."""

from json import JSONEncoder
from json.encoder import encode_basestring as _quoted
from types import SimpleNamespace
from typing import Any, Literal

Outcome = Literal["valid", "debatable", "invalid"]

_ALWAYS_THERE = 13
"""The attributes up to `notes`."""
_encode = JSONEncoder(ensure_ascii=False).encode


class Reason(dict[str, str]):
    """A rule that a word breaks. It equals its JSON form, `{"code": …, "message": …}`."""

    @property
    def code(self) -> str:
        return self["code"]

    @property
    def message(self) -> str:
        return self["message"]


# Not a dataclass: importing that module would be a tenth of a look-up's time.
class Verdict(SimpleNamespace):
    """The referee's answer on one word. docs/formats.md describes each attribute."""

    input: str
    word: str
    verdict: Outcome
    reasons: list[Reason]
    syllables: int | None
    accepted: list[int]
    split: list[str]
    estimated: bool
    lemma: str
    roots: list[str]
    suggestions: list[str]
    source: str
    notes: list[str]
    fit: str
    """Only when a theme other than a letter was given."""
    definition: str | None
    senses: list[str]
    """Both only on request."""

    def as_dict(self) -> dict[str, Any]:
        """The object that `check --json` prints."""
        return dict(vars(self))


def json_line(verdict: Verdict) -> str:
    """`json.dumps(verdict.as_dict())` and a line end, but quicker."""
    reasons = _encode(verdict.reasons) if verdict.reasons else "[]"
    fields = vars(verdict)
    more = (
        f", {_encode(dict([*fields.items()][_ALWAYS_THERE:]))[1:-1]}" if len(fields) > _ALWAYS_THERE else ""
    )
    # A split and roots are seldom empty, and a call to `_array` for each shows on a long list.
    return (
        f'{{"input": {_quoted(verdict.input)}, "word": {_quoted(verdict.word)}, '
        f'"verdict": "{verdict.verdict}", "reasons": {reasons}, '
        f'"syllables": {verdict.syllables or "null"}, "accepted": {verdict.accepted}, '
        f'"split": [{", ".join(map(_quoted, verdict.split))}], '
        f'"estimated": {"true" if verdict.estimated else "false"}, '
        f'"lemma": {_quoted(verdict.lemma)}, "roots": [{", ".join(map(_quoted, verdict.roots))}], '
        f'"suggestions": {_array(verdict.suggestions)}, "source": "{verdict.source}", '
        f'"notes": {_array(verdict.notes)}{more}}}\n'
    )


def _array(texts: list[str]) -> str:
    return f"[{', '.join(map(_quoted, texts))}]" if texts else "[]"
