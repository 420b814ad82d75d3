"""Reading `deck.toml`, `themes.csv` and `deck.json`, good and bad."""

import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from concombre.deck.deck_file import deck_text, load_deck
from concombre.deck.inputs import load_design
from concombre.deck.update import next_deck
from concombre.design.categories import FRUITS
from concombre.design.settings import SEQUENCE, PrintSettings, Settings, read_settings
from concombre.design.themes import MAX_THEMES, Theme, read_themes
from concombre.system.errors import InputError
from concombre.system.project import Project

DEFAULT_SETTINGS = Path(__file__).parents[2] / "cards" / "deck.toml"
SAMPLE = Path(__file__).parents[1] / "samples" / "deck-format-1"
HEADER = "id,kind,label,art,copies,easy\n"


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("files") / "file"

    def save(text, encoding="utf-8"):
        path.write_bytes(text.encode(encoding, "replace"))
        return path

    return save


def test_the_shipped_settings_are_the_defaults(saved):
    assert read_settings(DEFAULT_SETTINGS) == read_settings(saved("")) == (Settings(), [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_settings_saved_by_notepad_read_the_same(saved, encoding):
    text = "# Réglages de Noël\n" + DEFAULT_SETTINGS.read_text(encoding="utf-8")
    assert read_settings(saved(text.replace("\n", "\r\n"), encoding)) == (Settings(), [])


def test_values_may_be_written_as_people_do(saved):
    text = (
        'fruits = ["Kiwi", "raspberry", "orange"]\nbacks = ["séquence", "2", [1, 2, 3]]\n'
        'letter_share = "25 %"\nformat\u00a0= "1"\n'
        '[print]\npaper = "A4"\noffset = "1,5;-2"\npaper_thickness = "0,4"'
    )
    settings, problems = read_settings(saved(text))
    assert problems == []
    assert settings == Settings(
        categories=(FRUITS[1], FRUITS[0], FRUITS[2]),
        themes_per_front=2,
        backs=((2,), SEQUENCE, SEQUENCE),
        letter_share=0.25,
        print=PrintSettings(offset=(1.5, -2), paper_thickness=0.4),
    )


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("cards = 2", "nearest possible value is 6."),
        ("cards = 100000000000", "nearest possible value is 2000."),
        ("cards = 40.2", "nearest possible value is 40."),
        ("cards = true", "write a number"),
        ("cards = nan", "write a number"),
        ("themes_per_front = 5", "nearest possible value is 4."),
        (
            'themes_per_front = 4\nfruits = ["kiwi", "orange", "banane"]',
            "3 fruits. The nearest possible value is 2.",
        ),
        ('fruits = ["kiwi", "orange"]', 'value is ["kiwi", "orange", "framboise"].'),
        ('fruits = ["kiwi", "orange", "kiwi", "banane"]', 'value is ["kiwi", "orange", "banane"].'),
        ('fruits = ["kiwi", "orange", "mirtille"]', "Did you mean 'myrtille'?"),
        ("backs = [1, 9]", "nearest possible value is 5."),
        ("backs = []", "a back needs a value"),
        ('backs = [1, "sequense"]', "Did you mean 'sequence'?"),
        ("players = 1", "nearest possible value is 2."),
        ("letter_share = 20", "nearest possible value is 0.2."),
        ("seed = -1", "nearest possible value is 0."),
        ('final_e = "parfois"', "write true or false"),
        ("playrs = 4", "Did you mean 'players'?"),
        ("joueurs = 4", "Did you mean 'players'?"),
        ("[prnt]", "Did you mean 'print'?"),
        ('paper = "a4"', "belongs under [print]"),
        ('print.paper = "a3"', "a4, letter"),
        ("print.seed = 3", "belongs at the top"),
        ("print.paper_thickness = 250", "not its weight"),
        ("print.offset = [1, 5, -2]", "write two numbers"),
        ('print.checker_url = "example.org/jeu"', '"https://example.org/jeu"'),
        ("letter_share = 0,3", "Did you mean letter_share = 0.3?"),
        ("final_e = True", "Did you mean final_e = true?"),
        ("final_e = oui", "Did you mean final_e = true?"),
        ("print.paper = « letter", 'Did you mean print.paper = "letter"?'),
        ("fruits = [kiwi, orange, banane]", 'Did you mean fruits = ["kiwi", "orange", "banane"]?'),
        ("backs = [1, 2\n\nseed = 3", "Did you mean backs = [1, 2]?"),
        ("format = 2\nnovelty = true", "Upgrade Concombre"),
    ],
)
def test_a_bad_setting_gets_its_line_and_a_way_out(saved, text, advice):
    _, problems = read_settings(saved(f"# A comment.\n{text}\n"))
    assert [problem.line for problem in problems] == [2]
    assert advice in problems[0].cause


