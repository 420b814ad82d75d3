"""`print`, `calibrate` and `kit`, as typed."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from concombre.deck.deck_file import load_deck
from concombre.design.settings import load_settings
from tests.paper import Page, cards, page_count, text_of


def written(result):
    assert result.exit_code == 0, result.output
    return [Path(line) for line in result.stdout.splitlines()]


def rewrite(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def test_print_needs_no_lexicon_and_adds_no_cover(run, project):
    project.lexicon.unlink()
    run("deck")
    result = run("print")
    assert written(result) == [Path("build/cartes.pdf")]
    assert "Warning" not in result.stderr
    assert "n° 1 " in text_of(Path("build/cartes.pdf").read_bytes(), 0)
    assert not project.lexicon.exists()


@pytest.mark.slow
def test_each_variant_has_a_name_of_its_own(run):
    variants = ["", "--layout fold", "--layout compact", "--layout shop", "--paper Letter", "--flip short"]
    variants += ["--low-ink", "--offset 1,2", "--offset -1,2", "--split"]
    paths = [path for flags in variants for path in written(run("print", "--only", "1", *flags.split()))]
    for words in (
        "--only 2",
        "--only " + ",".join(map(str, range(1, 60, 2))),
        "reminders",
        "box",
        "guide",
        "rules",
        "leaflet",
        "leaflet --layout compact",
    ):
        paths += written(run("print", *words.split()))
    assert len(set(paths)) == len({path.read_bytes() for path in paths}) == 19


def test_only_prints_just_the_cards_asked(run):
    (path,) = written(run("print", "--only", "9-7, 3", "--out", "perdues.pdf"))
    text = text_of(path.read_bytes())
    assert [number for number in range(1, 76) if f"n° {number} " in text] == [3, 7, 8, 9]
    assert "Une manche" not in text


def test_settings_give_the_defaults_and_flags_win(run, project):
    for old, new in (('paper = "a4"', 'paper = "letter"'), ("low_ink = false", "low_ink = true")):
        rewrite(project.cards / "deck.toml", old, new)
    assert written(run("print", "--only", "1-6"))[0].read_bytes() == cards(paper="letter", low_ink=True)
    assert written(run("print", "--only", "1-6", "--paper", "a4", "--full-ink"))[0].read_bytes() == cards()


@pytest.mark.slow
def test_print_says_when_the_themes_have_moved_on_then_reprints_what_changed(run, project):
    run("deck")
    run("printed")
    assert written(run("print", "--changed")) == []
    before = written(run("print", "--only", "1-6"))[0].read_bytes()
    deck = load_deck(project.cards / "deck.json")
    theme = next(deck.themes[place.theme] for place in deck.cards[0].front if deck.themes[place.theme].art)
    rewrite(project.cards / "themes.csv", f",{theme.label},{theme.art},", f",{theme.label},unicorn,")
    result = run("print", "--only", "1-6")
    assert "has changed since deck.json" in result.stderr
    assert written(result)[0].read_bytes() == before
    text = text_of(written(run("print", "--changed"))[0].read_bytes())
    changed = load_deck(project.cards / "deck.json").changed_cards
    assert 1 in changed
    assert [number for number in range(1, 76) if f"n° {number} " in text] == changed


def test_fronts_and_backs_go_to_two_files(run):
    fronts, backs = written(run("print", "--only", "1-7", "--reverse-backs", "--out", "jeu.pdf"))
    assert (fronts.name, backs.name) == ("jeu-faces.pdf", "jeu-dos-inverses.pdf")
    assert page_count(fronts.read_bytes()) == 2
    assert Page(backs.read_bytes(), 0, 1).ink() < Page(backs.read_bytes(), 1, 1).ink() / 3


def test_pngs_go_to_a_folder(run):
    paths = written(run("print", "--png", "--only", "5", "--out", "images"))
    assert paths == [Path("images/carte-05-face.png"), Path("images/carte-05-dos.png")]


def test_a_folder_of_pngs_loses_those_of_an_earlier_print_and_nothing_else(run):
    written(run("print", "--png", "--only", "1-2", "--out", "images"))
    folder = Path("images")
    (folder / "carte-01-face copie.png").write_bytes((folder / "carte-01-face.png").read_bytes())
    with Image.open(folder / "carte-02-face.png") as image:
        retouched = image.rotate(90)
    retouched.save(folder / "carte-02-face.png")
    for name in ("devis.txt", "carte-08-dos.png", ".DS_Store"):
        (folder / name).write_text("à moi", encoding="utf-8")
    (folder / "carte-09-dos.png").mkdir()
    before = {path.name for path in folder.iterdir()}
    result = run("print", "--png", "--only", "3", "--out", "images")
    after = {path.name for path in folder.iterdir()}
    assert before - after == {"carte-01-face.png", "carte-01-dos.png", "carte-02-dos.png"}
    assert after - before == {path.name for path in written(result)}
    assert "Removed 3 images" in result.stderr
    assert "devis.txt. Do not send" in result.stderr


def test_a_retouched_png_stops_the_print_before_anything_is_written_or_removed(run):
    for _ in range(2):  # Its own images are replaced without a word.
        *_, retouched = written(run("print", "--png", "--only", "2-3", "--out", "images"))
    with Image.open(retouched) as image:
        image.rotate(90).save(retouched)
    before = {path: path.read_bytes() for path in Path("images").iterdir()}
    result = run("print", "--png", "--only", "1,3", "--out", "images")
    assert result.exit_code == 2
    assert "carte-03-dos.png. Nothing was written" in result.stderr
    assert {path: path.read_bytes() for path in Path("images").iterdir()} == before


def test_a_pdf_for_a_shop_is_said_not_to_be_pdf_x(run):
    assert "PDF/X needs the images" in run("print", "--only", "1", "--layout", "shop").stderr
    assert "PDF/X" not in run("print", "--only", "1", "--png").stderr


@pytest.mark.parametrize("typed", ["1.5,-2", "1,5;-2", "+1,5 ; −2,0", "1,5 -2", "1.5mm, -2mm"])
def test_an_offset_is_read_as_people_write_it_and_repeated_in_words(typed, run):
    result = run("print", "--only", "1", "--offset", typed)
    assert "1.5 mm right and 2 mm down" in result.stderr
    assert written(result)[0].read_bytes() == cards(1, offset=(1.5, -2))


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("print --only 76", "no card 76"),
        ("print --only 0-3", "no card 0"),
        ("print --only 1-999999999", "1 to 75"),
        ("print --only trois", "'trois' is not a card number"),
        ("print --only 1 --changed", "Give one of them"),
        ("print --offset 1,5,-2", "not two numbers"),
        ("print --offset nan,0", "not two numbers"),
        ("print --offset 15,0", "more than 10 mm"),
        ("print --layout fold --split", "--layout duplex or compact"),
        ("print --png --split", "Leave out --split"),
        ("print --layout fold --png", "shop layout only"),
        ("print box --only 3", "do not apply to the box"),
        ("print --only 1 --out cards/deck.json", "would overwrite"),
        ("print --only 1 --out cards", "it is a folder"),
        ("calibrate --save 1,2 --out a.pdf", "writes no sheet"),
    ],
)
def test_bad_usage_is_explained_and_writes_nothing(command, message, run):
    result = run(*command.split())
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr
    assert not list(Path().rglob("*.pdf"))


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_readings_are_saved_without_touching_the_rest_of_the_settings(line_end, run, project):
    path = project.cards / "deck.toml"
    path.write_bytes(before := path.read_text(encoding="utf-8").replace("\n", line_end).encode())
    sheet = written(run("calibrate"))[0].read_bytes()
    assert run("calibrate", "--save", "1,5;-2").exit_code == 0
    assert path.read_bytes() == before.replace(b"offset = [0, 0]", b"offset = [1.5, -2.0]")
    assert written(run("print", "--only", "1"))[0].read_bytes() == cards(1, offset=(1.5, -2))
    assert written(run("calibrate"))[0].read_bytes() == sheet


def test_readings_are_saved_in_settings_that_have_no_print_table(run, project):
    (project.cards / "deck.toml").write_text("seed = 1 # la nôtre", encoding="utf-8")
    run("calibrate", "--save", "-1,2", "--flip", "short")
    options = load_settings(project).print
    assert (options.offset, options.flip) == ((-1, 2), "short")


@pytest.mark.slow
def test_the_same_inputs_give_the_same_bytes_in_another_process(run):
    for what in ("cards --only 1-6", "rules", "box"):
        command = [sys.executable, "-m", "concombre", "print", *what.split(), "--out", "ailleurs.pdf"]
        subprocess.run(command, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": "7"})
        assert written(run("print", *what.split()))[0].read_bytes() == Path("ailleurs.pdf").read_bytes()


@pytest.mark.slow
def test_the_kit_holds_everything_for_any_printer_and_the_same_bytes_each_time(run, project):
    for old, new in (("cards = 75", "cards = 10"), ("offset = [0, 0]", "offset = [2, 2]")):
        rewrite(project.cards / "deck.toml", old, new)
    path = written(run("kit"))[-1]
    with zipfile.ZipFile(path) as kit:
        files = {name.removeprefix("concombre/"): kit.read(name) for name in kit.namelist()}
    assert [name for name in sorted(files) if not name.startswith("variantes/")] == [
        *("1-guide-a-lire-en-premier.pdf", "2-test-de-calage.pdf", "3-cartes.pdf", "4-regles.pdf"),
        *("5-boite.pdf", "5-depliant-pour-la-boite.pdf", "arbitre.html", "credits.txt"),
    ]
    assert "variantes/pliage/boite.pdf" in files
    assert files["arbitre.html"] == (project.build / "arbitre.html").read_bytes()
    assert files["4-regles.pdf"] == (project.build / "regles.pdf").read_bytes()
    assert all(name in files["credits.txt"].decode() for name in ("OpenMoji", "Fredoka", "Lexique"))
    for name, layout in (("3-cartes", "duplex"), ("variantes/pliage/cartes", "fold")):
        (alone,) = written(run("print", "--layout", layout, "--offset", "0,0"))
        assert files[f"{name}.pdf"] == alone.read_bytes()
    assert written(run("kit", "--out", "encore.zip"))[-1].read_bytes() == path.read_bytes()
