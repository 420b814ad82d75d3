"""`raw/lists/`: the project's own lists, for what no source can tell."""

import re
from typing import NamedTuple

from concombre.french.inflection import adjective_forms, plural, verb_forms
from concombre.french.spelling import normalise, tidy
from concombre.lexicon.merge import ListedFrench
from concombre.lexicon.raw_files import raw_files
from concombre.readers.limits import MAX_WORD_LENGTH
from concombre.readers.lists import read_items
from concombre.store.entry import ALSO_NAME, FIRST_NAME, NAMESAKE
from concombre.system.errors import InputError, Problem, did_you_mean
from concombre.system.project import Project
from concombre.system.translation import gettext

_FLAG_OF_LIST = {"everyday-first-names": FIRST_NAME, "ambiguous-names": ALSO_NAME, "namesakes": NAMESAKE}
_STATUS_OF_LIST = {
    "onomatopoeias": "onomatopoeia",
    "noise-nouns": "noise_noun",
    "interjections": "interjection",
    "trademarks": "trademark",
    "generic-brands": "generic_brand",
    "acronyms": "acronym",
    "first-names": "first_name",
    "proper-nouns": "proper_noun",
    "obscure-names": "obscure_name",
    **{f"foreign-{language}": f"foreign_{language}" for language in ("en", "es", "de", "it")},
    "fringe-loans": "fringe_loan",
    "unaccented-english": "maybe_english",
    "phrases": "phrase",
    **dict.fromkeys(_FLAG_OF_LIST, "ok"),
    "ordinary": "ok",
}
_OTHER_LISTS = ("recent", "vulgar", "unfit", "familiar")
_RECENT_ENTRY = re.compile(r"(.*?)(?: *\((v|adj)\))?")


class Curated(NamedTuple):
    """What the lists say. Every word here is normalised, except in `spellings`."""

    statuses: dict[str, str]
    """The status that a list gives a word, such as `trademark`."""
    recent: list[tuple[str, str, str]]
    """Valid words that the dictionaries lack: form, lemma, part of speech."""
    name_flags: dict[str, str]
    """What an initial capital does to a word."""
    vulgar: set[str]
    unfit: set[str]
    familiar: set[str]
    spellings: list[str]
    """Every entry as it is written, from which its œ or æ is taken."""

    @property
    def french(self) -> ListedFrench:
        vouched = sorted(word for word, status in self.statuses.items() if status in ("ok", "phrase"))
        return ListedFrench(self.recent, vouched)


def read_curated(project: Project) -> Curated:
    _check_names(project)
    lists = {name: _entries(project, name) for name in (*_STATUS_OF_LIST, *_OTHER_LISTS)}
    words = {name: {normalise(text) for _, text in entries} for name, entries in lists.items()}
    return Curated(
        statuses=_by_word(lists, _STATUS_OF_LIST),
        recent=[row for entry in sorted(words["recent"]) for row in _inflected(entry)],
        name_flags=_by_word(lists, _FLAG_OF_LIST),
        vulgar=words["vulgar"],
        unfit=words["unfit"] | words["vulgar"],
        familiar=words["familiar"],
        spellings=[text.partition(" (")[0] for entries in lists.values() for _, text in entries],
    )


def _by_word(lists: dict[str, list[tuple[bool, str]]], value_of_list: dict[str, str]) -> dict[str, str]:
    """A project's own entries come last, so that they win over the packaged ones."""
    ranked = sorted(
        (is_own, normalise(text), value)
        for name, value in value_of_list.items()
        for is_own, text in lists[name]
    )
    return {word: value for _, word, value in ranked}


def _check_names(project: Project) -> None:
    names = [f"{name}.txt" for name in (*_STATUS_OF_LIST, *_OTHER_LISTS)]
    files = (path for folder in project.raw_folders for path in sorted(folder.glob("lists/*.txt")))
    if strays := [path for path in files if path.name not in names and not path.name.startswith(".")]:
        cause = gettext("no list has this name; a plain word list goes in raw/words/.")
        raise InputError(*(Problem(path, None, cause + did_you_mean(path.name, names)) for path in strays))


def _entries(project: Project, name: str) -> list[tuple[bool, str]]:
    """Each entry, and whether it is the project's own."""
    files = raw_files(project, f"lists/{name}.txt")
    items = [(file.is_own, item) for file in files for item in file.read(read_items)]
    cause = gettext(
        "an entry is one word or phrase of at most {limit} characters, without '|'.", limit=MAX_WORD_LENGTH
    )
    if bad := [item for _, item in items if len(item.text) > MAX_WORD_LENGTH or "|" in item.text]:
        raise InputError(*(Problem(item.path, item.line, cause) for item in bad))
    return [(is_own, tidy(item.text).lower()) for is_own, item in items]


def _inflected(entry: str) -> list[tuple[str, str, str]]:
    found = _RECENT_ENTRY.fullmatch(entry)
    assert found
    lemma, kind = found.groups()
    if kind == "v":
        return [(form, lemma, "VER") for form in verb_forms(lemma, every_tense=True)]
    forms = adjective_forms(lemma) if kind == "adj" else dict.fromkeys([lemma, plural(lemma)])
    return [(form, lemma, "") for form in forms]
