"""Time whole processes, and watch their memory."""

import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

Command = Sequence[str | Path]
_SAMPLE_SECONDS = 0.1


class Run(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the process and its children together, if it was watched."""


def run(command: Command, folder: Path, watch_memory: bool = False) -> Run:
    """Exit status 1 only means that a word was invalid."""
    with tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=errors)
        sizes = [0]
        if watch_memory:
            threading.Thread(target=_watch, args=(psutil.Process(process.pid), sizes), daemon=True).start()
        status = process.wait()
        seconds = time.perf_counter() - start
        errors.seek(0)
        message = errors.read().decode("utf-8", "replace")
        if status > 1 or "Traceback" in message:
            raise SystemExit(f"{command} failed:\n{message}")
    return Run(seconds, max(sizes) / 1e6)


def _watch(process: psutil.Process, sizes: list[int]) -> None:
    while process.is_running():
        with suppress(psutil.Error):
            sizes.append(sum(each.memory_info().rss for each in [process, *process.children(recursive=True)]))
        time.sleep(_SAMPLE_SECONDS)


def medians(commands: Sequence[Command], folder: Path, runs: int) -> list[float]:
    """The commands take turns, so that whatever else the machine does weighs on all alike."""
    turns = [[run(command, folder).seconds for command in commands] for _ in range(runs + 1)]
    return [statistics.median(times) for times in zip(*turns[1:], strict=True)]
