"""A referee types what they heard, in a hurry."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from concombre.files.errors import ConcombreError
from concombre.french.spelling import could_be, fold, normalise, unaccented

FRENCH = st.text("abcdeéèêëœæçàùôïñEÉŒ-'’ .", max_size=20)


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("gateau", "gâteau"),
        ("ELEPHANT", "éléphant"),
        (unicodedata.normalize("NFD", "école"), "école"),
        ("arc en ciel", "arc-en-ciel"),
        ("apresmidi", "après-midi"),
        ("aujourd’hui", "aujourd'hui"),
        ("aujourd hui", "aujourd'hui"),
        ("porte feuille", "portefeuille"),
        ("un avion", "avion"),
        ("L’eau", "eau"),
        ("de la farine", "farine"),
        ("se laver", "laver"),
        ("s'asseoir", "asseoir"),
        ("un ion", "ion"),
        ("l'arme", "arme"),
        ("12", "douze"),
        ("21", "vingt-et-un"),
        ("1 000", "mille"),
        (" « chat » ! ", "chat"),
    ],
)
def test_typing_is_mended(judge, typed, word):
    verdict = judge.check(typed)
    assert (verdict.input, verdict.word, verdict.verdict) == (typed, word, "valid")


def test_the_verdict_says_what_it_understood(judge):
    assert judge.check("peche").notes[0] == "Compris comme « pêche »."
    assert "péché" in judge.check("peche").notes[1]


def test_a_word_that_misses_the_count_is_read_as_its_accented_twin(judge):
    assert [judge.check("carre", count).word for count in (1, 2)] == ["carre", "carré"]
    assert judge.check("table", 1).verdict == judge.check("pomme", 2).verdict == "invalid"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("farmacie", "pharmacie"),
        ("ipopotame", "hippopotame"),
        ("accueuil", "accueil"),
        ("ortografe", "orthographe"),
        ("chocloat", "chocolat"),
        ("rinoféros", "rhinocéros"),
        ("dinosore", "dinosaure"),
        ("ballle", "balle"),
    ],
)
def test_suggestions_by_sound_and_spelling(judge, typed, meant):
    assert judge.check(typed).suggestions[0] == meant


def test_a_homophone_that_would_stand_is_suggested(judge):
    verdict = judge.check("encre", letter="A")
    assert (verdict.verdict, verdict.suggestions) == ("invalid", ["ancre"])


def test_an_unknown_word_gets_an_estimate(judge):
    verdict = judge.check("blurpatique")
    assert (verdict.syllables, verdict.estimated, judge.check("pff").syllables) == (3, True, None)


def test_a_word_past_the_limit_is_refused(judge):
    with pytest.raises(ConcombreError, match="limit of 100"):
        judge.check("a" * 101)


@given(st.text(max_size=30) | FRENCH)
def test_normalising_twice_changes_nothing(text):
    assert normalise(normalise(text)) == normalise(text)


@given(FRENCH)
def test_a_word_without_its_accents_is_still_found(text):
    word = normalise(text)
    assert could_be(unaccented(word), word)
    assert fold(unaccented(word)) == fold(word)


@given(
    st.text(st.characters(), max_size=40) | FRENCH,
    st.none() | st.integers(1, 6),
    st.lists(FRENCH, max_size=2),
)
def test_any_text_gets_a_coherent_verdict(judge, text, syllables, said):
    verdict = judge.check(text, syllables, said=said)
    assert (verdict.verdict == "valid") == (not verdict.reasons)
    assert verdict.syllables is None or verdict.syllables in verdict.accepted
