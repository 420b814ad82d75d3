"""Open the referee quickly, building the lexicon only if there is no usable one."""

import re
from pathlib import Path

from concombre.files.errors import InputError, Problem
from concombre.files.progress import tell, warn
from concombre.files.project import Project
from concombre.files.text import read_text
from concombre.referee.judge import HouseRules, Judge
from concombre.referee.rulings import read_rulings
from concombre.stages.lexicon_inputs import lexicon_stamp, made_from, raw_inputs
from concombre.stages.stamps import sizes_and_dates
from concombre.store.reader import Lexicon, UnusableLexicon


def open_judge(project: Project, lexicon_path: Path | None = None) -> Judge:
    """A judge with the project's rulings and house rules, on its lexicon or on the one named."""
    rulings, house_rules = read_rulings(project.rulings), _house_rules(project)
    return Judge(open_lexicon(project, lexicon_path), rulings, house_rules)


def open_lexicon(project: Project, named: Path | None = None) -> Lexicon:
    if named:
        return Lexicon(named)
    try:
        lexicon = Lexicon(project.lexicon)
    except UnusableLexicon as error:
        from concombre.stages.lexicon import update_lexicon

        cause = f"{error.path}: {error.cause}" if project.lexicon.exists() else "There is no lexicon yet"
        tell(f"{cause}. Building the lexicon once, which can take two minutes…")
        update_lexicon(project)
        return Lexicon(project.lexicon)
    stamp = lexicon_stamp(project).read()
    # Dates also change when nothing else does, so the contents are compared before anyone is warned.
    touched = stamp and stamp.get("lists") != sizes_and_dates(raw_inputs(project))
    if touched and stamp.get("made_from") != made_from(project):
        warn("the lexicon is stale: its word lists have changed. Run `concombre lexicon` to rebuild it.")
    return lexicon


def _house_rules(project: Project) -> HouseRules:
    path = project.cards / "deck.toml"
    settings = read_text(path)
    # Parsing TOML is a tenth of a look-up's time, and needless while no house rule is switched on.
    if not re.search(rf"(?m)^[^#\n]*(?:{'|'.join(HouseRules._fields)})(?!\s*=\s*false)", settings):
        return HouseRules()
    import tomllib

    try:
        values = tomllib.loads(settings)
    except tomllib.TOMLDecodeError as error:
        raise InputError(Problem(path, None, f"not valid TOML: {error}.")) from error
    return HouseRules(*(values.get(name) is True for name in HouseRules._fields))
