"""The table's rulings: taken in one tap, remembered, and exchanged with raw/rulings.csv."""

import csv
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from concombre.referee.rulings import Ruling, read_rulings
from tests.browser import STORAGE_KEY, expect_round, export_file, go_to, import_file, look_up, say, tap

pytest_plugins = ["tests.browser"]

OWN_KEY = f"'{STORAGE_KEY} ' + location.pathname"
SAMPLES = Path(__file__).parents[1] / "samples"
SAVED_FILES = {
    "French Excel": "Mot;Décision;Syllabes\r\nCœur;Refusé;\r\nlion;;2,0\r\n;;\r\n".encode("cp1252"),
    "pairs and names": (SAMPLES / "rulings-2.csv").read_bytes(),
    "released format": (SAMPLES / "rulings-1.csv").read_bytes(),
}
BAD_FILES = {
    "Ligne 3 : le verdict": b"word,verdict\nchat,valid\nchien,constructor\n",
    "Ligne 4 : le nombre de syllabes": b'word,syllables,note\nchat,1,"a\nb"\nchien,0,\n',
    "Ligne 2 : un guillemet": b'word,note\nchat,"a\nchien,b\n',
    "Ligne 2 : ce format": b"word,verdict,format\nchat,valid,3\n",
    "aucune décision": b"mot\nnutella\nkleenex\n",
    "Il manque la colonne": b"chat,valid\n",
    "pas du texte": b"PK\3\4\0\0 a workbook" + bytes(range(256)),
    "dépasse la limite": b"word\n" + b"chat\n" * 300_000,
}


def storing(value, key=f"{STORAGE_KEY!r}"):
    """A script that leaves this in the browser's storage before the first load."""
    return f"localStorage[{key}] ??= {json.dumps(value)}"


def test_one_tap_settles_a_doubtful_word_for_good(visit):
    page = visit()
    expect(look_up(page, "kleenex")).to_contain_text("À discuter")
    tap(page, "Refuser")
    expect(page.locator("#verdict .card")).to_contain_text("Refusé par une décision maison.")
    tap(page, "Annuler")
    tap(page, "Accepter")
    expect(page.locator("#verdict .card")).to_contain_text("Valable")
    page.reload()
    assert page.evaluate("window.concombre.check('kleenex')")["verdict"] == "valid"
    go_to(page, "Table")
    tap(page, "Retirer la décision sur « kleenex »")
    assert page.evaluate("window.concombre.check('kleenex')")["verdict"] == "debatable"


def test_the_form_takes_any_ruling_and_refuses_a_bad_one(visit):
    page = visit()
    look_up(page, "zorglub")
    tap(page, "Accepter quand même")
    expect(page.locator("#verdict .card")).to_contain_text("Valable")
    tap(page, "Autre décision…")
    page.get_by_label("Nombre de syllabes").fill("trois")
    tap(page, "Noter la décision")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("entier de 1 à 30")
    page.get_by_label("Nombre de syllabes").fill("3")
    page.get_by_label("Note", exact=True).fill("Selon Mamie")
    tap(page, "Noter la décision")
    go_to(page, "Table")
    assert read_rulings(export_file(page)) == [Ruling("zorglub", "valid", 3, "", "Selon Mamie")]


def test_a_withdrawn_ruling_stays_withdrawn_when_its_note_is_no_longer_published(visit, make_page):
    rulings = [Ruling("chat", "invalid", note="Trop facile")]
    page = visit(path := make_page(rulings), view="#table")
    tap(page, "Retirer la décision sur « chat »")
    make_page(rulings, path=path, publish_notes=False)
    page.reload()
    assert page.evaluate("window.concombre.check('chat')")["verdict"] == "valid"


def test_an_update_keeps_the_table_s_choices_and_brings_its_own(visit, make_page):
    path = make_page([Ruling("chat", "invalid"), Ruling("chien", "invalid")])
    page = visit(path, view="#table")
    tap(page, "Retirer la décision sur « chat »")
    go_to(page, "Manche")
    say(page, "kleenex", "chats")
    tap(page, "Accepter")
    tap(page, "Toujours accepter")
    expect(page.locator("#toast")).to_contain_text("notée")
    expect_round(page, "Valable", "Refusé")

    make_page([Ruling("chat", "invalid"), Ruling("loup", "invalid")], path=path, final_e=True)
    page.reload()
    expect_round(page, "Valable", "Refusé")
    go_to(page, "Table")
    expect(page.locator("#rulings b")).to_have_text(["kleenex", "loup"])
    expect(page.get_by_role("switch", name="final")).to_be_checked()


def test_storage_of_format_1_is_still_read(visit, make_page):
    stored = (SAMPLES / "page-storage-1.json").read_text(encoding="utf-8")
    page = visit(make_page([Ruling("chat", "invalid")]), script=storing(stored), view="#manche")
    expect(expect_round(page, "Valable", "Valable", "Refusé").last).to_contain_text("Voté à Noël")
    go_to(page, "Table")
    expect(page.locator("#rulings b")).to_have_text(["lion", "kleenex"])
    page.get_by_role("switch", name="final").uncheck()
    page.get_by_role("switch", name="final").check()
    page.reload()
    expect(page.locator("#rulings b")).to_have_text(["lion", "kleenex"])
    assert (
        page.evaluate("key => localStorage[key]", STORAGE_KEY) == stored
    )  # Other decks have yet to read it.


