"""Lexicon, deck builder and offline referee for a French party word game.

Only the names in `__all__` are public. The subpackages may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from concombre.api import Referee
    from concombre.referee.verdict import Reason, Verdict
    from concombre.system.errors import ConcombreError

__all__ = ["ConcombreError", "Reason", "Referee", "Verdict"]

_HOMES = {
    "ConcombreError": "system.errors",
    "Reason": "referee.verdict",
    "Referee": "api",
    "Verdict": "referee.verdict",
}


def __getattr__(name: str) -> object:
    """Import on first use, so that a command pays only for what it needs."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
