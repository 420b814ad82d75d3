"""Each spelling rule shows a word."""

import pytest

from concombre.french.mark_rules import RULES
from concombre.french.marks import mark_word, mark_words
from concombre.french.splits import write_split
from concombre.french.syllables import find_readings

each_rule = pytest.mark.parametrize("rule", RULES, ids=[rule.example for rule in RULES])


@each_rule
def test_the_example_is_split_as_shown(rule):
    word = rule.example.replace("/", "")
    assert write_split(word, find_readings(mark_word(word)).main) == rule.example


@each_rule
def test_the_example_needs_its_rule(rule):
    word = rule.example.replace("/", "")
    assert mark_words([word], [other for other in RULES if other is not rule]) != [mark_word(word)]
