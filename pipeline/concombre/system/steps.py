"""The slow steps of a build. Each is cached, and other processes can fill the cache ahead of time."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from threading import Event, Lock
from typing import Any, Generic, NamedTuple, TypeVar

from concombre.system.cache import cache_folder, cached, is_cached
from concombre.system.collector import collect_garbage_seldom
from concombre.system.fingerprints import code_of, fingerprint
from concombre.system.locks import locked

T = TypeVar("T")


class Keyed(NamedTuple):
    """An argument of a step that its `repr` does not describe, such as a file, with a key that does."""

    value: object
    key: str

    def __repr__(self) -> str:
        return self.key

    def result(self) -> object:
        return self.value


class Step(Generic[T]):
    """A call of a plain function, made only when its result is asked for and is not in the cache.

    The key comes from the function's code and from the arguments, so no input can be forgotten. An argument
    that is another step stands for that step's result.
    """

    def __init__(self, function: Callable[..., T], *arguments: object, kind: str = "") -> None:
        self._function, self._arguments = function, arguments
        self._kind = kind or function.__name__
        self._key = fingerprint([], code_of(function), function.__name__, arguments)

    def __repr__(self) -> str:
        return self._key

    def is_done(self) -> bool:
        return is_cached(self._kind, self._key, self._call)

    def result(self) -> T:
        """If another process is at work on this step, wait for it rather than do the work twice."""
        # Naming the lock by two digits of the key keeps the lock files few, and other work seldom waits.
        with locked(cache_folder() / self._kind / f".{self._key[:2]}.lock"):
            return cached(self._kind, self._key, self._call)

    def part(self, name: str) -> "_Part":
        """One field of the result, so that the next step need not keep the whole result in memory."""
        return _Part(self, name)

    def _call(self) -> T:
        values = [
            each.result() if isinstance(each, Step | Keyed | _Part) else each for each in self._arguments
        ]
        return self._function(*values)


class _Part(NamedTuple):
    step: Step[Any]
    name: str

    def result(self) -> object:
        return getattr(self.step.result(), self.name)


@contextmanager
def working_ahead(*steps: Step[Any], cores: int) -> Iterator[Callable[[Step[Any]], object]]:
    """While the block runs, do these steps in order, so that their results are in the cache when asked for.

    Each step has a process of its own, which gives its memory back when it ends. The block gets a function
    that waits for one of them. A process reports nothing: if it fails, whoever asks for the result does the
    step again, and meets the error itself.
    """
    workers: list[subprocess.Popen[bytes]] = []
    starting, is_over = Lock(), Event()

    def work(step: Step[Any]) -> None:
        with starting:
            if is_over.is_set() or step.is_done():
                return
            workers.append(worker := _start_worker())
        worker.communicate(pickle.dumps(step))

    with ThreadPoolExecutor(cores) as threads:
        try:
            calls = {step: threads.submit(work, step) for step in steps}
            yield lambda step: wait([calls[step]])
        finally:
            with starting:
                is_over.set()
            for worker in workers:
                worker.kill()


def _start_worker() -> "subprocess.Popen[bytes]":
    """A `ProcessPoolExecutor` would run the caller's main script again, and any script may start a build."""
    return subprocess.Popen(
        [sys.executable, "-P", "-c", f"import {__name__} as steps; steps.do_step_from_standard_input()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"CONCOMBRE_CACHE": str(cache_folder())},
    )


def do_step_from_standard_input() -> None:
    collect_garbage_seldom()
    pickle.load(sys.stdin.buffer).result()
    os._exit(0)  # Freeing millions of objects one by one would keep the next step waiting.
