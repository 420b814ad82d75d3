"""Lists and tables as real programs save them."""

import csv
import gzip
import io
import json
import unicodedata
import zipfile
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from concombre.readers.delimited import csv_column, csv_line
from concombre.readers.grid import read_grid
from concombre.readers.limits import MAX_FILE_BYTES
from concombre.readers.tables import Layout, read_table
from concombre.readers.word_lists import read_word_list
from concombre.system.errors import InputError

WORDS = ["gâteau", "cœur", "arc-en-ciel", "nan", "vrai", "forme", "aujourd'hui"]
LINES = "\n".join(WORDS) + "\n"


def rows(template):
    return "".join(template.format(word=word, n=n) for n, word in enumerate(WORDS, 1))


def workbook():
    book = openpyxl.Workbook()
    for row in [["Ma liste de mots"], [], ["Fréquence", "Mot"]]:
        book.active.append(row)
    for number, word in enumerate(WORDS):
        book.active.append([number * 1.5, True if word == "vrai" else word])
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def ods():
    rows = "".join(
        f'<table:table-row><table:table-cell office:value-type="string"><text:p>{word}</text:p>'
        "</table:table-cell></table:table-row>"
        for word in WORDS
    )
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr(
            "content.xml", f'<office:body><table:table table:name="F">{rows}</table:table></office:body>'
        )
    return saved.getvalue()


def sheets(**rows_of):
    book = openpyxl.Workbook()
    for name, content in rows_of.items():
        sheet = book.create_sheet(name)
        for row in content:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


COLUMN = [[word] for word in WORDS]
SAVED = {
    "lines": LINES.encode(),
    "notepad": LINES.replace("\n", "\r\n").encode("utf-8-sig"),
    "notepad unicode": LINES.encode("utf-16"),
    "ansi": LINES.encode("cp1252"),
    "old mac line ends": LINES.replace("\n", "\r").encode(),
    "decomposed accents": unicodedata.normalize("NFD", LINES).encode(),
    "blank lines and a comment": ("# à jour\n\n" + rows("  {word} \n\n")).encode(),
    "title": ("Liste de mots\n" + LINES).encode(),
    "header": ("MOT\n" + LINES).encode(),
    "commas": ", ".join(WORDS).encode(),
    "commas on several lines": (
        ", ".join(WORDS[:3]) + ",\n" + ", ".join(WORDS[3:6]) + "\n" + WORDS[6]
    ).encode(),
    "word count": rows("{word} {n}00\n").encode(),
    "word decimal": rows("{word} {n}000,5\n").encode(),
    "uniq -c": rows("   {n} {word}\n").encode(),
    "tab count": rows("{word}\t{n}\n").encode(),
    "no header": rows("{n},{word},NOM\n").encode(),
    "french excel": ("Export du 3 mai;;\r\n;;\r\nNature;Mot;Fréq\r\n" + rows("nom;{word};{n},5\r\n")).encode(
        "cp1252"
    ),
    "unknown header": ("Entrée;Occurrences\n" + rows("{word};{n}\n")).encode(),
    "pasted from a chat": f"```json\n{json.dumps(WORDS)}\n```\n".encode(),
    "excel hint": ("sep=;\nword;note\n" + rows('{word};"a, b, c"\n')).encode(),
    "excel unicode text": ("word\tpos\r\n" + rows("{word}\tNOM\r\n")).encode("utf-16"),
    "pandas": (",word\n" + rows("{n},{word}\n")).encode(),
    "quoted": ('"word","n"\n' + rows('"{word}","{n}"\n')).encode(),
    "lexique": ("1_ortho\t2_phon\t3_lemme\n" + rows("{word}\tgato\tlemme\n")).encode("cp1252"),
    "json": json.dumps(WORDS).encode(),
    "indented json": json.dumps(WORDS, indent=2, ensure_ascii=False).encode("utf-16"),
    "json objects": json.dumps([{"n": 1, "mot": word} for word in WORDS]).encode(),
    "json by theme": json.dumps({"titre": "x", "Fruits": WORDS[:3], "Outils": {"a": WORDS[3:]}}).encode(),
    "json counts": json.dumps(dict.fromkeys(WORDS, 3)).encode(),
    "json columns": json.dumps({"mot": WORDS, "nature": ["nom"] * len(WORDS)}).encode(),
    "json lines": rows('{{"word": "{word}"}}\n').encode(),
    "mac roman": LINES.replace("\n", "\r").encode("mac_roman"),
    "bullets": rows("• {word}\n").encode(),
    "numbered": rows("{n}) {word}\n").encode(),
    "players' words": ("Nom;Mot proposé;Points\n" + rows("Joueur A;{word};{n}\n")).encode(),
    "total": ("mot;n\n" + rows("{word};{n}\n") + "Total;28\n").encode(),
    "xlsx": workbook(),
    "xlsx under a dated title": sheets(a=[["Soirée de Noël 2026"], [], *COLUMN]),
    "xlsx with a sheet a theme": sheets(a=COLUMN[:3], b=COLUMN[3:]),
    "xlsx with notes": sheets(a=[["mot"], *COLUMN], b=[["Notes"], ["penser à imprimer"]]),
    "xlsx of a csv in one column": sheets(a=[["word,syllables"], *([f"{word},2"] for word in WORDS)]),
    "ods": ods(),
}


def words_in(path):
    return [word for _, word, _ in read_word_list(path).words]


