"""What is written is read back, and every format that was ever released still opens."""

import json
import sqlite3
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from concombre.store.entry import Entry, Link, Sense, Sound
from concombre.store.reader import Lexicon, UnusableLexicon, address
from concombre.store.writer import lexicon_content
from concombre.system.errors import ConcombreError
from tests.conftest import ROOT

SAMPLES = ROOT / "tests" / "samples"
CHAT = Entry("chat", "ok", "list", 1, "chat", "", "", "chat", "chat", "chat:20", 50, "f")
CHATONS = Entry(
    "chatons", "ok", "list", 2, "cha/tons", "", "", "chaton", "chat", "chat:19|chaton:20", 30, "f"
)
SPELLINGS = {
    "100%": [CHAT._replace(word="100%", syllables=None, split="", lemma="100%", roots="", family="")],
    "chat": [CHAT],
    "manoeuvre": [
        CHAT._replace(word="manœuvre", split="ma/nœuvre", others="1:|3:ma/nœu/vre", final_e="3:ma/nœu/vre"),
        CHAT._replace(word="manœuvré", syllables=3, split="ma/nœu/vré", status="rare", flags=""),
    ],
}
SENSES = {
    "chat": [Sense("Félin.", ("moustache", "souris")), Sense("Jeu de poursuite.")],
    "chaton": [Sense("Jeune chat.")],
}


@pytest.fixture
def written(tmp_path):
    (tmp_path / "a #1 %20.sqlite").write_bytes(lexicon_content(SPELLINGS.items(), SENSES, [], [], {}))
    with closing(Lexicon(tmp_path / "a #1 %20.sqlite")) as lexicon:
        yield lexicon


def test_entries_come_back_as_they_were_written(written):
    assert {key: written.spellings(key) for key in SPELLINGS} == SPELLINGS
    assert list(written.entries()) == [(key, entry) for key in SPELLINGS for entry in SPELLINGS[key]]
    plain = SPELLINGS["manoeuvre"][0]._replace(family="", final_e="")
    assert written.plainly_valid(["manoeuvre"], 10) == {plain.word: plain}


def test_a_lemma_has_ranked_senses(written):
    assert (written.senses("chat"), written.senses("chien")) == (SENSES["chat"], [])
    assert dict(written.all_senses()) == SENSES
    assert dict(written.associated_senses()) == {"chat": SENSES["chat"][:1]}


@pytest.mark.parametrize("version", [1, 2])
def test_each_format_gives_the_same_answers(version, run):
    sample = SAMPLES / f"lexicon-{version}.sqlite"
    with closing(Lexicon(sample)) as lexicon:
        assert lexicon.format == version
        assert list(lexicon.entries()) == [("chat", CHAT), ("chatons", CHATONS)]
        assert lexicon.plainly_valid(["chatons"], 10) == {"chatons": CHATONS._replace(family="")}
        assert lexicon.familiar() == lexicon.lemmas_with_root("chat") == [CHAT]
        assert (lexicon.senses("chaton"), list(lexicon.associated_senses())) == (SENSES["chaton"], [])
        assert lexicon.links("chaton") == [Link("chaton", "chat", 19, "suffix -on")]
        assert lexicon.sounds_among(["Xa"]) == [Sound("Xa", "chat", "chat", 50)]
    verdict = json.loads(run("check", "chatons", "--said", "chat", "--lexicon", sample, "--json").stdout)
    assert (verdict["split"], verdict["reasons"][0]["code"]) == (["cha", "tons"], "same_root")


def test_a_closed_lexicon_is_not_called_damaged(written):
    half_read = written.entries()
    next(half_read)
    written.close()
    half_read.close()
    with pytest.raises(ConcombreError, match="was closed") as raised:
        written.spellings("chat")
    assert not isinstance(raised.value, UnusableLexicon)


def test_a_pattern_that_is_not_text_is_damage(written):
    with closing(sqlite3.connect(written.path)) as database, database:
        database.execute("UPDATE patterns SET split = x'00ff'")
    with closing(Lexicon(written.path)) as lexicon, pytest.raises(UnusableLexicon, match="damaged"):
        lexicon.spellings("chat")


@pytest.mark.parametrize(
    ("path", "start"),
    [
        (PureWindowsPath(r"\\école\jeux\a b.sqlite"), "file:////%C3%A9cole/jeux/a%20b.sqlite?"),
        (PureWindowsPath(r"C:\jeux\a.sqlite"), "file:///C:/jeux/a.sqlite?"),
        (PurePosixPath("/jeux/a.sqlite"), "file:///jeux/a.sqlite?"),
    ],
)
def test_sqlite_is_never_given_a_server_s_name_as_an_authority(path, start):
    assert address(path).startswith(start)
