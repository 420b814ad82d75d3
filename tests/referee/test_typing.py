"""A referee types what they heard, in a hurry."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from concombre.french.spelling import could_be, fold, normalise, unaccented
from concombre.referee.suggestions import homophones
from concombre.system.errors import ConcombreError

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
        ("1er", "premier"),
        ("1ère", "première"),
        ("9e", "neuvième"),
        ("80ème", "quatre-vingtième"),
        (" « chat » ! ", "chat"),
        *[("la fontaine", "fontaine"), ("Le désert", "désert"), ("l’encrier", "encrier")],
        *[("une pièce", "pièce"), ("la bas", "là-bas"), ("4x4", "quatre-quatre")],
        *[("🐶 chien", "chien"), ("cœur❤️", "cœur"), ("[lapin]", "lapin"), ("pomme (fruit", "pomme")],
        *[("arbre (n. m.)", "arbre"), ("table n.f.", "table"), ("(se) laver", "laver")],
        *[("le (chat)", "chat"), ("(re)faire", "refaire"), ("le « foret » !", "foret")],
        *[("joli(e)", "joli"), ("ami·e·s", "ami"), ("acteur/trice", "acteur"), ("joueur, -euse", "joueur")],
    ],
)
def test_typing_is_mended(referee, typed, word):
    verdict = referee.check(typed)
    assert (verdict.input, verdict.word, verdict.verdict) == (typed, word, "valid")


def test_the_verdict_says_what_it_understood(referee):
    assert referee.check("peche").notes[0] == "Compris comme « pêche »."
    assert "péché" in referee.check("peche").notes[1]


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
        ("giraffe", "girafe"),
        ("acordeon", "accordéon"),
        ("foto", "photo"),
        ("lamp", "lampe"),
        ("fuschia", "fuchsia"),
        ("chevallier", "chevalier"),
        ("trompete", "trompette"),
        ("lunetes", "lunettes"),
        ("sculture", "sculpture"),
        ("poupé", "poupée"),
        ("hair", "haïr"),
        *[("Akwarium", "aquarium"), ("Mesieu", "monsieur"), ("albom", "album"), ("wazo", "oiseau")],
        *[("grenouye", "grenouille"), ("prinsess", "princesse"), ("krizantem", "chrysanthème")],
        *[("1000 pattes", "mille-pattes"), ("2main", "demain"), ("pomme de tere", "pomme de terre")],
    ],
)
def test_suggestions_by_sound_and_spelling(referee, typed, meant):
    assert referee.check(typed).suggestions[0] == meant


def test_a_homophone_that_would_stand_is_suggested(referee):
    verdict = referee.check("encre", letter="A")
    assert (verdict.verdict, verdict.suggestions) == ("invalid", ["ancre"])


@pytest.mark.parametrize(
    ("word", "alike", "unlike"),
    [("lit", "lie", "lieu"), ("vis", "vice", "vieux"), ("fille", None, "fit"), ("serra", None, "sera")],
)
def test_homophones_sound_the_same(referee, word, alike, unlike):
    found = homophones(referee.entry(word), referee.lexicon)
    assert unlike not in found
    assert alike is None or alike in found


@pytest.mark.parametrize("word", ["Dupont", "ONU", "miaou", "nutella", "gateau", "pomme de terre"])
def test_a_word_that_was_surely_meant_gets_no_suggestion(referee, word):
    assert referee.check(word).suggestions == []


@pytest.mark.parametrize(
    ("typed", "count"),
    {
        **{"noosphère": 3, "épizootie": 5, "chiite": 2, "poêler": 2, "zoomer": 2},
        **{"noocratique": 4, "repoêlage": 3, "chiitude": 3},
        **{"clé USB": 4, "port USB": 4, "ONG": 3, "jour J": 2, "S.N.C.F.": 4, "mini-cupcake": 4},
        **{"apesanteur": 4, "milliseconde": 4, "antireflet": 4, "amener": 2, "monoïde": 3, "monoï": 2},
        **{"2500": 4, "2 000 000": 3, "1001e": 3},
    }.items(),
)
def test_counts_of_letters_numbers_and_vowels_that_meet(referee, typed, count):
    assert referee.check(typed).syllables == count


def test_what_is_built_on_a_word_has_its_root(referee):
    for word, said in (("demi-pomme", "pomme"), ("bouteille de sirop", "sirop")):
        assert referee.check(word, said=[said]).reasons[-1].code == "same_root"
        assert referee.check(word, said=["avion"]).verdict == "debatable"


@pytest.mark.parametrize(
    ("typed", "verdict", "code"),
    [
        ("La Fontaine", "invalid", "proper_noun"),
        ("le Havre", "invalid", "proper_noun"),
        ("VAR", "debatable", "acronym"),
        ("CHAT", "valid", None),
        ("explosivement", "debatable", "unknown"),
        ("bouillamment", "debatable", "unknown"),
        ("joliement", "invalid", "unknown"),
        ("voiturement", "invalid", "unknown"),
    ],
)
def test_capitals_and_regular_adverbs(referee, typed, verdict, code):
    found = referee.check(typed)
    assert (found.verdict, found.reasons[0].code if found.reasons else None) == (verdict, code)


def test_an_unknown_word_gets_an_estimate(referee):
    verdict = referee.check("blurpatique")
    assert (verdict.syllables, verdict.estimated, referee.check("pff").syllables) == (3, True, None)


def test_a_word_past_the_limit_is_refused(referee):
    with pytest.raises(ConcombreError, match="limit of 100"):
        referee.check("a" * 101)


@pytest.mark.slow
@given(st.text(max_size=30) | FRENCH)
def test_normalising_twice_changes_nothing(text):
    assert normalise(normalise(text)) == normalise(text)


@given(FRENCH)
def test_a_word_without_its_accents_is_still_found(text):
    word = normalise(text)
    assert could_be(unaccented(word), word)
    assert fold(unaccented(word)) == fold(word)


@pytest.mark.slow
@given(
    st.text(st.characters(), max_size=40) | FRENCH,
    st.none() | st.integers(1, 6),
    st.lists(FRENCH, max_size=2),
)
def test_any_text_gets_a_coherent_verdict(referee, text, syllables, said):
    verdict = referee.check(text, syllables, said=said)
    assert (verdict.verdict == "valid") == (not verdict.reasons)
    assert verdict.syllables is None or verdict.syllables in verdict.accepted
