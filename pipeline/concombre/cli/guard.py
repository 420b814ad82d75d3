"""What surrounds every command: French on any terminal, and errors as messages rather than tracebacks."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from concombre.system.errors import ConcombreError

_BAD_INPUT, _INTERRUPTED, _CLOSED_PIPE = 2, 130, 141


@contextmanager
def guarded() -> Iterator[None]:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # A stream that has been read from keeps its encoding.
                stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except ConcombreError as error:
        _stop(f"Error: {error}", _BAD_INPUT)
    except OSError as error:
        if _is_closed_pipe(error):
            _stop("", _CLOSED_PIPE, drop_output=True)
        _stop(
            f"Error: {error.filename or 'output'}: {error.strerror or error}.", _BAD_INPUT, not error.filename
        )
    except KeyboardInterrupt:
        _stop("\nInterrupted.", _INTERRUPTED)


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports it as an invalid argument; so it does a bad file name, but then with that name."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def _stop(message: str, status: int, drop_output: bool = False) -> None:
    if drop_output:  # Python flushes once more at exit, and would complain again.
        with suppress(OSError, ValueError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if message:
        print(message, file=sys.stderr)
    sys.exit(status)
