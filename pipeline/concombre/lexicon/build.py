"""From the sources and the curated lists to a lexicon: merge, ban, count, root, write.

Roots take longest, so bans and counts are worked out meanwhile on the second core.
"""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from concombre.files.background import in_background, without_collector
from concombre.files.progress import progress, steps
from concombre.files.project import Project
from concombre.french.numbers import NAMED_NUMBERS, number_name
from concombre.french.spelling import fold, normalise
from concombre.lexicon import merge
from concombre.lexicon.ban import Bans
from concombre.lexicon.count import count_forms
from concombre.lexicon.curated import Curated, read_curated
from concombre.lexicon.definitions import short_definition
from concombre.lexicon.entries import count_fields, family_fields, ranked, suggestable
from concombre.lexicon.ligatures import Ligatures
from concombre.lexicon.outsiders import Outsiders, find_outsiders
from concombre.lexicon.roots import Roots, find_roots
from concombre.lexicon.usage import Usage, measure_usage, zipf_tenths
from concombre.referee.messages import VALID_STATUSES
from concombre.sources.manifest import credits
from concombre.store.entry import ESTIMATED, FAMILIAR, UNFIT, VULGAR, Entry, Sense
from concombre.store.writer import write_lexicon


class _Material(NamedTuple):
    """All that is kept of the sources, which are large."""

    forms: pd.DataFrame
    lexique: pd.DataFrame
    senses: dict[str, str]
    curated: Curated
    outsiders: Outsiders
    usage: Usage
    written: Ligatures


# The word and its key; an entry's first seven fields; its flags so far. A plain tuple pickles fastest.
_Judged = tuple[str, str, tuple[str, str, str, int | None, str, str, str], str]


def build_lexicon(project: Project, path: Path) -> None:
    with without_collector():
        material = _gather(project)
        with in_background(_ban_and_count, material, project) as judged:
            with steps("Finding roots", 1) as step_done:
                roots = find_roots(material.forms, material.senses, project)
                step_done()
            spellings = _spellings(material, roots, judged)
        written = material.written
        write_lexicon(
            path,
            progress(sorted(spellings.items()), "Writing the lexicon"),
            _definitions(spellings, material.senses),
            [link._replace(word=written(link.word), parent=written(link.parent)) for link in roots.links],
            suggestable(spellings),
            {"credits": "\n".join(map(str, credits("words")))},
        )


def _gather(project: Project) -> _Material:
    curated = read_curated(project)
    with steps("Reading the sources", 3) as step_done:
        sources = merge.read_sources()
        step_done()
        senses = merge.glosses(sources)
        forms = merge.french_forms(sources, curated, senses)
        step_done()
        written = Ligatures(sources.dicollecte["form"], curated.spellings, sources.wiktionary["headword"])
        usage = measure_usage(sources.lexique, curated)
        outsiders = find_outsiders(sources)
        step_done()
    return _Material(forms, sources.lexique, senses, curated, outsiders, usage, written)


def _ban_and_count(material: _Material, project: Project) -> Iterator[_Judged]:
    forms, lexique, senses, curated, outsiders, usage, written = material
    standings = Bans(forms, senses, curated, outsiders, usage).standings()
    senses.clear()  # This process has its own copy, and no more use for it.
    strangers = sorted(standings.keys() - set(forms["word"]))
    others = merge.as_forms(((word, word, "") for word in strangers), "name")
    others.loc[[standings[word].status.startswith("foreign") for word in strangers], "source"] = "foreign"
    for word, count in count_forms(pd.concat([forms, others], ignore_index=True), lexique, project):
        status, source, flags = standings[word]
        spelling = written(word)
        fields = (spelling, status, source, *count_fields(word, spelling, count))
        yield word, fold(word), fields, ESTIMATED * count.estimated + flags


def _spellings(material: _Material, roots: Roots, judged: Iterator[_Judged]) -> dict[str, list[Entry]]:
    curated, usage = material.curated, material.usage
    marks = ((FAMILIAR, usage.familiar), (UNFIT, curated.unfit), (VULGAR, curated.vulgar))
    marked = {
        word: "".join(flag for flag, words in marks if word in words)
        for word in usage.familiar | curated.unfit
    }
    spellings: dict[str, list[Entry]] = {}
    previous, kin = None, ("", "", "")
    for word, key, fields, flags in progress(judged, "Counting syllables"):
        family = roots.of(word)
        if family != previous:  # A lemma's forms mostly follow one another.
            previous, kin = family, family_fields(family, material.written)
        if word in marked or family.lemma in marked:
            flags += "".join(sorted({*marked.get(word, ""), *marked.get(family.lemma, "")}))
            flags = flags if fields[1] in VALID_STATUSES else flags.replace(FAMILIAR, "")
        entry = Entry(*fields, *kin, zipf_tenths(usage.frequency.get(word, 0)), flags)
        spellings.setdefault(key, []).append(entry)
    spellings |= {key: ranked(entries) for key, entries in spellings.items() if len(entries) > 1}
    for number in NAMED_NUMBERS:
        name = number_name(number)
        spellings[str(number)] = [entry for entry in spellings[fold(name)] if entry.word == name]
    return spellings


def _definitions(spellings: Mapping[str, list[Entry]], senses: Mapping[str, str]) -> dict[str, list[Sense]]:
    entries = [entry for entries in spellings.values() for entry in entries]
    lemmas = {entry.lemma for entry in entries} - {entry.word for entry in entries if VULGAR in entry.flags}
    found = ((lemma, senses.get(normalise(lemma))) for lemma in lemmas)
    return {lemma: [Sense(text)] for lemma, sense in found if sense and (text := short_definition(sense))}
