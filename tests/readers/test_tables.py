"""Reading a user's table, and changing one row of it."""

import os
import re
from operator import itemgetter

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from concombre.readers.table_edits import replace_rows
from concombre.readers.tables import read_table
from concombre.system.errors import InputError
from tests.readers.table_cases import CASES, HEAD, LAYOUT, MISREAD, shown


@pytest.mark.parametrize("name", CASES)
def test_a_table_as_people_save_it(tmp_path, name):
    (path := tmp_path / "table.csv").write_bytes(CASES[name].saved)
    try:
        _, rows, problems = read_table(path, LAYOUT)
        found = [shown(row.cells) for row in rows]
    except InputError as error:
        found, problems = None, error.problems
    assert (found, tuple(problem.line for problem in problems)) == CASES[name][1:]


@pytest.mark.parametrize("name", MISREAD)
def test_doubtful_accents_are_named_and_never_written_back(tmp_path, capsys, name):
    (path := tmp_path / "table.csv").write_bytes(MISREAD[name])
    read_table(path, LAYOUT)
    assert re.search("table.csv, line 2: .* is not French spelling.*« CSV UTF-8 »", capsys.readouterr().err)
    with pytest.raises(InputError, match="CSV UTF-8"):
        put(path, "chat", verdict="oui")
    assert path.read_bytes() == MISREAD[name]


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
@pytest.mark.parametrize("word", ["été", "cœur", "Noël", "d’or", "hôtel", "sûr", "ÉCURIE", "CURÉ", "ça"])
def test_one_word_is_enough_to_tell_windows_from_macintosh(tmp_path, capsys, word, encoding):
    (path := tmp_path / "table.csv").write_bytes(f"mot;statut\n{word};oui\n".encode(encoding))
    assert (contents(path)[0]["word"], capsys.readouterr().err) == (word, "")


def put(path, word, **cells):
    replace_rows(path, LAYOUT, itemgetter("word"), {word: {"word": word, **cells} if cells else None})


def contents(path):
    return [row.cells for row in read_table(path, LAYOUT).rows]


def assert_one_row_changes(path, word, note):
    others = [cells for cells in contents(path) if cells["word"] != word]
    new = {"verdict": "oui", "syllables": "2", "note": note}
    put(path, word, **new)
    assert [cells for cells in contents(path) if cells["word"] != word] == others
    assert [cells for cells in contents(path) if cells["word"] == word] == [{"word": word, **new}]
    put(path, word)
    assert contents(path) == others


@pytest.mark.parametrize("name", [name for name, case in CASES.items() if case.rows])
def test_every_table_that_reads_can_be_edited(tmp_path, name):
    for word in ("chat", "zèbre"):
        (path := tmp_path / "table.csv").write_bytes(CASES[name].saved)
        assert_one_row_changes(path, word, 'où; "ça", là')


WORDS = st.sampled_from(["chat", "lion", "été", "Total"])
PIECES = ["a", "é", "2", " ", ",", ";", "\t", '"', '"', "\n", "#", "'", "=", "//"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=5).map("".join)


@st.composite
def tables(draw):
    separator = draw(st.sampled_from(",;\t"))
    others = st.lists(st.sampled_from(["verdict", "syllabes", "note", "Qui", ""]), unique=True)
    headings = draw(st.permutations(["mot", *draw(others)]))
    cell = TEXTS | TEXTS.map(lambda text: '"' + text.replace('"', '""') + '"')
    lines = [*draw(st.sampled_from([[], ["Nos mots"], [f"sep={separator}"]])), separator.join(headings)]
    for _ in range(draw(st.integers(0, 4))):
        cells = [draw(WORDS if heading == "mot" else cell) for heading in headings]
        lines.append(separator.join(cells + draw(st.lists(cell, max_size=1))))
    text = draw(st.sampled_from(["\n", "\r\n", "\r"])).join(lines) + draw(st.sampled_from(["", "\n"]))
    return text.encode(draw(st.sampled_from(["utf-8", "utf-16", "cp1252", "mac_roman"])))


@pytest.mark.slow
@settings(max_examples=200)
@given(tables(), WORDS.map(str.lower), TEXTS.map(str.strip))
def test_an_edit_of_any_table_that_reads_changes_that_row_alone(tmp_path_factory, saved, word, note):
    (path := tmp_path_factory.getbasetemp() / "any.csv").write_bytes(saved)
    try:
        read_table(path, LAYOUT)
    except InputError:
        assume(False)
    assert_one_row_changes(path, word, note)


def test_the_other_lines_stay_byte_for_byte(tmp_path):
    saved = f'Titre\n{HEAD}pouce,oui,,27"\n\n# vu\n lion , ,2\ntele,oui,,32", ou plus\n'.replace("\n", "\r\n")
    (path := tmp_path / "table.csv").write_bytes(saved.encode())
    put(path, "pouce", syllables=1)
    assert path.read_bytes().decode() == saved.replace('oui,,27"', 'oui,1,"27"""')


def test_a_new_column_goes_beyond_cells_that_have_no_heading(tmp_path):
    (path := tmp_path / "table.csv").write_text("word,verdict\nchat,non,vu dimanche\n", "utf-8")
    put(path, "lion", syllables=2, note="")
    assert path.read_text("utf-8") == "word,verdict,,syllables\nchat,non,vu dimanche\nlion,,,2\n"


def test_a_missing_file_is_started(tmp_path):
    put(tmp_path / "table.csv", "lion", verdict="", syllables=2)
    assert (tmp_path / "table.csv").read_text("utf-8") == "word,verdict,syllables\nlion,,2\n"


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_the_file_keeps_its_mode(tmp_path):
    (path := tmp_path / "table.csv").write_text(HEAD, "utf-8")
    path.chmod(0o640)
    put(path, "lion", syllables=2)
    assert path.stat().st_mode & 0o777 == 0o640
