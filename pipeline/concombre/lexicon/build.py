"""From the sources and the curated lists to a lexicon: merge, ban, count, root, write."""

import gc
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from concombre.files.background import in_background
from concombre.files.progress import progress, steps
from concombre.files.project import Project
from concombre.french.numbers import NAMED_NUMBERS, number_name
from concombre.french.spelling import fold, normalise
from concombre.lexicon import merge
from concombre.lexicon.ban import Bans, Standing
from concombre.lexicon.count import Count, count_forms
from concombre.lexicon.curated import Curated, read_curated
from concombre.lexicon.definitions import short_definition
from concombre.lexicon.entries import Ligatures, make_entry, ranked, suggestable
from concombre.lexicon.outsiders import find_outsiders
from concombre.lexicon.roots import Roots, find_roots
from concombre.lexicon.usage import Usage, measure_usage, zipf_tenths
from concombre.referee.messages import VALID_STATUSES
from concombre.sources.manifest import credits
from concombre.store.entry import FAMILIAR, UNFIT, VULGAR, Entry
from concombre.store.writer import write_lexicon


class _Words(NamedTuple):
    """All that is kept of the sources, which are large."""

    forms: pd.DataFrame
    lexique: pd.DataFrame
    senses: dict[str, str]
    standings: dict[str, Standing]
    usage: Usage
    written: Ligatures


def build_lexicon(project: Project, path: Path) -> None:
    curated = read_curated(project)
    with _without_collector():
        with steps("Reading the sources", 3) as step_done:
            words = _gather(curated, step_done)
        with in_background(_count, words.forms, _outsiders(words), words.lexique, project) as counts:
            with steps("Finding roots", 1) as step_done:
                roots = find_roots(words.forms, words.senses, project)
                step_done()
            spellings = _spellings(words, curated, roots, counts)
        links = [
            link._replace(word=words.written(link.word), parent=words.written(link.parent))
            for link in roots.links
        ]
        write_lexicon(
            path,
            progress(sorted(spellings.items()), "Writing the lexicon"),
            _definitions(spellings, words.senses),
            links,
            suggestable(spellings),
            {"credits": "\n".join(map(str, credits("words")))},
        )


@contextmanager
def _without_collector() -> Iterator[None]:
    """Millions of tuples hold no cycle, and searching them for one takes a quarter of the build."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _gather(curated: Curated, step_done: Callable[[], object]) -> _Words:
    sources = merge.read_sources()
    step_done()
    senses = merge.glosses(sources)
    forms = merge.french_forms(sources, curated, senses)
    step_done()
    usage = measure_usage(sources.lexique, curated)
    standings = Bans(forms, senses, curated, find_outsiders(sources), usage).standings()
    step_done()
    written = Ligatures(chain(sources.dicollecte["form"], sources.wiktionary["headword"], curated.spellings))
    return _Words(forms, sources.lexique, senses, standings, usage, written)


def _outsiders(words: _Words) -> pd.DataFrame:
    french = set(words.forms["word"])
    outsiders = {word: standing for word, standing in words.standings.items() if word not in french}
    table = merge.as_forms(((word, word, "") for word in outsiders), "name")
    is_foreign = [standing.status.startswith("foreign") for standing in outsiders.values()]
    table.loc[is_foreign, "source"] = "foreign"
    return table


def _count(
    forms: pd.DataFrame, outsiders: pd.DataFrame, lexique: pd.DataFrame, project: Project
) -> Iterator[tuple[str, Count]]:
    with _without_collector():
        yield from count_forms(pd.concat([forms, outsiders], ignore_index=True), lexique, project)


def _spellings(
    words: _Words, curated: Curated, roots: Roots, counts: Iterator[tuple[str, Count]]
) -> dict[str, list[Entry]]:
    spellings: dict[str, list[Entry]] = {}
    for word, count in progress(counts, "Counting syllables", len(words.standings)):
        standing, family = words.standings[word], roots.of(word)
        marks = ((FAMILIAR, words.usage.familiar), (UNFIT, curated.unfit), (VULGAR, curated.vulgar))
        flags = "".join([flag for flag, marked in marks if word in marked or family.lemma in marked])
        if standing.status not in VALID_STATUSES:
            flags = flags.replace(FAMILIAR, "")
        frequency = zipf_tenths(words.usage.frequency.get(word, 0))
        entry = make_entry(word, standing, count, family, frequency, flags, words.written)
        spellings.setdefault(fold(word), []).append(entry)
    for key, entries in spellings.items():
        spellings[key] = ranked(entries)
    for number in NAMED_NUMBERS:
        name = number_name(number)
        spellings[str(number)] = [entry for entry in spellings[fold(name)] if entry.word == name]
    return spellings


def _definitions(spellings: Mapping[str, list[Entry]], senses: Mapping[str, str]) -> dict[str, str]:
    entries = [entry for entries in spellings.values() for entry in entries]
    lemmas = {entry.lemma for entry in entries} - {entry.word for entry in entries if VULGAR in entry.flags}
    found = ((lemma, short_definition(senses.get(normalise(lemma), ""))) for lemma in lemmas)
    return {lemma: text for lemma, text in found if text}
