"""Which files of `raw/` a build reads: the packaged ones, then the project's own, which win over them.

What a project merely copied from the package is not its own, and changes nothing.
"""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from concombre.readers.lists import Item
from concombre.system.project import Project, files_under


class RawFile(NamedTuple):
    path: Path
    name: str
    """Its place under `raw/`: `lists/recent.txt`."""
    is_own: bool
    original: Path | None
    """The packaged file that the project's is an edit of."""

    def read(self, reader: Callable[[Path], Iterable[Item]]) -> Iterator[Item]:
        """What `reader` finds in it, but for what its original already says."""
        said = {item.text for item in reader(self.original)} if self.original else set()
        return (item for item in reader(self.path) if item.text not in said)


def raw_files(project: Project, *names: str) -> list[RawFile]:
    """The files of these names, or in the folders of these names."""
    packaged = project.raw_folders[0]
    found = []
    for folder in project.raw_folders:
        for path in files_under(*(folder / name for name in names)):
            name, is_own = path.relative_to(folder).as_posix(), folder != packaged
            original = packaged / name if is_own and (packaged / name).is_file() else None
            if not original or _content(original) != _content(path):
                found.append(RawFile(path, name, is_own, original))
    return found


def _content(path: Path) -> bytes:
    """Whatever Git or an editor did to its line ends and its byte-order mark."""
    return path.read_bytes().removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