@pytest.mark.parametrize("pack", [bytes, gzip.compress], ids=["plain", "gzip"])
@pytest.mark.parametrize("kind", SAVED)
def test_every_kind_of_list_gives_the_same_words(tmp_path, kind, pack):
    (tmp_path / "list").write_bytes(pack(SAVED[kind]))
    assert words_in(tmp_path / "list") == WORDS


@pytest.mark.parametrize(
    ("kind", "skipped"),
    [
        ("total", (9, "Total 28", "a total")),
        ("xlsx under a dated title", (1, "Soirée de Noël 2026", "a title")),
    ],
)
def test_what_is_not_a_word_is_accounted_for(tmp_path, kind, skipped):
    (tmp_path / "list").write_bytes(SAVED[kind])
    assert read_word_list(tmp_path / "list").reader.skipped[-1] == skipped


def test_total_is_also_a_word(tmp_path):
    (tmp_path / "list").write_text("mot,syllabes\nChat,1\nTotal,2\n", "utf-8")
    assert words_in(tmp_path / "list") == ["Chat", "Total"]


def test_a_hunspell_dictionary_is_expanded(tmp_path):
    rules = (
        "SET ISO8859-15\nSFX S Y 2\nSFX S 0 s [^l]\nSFX S l ux al\n"
        "PFX R Y 1\nPFX R 0 re .\nPFX L Y 1\nPFX L 0 l' .\n"
    )
    (tmp_path / "fr.aff").write_text(rules, "ascii")
    (tmp_path / "fr.dic").write_bytes("3\ncheval/S\nœuf/SL\tpo:nom\nfaire/R\n".encode("iso8859-15"))
    assert words_in(tmp_path / "fr.dic") == ["cheval", "chevaux", "œuf", "œufs", "faire", "refaire"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'word,note\nchat,"ouvert\nchien,\n', "line 2: a quotation mark"),
        (b'[\n"chat",\n"chien"', "line 3: not valid JSON"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not a text file"),
        (b"nom,syllabes\nchat,1\nlapin,2\n", "line 1: no column 'word'"),
        (b"{\\rtf1\\ansi chat}", "formatted document"),
        (b"PK\3\4 not a workbook", "not a readable .xlsx"),
        (gzip.compress(LINES.encode() * 50, mtime=0)[:40], "damaged gzip"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, content, message):
    (tmp_path / "list").write_bytes(content)
    with pytest.raises(InputError, match=message) as error:
        words_in(tmp_path / "list")
    assert str(tmp_path / "list") in str(error.value)


@pytest.mark.slow
def test_a_file_past_the_limit_is_refused_unpacked_too(tmp_path):
    megabyte, count = b"a\n" * 2**19, MAX_FILE_BYTES // 2**20 + 1
    with (tmp_path / "plain").open("wb") as plain:
        plain.truncate(MAX_FILE_BYTES + 1)
    with gzip.open(tmp_path / "gzip", "wb", compresslevel=1) as packed:
        packed.writelines([megabyte] * count)
    with zipfile.ZipFile(tmp_path / "xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("sheet.xml", megabyte * count)
    for name in ("plain", "gzip", "xlsx"):
        with pytest.raises(InputError, match="limit of 256 MB"):
            words_in(tmp_path / name)


def test_a_missing_column_is_named(tmp_path):
    (tmp_path / "table").write_text("wrod,note\nchat,\n", "utf-8")
    with pytest.raises(InputError, match=r"line 1: no column 'word'\. Is it 'wrod'"):
        read_table(tmp_path / "table", Layout({"word": (), "note": ()}, ["word"]))


CELLS = st.text("aé =+-@,;\t\"'\n", min_size=1, max_size=8).map(lambda text: f"{text.strip()}x")


@given(st.lists(st.tuples(CELLS, CELLS), max_size=5), st.sampled_from(",;\t"))
def test_cells_come_back_as_written_and_none_is_a_formula(tmp_path_factory, cells, separator):
    path = tmp_path_factory.getbasetemp() / "cells.csv"
    with path.open("w", encoding="utf-8", newline="") as table:
        rows = [("word", "note"), *cells]
        table.writelines(f"{csv_line(row, separator)}\n" for row in rows)
    assert [separator.join(csv_column(row, separator)) for row in rows] == [
        csv_line(row, separator) for row in rows
    ]
    assert [tuple(row.cells) for row in read_grid(path)][1:] == cells
    with path.open(encoding="utf-8", newline="") as table:
        assert not any(cell[0] in "=+-@" for row in csv.reader(table, delimiter=separator) for cell in row)


@given(st.binary(max_size=80) | st.text('[]{}",;:\n1a\\ud8', max_size=30).map(str.encode))
def test_any_bytes_give_words_or_a_clear_error(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "any"
    path.write_bytes(content)
    with suppress(InputError):
        assert all(word.strip() for word in words_in(path))


def test_what_a_file_of_claims_holds_besides_them_is_named(run, project):
    claims = [["mot", "sylabes", "Joueur"], ["chat", 2, "Léa"]]
    (project.root / "claims.xlsx").write_bytes(sheets(a=claims, Idées=[["penser à imprimer"]]))
    result = run("check", "--file", "claims.xlsx", "--json")
    assert [json.loads(line)["verdict"] for line in result.stdout.splitlines()] == ["invalid"]
    assert "'Joueur' was taken for other columns" in result.stderr
    assert "'Idées' was taken for a sheet of notes" in result.stderr
