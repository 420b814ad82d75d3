"""raw/syllables.txt, the packaged one and a project's own."""

from collections import Counter

import pandas as pd
import pytest

from concombre.french.notation import parse_exception
from concombre.lexicon.count import EXCEPTIONS_FILE
from concombre.lexicon.merge import as_forms
from concombre.readers.lists import read_items
from concombre.system.errors import InputError
from concombre.system.project import Project, defaults_folder
from tests.french.counting import count_forms

LEXIQUE = pd.DataFrame(
    [("tomate", "tomat", "tomate", "NOM", 1.0), ("tomates", "tomat", "tomate", "NOM", 1.0)],
    columns=["word", "phon", "lemma", "pos", "frequency"],
)


@pytest.fixture
def count(tmp_path):
    def with_own_file(text, *words, encoding="utf-8"):
        (tmp_path / "raw").mkdir()
        (tmp_path / "raw" / EXCEPTIONS_FILE).write_bytes(text.encode(encoding))
        forms = as_forms([(word, word, "") for word in words], "list")
        return dict(count_forms(forms, LEXIQUE, Project(tmp_path, exists=True)))

    return with_own_file


def test_each_packaged_entry_is_listed_once_and_comes_out_as_written(count):
    entries = [item.text for item in read_items(defaults_folder() / "raw" / EXCEPTIONS_FILE)]
    words = [parse_exception(entry).word for entry in entries]
    assert [word for word, times in Counter(words).items() if times > 1] == []
    counts = count("", *words)
    got = [counts[word].split or f"{word} = {counts[word].syllables}" for word in words]
    assert [text.replace("/", " ").split() for text in got] == [
        entry.replace("(", "").replace(")", "").replace("/", " ").split() for entry in entries
    ]


@pytest.mark.parametrize(
    ("words", "syllables"),
    [
        ("bluesman, coleslaw, dancehall, débrief, zoomeur, raïta, monoï, k-pop, t-rex", 2),
        ("tagliatelle, tagliatelles, arepa, lobbying, sangiovese, qr-code", 3),
        ("milliampère, ubériser, uberiser", 4),
        ("photoreporter", 5),
    ],
)
def test_loans_and_compounds_are_counted_as_they_are_said(referee, words, syllables):
    counts = {word: referee.check(word).syllables for word in words.split(", ")}
    assert counts == dict.fromkeys(counts, syllables)


def test_own_entries_add_to_the_packaged_ones_and_win(count):
    counts = count("to/ma/te\ncup/ca/ke # as said here\n", "tomate", "tomates", "cupcake", "cheesecake")
    assert [found.split for found in counts.values()] == ["cheese/cake", "cup/ca/ke", "to/ma/te", "to/ma/tes"]


def test_brackets_give_another_reading_and_a_bare_count_has_no_split(count):
    counts = count("zam(e)/di, z(ou)ave, xyz = 4", "zamedi", "zouave", "xyz")
    assert counts["zamedi"][:3] == (2, "zame/di", ((3, "za/me/di"),))
    assert counts["zouave"][:3] == (1, "zouave", ((2, "zou/ave"),))
    assert counts["xyz"][:2] == (4, "")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_people_save_it(count, encoding):
    counts = count("Cœ/Lé/O\r\n\r\nzam / bo\r\n", "coeléo", "zambo", encoding=encoding)
    assert [found.split for found in counts.values()] == ["coe/lé/o", "zam/bo"]


def test_every_bad_line_is_reported(count):
    with pytest.raises(InputError) as raised:
        count("cup/cake\ncup//cake\nst/op\nbbq = 0\ntomate 3\n(e)\n", "tomate")
    assert [problem.line for problem in raised.value.problems] == [2, 3, 4, 5, 6]
    assert f"{EXCEPTIONS_FILE}, line 3: 'st/op': the piece 'st' has no vowel" in str(raised.value)
