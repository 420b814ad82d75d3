"""All that a project's lexicon is made from, and the keys that say when that has changed.

Look-ups import this module, so it stays light.
"""

import re
from pathlib import Path

from concombre.lexicon.raw_files import RawFile, raw_files
from concombre.system.fingerprints import code_up_to, fingerprint, sizes_and_dates, versions
from concombre.system.project import Project
from concombre.system.stamps import Stamp

_LISTS = ("lists", "roots", "syllables.txt")
_BUILT_IN_SENSES = re.compile(r"senses/(?:[a-z]|phrases)\.txt")


def lexicon_stamp(project: Project) -> Stamp:
    return Stamp(project.lexicon.parent / ".work" / "lexicon.json", [project.lexicon])


def raw_sizes_and_dates(project: Project) -> list[list[object]]:
    """A quick sign that a list may have been edited."""
    names = (*_LISTS, "senses", "words", "sources.toml")
    return sizes_and_dates(folder / name for folder in project.raw_folders for name in names)


def word_lists(project: Project) -> list[Path]:
    """The files of `raw/words/`, but for a README and the affix rules of a Hunspell dictionary."""
    return [
        path
        for path, *_ in raw_files(project, "words")
        if not path.name.lower().removesuffix(".gz").endswith((".aff", "desktop.ini", "thumbs.db"))
        and path.stem.lower() not in ("readme", "lisezmoi")
    ]


def built_in_senses(project: Project) -> list[Path]:
    """The packaged senses, filed by initial. The roots learn from these alone."""
    return [file.path for file in raw_files(project, "senses") if _is_built_in(file)]


def added_senses(project: Project) -> list[Path]:
    """Every other file of `raw/senses/`. These are laid over the finished lexicon, and change no verdict."""
    return [file.path for file in raw_files(project, "senses") if not _is_built_in(file)]


def _is_built_in(file: RawFile) -> bool:
    return not file.is_own and bool(_BUILT_IN_SENSES.fullmatch(file.name))


def edits_french(project: Project) -> bool:
    """Whether the project has lists of its own that change the lexicon of French."""
    return any(file.is_own for file in raw_files(project, *_LISTS))


def sources_key() -> str:
    """The data packages, and the libraries that bear on what is read from them."""
    from concombre.sources.manifest import describe

    return fingerprint(
        [], describe("words"), versions("pandas", "numpy", "spacy", "fr-core-news-md", "pyphen")
    )


def french_key(project: Project) -> str:
    """A hash of all that `build_french` reads."""
    lists = raw_files(project, *_LISTS)
    places = [(file.name, file.is_own) for file in lists]
    files = [*(file.path for file in lists), *built_in_senses(project)]
    return fingerprint(files, places, sources_key(), code_up_to("lexicon"))


def forms_key(project: Project) -> str:
    """A hash of that and of the word lists. Added senses are left out, as they change no form."""
    return fingerprint((file.path for file in raw_files(project, "words")), french_key(project))


def lexicon_key(project: Project, forms: str = "") -> str:
    """A hash of all that the project's lexicon is made from. `forms` is its `forms_key`, if at hand."""
    return fingerprint(added_senses(project), forms or forms_key(project))