def test_storage_of_format_2_is_read(visit):
    stored = (SAMPLES / "page-storage-2.json").read_text(encoding="utf-8")
    expect_round(visit(script=storing(stored, OWN_KEY), view="#manche"), "Valable", "Valable", "Valable")


def test_a_file_that_is_moved_keeps_its_memory_and_another_deck_has_its_own(visit, make_page, tmp_path):
    path = make_page()
    page = visit(path, script="navigator.storage.persist = async () => { window.asked = true; }")
    look_up(page, "kleenex")
    tap(page, "Accepter")
    expect(page.locator("#toast")).to_contain_text("notée")
    assert page.evaluate("window.asked")
    other = page.context.new_page()
    for copy, verdict in (
        (path.rename(tmp_path / "moved.html"), "Valable"),
        (make_page(seed=2), "À discuter"),
    ):
        other.goto(copy.as_uri())
        expect(look_up(other, "kleenex")).to_contain_text(verdict)


def test_storage_of_a_later_format_is_left_alone(visit):
    page = visit(script=storing('{"format": 3}', OWN_KEY), view="#manche")
    say(page, "maison")
    expect_round(page, "Valable")
    expect(page.get_by_text("Rien ne sera mémorisé")).to_be_visible()
    assert page.evaluate(f"localStorage[{OWN_KEY}]") == '{"format": 3}'


@pytest.mark.parametrize("stored", ["{", '{"rulings": [null, 3], "round": {"words": [1], "letter": "?"}}'])
def test_damaged_storage_does_not_stop_the_page(visit, stored):
    page = visit(script=storing(stored), view="#manche")
    say(page, "maison")
    expect_round(page, "Valable")


def test_two_tabs_keep_each_other_s_rulings(visit):
    first = visit(view="#table")
    second = first.context.new_page()
    second.goto(first.url)
    import_file(second, b"word,verdict\nchat,invalid\n")
    expect(first.locator("#rulings b")).to_have_text(["chat"])
    import_file(first, b"word,verdict\nchien,invalid\n")
    expect(second.locator("#rulings b")).to_have_text(["chien", "chat"])


def test_without_storage_it_works_and_says_that_it_will_forget(visit):
    page = visit(
        script="Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied'); }})"
    )
    expect(page.get_by_text("Rien ne sera mémorisé")).to_be_visible()
    look_up(page, "kleenex")
    tap(page, "Accepter")
    expect(page.locator("#verdict .card")).to_contain_text("Valable")
    expect(page.locator("#toast")).to_contain_text("ne s’en souviendra pas")


@pytest.mark.parametrize("kind", SAVED_FILES)
def test_a_file_as_people_save_it_is_read_as_python_reads_it(visit, tmp_path, kind):
    saved = tmp_path / "rulings.csv"
    saved.write_bytes(SAVED_FILES[kind])
    page = visit(view="#table")
    import_file(page, SAVED_FILES[kind])
    assert read_rulings(export_file(page)) == read_rulings(saved) != []


def test_a_bad_file_is_explained_and_changes_nothing(visit):
    page = visit(view="#table")
    for cause, content in BAD_FILES.items():
        import_file(page, content, confirm=False)
        expect(page.locator("#import-faults")).to_contain_text(cause)
    expect(page.locator("#rulings li")).to_have_count(0)


def test_an_import_says_what_it_will_do_and_blanks_nothing(visit, make_page):
    page = visit(
        make_page([Ruling("gâteau", "valid", note="Voté"), Ruling("lion", syllables=2)]), view="#table"
    )
    content = b"mot;verdict;syllabes;auteur\ngateau;;3;Zo\nlion;;2;\nchat;non;;\nchien;;;\n"
    import_file(page, content, confirm=False)
    for told in ("1 changement", "1 ajout", "Avant : Valable", "Déjà à jour : 1", "auteur"):
        expect(page.get_by_role("dialog")).to_contain_text(told)
    tap(page, "Ne rien importer")
    expect(page.locator("#rulings li")).to_have_count(2)
    import_file(page, content)
    assert set(read_rulings(export_file(page))) == {
        Ruling("gâteau", "valid", 3, note="Voté"),
        Ruling("lion", syllables=2),
        Ruling("chat", "invalid"),
    }
    expect(page.locator("#toast")).to_contain_text("Les règles maison n’y figurent pas")
    import_file(page, content, confirm=False)
    expect(page.locator("#toast")).to_contain_text("Rien de nouveau")


def test_an_export_holds_no_formula_and_reads_back(visit, make_page):
    notes = ["=1+1", "+33", "-x", "@SUM(A1)", 'a;=1, "b"\t=2', "l’été\n=3"]
    rulings = [Ruling(f"=mot{number}", "valid", None, "-racine", note) for number, note in enumerate(notes)]
    exported = export_file(visit(make_page(rulings), view="#table"))
    assert (read_rulings(exported), read_rulings(exported, only_the_tables=True)) == (rulings, [])
    with exported.open(encoding="utf-8-sig", newline="") as text:
        assert not [
            cell for row in csv.reader(text, delimiter=";") for cell in row if cell.startswith(tuple("=+-@"))
        ]
