"""Opening a project's referee quickly, and its topics. The lexicon is built only if none is usable."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from concombre.design.house_rules import read_house_rules
from concombre.lexicon.inputs import lexicon_key, lexicon_stamp, raw_sizes_and_dates
from concombre.referee.engine import Referee
from concombre.referee.rulings import read_rulings
from concombre.referee.senses import Topic
from concombre.store.reader import Lexicon, UnusableLexicon
from concombre.store.schema import FORMAT
from concombre.system.errors import misnamed
from concombre.system.progress import tell, warn
from concombre.system.project import Project
from concombre.system.translation import gettext

if TYPE_CHECKING:
    from concombre.answers.fit import Topics
    from concombre.design.themes import Theme


def open_referee(project: Project, lexicon_path: Path | None = None) -> Referee:
    """A referee with the project's rulings and house rules, on its lexicon or on the one named."""
    if project.rulings and (hint := misnamed(project.rulings)):
        warn(
            gettext("there is no {rulings}, so no ruling applies.{hint}", rulings=project.rulings, hint=hint)
        )
    rulings, house_rules = read_rulings(project.rulings), read_house_rules(project.cards / "deck.toml")
    return Referee(open_lexicon(project, lexicon_path), rulings, house_rules)


def open_lexicon(project: Project, named: Path | None = None) -> Lexicon:
    if named:
        return Lexicon(named)
    try:
        lexicon = Lexicon(project.lexicon)
    except UnusableLexicon as error:
        return _rebuilt(project, f"{error.path}: {error.cause}" if project.lexicon.exists() else "")
    stamp = lexicon_stamp(project)
    stamped = stamp.read()
    if "content" in stamped and stamp.is_untouched():
        lexicon.identity = stamped["content"]  # Projects with the same lexicon then share cached results.
    # Dates also change when nothing else does, so the contents are compared before anyone is warned.
    may_be_stale = stamped and stamped.get("lists") != raw_sizes_and_dates(project)
    if may_be_stale and stamped.get("made_from") != lexicon_key(project):
        cause = "its word lists have changed" if lexicon.format == FORMAT else "an earlier release made it"
        warn(gettext("the lexicon is stale: {cause}. Run `concombre lexicon` to rebuild it.", cause=cause))
    return lexicon


def _rebuilt(project: Project, fault: str) -> Lexicon:
    from concombre.lexicon.update import french_lexicon, update_lexicon

    if not french_lexicon(project).is_done():
        tell(f"{fault or 'There is no lexicon yet'}. Building the lexicon once, which can take a minute…")
    elif fault:
        tell(f"{fault}. Replacing it.")
    update_lexicon(project, verify=True)
    return Lexicon(project.lexicon)


def topic_finder(project: Project, referee: Referee) -> Callable[[str | None], Topic | None]:
    """A function from a theme's id or label to its topic. Without a theme it imports and reads nothing."""

    @cache
    def opened() -> tuple["list[Theme]", "Topics"]:
        from concombre.answers.fit import Topics
        from concombre.design.themes import load_themes

        return load_themes(project), Topics(referee, project)

    @cache
    def find(name: str | None) -> Topic | None:
        if not name:
            return None
        from concombre.answers.listed import known_answers
        from concombre.design.theme_choice import choose_theme

        themes, topics = opened()
        theme = choose_theme(name, themes)
        return topics.of(theme, known_answers(project, theme, referee))

    return find
