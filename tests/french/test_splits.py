"""The written split: examples, then what must hold of any word."""

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from concombre.french.marks import VOWEL_LETTERS, mark_word, mark_words
from concombre.french.notation import parse_exception
from concombre.french.sounds import mark_heard
from concombre.french.splits import hint_joints, write_split
from concombre.french.syllables import find_readings
from concombre.lexicon.merge import as_forms
from concombre.sources.lexique import read_lexique
from concombre.system.project import Project
from tests.french.counting import count_forms

SPLITS = {
    "one consonant opens a piece": "ta/xi ca/hier ba/nane é/du/ca/tif",
    "pairs are cut": "bal/lon pis/cine ac/teur tic/ket bon/heur sur/homme dés/ha/bil/ler at/las is/lam",
    "but not one sound, nor obstruent and liquid": "ma/chine a/gneau é/lé/phant re/quin con/com/bre a/thlète",
    "an uncounted e stays behind": "same/di bou/lange/rie paie/ment pi/geon as/seoir",
    "y and tréma": "cra/yon pa/ys ab/ba/ye ma/ïs a/ïeul ou/vri/er",
    "hyphens and apostrophes": "arc-/en-/ciel au/jour/d'hui pres/qu'île a-/t-il rez-de-/chaus/sée",
    "ligatures": "oe/so/phage foe/tus ma/noeu/vre cae/cum co/e/xis/ter",
    "joints that hyphenation patterns know": "in/ter/stel/laire sub/stance su/per/struc/ture obs/ta/cle",
}
PIECES = [*"abcdefghijklmnopqrstuvwxyzéèêëïüçñ'- 3β", "ou", "eau", "ill", "qu", "gu", "ent", "anti", "cake"]
WORDS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join)


@pytest.fixture(scope="module")
def lexique():
    return read_lexique()


@pytest.fixture(scope="module")
def counts(lexique):
    examples = [(word, word, "") for word in " ".join(SPLITS.values()).replace("/", "").split()]
    forms = pd.concat([lexique.assign(source="lexique"), as_forms(examples, "list")])
    return dict(count_forms(forms, lexique, Project.find()))


def fits(word, syllables, split):
    pieces = split.split("/")
    has_vowels = not any(VOWEL_LETTERS.isdisjoint(piece) for piece in pieces)
    return "".join(pieces) == word and len(pieces) == syllables and has_vowels


def faults(counts):
    return [
        (word, syllables, split)
        for word, count in counts.items()
        for syllables, split in (count[:2], *count.others, *count.final_e)
        if split and not fits(word, syllables, split)
    ]


@pytest.mark.parametrize("splits", SPLITS.values(), ids=SPLITS)
def test_splits(counts, splits):
    assert [counts[word].split for word in splits.replace("/", "").split()] == splits.split()


def test_each_reading_has_its_own_split(counts):
    assert counts["actuellement"].others == ((4, "ac/tuel/le/ment"), (5, "ac/tu/el/le/ment"))
    assert counts["lion"].others == ((2, "li/on"),)
    assert counts["porte-monnaie"].others == ((3, "porte-/mon/naie"),)
    assert counts["couvent"].others == ((1, "couvent"),)


def test_every_split_of_lexique_fits_and_few_are_missing(counts):
    assert faults(counts) == []
    assert sum(not count.split for count in counts.values()) < len(counts) / 1000


@pytest.mark.slow
@given(st.lists(WORDS, max_size=20))
def test_any_words_get_fitting_splits_and_ascending_counts(lexique, words):
    forms = as_forms([(word, word, "") for word in words], "list")
    counts = dict(count_forms(forms, lexique.iloc[:50], Project.find()))
    assert list(counts) == sorted(set(words))
    assert faults(counts) == []
    for count in counts.values():
        others = [other.syllables for other in count.others]
        assert others == sorted(set(others) - {count.syllables})


@given(st.lists(WORDS, max_size=8))
def test_marks_match_letters_and_do_not_depend_on_neighbours(words):
    assert mark_words(words) == [mark_word(word) for word in words]
    assert list(map(len, mark_words(words))) == list(map(len, words))


@given(WORDS)
def test_hyphenation_hints_never_change_a_count(word):
    marks = mark_word(word)
    plain, hinted = find_readings(marks), find_readings(hint_joints(word, marks))
    assert (plain and len(plain.main)) == (hinted and len(hinted.main))


@given(WORDS, st.text("aeiuyE@§°jwptkRlsn", min_size=1, max_size=10))
def test_a_split_fits_whatever_the_recorded_sounds(word, sounds):
    marks = mark_heard(word, mark_word(word), sounds)
    if marks and (readings := find_readings(marks)):
        assert fits(word, len(readings.main) + 1, write_split(word, readings.main))


@given(
    st.lists(st.from_regex("[bcdlmrst]{0,2}[aeiouy]{1,2}[lnrs]?e?", fullmatch=True), min_size=1, max_size=4)
)
def test_an_exception_has_as_many_syllables_as_pieces(pieces):
    _, marks = parse_exception("/".join(pieces))
    assert len(find_readings(marks).main) + 1 == len(pieces)
