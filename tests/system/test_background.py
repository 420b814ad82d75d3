"""A worker's end is reported for what it was."""

import os
import signal
from pathlib import Path

import pytest

from concombre.system.background import in_background
from concombre.system.errors import ConcombreError
from concombre.system.project import Project


def result_of(function, *arguments):
    with in_background(function, *arguments) as wait:
        return wait()


def test_a_result_comes_back_whatever_is_printed():
    assert (result_of(sorted, "été"), result_of(print, "noise")) == (["t", "é", "é"], None)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        ((Project.find, "nowhere"), ConcombreError, "nowhere is not a project"),
        ((Path("nowhere").read_bytes,), FileNotFoundError, "nowhere"),
        ((divmod, 1, 0), RuntimeError, "ZeroDivisionError"),
        ((os._exit, 3), ConcombreError, "stopped with exit status 3"),
        ((bytearray, 2**62), ConcombreError, "ran out of memory"),
    ],
)
def test_a_failure_names_its_cause(call, error, cause):
    with pytest.raises(error, match=cause) as raised:
        result_of(*call)
    assert ("memory" in str(raised.value)) == ("memory" in cause)


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize(("name", "cause"), [("SIGKILL", "memory is short"), ("SIGTERM", "signal 15")])
def test_only_the_system_s_kill_is_put_down_to_memory(name, cause):
    with pytest.raises(ConcombreError, match=cause):
        result_of(signal.raise_signal, getattr(signal, name))
