"""Building all of French: run the steps whose result is not in the cache, on both cores, and assemble."""

import io
import pickle
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from concombre.files.atomic import write_bytes
from concombre.files.background import in_background, without_collector
from concombre.files.progress import steps
from concombre.files.project import Project
from concombre.lexicon.assembly import Findings, assemble
from concombre.lexicon.ban import find_bans
from concombre.lexicon.count import find_counts, read_exceptions
from concombre.lexicon.curated import added_forms, read_curated
from concombre.lexicon.material import Material, gather_material
from concombre.lexicon.roots import find_root_table
from concombre.lexicon.roots.lists import read_root_lists
from concombre.lexicon.senses import find_senses
from concombre.sources.vectors import read_vectors
from concombre.stages.cache import Result, writable_cache
from concombre.stages.lexicon_keys import Keys


class _Step(NamedTuple):
    name: str
    """Its field of `Findings`, and its folder in the cache."""
    label: str
    find: Callable[[Material, Project], object]
    key: str


def build_base(project: Project, keys: Keys, path: Path, force: bool) -> None:
    """The caller holds the lock of the cache's lexicons, which guards the steps' results too."""
    curated = read_curated(project)
    read_exceptions(project)  # A bad list is refused before the slow part.
    read_root_lists(project)
    with without_collector(), ExitStack() as held:
        # Loading a pickle can run code, so none is kept in a project, which may come from anyone.
        cache = writable_cache() or Path(held.enter_context(TemporaryDirectory()))
        sources = Result(cache / "sources", keys.sources)
        if force or not sources.is_ready():
            _read_sources(sources)
        material: Material = _load(sources.path)
        slowest_first = [
            _Step(
                "roots",
                "Finding roots",
                find_root_table,
                keys.roots(repr(added_forms(material.forms, curated))),
            ),
            _Step("counts", "Counting syllables", find_counts, keys.counts),
            _Step("senses", "Choosing senses", find_senses, keys.senses),
            _Step("bans", "Banning words", _find_bans, keys.bans),
        ]
        results = {step: Result(cache / step.name, step.key) for step in slowest_first}
        if due := {step: result for step, result in results.items() if force or not result.is_ready()}:
            _run(due, material, sources.path, project)
        with steps("Writing the lexicon", 1) as step_done:
            findings = Findings(**{step.name: _load(result.path) for step, result in results.items()})
            assemble(material, curated, findings, path)
            step_done()


def _read_sources(result: Result) -> None:
    """In another process, which gives back the gigabyte that it takes."""
    with (
        steps("Reading the sources", 1) as step_done,
        in_background(_pickled_material, gather_material) as wait,
    ):
        read_vectors()  # The roots will need them, and this core is idle.
        result.make(partial(write_bytes, content=wait()))
        step_done()


def _run(due: dict[_Step, Result], material: Material, sources: Path, project: Project) -> None:
    """The slowest step here, and the others meanwhile on the second core."""
    slowest, *others = due
    with ExitStack() as held:
        wait = held.enter_context(in_background(_run_apart, others, sources, project)) if others else None
        with steps(slowest.label, 1) as step_done:
            due[slowest].make(partial(write_bytes, content=_pickled(slowest.find(material, project))))
            step_done()
        if wait:
            with steps(others[0].label, 1) as step_done:
                for step, pickled in zip(others, wait(), strict=True):
                    due[step].make(partial(write_bytes, content=pickled))
                step_done()


def _find_bans(material: Material, _: Project) -> object:
    return find_bans(material)


def _run_apart(due: Sequence[_Step], sources: Path, project: Project) -> list[bytes]:
    material = _load(sources)
    return [_pickled(step.find(material, project)) for step in due]


def _pickled_material(gather: Callable[[], Material]) -> bytes:
    return pickle.dumps(gather(), pickle.HIGHEST_PROTOCOL)


def _pickled(result: object) -> bytes:
    pickler = pickle.Pickler(pickled := io.BytesIO(), pickle.HIGHEST_PROTOCOL)
    pickler.fast = True  # A step's result has no cycle, and noting each of its objects takes 100 MB.
    pickler.dump(result)
    return pickled.getvalue()


def _load(path: Path) -> Any:
    with path.open("rb") as file:
        return pickle.load(file)
