"""What the library promises of its answers."""

import json
import shutil
from pathlib import Path

import pytest

from concombre.answers.listed import read_answers
from concombre.design.settings import Settings
from concombre.design.themes import Theme
from concombre.design.vocabulary import CHILDREN_LIST
from concombre.library.catalogue import library_themes
from concombre.proof.audit import prove
from concombre.readers.lists import read_items
from concombre.referee.engine import HouseRules
from concombre.store.entry import UNFIT
from concombre.system.project import Project

pytestmark = pytest.mark.slow


def test_every_theme_serves_eight_players_with_firm_words_to_spare(referee, tmp_path):
    settings, faults = Settings(players=8, house_rules=HouseRules(sequence_restarts=True)), {}
    for known in library_themes():
        theme = Theme(known.id, "drawing", known.label, library=known.id)
        proof = prove(theme, read_answers(Project(tmp_path, exists=True), theme, referee), settings)
        thin = [count for count in settings.numbers if len(proof.firm_words[count]) <= proof.minimums[count]]
        disputed = [said.word for said in referee.round(proof.chain[:5]) if said.verdict != "valid"]
        if thin or disputed or proof.shortfalls:
            faults[known.id] = thin, disputed, proof.shortfalls
    assert faults == {}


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
