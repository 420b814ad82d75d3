"""Where a project's files are, and what stands in for them outside any project."""

import os
from pathlib import Path
from typing import NamedTuple

from concombre.system.errors import ConcombreError, misnamed
from concombre.system.progress import warn
from concombre.system.translation import gettext

PACKAGE = Path(__file__).parent.parent


def defaults_folder() -> Path:
    """The folder of the default `raw/` and `cards/`: inside a wheel, else the checkout's root."""
    packaged = PACKAGE / "defaults"
    return packaged if packaged.is_dir() else PACKAGE.parent.parent


def user_cache() -> Path:
    if chosen := os.environ.get("CONCOMBRE_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("concombre", appauthor=False)


def files_under(*paths: Path) -> list[Path]:
    """These files and all that is in these folders, but for what editors and Python leave behind."""
    found: list[Path] = []
    for path in paths:
        if path.is_file():
            found.append(path)
        elif path.is_dir():
            names = sorted(inner.name for inner in path.iterdir() if not inner.name.startswith((".", "~$")))
            found += files_under(*(path / name for name in names if name != "__pycache__"))
    return found


class Project(NamedTuple):
    """A folder with `cards/deck.toml`, or (`exists` false) any other folder, run on the defaults."""

    root: Path
    exists: bool

    @classmethod
    def find(cls, folder: str | os.PathLike[str] | None = None) -> "Project":
        """The project in `folder`, which must be one, or else whatever the current folder is."""
        root = Path(folder or "")
        exists = (root / "cards" / "deck.toml").is_file()
        if not exists and (hint := misnamed(root / "cards" / "deck.toml")):
            cause = gettext(
                "{folder} has no deck.toml, so its deck cannot be read.{hint}",
                folder=root / "cards",
                hint=hint,
            )
            raise ConcombreError(cause)
        if folder is None and not exists:
            _warn_of_near_miss()
        if folder is not None and not exists:
            cause = gettext(
                "{root} is not a project: it has no cards/deck.toml. Start one with `concombre init {root}`.",
                root=root,
            )
            raise ConcombreError(cause)
        return cls(root, exists)

    def require(self, action: str) -> None:
        """Refuse to edit the packaged defaults."""
        if not self.exists:
            cause = gettext(
                "To {action} you need a project, and this folder has no cards/deck.toml. "
                "Start one with `concombre init FOLDER`, then work in that folder.",
                action=action,
            )
            raise ConcombreError(cause)

    @property
    def cards(self) -> Path:
        return (self.root if self.exists else defaults_folder()) / "cards"

    @property
    def build(self) -> Path:
        return self.root / "build"

    @property
    def work(self) -> Path:
        """Stamps, locks and intermediate files."""
        return self.build / ".work"

    @property
    def lexicon(self) -> Path:
        return (self.build if self.exists else user_cache()) / "lexicon.sqlite"

    @property
    def rulings(self) -> Path | None:
        return self.root / "raw" / "rulings.csv" if self.exists else None

    @property
    def raw_folders(self) -> list[Path]:
        """The packaged lists, then the project's own, which add to them."""
        packaged, own = defaults_folder() / "raw", self.root / "raw"
        adds = self.exists and own.is_dir() and not own.samefile(packaged)
        return [packaged, own] if adds else [packaged]


def _warn_of_near_miss() -> None:
    """Someone who is one folder off would take the default deck for their own."""
    here = Path.cwd()
    around = (folder for folder in here.parents[:2] if (folder / "cards" / "deck.toml").is_file())
    if (root := next(around, None)) and here.relative_to(root).parts[0] in ("cards", "raw", "build"):
        message = gettext(
            "the default deck is used here, and no ruling. For the project's own, work in {root}.", root=root
        )
        warn(message)
    elif Path("cards", "themes.csv").is_file():
        message = gettext(
            "there is no cards/deck.toml, so the default deck is used. An empty one makes this a project."
        )
        warn(message)