def test_all_bad_settings_are_found_at_once(saved):
    text = "cards = 1\nseed = 1\nseed = 2\nfinal_e = non\n[print]\nlayout = 'flod'\nlow-ink = true\noops"
    assert [problem.line for problem in read_settings(saved(text))[1]] == [1, 3, 4, 6, 7, 8]


_SETTING_LINES = st.builds(
    "{} = {}".format,
    st.sampled_from(["format", "cards", "fruits", "backs", "seed", "print", "print.offset", '""']),
    st.sampled_from(
        ["1", "1e999", "9" * 400, "9" * 5000, '"²"', '"inf"', "[[1]]", "[", "{a = 1}", "1979-05-27", '"""']
    ),
)


@given(
    st.lists(
        _SETTING_LINES | st.sampled_from(["[print]", "[[print]]", "]"]) | st.text(max_size=20), max_size=8
    )
)
def test_any_text_gives_settings_or_faults(saved, lines):
    settings, problems = read_settings(saved("\n".join(lines)))
    assert settings.themes_per_front < len(settings.category_ids)
    assert all(problem.cause for problem in problems)


def test_themes_saved_by_french_excel_read_the_same(saved):
    plain = read_themes(
        saved(f"{HEADER}buche,drawing,bûche,wood,3,yes\nc,shape,cœur,heart,,\nn,letter,N,,,\n")
    )
    french = (
        "Identifiant;Type;Libellé;Image;Exemplaires;Facile;Remarque\r\n"
        "buche;Dessin;bûche;wood;3,0;VRAI;à revoir\r\n"
        "c;forme;cœur;heart;;non;\r\nn;Lettre;n;;;;\r\n;;;;;;\r\n"
    )
    assert read_themes(saved(french, "cp1252")) == read_themes(saved(french, "utf-8-sig")) == plain
    assert plain == (
        [
            Theme("buche", "drawing", "bûche", "wood", 3, True, 2),
            Theme("c", "shape", "cœur", "heart", None, False, 3),
            Theme("n", "letter", "N", "", None, False, 4),
        ],
        [],
    )


def test_a_row_may_leave_out_what_is_obvious_and_no_copies_retires_it(saved):
    themes, problems = read_themes(
        saved(f"{HEADER},,Père Noël,🎅\nrenne,,,🦌\n,letter,É\nsapin,drawing,sapin,🎄,0")
    )
    assert [theme[:3] for theme in themes] == [
        ("pere-noel", "drawing", "Père Noël"),
        ("renne", "drawing", "renne"),
        ("lettre-e", "letter", "E"),
    ]
    assert problems == []


@pytest.mark.parametrize(
    ("row", "advice"),
    [
        ("A,drawing,chat,cat", "duplicate id 'A', already on line 2"),
        ("b,letter,a", "the letter A is already on line 2"),
        ("b,drawng,chat,cat", "Did you mean 'drawing'?"),
        ("b,letter,lettre B", "Did you mean 'B'?"),
        ("père noël,drawing,Père Noël,🎅", "Did you mean 'pere-noel'?"),
        ("../b,drawing,chat,cat", "only letters, digits"),
        ("nul,drawing,zéro,0030-FE0F-20E3", "Windows"),
        ("b,drawing,zorglub,??", "Excel turns an emoji into ?"),
        ('b,drawing,église,"2,60E+10"', "Put U+ before"),
        ("b,drawing,chat,cat,deux", "whole number"),
        ("b,drawing,chat,cat,-1", "whole number"),
        ("b,drawing,chat,cat,,peut-être", "write yes"),
        (f"b,drawing,{'a' * 101},cat", "limit of 100"),
    ],
)
def test_a_bad_row_gets_its_line_and_a_way_out(saved, row, advice):
    _, problems = read_themes(saved(f"{HEADER}a,letter,A\n{row}\n"))
    assert [problem.line for problem in problems] == [3]
    assert advice in problems[0].cause


