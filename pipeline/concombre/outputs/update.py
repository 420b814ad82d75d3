"""`concombre build`: make every output that is out of date, and no other."""

import shutil
from collections.abc import Callable
from contextlib import ExitStack, closing, nullcontext
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from concombre.art.fitting import DRAWING_LIBRARIES
from concombre.design.source_files import source_files
from concombre.lexicon.inputs import lexicon_stamp
from concombre.lexicon.update import update_lexicon
from concombre.page.packed_words import packing_steps
from concombre.system.atomic import remove_leftovers, replacing
from concombre.system.cache import empty_cache
from concombre.system.fingerprints import code_up_to, fingerprint, versions
from concombre.system.locks import locked
from concombre.system.progress import warn, working_on
from concombre.system.project import Project
from concombre.system.stamps import Stamp
from concombre.system.steps import working_ahead
from concombre.system.translation import gettext, language

if TYPE_CHECKING:
    from concombre.outputs.making import Maker


class Output(NamedTuple):
    path: Path
    is_new: bool
    description: str


def build(project: Project, force: bool = False) -> list[Output]:
    """To `force` is to make everything again, from an empty cache."""
    with locked(project.work / "build.lock", "build"), ExitStack() as held:
        if force:
            empty_cache()
            for stamp in project.work.glob("*.stamp"):
                stamp.unlink()
        lexicon = _update_lexicon(project, force)
        if lexicon.is_new:  # The page's forms are the slowest thing left, so they start at once.
            held.enter_context(working_ahead(packing_steps(project)[0], cores=1))

        @cache
        def maker() -> "Maker":
            from concombre.outputs.making import Maker  # Slow to import, and often nothing is out of date.

            return held.enter_context(closing(Maker(project)))

        return [lexicon, *_update_the_rest(project, maker)]


def _update_lexicon(project: Project, force: bool) -> Output:
    is_new, path = update_lexicon(project, force), project.build / "lexicon.sqlite"

    def copy() -> None:
        with replacing(path) as temporary:
            shutil.copyfile(project.lexicon, temporary)

    if not project.exists:  # Outside a project, look-ups use a lexicon in the user's cache.
        is_new = _update(project, [path], lexicon_stamp(project).read()["content"], copy)
    return Output(path, is_new, "the lexicon")


def _update_the_rest(project: Project, maker: Callable[[], "Maker"]) -> list[Output]:
    deck = (project.cards if project.exists else project.build) / "deck.json"
    names = ("cartes.pdf", "regles.pdf", "rapport.html", "arbitre.html", "site")
    cards, rules, report, page, site = (project.build / name for name in names)
    program = code_up_to("outputs"), versions(*DRAWING_LIBRARIES)
    written = [path for path in source_files(project) if path != deck]
    places = [path.parent.name for path in written]
    design = fingerprint(written, places, program, lexicon_stamp(project).read()["content"])

    # The deck's stamp and the report hold messages, so their keys hold the language.
    is_dealt = _update(project, [deck], design + language(), lambda: maker().deal_and_audit())
    conclusion, is_proved = _stamp(project, [deck]).read()["result"]
    if not (is_dealt or is_proved):
        message = gettext(
            "{conclusion} Run `concombre audit` to see which, and `concombre draft` to find answers.",
            conclusion=conclusion,
        )
        warn(message)

    # The cards show no answer, so an edit of the answers or of the lexicon leaves them alone.
    faces = fingerprint([deck, project.cards / "deck.toml"], program)
    everything = faces + design
    new_cards = _update(project, [cards], faces, lambda: maker().cards(cards), gettext("Drawing the cards"))
    new_rules = _update(
        project, [rules], everything, lambda: maker().rules(rules), gettext("Writing the rules")
    )
    new_report = _update(
        project,
        [report],
        everything + language(),
        lambda: maker().report(report),
        gettext("Writing the report"),
    )
    new_page = _update(
        project, [page, site], everything, lambda: maker().page(page, site), gettext("Writing the page")
    )
    return [
        Output(deck, is_dealt, f"the deck. {conclusion}"),
        Output(cards, new_cards, "the cards, to print at 100 %"),
        Output(rules, new_rules, "the rules"),
        Output(report, new_report, "the designer's report"),
        Output(page, new_page, "the offline referee: open it in a browser"),
        Output(site, new_page, "the same referee, to host and install on phones"),
    ]


def _update(
    project: Project, paths: list[Path], key: str, make: Callable[[], object], label: str = ""
) -> bool:
    """Run `make` unless `paths` were last made under this key, and say whether it ran.

    The stamp keeps what `make` gave, under `result`.
    """
    stamp = _stamp(project, paths)
    if stamp.is_current(key):
        return False
    for path in paths:
        remove_leftovers(path)
    with working_on(label) if label else nullcontext():
        stamp.write(key, result=make())
    return True


def _stamp(project: Project, paths: list[Path]) -> Stamp:
    return Stamp(project.work / f"{paths[0].name}.stamp", paths)
