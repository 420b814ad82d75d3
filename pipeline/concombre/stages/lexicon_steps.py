"""Building all of French: run the steps whose result is not in the cache, on both cores, and assemble."""

import pickle
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import ExitStack
from functools import cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pandas as pd

from concombre.files.atomic import remove_drafts, replacing
from concombre.files.background import without_collector
from concombre.files.cores import Cores
from concombre.files.progress import steps
from concombre.files.project import Project
from concombre.lexicon.assembly import assemble
from concombre.lexicon.ban import find_bans
from concombre.lexicon.count import find_counts, read_exceptions
from concombre.lexicon.curated import Curated, changed_forms, read_curated
from concombre.lexicon.glossary import gather_glossary
from concombre.lexicon.material import Material, gather_material
from concombre.lexicon.roots.additions import find_additions
from concombre.lexicon.roots.derivations import find_derivations
from concombre.lexicon.roots.families import Families
from concombre.lexicon.roots.lists import read_root_lists
from concombre.lexicon.roots.meaning import find_vectors
from concombre.lexicon.senses import find_senses
from concombre.lexicon.table import tabulate
from concombre.sources.readers import Readers
from concombre.stages.cache import Result, writable_cache
from concombre.stages.lexicon_keys import Keys

READERS = Readers()
_PLAN = (
    (0, ["material"]),
    (1, ["glossary"]),
    (1, ["vectors", "senses"]),
    (0, ["derivations", "families", "additions"]),
    (1, ["counts", "bans"]),
)
"""A core, and the steps that one process runs on it. The two cores have about as much to do."""


def build_base(project: Project, keys: Keys, path: Path, force: bool) -> None:
    """The caller holds the lock of the cache's lexicons, which guards the steps' results too."""
    curated = read_curated(project)
    read_exceptions(project)  # A bad list is refused before the slow part.
    read_root_lists(project)
    with without_collector(), ExitStack() as held:
        # Loading a pickle can run code, so none is kept in a project, which may come from anyone.
        cache = writable_cache() or Path(held.enter_context(TemporaryDirectory()))
        step_keys = keys.of_steps(repr((curated.recent, curated.vouched)))
        results = {name: Result(cache / name, key) for name, key in step_keys.items()}
        due = [name for name, result in results.items() if force or not result.is_ready()]
        for name in due:
            results[name].discard()
            held.callback(remove_drafts, cache / name)  # What a worker was writing when it was stopped.
        cores = held.enter_context(Cores(2))
        calls: dict[str, Future[None]] = {}
        for core, names in _PLAN:
            if names := [name for name in names if name in due]:
                call = cores.submit(core, _Steps(project, curated, READERS, results).make, names)
                calls |= dict.fromkeys(names, call)

        def finish(label: str, *names: str) -> None:
            if awaited := [calls[name] for name in names if name in calls]:
                with steps(label, 1) as step_done:
                    cores.finish(awaited)
                    step_done()

        finish("Reading the sources", "glossary", "material")
        finish("Choosing senses", "vectors", "senses")
        finish("Counting syllables", "counts", "bans")
        material, counts, bans = (_load(results[name]) for name in ("material", "counts", "bans"))
        table = tabulate(material, curated, counts, bans)
        del material, counts
        finish("Finding roots", "derivations", "families")
        roots, senses = _load(results["families"]), _load(results["senses"])
        finish("Rooting listed words", "additions")
        with steps("Writing the lexicon", 1) as step_done:
            assemble(table, roots, _load(results["additions"]), senses, path)
            step_done()
        del table, roots, senses  # Or the collector would search them as soon as it is back.


class _Steps:
    """How each step is made. `self[name]` is another step's result, for which it may have to wait."""

    def __init__(self, project: Project, curated: Curated, read: Readers, results: dict[str, Result]) -> None:
        self._project, self._curated, self._read, self._results = project, curated, read, results
        self._at_hand: dict[str, Any] = {}

    @cached_property
    def _lexique(self) -> pd.DataFrame:
        return self._read.lexique()

    @cached_property
    def _forms(self) -> pd.DataFrame:
        """Without the rest of the material, for which the roots have no room."""
        material: Material = _load(self._results["material"])
        return material.forms

    def glossary(self) -> object:
        return gather_glossary(self._read.wiktionary())

    def material(self) -> object:
        return gather_material(self._read, lambda: self["glossary"])

    def vectors(self) -> object:
        return find_vectors(self._lexique, read_root_lists(self._project))

    def senses(self) -> object:
        return find_senses(self["glossary"].glosses, self._lexique, self._project)

    def counts(self) -> object:
        return find_counts(self["material"], self._project)

    def bans(self) -> object:
        return find_bans(self["material"])

    def derivations(self) -> object:
        return find_derivations(self._forms, self["glossary"].glosses, self["vectors"], self._project)

    def families(self) -> object:
        return Families(self["derivations"], self["glossary"].glosses).table(
            self._forms["word"].cat.categories.tolist()
        )

    def additions(self) -> object:
        words, forms = changed_forms(self._forms, self._curated)
        del self._forms  # Its room will serve the derivations.
        return find_additions(self["derivations"], words, forms, self["glossary"].glosses, self._project)

    def make(self, names: Sequence[str]) -> None:
        for name in names:
            self._at_hand[name] = getattr(self, name)()
            self._results[name].make(partial(_store, self._at_hand[name]))

    def __getitem__(self, name: str) -> Any:
        if name not in self._at_hand:
            self._at_hand[name] = _load(self._results[name])
        return self._at_hand[name]


def _store(result: object, path: Path) -> None:
    with replacing(path) as draft, draft.open("wb") as file:
        pickler = pickle.Pickler(file, pickle.HIGHEST_PROTOCOL)
        pickler.fast = True  # A step's result has no cycle, and noting each of its objects takes 300 MB.
        pickler.dump(result)


def _load(result: Result) -> Any:
    result.wait()
    with result.path.open("rb") as file:
        return pickle.load(file)
