"""`raw/groups/`: what a thing is a kind of, and what is found or used in a place, a trade or an activity.

A line is `subjects: members`. Each member goes with every subject, and in `kinds.txt` with the other members.

    maison, appartement: chaise, rideau, évier
"""

import re
from typing import NamedTuple

from concombre.files.errors import InputError, Problem
from concombre.files.lists import read_lines
from concombre.files.project import Project
from concombre.french.inflection import plural
from concombre.french.spelling import normalise, singulars, tidy
from concombre.lexicon.raw import raw_files

_KINDS = "groups/kinds.txt"


class Group(NamedTuple):
    subjects: frozenset[str]
    """Normalised."""
    members: list[str]


def read_groups(project: Project) -> list[Group]:
    groups, problems = [], []
    for file in raw_files(project, "groups"):
        for line in file.read(read_lines) if file.path.suffix.lower() == ".txt" else ():
            sides = [_words(side) for side in line.text.split(":")]
            if len(sides) != 2 or not all(sides):
                cause = "a line is `subjects: members`, as in `maison, chalet: chaise, rideau`."
                problems.append(Problem(line.path, line.line, cause))
                continue
            subjects, members = sides
            subjects += members if file.name == _KINDS else []
            groups.append(Group(frozenset(map(normalise, subjects)), members))
    if problems:
        raise InputError(*problems)
    return groups


def members_on(label: str, groups: list[Group]) -> list[str]:
    """The members of the groups of which a theme's label is a subject, in the singular or the plural."""
    name = normalise(label)
    names = {name, plural(name), *singulars(name)}
    return sorted({word for subjects, members in groups if names & subjects for word in members})


def _words(text: str) -> list[str]:
    return list(filter(None, map(str.strip, re.split("[,;]", tidy(text).lower()))))
