"""A project's own senses, laid over its lexicon."""

import pytest

from concombre.lexicon.senses.lines import read_senses
from concombre.system.errors import InputError


def define(project, run, lines):
    (project.root / "raw" / "senses").mkdir()
    (project.root / "raw" / "senses" / "maison.txt").write_text(lines, "utf-8")
    return run("lexicon").stderr


@pytest.mark.slow
def test_each_line_reaches_the_word_that_a_look_up_finds(project, run):
    written = {
        "buche": "bûche",
        "le renne": "rennes",
        "Coeur": "cœur",
        "les vagues": "vague",
        "« foret »": "« foret »",
    }
    warnings = define(project, run, "".join(f"{word} | Sens de {word}. | hiver, neige\n" for word in written))
    assert "Warning" not in warnings
    for word, typed in written.items():
        assert run("check", typed, "--define").stdout.endswith(f"    Sens de {word}.\n")
    assert "Sens de" not in run("check", "forêt", "--define").stdout


@pytest.mark.slow
def test_a_line_that_may_miss_its_word_is_named(project, run):
    warnings = define(project, run, "buhce | Un gâteau. | Noël\nforet | Un outil. | trou\n")
    assert "maison.txt, line 1: 'buhce' is not in the lexicon" in warnings
    assert "maison.txt, line 2: 'foret' is read as 'forêt'" in warnings


@pytest.mark.parametrize(
    "line",
    [
        "Petit félin. | chat | souris, lait",
        "chat | souris, lait | Petit félin.",
        "chat | souris, lait | animal qui miaule le soir",
        "souris, lait | Petit félin. | chat",
        "animal qui miaule le soir | chat | souris, lait",
    ],
)
def test_parts_in_another_order_are_named(tmp_path, line):
    (path := tmp_path / "sens.txt").write_text(f"# Nos sens\n{line}\n", "utf-8")
    with pytest.raises(InputError, match="line 2: the three parts seem to be in another order"):
        read_senses([path])


@pytest.mark.parametrize(
    "line",
    [
        "chat | petit félin | souris, lait",
        "Chat | petit félin | souris, lait",
        "Chat | Petit félin, domestique. | Souris, lait.",
        "chat | animal qui miaule le soir | Souris, lait",
    ],
)
def test_capitals_and_full_stops_are_free(tmp_path, line):
    (path := tmp_path / "sens.txt").write_text(line, "utf-8")
    assert [sense.associations for sense in read_senses([path])["chat"]] == [("souris", "lait")]
