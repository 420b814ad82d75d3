"""Word lists with their groups, in each layout that teachers use."""

import io
import json
from collections import defaultdict
from itertools import islice, zip_longest

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from concombre.readers.word_lists import ListReader

WORDS = """chat loup mur toit forme nan total gâteau cœur arc-en-ciel aujourd'hui lundi vert grand sac île
    note terme sujet vrai été pied nez rouge courir avec dans lit"""
NAMES = [
    "Les animaux",
    "La mer",
    "Noël",
    "Dans la cuisine",
    "Ça vole",
    "L’école",
    "Couleurs",
    "Semaine 3 - les fruits",
]


def table(rows, separator=";"):
    return "".join(separator.join(row) + "\n" for row in rows).encode()


def workbook(sheets, merged=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        for cells in merged:
            sheet.merge_cells(cells)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def pairs(groups):
    return [(name, word) for name, words in groups.items() for word in words]


def named_once(groups):
    return [(name * (at == 0), word) for name, words in groups.items() for at, word in enumerate(words)]


def in_columns(groups):
    return [list(groups), *zip_longest(*groups.values(), fillvalue="")]


def in_rows(groups):
    return [[name, *words] for name, words in groups.items()]


def text(groups, heading, word="{}\n", end=""):
    blocks = (heading.format(name) + "".join(map(word.format, words)) + end for name, words in groups.items())
    return "".join(blocks).encode()


WRITERS = {
    "a header": ("column", lambda groups: table([("Thème", "Mot"), *pairs(groups)])),
    "no header": ("column", lambda groups: table(pairs(groups), "\t")),
    "named once": ("column", lambda groups: table([("Catégorie", "Mots"), *named_once(groups)])),
    "named once, no header": ("column", lambda groups: table(named_once(groups))),
    "a cell of words": ("column", lambda g: table([("thème", "mots"), *((n, ", ".join(g[n])) for n in g)])),
    "columns": ("columns", lambda groups: table(in_columns(groups))),
    "columns under a title": (
        "columns",
        lambda g: workbook({"Feuil1": [["Mots du CE1"], [], *in_columns(g)]}),
    ),
    "rows": ("rows", lambda groups: table(in_rows(groups), ",")),
    "rows of a workbook": ("rows", lambda groups: workbook({"Feuil1": in_rows(groups)})),
    "sheets": ("sheets", lambda groups: workbook({n: [[word] for word in groups[n]] for n in groups})),
    "sheets with headers": ("sheets", lambda g: workbook({n: [["Mot"], *([w] for w in g[n])] for n in g})),
    "json": ("sheets", lambda groups: json.dumps(groups).encode()),
    "colons": ("headings", lambda groups: text(groups, "{} :\n", "- {}\n")),
    "on one line": ("headings", lambda g: table([[f"{n} : {', '.join(g[n])}"] for n in g])),
    "dashes": ("headings", lambda g: table([[f"{n} :\n{' – '.join(g[n])}"] for n in g])),
    "blank lines": ("headings", lambda groups: text(groups, "{}\n", end="\n")),
    "remarks": ("headings", lambda groups: text(groups, "{} :\n", "{} : attention au pluriel\n")),
    "markdown": ("headings", lambda g: b"# Mots du mois\n\n" + text(g, "## {}\n\n", "1. {}\n", "\n---\n")),
}


@st.composite
def any_groups(draw):
    words = iter(draw(st.permutations(WORDS.split())))
    names = draw(st.lists(st.sampled_from(NAMES), min_size=2, max_size=4, unique=True))
    return {name: list(islice(words, draw(st.integers(3, 7)))) for name in names}


def read(path, content, layout=None):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    reader, groups = ListReader(path, layout), defaultdict(list)
    for _, word, group in reader.words():
        groups[group].append(word)
    return groups, reader


@pytest.mark.parametrize("name", WRITERS)
@given(groups=any_groups())
def test_any_groups_in_any_layout_read_back_the_same(tmp_path_factory, name, groups):
    layout, write = WRITERS[name]
    path, content = tmp_path_factory.getbasetemp() / "liste", write(groups)
    guessed, reader = read(path, content)
    assert (guessed, set(reader.layouts)) == (groups, {layout})
    assert read(path, content, layout)[0] == groups


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("LES BÊTES\nchat\nloup\nLA MER\nvague\nport\n", {"LES BÊTES": "chat loup", "LA MER": "vague port"}),
        ('Thème;Mot\n"Les bêtes\ndes bois";loup\nMer;port\n', {"Les bêtes des bois": "loup", "Mer": "port"}),
        ("Mots outils;La mer\navec;port\ndans;vague\n", {"Mots outils": "avec dans", "La mer": "port vague"}),
        ("mot,thème\nchat,Bêtes\nloup,Bêtes\navec,\n", {"Bêtes": "chat loup", "": "avec"}),
        ("Pierre\nchat\nONU\nloup\nMDR\nrat\n", {"": "Pierre chat ONU loup MDR rat"}),
        ("petit / petite\npoli, polie\npointu(e)\n", {"": "petit petite poli polie pointu pointue"}),
        ("souris (animal)\nsapin (n. m.)\nmer : eau salée\n", {"": "souris sapin mer"}),
        ("chat;il miaule quand il a faim\nloup;il hurle la nuit sous la lune\n", {"": "chat loup"}),
        ('[{"nom": "chat", "image": "1.png"}, {"nom": "loup", "image": "2.png"}]', {"": "chat loup"}),
        ("la mer : crabe, méduse\nFruits : pomme\n", {"la mer": "crabe méduse", "Fruits": "pomme"}),
        ("Mer : port, sel, 3 µm\nBois : loup, cerf, 59\n", {"Mer": "port sel 3 µm", "Bois": "loup cerf 59"}),
        ("Vocabulaire\nMer;Bois\nport;loup\nsel;cerf\n", {"Mer": "port sel", "Bois": "loup cerf"}),
        ("Mer : port, sel et eau.\nBois : pin, if.\n", {"Mer": "port sel eau", "Bois": "pin if"}),
        ("La mer\n•\tport\n•\tsel\n\nLe bois\n•\tpin\n•\tif\n", {"La mer": "port sel", "Le bois": "pin if"}),
        (
            "Le son [ou]\nloup, poule\nLe son [on]\npont, long\n",
            {"Le son [ou]": "loup poule", "Le son [on]": "pont long"},
        ),
        (
            "[ou];[on]\nloup;pont\n\n[oi];[in]\nroi;pin\n",
            {"[ou]": "loup", "[on]": "pont", "[oi]": "roi", "[in]": "pin"},
        ),
        ("chat : félin, matou\nchien : cabot, toutou\n", {"": "chat chien"}),
        ("chat\n:)\n", {"": "chat :)"}),
        ('{"1.ogg": "chat", "2.ogg": "loup"}', {"": "chat loup"}),
    ],
)
def test_lists_as_people_write_them(tmp_path, content, expected):
    groups, _ = read(tmp_path / "liste", content)
    assert {name: " ".join(words) for name, words in groups.items()} == expected


