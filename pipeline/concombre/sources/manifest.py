"""`raw/sources.toml`: where each outside source is, what it must hash to, and its credit."""

import hashlib
import tomllib
from functools import cache
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from typing import Any, Literal, NamedTuple

from concombre.system.errors import ConcombreError
from concombre.system.project import defaults_folder
from concombre.system.translation import gettext


class Credit(NamedTuple):
    text: str
    licence: str
    licence_url: str
    url: str

    def __str__(self) -> str:
        return f"{self.text}, {self.url}, licence {self.licence} ({self.licence_url})"


@cache
def _manifest() -> dict[str, dict[str, Any]]:
    manifest = tomllib.loads((defaults_folder() / "raw" / "sources.toml").read_text(encoding="utf-8"))
    return {name: source for name, source in manifest.items() if isinstance(source, dict)}


def credits(*kinds: Literal["words", "art", "font"]) -> list[Credit]:
    """The notices, in French, that an output made from these kinds of source must carry."""
    return [
        Credit(source["credit"], source["licence"], source["licence_url"], source["url"])
        for source in _manifest().values()
        if source["kind"] in kinds
    ]


def describe(kind: str) -> str:
    """All that the manifest says of one kind of source, for the key of what is made from them."""
    return repr([source for source in _manifest().values() if source["kind"] == kind])


def package_file(source: str, inside: str) -> Path:
    """A file of a source's package, found without importing the package."""
    try:
        path = Path(str(distribution(_manifest()[source]["package"]).locate_file(inside)))
    except PackageNotFoundError as error:
        raise _reinstall(source, "it is not installed") from error
    if not path.exists():
        raise _reinstall(source, f"{inside} is missing")
    return path


def data_files(source: str) -> list[Path]:
    """A source's data files in the manifest's order, each checked against its hash."""
    paths = []
    for inside, expected in _manifest()[source]["files"].items():
        paths.append(package_file(source, inside))
        if hashlib.sha256(paths[-1].read_bytes()).hexdigest() != expected:
            raise _reinstall(source, f"{inside} is not the expected file")
    return paths


def check_rows(source: str, rows: int) -> None:
    if rows != (expected := _manifest()[source]["rows"]):
        raise _reinstall(source, f"{rows:,} rows were read instead of {expected:,}")


def _reinstall(source: str, cause: str) -> ConcombreError:
    package = _manifest()[source]["package"]
    return ConcombreError(
        gettext(
            "Cannot use the package {package}: {cause}. Reinstall Concombre's dependencies.",
            package=package,
            cause=cause,
        )
    )