def test_too_many_themes_are_refused(saved):
    rows = "".join(f"t{number},drawing,t,cat\n" for number in range(MAX_THEMES + 1))
    assert "limit of" in read_themes(saved(HEADER + rows))[1][0].cause


@pytest.mark.slow
@given(
    st.lists(
        st.lists(st.sampled_from(["letter", "shape", "0", ""]) | st.text(max_size=6), max_size=7), max_size=6
    )
)
def test_any_rows_give_sound_themes_or_faults(saved, rows):
    themes, problems = read_themes(saved(HEADER + "\n".join(map(",".join, rows))))
    assert problems or all(
        theme.id and theme.label and (theme.art or theme.kind in ("letter", "text")) for theme in themes
    )


@pytest.mark.parametrize(
    ("copies", "advice"),
    [
        ([""], "this file has 1. Add 1 or more"),
        (["7", "", ""], "nearest possible value is 6."),
        (["6", "6", "2"], "Take 2 away, or set cards = 7"),
        (["1", "1", ""], "Add 4 copies"),
    ],
)
def test_themes_that_cannot_fill_the_cards_are_refused(tmp_path, copies, advice):
    (tmp_path / "cards").mkdir()
    (tmp_path / "cards" / "deck.toml").write_text("cards = 6\nthemes_per_front = 2")
    rows = [f"t{number},drawing,chat,1F431,{count}\n" for number, count in enumerate(copies)]
    (tmp_path / "cards" / "themes.csv").write_text(HEADER + "".join(rows))
    with pytest.raises(InputError, match=advice):
        load_design(Project.find(tmp_path), None)


def test_the_kept_sample_of_format_1_opens_and_keeps_its_cards(tmp_path):
    shutil.copytree(SAMPLE, tmp_path / "cards")
    design, deck = load_design(Project.find(tmp_path), None), load_deck(SAMPLE / "deck.json")
    assert (design.settings.cards, design.settings.print.offset) == (9, (1.5, -2))
    assert deck.changed_cards == [2, 4]
    assert next_deck(deck, design).cards == deck.cards
    assert deck_text(deck) == (SAMPLE / "deck.json").read_text(encoding="utf-8")


def test_a_seed_gives_the_same_deal_in_every_version(tmp_path):
    shutil.copytree(SAMPLE, tmp_path / "cards")
    themes = tmp_path / "cards" / "themes.csv"
    themes.write_text(themes.read_text(encoding="utf-8").replace("cupcake,0", "cupcake,"), encoding="utf-8")
    deck = next_deck(None, load_design(Project.find(tmp_path), None))
    assert deck.cards == load_deck(SAMPLE / "deck.json").printed.cards


def _paths(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from _paths(value[key], (*path, key))


@pytest.mark.slow
def test_damage_anywhere_in_a_deck_is_refused_or_harmless(saved):
    text = (SAMPLE / "deck.json").read_text(encoding="utf-8")
    refused = 0
    for *parents, key in list(_paths(json.loads(text)))[1:]:
        for wrong in (None, "\ud800", 10**400, [], {}):
            data = holder = json.loads(text)
            for parent in parents:
                holder = holder[parent]
            holder[key] = wrong
            try:
                deck = load_deck(saved(json.dumps(data)))
            except InputError:
                refused += 1
            else:
                assert len(deck.cards) == 9
                assert load_deck(saved(deck_text(deck))).changed_cards == deck.changed_cards
    assert refused > 500


@pytest.mark.parametrize(
    ("text", "advice"),
    [("", "damaged"), ("[]", "damaged"), ("[" * 10**5, "damaged"), ('{"format": 2}', "Upgrade Concombre")],
    ids=["empty", "list", "deep", "newer"],
)
def test_a_deck_that_cannot_be_read_says_why(saved, text, advice):
    with pytest.raises(InputError, match=advice):
        load_deck(saved(text))
