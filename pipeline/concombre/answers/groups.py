"""`raw/groups/`: what a thing is a kind of, and what is found or used in a place, a trade or an activity.

A line is `subjects: members`. Each member goes with every subject, and in `kinds.txt` with the other members.

    maison, appartement: chaise, rideau, évier
"""

import re
from typing import NamedTuple

from concombre.design.themes import Theme
from concombre.french.inflection import plural
from concombre.french.spelling import fold, normalise, singulars, tidy
from concombre.lexicon.raw_files import raw_files
from concombre.readers.limits import MAX_WORD_LENGTH
from concombre.readers.lists import read_lines
from concombre.referee.engine import Referee
from concombre.system.errors import InputError, Problem
from concombre.system.project import Project
from concombre.system.translation import gettext

_KINDS = "groups/kinds.txt"


class Group(NamedTuple):
    subjects: frozenset[str]
    """Normalised."""
    members: list[str]
    is_own: bool
    """A project's line may lack its accents and hyphens, while the packaged marche must not meet marché."""


def read_groups(project: Project) -> list[Group]:
    groups, problems = [], []
    for file in raw_files(project, "groups"):
        for line in file.read(read_lines) if file.path.suffix.lower() == ".txt" else ():
            sides = [_words(side) for side in line.text.split(":")]
            if len(sides) != 2 or not all(sides):
                cause = gettext("a line is `subjects: members`, as in `maison, chalet: chaise, rideau`.")
                problems.append(Problem(line.path, line.line, cause))
                continue
            subjects, members = sides
            subjects += members if file.name == _KINDS else []
            groups.append(Group(frozenset(map(normalise, subjects)), members, file.is_own))
    if problems:
        raise InputError(*problems)
    return groups


def members_on(theme: Theme, groups: list[Group], referee: Referee) -> list[str]:
    """The members of the groups of which a theme's label is a subject, in the singular or the plural."""
    label = normalise(theme.label)
    names = {label, plural(label), *singulars(label)}
    keys = {*map(fold, names), fold(theme.id)}
    found: set[str] = set()
    for subjects, members, is_own in groups:
        if is_own and not keys.isdisjoint(map(fold, subjects)):
            found.update(referee.entry(word[:MAX_WORD_LENGTH]).word for word in members)
        elif names & subjects:
            found.update(members)
    return sorted(found)


def _words(text: str) -> list[str]:
    return list(filter(None, map(str.strip, re.split("[,;]", tidy(text).lower()))))
