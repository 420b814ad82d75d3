"""Run a generator on the second core.

multiprocessing would import the caller's main script again, and a library cannot ask every script that
looks a word up to guard against that. This worker also ends with its parent, when the pipe closes.
"""

import gc
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any, TypeVar

from concombre.files.errors import ConcombreError

T = TypeVar("T")
_BATCH = 5000


@contextmanager
def in_background(generator: Callable[..., Iterator[T]], *arguments: object) -> Iterator[Iterator[T]]:
    """Start `generator(*arguments)` in another process, and give an iterator over what it yields."""
    command = [sys.executable, "-P", "-m", __name__]
    # Ctrl-C must reach the parent alone, which reports it and stops the worker.
    apart = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True, creationflags=apart
    ) as worker:
        assert worker.stdin and worker.stdout
        try:
            with suppress(BrokenPipeError), worker.stdin:
                pickle.dump((generator, arguments), worker.stdin)
            yield _receive(worker.stdout)
        finally:
            worker.kill()


@contextmanager
def without_collector() -> Iterator[None]:
    """A build's millions of tuples hold no cycle, and searching them for one is slow."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _receive(pipe: IO[bytes]) -> Iterator[Any]:
    try:
        while batch := pickle.load(pipe):
            if isinstance(batch, ConcombreError):
                raise batch
            yield from batch
    except (EOFError, pickle.UnpicklingError) as error:
        raise ConcombreError("A build step was stopped, perhaps for lack of memory.") from error


def _work() -> None:
    generator, arguments = pickle.load(sys.stdin.buffer)
    items = generator(*arguments)
    # The work goes on while the parent is too busy to read.
    pickled: SimpleQueue[bytes] = SimpleQueue()
    sender = Thread(target=_send, args=(pickled,))
    sender.start()
    try:
        while batch := list(islice(items, _BATCH)):
            pickled.put(pickle.dumps(batch))
            if not sender.is_alive():
                return
        pickled.put(pickle.dumps([]))
    except ConcombreError as error:
        pickled.put(pickle.dumps(error))
    finally:
        pickled.put(b"")


def _send(pickled: SimpleQueue[bytes]) -> None:
    with suppress(OSError), sys.stdout.buffer as pipe:
        for batch in iter(pickled.get, b""):
            pipe.write(batch)


if __name__ == "__main__":
    with suppress(EOFError, pickle.UnpicklingError), without_collector():  # EOF: the parent was killed.
        _work()
