"""A verdict, as programs receive it."""

from dataclasses import dataclass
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


@dataclass
class Verdict:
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

    def as_dict(self) -> dict[str, Any]:
        """The object that `check --json` prints."""
        return dict(vars(self))
