"""Queues of calls, one for each core. A call has a process of its own, which gives its memory back."""

from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from threading import Lock
from typing import Self

from concombre.system.background import in_background


class Cores:
    """Leaving its block stops the calls in progress, and drops those that wait."""

    def __init__(self, count: int) -> None:
        self._queues = [ThreadPoolExecutor(1) for _ in range(count)]
        self._unfinished: set[Future[None]] = set()
        self._workers, self._starting, self._is_open = ExitStack(), Lock(), True

    def submit(self, core: int, function: Callable[..., None], *arguments: object) -> Future[None]:
        call = self._queues[core].submit(self._call, function, *arguments)
        self._unfinished.add(call)
        return call

    def finish(self, calls: Iterable[Future[None]]) -> None:
        """Wait for these calls. The failure of any call is raised at once, as they may be waiting for it."""
        awaited = set(calls)
        while awaited & self._unfinished:
            # Windows notices Ctrl-C only between two waits.
            done, self._unfinished = wait(self._unfinished, timeout=0.5, return_when=FIRST_COMPLETED)
            for call in done:
                call.result()

    def _call(self, function: Callable[..., None], *arguments: object) -> None:
        with self._starting:
            if not self._is_open:
                return
            result = self._workers.enter_context(in_background(function, *arguments))
        result()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._starting:
            self._is_open = False
            self._workers.close()
        for queue in self._queues:
            queue.shutdown()
