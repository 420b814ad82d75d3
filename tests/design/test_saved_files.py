"""A designer's files, as word processors and spreadsheets leave them."""

import pytest

from concombre.answers.answer_files import read_listing
from concombre.design.house_rules import read_house_rules
from concombre.design.settings import read_settings
from concombre.design.settings_file import settings_text
from concombre.design.themes import read_themes
from concombre.referee.engine import HouseRules
from concombre.system.errors import InputError


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "file").write_bytes(text.encode(encoding))
        return tmp_path / "file"

    return save


@pytest.mark.parametrize("rule", HouseRules._fields)
@pytest.mark.parametrize("line", ["{} = true", "{}\u00a0= true # ici", '{} = "oui"', '"{}" = « Vrai »'])
def test_a_look_up_and_the_deck_read_the_same_house_rules(saved, rule, line):
    path = saved(f"cards = 6\n{line.format(rule)}\n")
    settings, problems = read_settings(path)
    assert (
        (settings.house_rules, problems) == (read_house_rules(path), []) == (HouseRules(**{rule: True}), [])
    )


@pytest.mark.parametrize(
    "text", ['final_e = "parfois"', "final_e = oui", "Final-E = true", "[print]\nfinal_e = true"]
)
def test_a_faulty_house_rule_stops_both(saved, text):
    with pytest.raises(InputError) as error:
        read_house_rules(saved(text))
    assert [p.line for p in error.value.problems] == [p.line for p in read_settings(saved(text))[1]]


def test_a_fault_in_another_setting_does_not_stop_a_game(saved):
    assert read_house_rules(saved("cards = beaucoup\nfinal_e = true\nseed = -1\n[print\n")).final_e


@pytest.mark.parametrize("layout", ["‘fold’", "’fold’", "“fold”", '"fold”', "«\u00a0fold\u00a0»"])
def test_typographic_quotes_and_minus_signs_are_read(saved, layout):
    settings, problems = read_settings(saved(f"[print]\nlayout = {layout}\noffset = [1.5, –2]\n"))
    assert (settings.print.layout, settings.print.offset, problems) == ("fold", (1.5, -2), [])


def test_typography_stays_within_texts_and_comments(saved):
    text = "a = \"L’été\u00a0– « ici »\"  # l’an “neuf”\nb = 'l’eau'\n"
    assert settings_text(saved(text)) == text
    assert settings_text(saved("a = ‘L’été’")) == 'a = "L’été"'


def test_themes_need_only_a_label_and_art(saved):
    themes, problems = read_themes(saved("libellé;image;copis\rsapin de Noël;1F384;2\r", "mac_roman"))
    assert ([theme[:5] for theme in themes], problems) == (
        [("sapin-de-noel", "drawing", "sapin de Noël", "1F384", 2)],
        [],
    )


def test_a_comma_in_a_label_does_not_give_the_wrong_art(saved):
    _, [problem] = read_themes(saved("id,kind,label,art\nchat,drawing,chat, chien,cat\n"))
    assert (problem.line, "more cells than headings" in problem.cause) == (2, True)


def test_answers_may_be_a_list_with_bullets(saved):
    kept, _ = read_listing(saved("• gâteau\n1. sucre\n2)sel\n- miel, lait\n\uf0b7\tfour\n3.\tmoule\n"))
    assert [item.text for item in kept] == ["gâteau", "sucre", "sel", "miel", "lait", "four", "moule"]


@pytest.mark.slow
def test_a_deck_that_a_crash_filled_with_zeros_is_set_aside(run, project):
    (project.cards / "deck.json").write_bytes(bytes(4096))
    assert "concombre deck --afresh" in run("deck").stderr
    assert run("deck", "--afresh").exit_code == 0
    assert (project.cards / "deck.json.damaged-1").read_bytes() == bytes(4096)


def test_emoji_that_excel_lost_give_way_to_the_library_s_art_with_one_warning(tmp_path, capsys):
    (path := tmp_path / "themes.csv").write_text(
        "id;label;art\nange;ange;?\nb;bougie;??\nz;zorg;?\n", "utf-8"
    )
    themes, problems = read_themes(path)
    assert [theme.has_library_art for theme in themes] == [True, True, False]
    assert [problem.line for problem in problems] == [4]
    assert capsys.readouterr().err.count("Warning") == 1
