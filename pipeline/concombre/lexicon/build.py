"""Building all of French: run the steps whose result is not in the cache, on both cores, and assemble."""

from concurrent.futures import Future
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from concombre.lexicon.assembly import assemble
from concombre.lexicon.count import read_exceptions
from concombre.lexicon.curated import read_curated
from concombre.lexicon.keys import Keys
from concombre.lexicon.roots.lists import read_root_lists
from concombre.lexicon.steps import Steps, load
from concombre.lexicon.table import tabulate
from concombre.sources.readers import Readers
from concombre.system.atomic import remove_leftovers
from concombre.system.background import without_collector
from concombre.system.cache import Result, remove_retired, writable_cache
from concombre.system.cores import Cores
from concombre.system.progress import steps, warn
from concombre.system.project import Project

READERS = Readers()
_PLAN = (
    (0, ["source_words"]),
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
        remove_retired(cache)
        step_keys = keys.of_steps(repr((curated.recent, curated.vouched)))
        results = {name: Result(cache / name, key) for name, key in step_keys.items()}
        due = [name for name, result in results.items() if force or not result.is_ready()]
        for name in due:
            results[name].promise()
            held.callback(remove_leftovers, cache / name)  # What a worker was writing when it was stopped.
        cores = held.enter_context(Cores(2))
        calls: dict[str, Future[None]] = {}
        for core, names in _PLAN:
            if names := [name for name in names if name in due]:
                call = cores.submit(core, Steps(project, curated, READERS, results).make, names)
                calls |= dict.fromkeys(names, call)

        def finish(label: str, *names: str) -> None:
            if awaited := [calls[name] for name in names if name in calls]:
                with steps(label, 1) as step_done:
                    cores.finish(awaited)
                    step_done()

        finish("Reading the sources", "glossary", "source_words")
        finish("Choosing senses", "vectors", "senses")
        finish("Counting syllables", "counts", "bans")
        source_words, counts, bans = (load(results[name]) for name in ("source_words", "counts", "bans"))
        table = tabulate(source_words, curated, counts, bans)
        del source_words, counts
        finish("Finding roots", "derivations", "families")
        roots, senses = load(results["families"]), load(results["senses"])
        finish("Rooting listed words", "additions")
        additions = load(results["additions"])
        for problem in additions.unknown:
            warn(str(problem))
        with steps("Writing the lexicon", 1) as step_done:
            assemble(table, roots, additions, senses, path)
            step_done()
