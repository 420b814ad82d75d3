"""`init`, `deck` and `printed`, as a designer runs them."""

import json
import re
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from concombre.cli.main import main
from concombre.deck.balance import measure_balance
from concombre.deck.deck_file import load_deck
from concombre.deck.update import current_deck
from concombre.system.project import Project
from tests.decks import counts, showing

SHIPPED = Path(__file__).parents[2] / "cards" / "deck.json"
DECK, THEMES, SETTINGS = (Path("cards", name) for name in ("deck.json", "themes.csv", "deck.toml"))
STAR = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 8 4 1 8 8z" fill="{}"/></svg>'


def call(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def outside(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CONCOMBRE_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def started(outside, monkeypatch):
    """A new project, without a lexicon, as the current folder."""
    assert call("init", "fête de Noël").exit_code == 0
    monkeypatch.chdir("fête de Noël")


def rewrite(path, pattern, replacement):
    text, count = re.subn(pattern, replacement, path.read_text(encoding="utf-8"), count=1, flags=re.MULTILINE)
    assert count == 1
    path.write_text(text, encoding="utf-8")


def append(path, *lines):
    path.write_text(path.read_text(encoding="utf-8") + "\n".join(lines) + "\n", encoding="utf-8")


def test_a_new_project_has_the_default_cards_and_empty_rulings(started):
    assert DECK.read_bytes() == SHIPPED.read_bytes()
    assert Path("cards/answers/cupcake.txt").is_file()
    assert Path("raw/rulings.csv").read_text() == "word,verdict,syllables,root,note\n"
    assert Path("raw/words").is_dir()
    assert Path(".gitignore").read_text() == "build/\n"


def test_init_overwrites_nothing(outside):
    Path("cards").mkdir()
    THEMES.write_text("mine")
    Path(".gitignore").write_text("mine")
    refused = call("init", ".")
    assert (refused.exit_code, list(Path("cards").iterdir())) == (2, [THEMES])
    assert "themes.csv: already exists" in refused.stderr
    THEMES.unlink()
    assert call("init", ".").exit_code == 0
    assert Path(".gitignore").read_text() == "mine"
    assert "already a project" in call("init", ".").stderr
    assert "is a file" in call("init", ".gitignore").stderr


def test_an_interrupted_init_can_be_run_again(started):
    SETTINGS.unlink()
    assert call("init", ".").exit_code == 0
    assert SETTINGS.is_file()


def test_the_letters_start_has_no_drawing(outside):
    call("init", ".", "--from", "letters")
    deck = load_deck(DECK)
    assert {theme.kind for theme in deck.themes.values()} == {"letter", "shape"}
    assert [rule.number for rule in measure_balance(deck) if not rule.holds] == [5]
    assert not Path("cards/answers/cupcake.txt").exists()


def test_the_childrens_start_is_exact_and_asks_for_short_words(outside):
    call("init", ".", "--from", "children")
    deck = load_deck(DECK)
    assert {card.back.syllables for card in deck.cards} == {(1,), (2,), (3,)}
    assert all(rule.holds for rule in measure_balance(deck))
    assert deck.spare == ()


@pytest.mark.slow
@pytest.mark.parametrize("starter", ["letters", "children"])
def test_each_start_passes_the_audit(run, starter):
    shutil.rmtree("cards")
    assert run("init", ".", "--from", starter).exit_code == 0
    dealt = DECK.read_bytes()
    assert run("deck").exit_code == run("audit").exit_code == 0
    assert DECK.read_bytes() == dealt


def test_an_unchanged_deck_is_not_rewritten(started):
    call("printed")
    DECK.write_bytes(DECK.read_bytes().replace(b"\n", b"\r\n"))  # As Git checks it out on Windows.
    before = DECK.stat()
    assert call("deck").stdout.startswith(f"{DECK}: 75 cards")
    assert call("printed").exit_code == 0
    assert (DECK.stat().st_ino, DECK.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


def test_a_trial_leaves_the_deck_alone(started):
    result = call("deck", "--cards", 40, "--seed", 0, "--out", "trial.json")
    trial = json.loads(Path("trial.json").read_text(encoding="utf-8"))
    assert (len(trial["cards"]), trial["seed"], "printed" in trial) == (40, 0, False)
    assert "balance is not exact" in result.stderr
    assert DECK.read_bytes() == SHIPPED.read_bytes()


@pytest.mark.parametrize(
    "arguments",
    [
        ["--cards", 40],
        ["--seed", 2],
        ["--seed", 2, "--out", DECK],
        ["--out", THEMES],
        ["--cards", 10**9, "--out", "trial.json"],
    ],
)
def test_a_trial_that_would_do_harm_is_refused(started, arguments):
    before = THEMES.read_bytes(), DECK.read_bytes()
    assert call("deck", *arguments).exit_code == 2
    assert (THEMES.read_bytes(), DECK.read_bytes()) == before


def test_outside_a_project_the_packaged_deck_is_never_written(outside):
    before = SHIPPED.stat().st_mtime_ns
    assert call("deck").exit_code == 0
    assert Path("build/deck.json").read_bytes() == SHIPPED.read_bytes()
    assert call("deck", "--afresh").exit_code == 0
    assert "concombre init" in call("printed").stderr
    assert SHIPPED.stat().st_mtime_ns == before


@pytest.mark.parametrize("is_dealt_by_init", [True, False])
def test_a_deck_that_was_never_printed_is_not_told_to_reprint(started, is_dealt_by_init):
    if not is_dealt_by_init:
        DECK.unlink()
        call("deck")
    for row in ("piege,drawing,piège,1FAA4", "crabe,drawing,crabe,1F980"):
        append(THEMES, row)
        result = call("deck")
        assert "reprint" not in result.output
        assert "; changed: " in result.stdout
    assert "the whole deck" in call("printed").stdout
    append(THEMES, "ancre,drawing,ancre,2693")
    assert "Cards to reprint" in call("deck").stderr


@pytest.mark.slow
def test_own_art_is_tracked_by_its_content_until_the_deck_is_printed(started):
    call("printed")
    Path("cards/art").mkdir()
    Path("cards/art/houx.svg").write_text(STAR.format("green"))
    Image.new("RGB", (400, 400), "red").save("cards/art/hotte.png")
    append(THEMES, "houx,drawing,houx,art/houx.svg,3", "hotte,drawing,hotte,art/hotte.png")
    assert "Cards to reprint" in call("deck").stderr
    deck = load_deck(DECK)
    assert set(deck.changed_cards) == showing(deck, "houx", "hotte")
    assert counts(deck)["houx"] == 3
    assert str(Path.cwd()) not in DECK.read_text(encoding="utf-8")

    assert call("printed").stdout.startswith("Marked as printed")
    marked = DECK.read_bytes()
    Path("cards/art/houx.svg").write_text(STAR.format("blue"))
    assert set(current_deck(Project.find()).changed_cards) == showing(deck, "houx")
    assert set(load_deck(DECK).changed_cards) == showing(deck, "houx")
    Path("cards/art/houx.svg").write_text(STAR.format("green"))
    assert "again as it was printed" in call("deck").stderr
    assert DECK.read_bytes() == marked


def test_a_new_seed_says_why_every_card_changes(started):
    rewrite(SETTINGS, "^seed = 1", "seed = 2")
    assert "'seed' has changed" in call("deck").stderr
    assert len(load_deck(DECK).changed_cards) == 75


def test_a_damaged_deck_is_replaced_only_on_request_and_then_kept(started):
    damaged = DECK.read_bytes()[:5000]
    DECK.write_bytes(damaged)
    for command in ("deck", "printed"):
        refused = call(command)
        assert (refused.exit_code, DECK.read_bytes()) == (2, damaged)
        assert "damaged deck definition" in refused.stderr
    assert call("deck", "--afresh").exit_code == 0
    assert Path("cards/deck.json.damaged-1").read_bytes() == damaged
    assert len(load_deck(DECK).cards) == 75


def test_a_deck_of_a_newer_format_is_never_replaced(started):
    rewrite(DECK, '"format": 1', '"format": 2')
    assert "Upgrade Concombre" in call("deck", "--afresh").stderr
    assert '"format": 2' in DECK.read_text(encoding="utf-8")


def test_a_house_rule_that_is_not_toml_hides_no_other_fault(run):
    rewrite(SETTINGS, "^final_e = false", "final_e = oui")
    append(THEMES, "noel,drawing,Noël,?")
    result = run("deck")
    assert "Did you mean final_e = true?" in result.stderr
    assert "Excel" in result.stderr


def test_every_fault_of_every_file_is_reported_at_once(run):
    last = len(THEMES.read_text(encoding="utf-8").splitlines())
    append(
        THEMES,
        "noel,drawing,Noël,chrismas tree",
        "houx,drawing,houx,art/houx.svg",
        "pile,drawing,pile,battery",
    )
    rewrite(SETTINGS, "^players", "playrs")
    append(Path("cards/answers/cupcake.txt"), "chocolatt")
    result = run("deck")
    assert (result.exit_code, DECK.read_bytes()) == (2, SHIPPED.read_bytes())
    expected = [
        r"deck.toml, line \d+: .*Did you mean",
        rf"themes.csv, line {last + 1}: .*Did you mean '[Cc]hristmas tree'",
        rf"themes.csv, line {last + 2}: .*no such file",
        rf"themes.csv, line {last + 3}: duplicate id",
        r"cupcake.txt, line \d+: .*Did you mean 'chocolat'",
    ]
    for pattern in expected:
        assert re.search(pattern, result.stderr), result.stderr
