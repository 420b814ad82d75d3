"""`concombre family`."""

import json

import pytest


def facts(run, *words):
    result = run("family", *words, "--json")
    assert result.exit_code == 0
    return json.loads(result.stdout)


def steps(found):
    return [(link["word"], link["parent"]) for link in found["links"]]


@pytest.mark.slow
def test_a_family_with_the_origin_of_each_link(run):
    lines = run("family", "Aviateurs").stdout.splitlines()
    assert lines[0] == "aviateurs: root avion"
    assert lines[1].split() == ["aviateurs", "←", "aviateur", "1.00", "inflected", "form"]
    assert lines[2].endswith("0.95  listed in roots/stems.txt")
    assert "aviation" in lines[4]


@pytest.mark.slow
def test_relatives_are_sorted_by_verdict_and_can_be_limited(run):
    whole, short = facts(run, "sel", "--limit", 0), facts(run, "sel", "--limit", 2)
    assert "salière" in whole["same"]
    assert "salade" in whole["debatable"]
    assert (short["same"], short["same_count"]) == (whole["same"][:2], len(whole["same"]))


def test_two_words_show_only_the_links_that_join_them(run):
    found = facts(run, "effeuiller", "feuillage")
    assert (found["relation"], found["root"]) == ("same", "feuille")
    assert steps(found) == [("effeuiller", "feuille"), ("feuillage", "feuille")]
    assert found["explanation"] == "effeuiller ← feuille → feuillage"


def test_unrelated_words(run):
    assert run("family", "mer", "lait").stdout == "mer and lait: different roots\n"


@pytest.mark.slow
def test_a_house_ruling_is_followed_and_named(run, project):
    project.rulings.write_text("word,root\nlaitue,lait\naviateur,aviateur\n", encoding="utf-8")
    assert "laitue" in facts(run, "lait")["same"]
    assert facts(run, "laitue")["links"][0]["origin"] == "house ruling"
    assert "aviateur" not in facts(run, "avion")["same"]
    assert facts(run, "aviateur")["same"] == []


def test_an_unknown_word_is_bad_input(run):
    result = run("family", "concombr")
    assert result.exit_code == 2
    assert "'concombr' is not in the lexicon" in result.stderr
    assert "Did you mean 'concombre'?" in result.stderr