def test_a_workbook_s_merged_cells_say_where_a_group_ends(tmp_path):
    rows = [["Nos mots"], ["Thème", "Mot"], ["Bêtes", "chat"], ["", "loup"], ["", "avec"], ["Mer", "port"]]
    groups, _ = read(tmp_path / "liste", workbook({"Feuil1": rows}, merged=["A1:B1", "A3:A4"]))
    assert groups == {"Bêtes": ["chat", "loup"], "": ["avec"], "Mer": ["port"]}


def test_a_wrong_guess_is_said_and_can_be_corrected(tmp_path):
    content = "mer;ferme\nvague;vache\nport;poule\n"
    assert "No group was found" in read(tmp_path / "liste", content)[1].summary()
    assert "2 groups: mer (2), ferme (2)." in read(tmp_path / "liste", content, "columns")[1].summary()


def test_told_of_headings_any_line_that_opens_a_paragraph_is_one(tmp_path):
    content = "les animaux de la ferme\nvache\npoule\n\nfruits\npomme\n"
    groups, _ = read(tmp_path / "liste", content, "headings")
    assert groups == {"les animaux de la ferme": ["vache", "poule"], "fruits": ["pomme"]}


def test_a_column_of_words_that_is_not_read_is_named(tmp_path):
    content = "Mer;port;vague\nMer;sel;eau\nMer;île;quai\nBois;loup;cerf\nBois;pin;if\n"
    assert "skipped as other columns: 'vague'" in read(tmp_path / "liste", content)[1].summary()
