"""Open the referee quickly, building the lexicon only if there is no usable one."""

from pathlib import Path

from concombre.design.house_rules import read_house_rules
from concombre.files.errors import misnamed
from concombre.files.progress import tell, warn
from concombre.files.project import Project
from concombre.referee.judge import Judge
from concombre.referee.rulings import read_rulings
from concombre.stages.lexicon_inputs import lexicon_stamp, made_from, raw_inputs
from concombre.stages.stamps import sizes_and_dates
from concombre.store.reader import Lexicon, UnusableLexicon


def open_judge(project: Project, lexicon_path: Path | None = None) -> Judge:
    """A judge with the project's rulings and house rules, on its lexicon or on the one named."""
    if project.rulings and (hint := misnamed(project.rulings)):
        warn(f"there is no {project.rulings}, so no ruling applies.{hint}")
    rulings, house_rules = read_rulings(project.rulings), read_house_rules(project.cards / "deck.toml")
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
