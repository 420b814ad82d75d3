"""Open the referee quickly, building the lexicon only if there is no usable one."""

from pathlib import Path

from concombre.design.house_rules import read_house_rules
from concombre.lexicon.inputs import lexicon_stamp, raw_inputs
from concombre.referee.engine import Referee
from concombre.referee.rulings import read_rulings
from concombre.store.reader import Lexicon, UnusableLexicon
from concombre.store.schema import FORMAT
from concombre.system.errors import misnamed
from concombre.system.fingerprints import sizes_and_dates
from concombre.system.progress import tell, warn
from concombre.system.project import Project


def open_referee(project: Project, lexicon_path: Path | None = None) -> Referee:
    """A referee with the project's rulings and house rules, on its lexicon or on the one named."""
    if project.rulings and (hint := misnamed(project.rulings)):
        warn(f"there is no {project.rulings}, so no ruling applies.{hint}")
    rulings, house_rules = read_rulings(project.rulings), read_house_rules(project.cards / "deck.toml")
    return Referee(open_lexicon(project, lexicon_path), rulings, house_rules)


def open_lexicon(project: Project, named: Path | None = None) -> Lexicon:
    if named:
        return Lexicon(named)
    try:
        lexicon = Lexicon(project.lexicon)
    except UnusableLexicon as error:
        return _rebuilt(project, f"{error.path}: {error.cause}" if project.lexicon.exists() else "")
    stamp = lexicon_stamp(project).read()
    # Dates also change when nothing else does, so the contents are compared before anyone is warned.
    if stamp and stamp.get("lists") != sizes_and_dates(raw_inputs(project)):
        from concombre.lexicon.keys import Keys

        if stamp.get("made_from") != Keys(project).lexicon:
            cause = (
                "its word lists have changed" if lexicon.format == FORMAT else "an earlier release made it"
            )
            warn(f"the lexicon is stale: {cause}. Run `concombre lexicon` to rebuild it.")
    return lexicon


def _rebuilt(project: Project, fault: str) -> Lexicon:
    from concombre.lexicon.update import is_in_cache, update_lexicon

    if not is_in_cache(project):
        tell(f"{fault or 'There is no lexicon yet'}. Building the lexicon once, which can take a minute…")
    elif fault:
        tell(f"{fault}. Replacing it.")
    update_lexicon(project, verify=True)
    return Lexicon(project.lexicon)
