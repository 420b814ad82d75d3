"""Calls on two cores: in order on each, and stopped together."""

import time
from pathlib import Path

import pytest

from concombre.system.cores import Cores


def test_a_core_runs_its_calls_in_order(tmp_path):
    with Cores(2) as cores:
        cores.submit(0, (tmp_path / "folder").mkdir)
        cores.finish([cores.submit(0, (tmp_path / "folder" / "file").touch)])
    assert (tmp_path / "folder" / "file").exists()


def test_a_failure_on_one_core_stops_the_other_and_drops_what_waits(tmp_path):
    with pytest.raises(FileNotFoundError, match="nowhere"), Cores(2) as cores:
        endless = cores.submit(0, time.sleep, 3600)
        cores.submit(0, (tmp_path / "late").touch)
        cores.submit(1, Path("nowhere").read_bytes)
        cores.finish([endless])
    assert (endless.done(), list(tmp_path.iterdir())) == (True, [])
