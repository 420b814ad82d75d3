"""Anyone's word list, made into a lexicon, and exported."""

import json
from pathlib import Path

import pandas as pd
import pytest

WFRENCH = Path("/usr/share/dict/french")


def lexicon_of(run, project, text):
    (project.root / "mots.txt").write_text(text, "utf-8")
    result = run("lexicon", "--words", "mots.txt", "--out", "mots.sqlite")
    assert result.exit_code == 0
    run("export", "--lexicon", "mots.sqlite", "--out", "mots.csv")
    return result.stderr, pd.read_csv(project.root / "mots.csv", keep_default_na=False).set_index("word")


@pytest.mark.slow
def test_every_word_is_accounted_for(run, project):
    listed = ["concombre", "Concombre", "cuillèrable", "ONU", "miaou", "Nathalie", "r2d2", "=A1", "x" * 101]
    summary, table = lexicon_of(run, project, "\n".join(listed))
    assert "9 read, 2 valid, 3 flagged, 4 skipped" in summary
    assert "2 skipped, holds digits or signs: 'r2d2' (line 7), '=A1' (line 8)" in summary
    assert table["flags"].to_dict() == {
        "concombre": "",
        "cuillèrable": "estimated",
        "miaou": "onomatopoeia",
        "nathalie": "proper_noun|estimated",
        "onu": "acronym|estimated",
    }
    result = run("check", "cuillerable", "chat", "--lexicon", "mots.sqlite", "--json")
    verdicts = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(v["verdict"], v["syllables"], v["estimated"]) for v in verdicts] == [
        ("valid", 4, True),
        ("invalid", 1, True),
    ]


@pytest.mark.slow
def test_the_forms_of_an_unknown_verb_share_its_lemma(run, project):
    _, table = lexicon_of(run, project, "blurger\nblurgeâmes\nblurgent\n")
    assert table[["lemma", "syllables"]].values.tolist() == [["blurger", 2], ["blurger", 1], ["blurger", 2]]


@pytest.mark.slow
def test_a_scrabble_list_gets_its_accents_back(run, project):
    _, table = lexicon_of(run, project, "GATEAU\nTABLE\nCOEUR\nPECHE\nARCENCIEL\n")
    assert set(table.index) == {"gâteau", "table", "cœur", "pêche", "péché", "pêché", "arc-en-ciel"}


@pytest.mark.slow
def test_the_export_opens_in_pandas_and_in_a_french_excel(run, project):
    _, table = lexicon_of(run, project, "samedi\ngâteau\n")
    assert list(table.columns[:6]) == ["lemma", "syllables", "accepted", "split", "roots", "flags"]
    assert (table.loc["samedi", "accepted"], table.loc["samedi", "split"]) == ("2|3", "same/di")
    assert "Boris New" in table["credits"].iloc[0]
    run("export", "--lexicon", "mots.sqlite", "--out", "excel.csv", "--excel")
    assert (project.root / "excel.csv").read_bytes().startswith(b"\xef\xbb\xbfword;lemma;syllables;")


@pytest.mark.slow
def test_a_list_in_raw_words_extends_the_lexicon(run, project):
    (project.root / "raw" / "words" / "maison.txt").write_text("concombrerie\néquiculture\n", "utf-8")
    assert "stale" in run("check", "chat").stderr
    assert "2 read, 2 valid" in run("lexicon").stderr
    result = run("check", "concombrerie", "équiculture", "chat", "12", "--json")
    assert ([json.loads(line)["verdict"] for line in result.stdout.splitlines()], result.stderr) == (
        ["valid"] * 4,
        "",
    )
    assert run("check", "concombrerie", "--said", "concombre").exit_code == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--words", "vide.txt"], "needs --out"),
        (["--words", "vide.txt", "--out", "vide.txt"], "would overwrite"),
        (["--words", "vide.txt", "--out", "x.sqlite"], "no word was found"),
        (["--words", "absent.txt", "--out", "x.sqlite"], "absent.txt: no such file"),
    ],
)
def test_nothing_is_written_from_a_bad_list(run, project, arguments, message):
    (project.root / "vide.txt").write_text("\n", "utf-8")
    result = run("lexicon", *arguments)
    assert (result.exit_code, message in result.stderr) == (2, True)
    assert not (project.root / "x.sqlite").exists()


@pytest.mark.slow
@pytest.mark.skipif(not WFRENCH.exists(), reason="Debian's wfrench is not installed")
def test_wfrench_comes_through_whole(run, project, referee):
    words = WFRENCH.read_text("utf-8").split()
    _, table = lexicon_of(run, project, "\n".join(words))
    exported = {word.replace("œ", "oe").replace("æ", "ae") for word in table.index}
    assert {word.lower() for word in words} - exported == set()
    sample = words[::20]
    assert (
        sum(referee.check(word, suggest=False).verdict == "invalid" for word in sample) < len(sample) * 0.05
    )
