"""The house rules of `deck.toml`, for a look-up, which needs no other setting and must be quick."""

import re
from pathlib import Path

from concombre.readers.tables import plain_name
from concombre.readers.text import read_text
from concombre.referee.engine import HouseRules
from concombre.system.errors import InputError


def read_house_rules(path: Path) -> HouseRules:
    """As `read_settings` finds them. A fault elsewhere in the file must not stop a game."""
    lines = enumerate(read_text(path).split("\n"), 1)
    switching = {number for number, line in lines if _may_switch_on(line.partition("#")[0])}
    if not switching:  # Parsing TOML is a tenth of a look-up's time.
        return HouseRules()
    from concombre.design.settings_file import HOUSE_RULES, SettingsFile

    file = SettingsFile(path)
    found = file.read({"": HOUSE_RULES})[""]
    if not switching <= {file.line_of("", name) for name in found}:  # One is misspelt, or under a [table].
        from concombre.design.settings import read_settings

        if faults := [problem for problem in read_settings(path)[1] if problem.line in switching]:
            raise InputError(*faults)
    return HouseRules(**found)


def _may_switch_on(line: str) -> bool:
    name = plain_name(re.split("[=:]", line)[0]) if line else ""
    return name in map(plain_name, HouseRules._fields) and not line.rstrip().endswith("false")
