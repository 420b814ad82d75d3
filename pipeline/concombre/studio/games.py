"""The projects that a studio opens: its own folder if that is one, and the folders directly inside it."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from concombre.deck.starters import Starter, start_project
from concombre.design.themes import free_id, slug
from concombre.studio.preparation import Preparation
from concombre.studio.sources import Status
from concombre.studio.workspace import Workspace
from concombre.system.errors import ConcombreError
from concombre.system.project import Project

HERE = "~"
"""In addresses, the name of the project that the studio was started in."""


class Games:
    def __init__(self, home: Project) -> None:
        self.home = home
        self.defaults = Project(home.root, exists=False)
        self._workspaces: dict[str, Workspace] = {}
        self._preparations: dict[Project, Preparation] = {}

    def projects(self) -> dict[str, Project]:
        found = {HERE: self.home} if self.home.exists else {}
        for folder in sorted(self.home.root.iterdir()):
            with suppress(OSError):  # A folder that she may not read is none of her games.
                if not folder.name.startswith(".") and (folder / "cards" / "deck.toml").is_file():
                    found.setdefault(folder.name, Project(folder, exists=True))
        return found

    def workspace(self, name: str) -> Workspace | None:
        """The name comes from an address, so it is looked up, and never made into a path."""
        if name not in self._workspaces and (project := self.projects().get(name)):
            self._workspaces[name] = Workspace(project)
        return self._workspaces.get(name)

    def preparation(self, project: Project, lists: Mapping[Path, Status] | None = None) -> Preparation:
        """It begins again when the project's `lists` have changed, or its lexicon has gone.

        One that fails and leaves no lexicon raises its fault. The next visit then tries again.
        """
        last = self._preparations.get(project)
        is_outdated = last and (last.lists != lists or not (last.fault or project.lexicon.exists()))
        if not last or (last.has_ended and is_outdated):
            last = self._preparations[project] = Preparation(project, lists)
        last.wait_a_little()
        if last.has_ended and not project.lexicon.exists():
            raise ConcombreError(self._preparations.pop(project).fault)
        return last

    def start(self, title: str, starter: Starter | None, written_syllables: bool = False) -> str:
        """Start a project in a new folder named after its title, and give that name."""
        name = free_id(slug(title) or "jeu", [path.name for path in self.home.root.iterdir()])
        start_project(self.home.root / name, starter, written_syllables)
        return name
