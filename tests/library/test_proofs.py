"""What the library promises of its answers."""

import json
import shutil
from pathlib import Path

import pytest

from concombre.design.settings import Settings
from concombre.design.vocabulary import CHILDREN_LIST
from concombre.library.catalogue import library_themes
from concombre.library.players import player_limits
from concombre.readers.lists import read_items
from concombre.referee.engine import HouseRules
from concombre.store.entry import UNFIT
from tests.library.proofs import RELEASED, library_proof, measure_tables

pytestmark = pytest.mark.slow


def test_released_and_collected_themes_serve_eight_players_with_firm_words_to_spare(referee, tmp_path):
    settings, faults = Settings(players=8, house_rules=HouseRules(sequence_restarts=True)), {}
    for known in library_themes():
        if not (known.id in RELEASED or known.collections or known.easy):
            continue
        proof = library_proof(known, referee, tmp_path, settings)
        thin = [count for count in settings.numbers if len(proof.firm_words[count]) <= proof.minimums[count]]
        disputed = [said.word for said in referee.round(proof.chain[:5]) if said.verdict != "valid"]
        if thin or disputed or proof.shortfalls:
            faults[known.id] = thin, disputed, proof.shortfalls
    assert faults == {}


def test_the_stated_tables_are_those_that_the_answers_prove(referee, tmp_path):
    assert player_limits() == measure_tables(referee, tmp_path), "run `python -m tests.library.proofs`"


def test_only_a_property_may_serve_fewer_than_four_players():
    """Few things that are round or pink have long names, and no list is padded."""
    small = [theme.label for theme in library_themes() if player_limits()[theme.id].players < 4]
    assert [label for label in small if not label.startswith(("ça ", "c’est "))] == []
    assert all(served.players_with_short_backs >= 3 for served in player_limits().values())


def test_the_audit_passes_for_the_stated_table_and_no_larger(run):
    shutil.rmtree("cards/answers")
    Path("cards/themes.csv").write_text("label\ncochon\nchat\nchien\nlapin\n", encoding="utf-8")
    stated = json.loads(run("library", "cochon", "--json").stdout.splitlines()[0])
    for players, passes in ((stated["players"], True), (stated["players"] + 1, False)):
        Path("cards/deck.toml").write_text(f"players = {players}\n", encoding="utf-8")
        audited = json.loads(run("audit", "--json").stdout)["themes"]["cochon"]
        assert (audited["passed"], audited["max_players"]) == (passes, stated["max_players"])


def test_the_childrens_words_are_playable_as_written(referee):
    entries = {item.text: referee.entry(item.text) for item in read_items(CHILDREN_LIST)}
    assert [w for w, entry in entries.items() if (entry.word, entry.status) != (w, "ok")] == []
    assert [word for word, entry in entries.items() if UNFIT in entry.flags] == []


def test_the_childrens_deck_is_firmly_proved_by_their_words_alone(run):
    shutil.rmtree("cards")
    run("init", ".", "--from", "enfants")
    audited = json.loads(run("audit", "--json").stdout)
    counts = [count for theme in audited["themes"].values() for count in theme["counts"]]
    assert (audited["passed"], audited["players"]) == (True, 8)
    assert all(count["firm"] >= count["needed"] for count in counts)
    known = {item.text.rstrip("sx") for item in read_items(CHILDREN_LIST)}
    assert {word.rstrip("sx") for count in counts for word in count["examples"]} <= known
    assert 'vocabulary = "children"' in Path("cards/deck.toml").read_text(encoding="utf-8")
