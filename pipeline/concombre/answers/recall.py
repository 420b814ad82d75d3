"""What was worked out from a lexicon is kept in the user's cache, so an edit redoes only its theme."""

import pickle
import sys
from collections.abc import Callable
from functools import cache
from typing import TypeVar, cast

from concombre.store.reader import Lexicon
from concombre.system.fingerprints import fingerprint
from concombre.system.memo import remembered

T = TypeVar("T")


def recalled(kind: str, lexicon: Lexicon, inputs: object, make: Callable[[], T], most_kept: int = 2000) -> T:
    """What `make` gives. The `repr` of `inputs` must hold all that it reads but the lexicon and our code."""
    made_from = repr((_code(), lexicon.identity, inputs)).encode("utf-8", "backslashreplace")
    return cast(T, pickle.loads(remembered(kind, made_from, lambda: pickle.dumps(make()), most_kept)))


@cache
def _code() -> str:
    return fingerprint([], ["answers", "french", "referee", "store"], also=[sys.version])
