"""Guesses, on labels that the library lacks unless a test says otherwise."""

from pathlib import Path

import pytest

from concombre.answers.guessing import Guesser
from concombre.answers.listed import Answer
from concombre.design.settings import Settings
from concombre.design.themes import Theme
from concombre.proof.draft import MOST_WORDS, draft
from concombre.system.project import Project


@pytest.fixture(scope="module")
def guesser(referee):
    return Guesser(Project(Path(), exists=False), referee)


def drafted(guesser, label, art="", seeds=(), known=(), settings=None):
    theme = Theme("essai", "drawing", label, art)
    guesses = guesser.guesses(theme, known, guesser.theme_seeds(theme, known, seeds))
    return {word for words in draft(theme, known, guesses, settings or Settings()).values() for word in words}


@pytest.mark.parametrize(
    ("label", "obvious"),
    [
        ("plombier", "tuyau fuite robinet eau déboucher"),
        ("Les vendanges", "raisin vigne pressoir sécateur"),
        ("machine à laver", "linge lessive tambour hublot"),
        ("apiculture", "abeille miel ruche"),
        ("Japon", "sushi kimono samouraï"),
    ],
)
def test_a_label_alone_gives_the_obvious_words(guesser, referee, label, obvious):
    words = drafted(guesser, label)
    assert set(obvious.split()) <= words
    assert len(words) <= MOST_WORDS
    assert {referee.entry(word).word for word in words} == words
    assert "invalid" not in {referee.check(word).verdict for word in words}


@pytest.mark.parametrize(
    ("label", "obvious", "of_a_part"),
    [
        ("pièce montée", "chou caramel gâteau mariage", "luge avalanche monnaie théâtre"),
        ("Les pièces montées", "chou caramel gâteau mariage", "luge avalanche monnaie théâtre"),
        ("voyage de noces", "plage couple mariage", "cartable"),
        ("lune de miel", "mariage voyage couple", "abeille ruche cratère"),
        ("Dans la boule de cristal", "voyante avenir prédire", "pétanque bowling lustre"),
        ("course d’orientation", "boussole carte forêt", "caddie voiture cheval"),
        ("station de ski", "neige piste chalet", "métro essence radio"),
    ],
)
def test_a_phrase_is_followed_as_a_whole(guesser, label, obvious, of_a_part):
    words = drafted(guesser, label)
    assert set(obvious.split()) <= words
    assert not words & set(of_a_part.split())


def test_seeds_outweigh_the_parts_of_a_phrase(guesser):
    assert drafted(guesser, "langue de bois", "🪵") == set()
    words = drafted(guesser, "langue de bois", "🪵", ["politique", "discours", "mentir"])
    assert {"ministre", "député"} <= words
    assert not words & {"arbre", "planche", "bouche"}


def test_no_word_pads_every_draft(guesser):
    drafts = [drafted(guesser, label) for label in ("plombier", "igloo", "cimetière", "vendange", "viking")]
    common = {word for word in set().union(*drafts) if sum(word in words for words in drafts) > 2}
    assert common <= {"blanc"}  # As snow, marble and wine are.


@pytest.mark.slow
@pytest.mark.parametrize(
    ("label", "art", "seeds", "meant", "other"),
    [
        ("grue", "🏗️", (), "chantier", "plume"),
        ("grue", "🐦", (), "plume", "chantier"),
        ("grue", "art/oiseau-gris.svg", (), "plume", "chantier"),
        ("grue", "🏗️", ["oiseaux"], "plume", "chantier"),
        ("avocat", "🥑", (), "noyau", "tribunal"),
        ("avocat", "⚖️", (), "tribunal", "noyau"),
        ("souris", "🖱️", (), "clavier", "fromage"),
        ("souris", "🐁", (), "fromage", "clavier"),
    ],
)
def test_a_label_with_two_senses_follows_a_seed_or_else_its_art(guesser, label, art, seeds, meant, other):
    words = drafted(guesser, label, art, seeds)
    assert meant in words
    assert other not in words


def test_the_answers_kept_choose_the_sense_and_are_not_proposed(guesser, referee):
    words = drafted(guesser, "grue", known=[Answer(referee.entry(word)) for word in ("bec", "plumes")])
    assert "oiseau" in words
    assert not words & {"chantier", "bec", "plume"}


def test_a_label_that_says_nothing_leaves_it_to_the_art(guesser):
    assert drafted(guesser, "Zorglub") == set()
    assert "aboyer" in drafted(guesser, "Zorglub", "🐕")


def test_only_the_counts_that_the_backs_call_are_drafted(guesser, referee):
    words = drafted(guesser, "plombier", settings=Settings(backs=((1,), (2,))))
    assert {referee.entry(word).syllables for word in words} == {1, 2}
