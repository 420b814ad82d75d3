import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from concombre.cli.main import main
from concombre.lexicon.inputs import lexicon_stamp
from concombre.lexicon.update import update_lexicon
from concombre.opening import topic_finder
from concombre.referee.engine import Referee
from concombre.store.reader import Lexicon
from concombre.system.project import Project

ROOT = Path(__file__).parent.parent

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "chromium" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def lexicon_path():
    """The one full build that all tests share: the checkout's own."""
    checkout = Project.find(ROOT)
    update_lexicon(checkout)
    return checkout.lexicon


@pytest.fixture(scope="session")
def referee(lexicon_path):
    return Referee(Lexicon(lexicon_path))


@pytest.fixture(scope="session")
def topic(referee):
    return topic_finder(Project.find(ROOT), referee)


@pytest.fixture
def project(tmp_path, lexicon_path):
    """A fresh copy of the default project, with its lexicon in place."""
    root = tmp_path / "jeu d’été"
    shutil.copytree(ROOT / "cards", root / "cards")
    (root / "raw" / "words").mkdir(parents=True)
    shutil.copy(ROOT / "raw" / "rulings.csv", root / "raw")
    copy = Project.find(root)
    copy.build.mkdir()
    try:  # A link spares hundreds of copies. No test writes into the file.
        copy.lexicon.hardlink_to(lexicon_path)
    except OSError:
        shutil.copy2(lexicon_path, copy.lexicon)
    lexicon_stamp(copy).path.parent.mkdir()
    shutil.copy(lexicon_stamp(Project.find(ROOT)).path, lexicon_stamp(copy).path)
    return copy


@pytest.fixture
def run(project, monkeypatch):
    """Call the command line in the project's folder. An unexpected exception fails the test."""
    monkeypatch.chdir(project.root)

    def invoke(*arguments, input=None):
        return CliRunner().invoke(main, list(map(str, arguments)), input=input, catch_exceptions=False)

    return invoke
