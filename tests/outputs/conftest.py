import shutil

import pytest

from tests.outputs.workplace import Workplace, unbuilt


@pytest.fixture(scope="session")
def clean(tmp_path_factory):
    place = unbuilt(tmp_path_factory.mktemp("clean"))
    result = place.run("build", env={"PYTHONHASHSEED": "1"})
    assert result.returncode == 0, result.stderr
    return place


@pytest.fixture
def built(clean, tmp_path):
    return Workplace(shutil.copytree(clean.folder, tmp_path / "copy"))
