"""The readers of the sources that make a lexicon, as one value that a test can replace."""

from collections.abc import Callable
from typing import NamedTuple

import pandas as pd

from concombre.sources.dicollecte import read_dicollecte
from concombre.sources.foreign import read_foreign
from concombre.sources.lexique import read_lexique
from concombre.sources.wiktionary import read_wiktionary


class Readers(NamedTuple):
    lexique: Callable[[], pd.DataFrame] = read_lexique
    dicollecte: Callable[[], pd.DataFrame] = read_dicollecte
    wiktionary: Callable[[], pd.DataFrame] = read_wiktionary
    foreign: Callable[[], pd.DataFrame] = read_foreign
