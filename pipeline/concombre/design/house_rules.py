"""The house rules of `deck.toml`, for a look-up, which needs no other setting and must be quick."""

import re
from pathlib import Path

from concombre.readers.tables import plain_name
from concombre.readers.text import read_text
from concombre.referee.engine import HouseRules
from concombre.system.errors import InputError


def read_house_rules(path: Path) -> HouseRules:
    """Only a fault on a house rule's line is an error, so that look-ups work whatever else is wrong."""
    lines = enumerate(read_text(path).split("\n"), 1)
    switching = {number for number, line in lines if _may_switch_on(line.partition("#")[0])}
    if not switching:  # Reading all the settings would add a third to a look-up.
        return HouseRules()
    from concombre.design.settings import read_settings

    settings, problems = read_settings(path)
    if faults := [problem for problem in problems if problem.line in switching]:
        raise InputError(*faults)
    return settings.house_rules


def _may_switch_on(line: str) -> bool:
    name = plain_name(re.split("[=:]", line)[0]) if line else ""
    return name in map(plain_name, HouseRules._fields) and not line.rstrip().endswith("false")
