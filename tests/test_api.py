"""The public `Referee`, given what a data analyst's program holds."""

import numpy as np
import pandas as pd
import pytest

from concombre import ConcombreError, Referee


@pytest.fixture
def referee(lexicon_path):
    with Referee.open(lexicon=lexicon_path) as opened:
        yield opened


@pytest.mark.parametrize(
    "column", [pd.Series, np.array, iter, lambda words: pd.Series(words, dtype="string")]
)
@pytest.mark.parametrize("count", [np.int64(2), np.uint8(2), np.float64(2)])
def test_columns_and_numpy_numbers_are_as_good_as_lists_and_integers(referee, column, count):
    words = ["avion", "avions", "chat"]
    assert referee.round(column(words), count) == referee.round(words, 2)
    verdict = referee.check(np.str_("avion"), count, np.str_("A"), column(words))
    assert (verdict, type(verdict.input)) == (referee.check("avion", 2, "A", words), str)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda r: r.check(None), r"the word must be text, not a missing value \(None\)"),
        (lambda r: r.check(float("nan")), "keep_default_na=False"),
        (lambda r: r.check(b"chat"), "Decode it first"),
        (lambda r: r.check("g\udce2teau"), "lone surrogate"),
        (lambda r: r.check("chat", np.nan), "whole number from 1 up, not a missing value"),
        (lambda r: r.check("chat", 1.5), "whole number"),
        (lambda r: r.check("chat", True), "whole number"),
        (lambda r: r.check("chat", np.int64(0)), "whole number"),
        (lambda r: r.check("chat", letter=pd.NA), "the letter must be text, not a missing value"),
        (lambda r: r.check("chat", said=np.nan), "said must be a list"),
        (lambda r: r.round(pd.Series(["chat", None]), 1), r"words\[1\] must be text"),
        (lambda r: r.round(pd.DataFrame({"mot": ["chat"]}), 1), "a column of words, not DataFrame"),
        (lambda r: r.round(None, 1), "missing value"),
        (lambda r: Referee.open(lexicon=3), "lexicon must be a path"),
    ],
)
def test_a_wrong_value_is_refused_with_its_cause(referee, call, cause):
    with pytest.raises(ConcombreError, match=cause):
        call(referee)


def test_a_closed_referee_says_so(referee):
    referee.close()
    with pytest.raises(ConcombreError, match="is closed"):
        referee.check("chat")
