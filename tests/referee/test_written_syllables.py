"""The house rule that counts as at school."""

import pytest

from concombre.referee.engine import HouseRules, Referee

SPLITS = """ba/na/ne sa/me/di pom/me lan/gue pluie jour/née ta/ble é/co/le ai/guil/le pe/tit bou/lan/ge/rie
roue fée mé/de/cin ra/pi/de/ment mu/si/que fil/le chat con/com/bre pom/mes che/val"""


@pytest.fixture
def school(referee):
    return Referee(referee.lexicon, (), HouseRules(written_syllables=True))


@pytest.mark.parametrize("split", SPLITS.split())
def test_only_the_written_count_is_accepted(school, split):
    word, count = split.replace("/", ""), split.count("/") + 1
    assert school.check(word).split == split.split("/")
    assert [n for n in range(1, 7) if school.check(word, n).verdict != "invalid"] == [count]


def test_a_doubt_that_no_mute_e_causes_remains(school):
    assert [school.check("lion", count).verdict for count in (1, 2)] == ["valid", "debatable"]
