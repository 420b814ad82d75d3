"""What the lexicon is made from. Look-ups import this, so it stays light."""

from pathlib import Path

from concombre.files.project import Project
from concombre.stages.stamps import Stamp, files_under, fingerprint

_CURATED = ("lists", "roots", "syllables.txt", "sources.toml")
_CODE = (
    "files/hunspell.py",
    "files/lists.py",
    "french",
    "store",
    "referee/messages.json",
    "sources",
    "lexicon",
)
_PACKAGES = ("pandas", "pyphen", "spacy", "fr-core-news-md")


def lexicon_stamp(project: Project) -> Stamp:
    return Stamp(project.lexicon.parent / ".work" / "lexicon.json", [project.lexicon])


def word_lists(project: Project) -> list[Path]:
    """The files of `raw/words/`, but for a README and the affix rules of a Hunspell dictionary."""
    return [
        path
        for path in files_under(*(folder / "words" for folder in project.raw_folders))
        if not path.name.lower().removesuffix(".gz").endswith((".aff", "desktop.ini", "thumbs.db"))
        and path.stem.lower() not in ("readme", "lisezmoi")
    ]


def raw_inputs(project: Project) -> list[Path]:
    return [folder / name for folder in project.raw_folders for name in (*_CURATED, "words")]


def base_fingerprint(project: Project) -> str:
    return fingerprint(
        [folder / name for folder in project.raw_folders for name in _CURATED], _CODE, _PACKAGES
    )


def made_from(project: Project) -> str:
    base = base_fingerprint(project)
    lists = [folder / "words" for folder in project.raw_folders]
    return fingerprint(lists, ["files", "referee"], also=[base]) if word_lists(project) else base
