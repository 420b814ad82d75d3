import pytest


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "cards" / "art").mkdir(parents=True)
    return tmp_path / "cards"
