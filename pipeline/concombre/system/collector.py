"""The one setting of Python's garbage collector, for our own processes."""

import gc


def collect_garbage_seldom() -> None:
    """We make millions of small objects. Looking for cycles often slows a build by a third."""
    gc.set_threshold(1_000_000)
