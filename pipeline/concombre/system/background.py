"""Call a function on the second core.

multiprocessing would import the caller's main script again, and a library cannot ask every script that
looks a word up to guard against that. This worker also ends with its parent, when the pipe closes.
"""

import gc
import os
import pickle
import subprocess
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Thread
from typing import Any, TypeVar

from concombre.system.errors import ConcombreError

T = TypeVar("T")
_KILLED = -9
_OUT_OF_MEMORY = "A build step ran out of memory. Close other programs, and try again."


@contextmanager
def in_background(function: Callable[..., T], *arguments: object) -> Iterator[Callable[[], T]]:
    """Start `function(*arguments)` in another process, and give the function that waits for its result."""
    command = [sys.executable, "-P", "-m", __name__]
    # Ctrl-C must reach the parent alone, which reports it and stops the worker.
    apart = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True, creationflags=apart
    ) as worker:
        assert worker.stdin
        try:
            with suppress(OSError):  # A worker that died at once is reported by whoever waits for it.
                # Wrapped, so that the worker takes it all in before its slow imports.
                pickle.dump(pickle.dumps((function, arguments)), worker.stdin)
                worker.stdin.flush()
            yield lambda: _receive(worker)
        finally:
            worker.kill()
            with suppress(OSError):
                worker.stdin.close()


@contextmanager
def without_collector() -> Iterator[None]:
    """A build's millions of tuples hold no cycle, and searching them for one is slow."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if not gc.get_freeze_count():  # This makes all objects old, or they would be searched at once.
            gc.freeze()
            gc.unfreeze()
        (gc.enable if was_enabled else gc.disable)()


def _receive(worker: "subprocess.Popen[bytes]") -> Any:
    assert worker.stdout
    try:
        result, error = pickle.load(worker.stdout)
    except (EOFError, pickle.UnpicklingError):
        if (status := worker.wait()) == _KILLED:
            raise ConcombreError(
                "A build step was killed, as the system does when memory is short."
            ) from None
        how = f"signal {-status}" if status < 0 else f"exit status {status}"
        raise ConcombreError(f"A build step stopped with {how}.") from None
    if error:
        raise error
    return result


def _work() -> None:
    pipe, sys.stdout = sys.stdout.buffer, sys.stderr  # Nothing that is printed may mix with the result.
    try:
        function, arguments = pickle.loads(pickle.load(sys.stdin.buffer))
        # On Windows a pending read can block the loading of a library, so there an orphan works on.
        if os.name != "nt":
            Thread(target=_end_with_parent, daemon=True).start()
        answer = pickle.dumps((function(*arguments), None))
    except (ConcombreError, OSError) as error:
        answer = pickle.dumps((None, error))
    except MemoryError:
        answer = pickle.dumps((None, ConcombreError(_OUT_OF_MEMORY)))
    except Exception:  # A bug of ours, which must be seen for what it is.
        answer = pickle.dumps((None, RuntimeError(f"A build step failed.\n{traceback.format_exc()}")))
    with suppress(OSError):
        pipe.write(answer)
        pipe.flush()
    os._exit(0)  # Tidying up millions of objects would only waste time.


def _end_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    with without_collector():
        _work()
