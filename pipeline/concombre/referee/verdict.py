"""A verdict, as programs receive it."""

from types import SimpleNamespace
from typing import Any, Literal

Outcome = Literal["valid", "debatable", "invalid"]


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
