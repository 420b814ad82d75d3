"""`concombre build`: every output that is out of date, and no other."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, nullcontext
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from concombre.design.vocabulary import vocabulary_path
from concombre.lexicon.inputs import lexicon_stamp
from concombre.lexicon.keys import Keys
from concombre.lexicon.update import duplicate, update_lexicon
from concombre.library.catalogue import LIBRARY_FOLDERS
from concombre.system.atomic import remove_leftovers
from concombre.system.background import in_background, without_collector
from concombre.system.errors import InputError
from concombre.system.fingerprints import fingerprint
from concombre.system.locks import locked
from concombre.system.progress import steps, warn
from concombre.system.project import Project
from concombre.system.stamps import Stamp

if TYPE_CHECKING:
    from concombre.outputs.making import Maker

_DECK_CODE = (
    "system",
    "readers",
    "french",
    "store",
    "referee",
    "sources",
    "library",
    "art",
    "design",
    "answers",
    "deck",
    "play",
    "proof",
)
_PRESS_PACKAGES = ("reportlab", "svglib", "pypdfium2", "pillow", "resvg-py")


class Output(NamedTuple):
    path: Path
    is_new: bool
    description: str


def build(project: Project, force: bool = False) -> list[Output]:
    with locked(project.work / "build.lock", "build"), without_collector():
        lexicon_is_new = update_lexicon(project, force)
        with ExitStack() as held:
            # The second core packs the page's forms while this one draws the cards and packs the definitions.
            packed = (
                held.enter_context(in_background(_pack_forms, project, force)) if lexicon_is_new else None
            )
            run = held.enter_context(closing(_Build(project, force)))
            outputs = [run.lexicon(lexicon_is_new), run.deck(), *run.documents()]
            if packed:
                with steps("Packing the words", 1) as step_done:
                    _pack_definitions(project, force)
                    packed()
                    step_done()
            return [*outputs, *run.page()]


def _pack_forms(project: Project, force: bool) -> None:
    from concombre.page.packed_words import packed_forms

    packed_forms(project, Keys(project), force)


def _pack_definitions(project: Project, force: bool) -> None:
    from concombre.page.packed_words import packed_definitions

    packed_definitions(project, Keys(project), force)


def _vocabulary(project: Project) -> list[Path]:
    try:
        path = vocabulary_path(project)
    except InputError:  # The stamp then differs, and the design reports this with its other faults.
        return []
    return [path] if path else []


class _Build:
    def __init__(self, project: Project, force: bool) -> None:
        self._project, self._force = project, force
        self._lexicon = lexicon_stamp(project).read()["made_from"]
        designed = [path for path in sorted(project.cards.glob("[!.~]*")) if path.name != "deck.json"]
        rulings = [project.rulings] if project.rulings else []
        self._design = fingerprint(
            [*designed, *rulings, *LIBRARY_FOLDERS, *_vocabulary(project)], _DECK_CODE, also=[self._lexicon]
        )
        self._deck = (project.cards if project.exists else project.build) / "deck.json"

    @cached_property
    def _maker(self) -> "Maker":
        from concombre.outputs.making import Maker

        return Maker(self._project)

    def close(self) -> None:
        if "_workshop" in vars(self):
            self._maker.referee.lexicon.close()

    def _stage(
        self, paths: Sequence[Path], made_from: str, make: Callable[[], object], label: str = ""
    ) -> bool:
        """Run `make` unless `paths` are up to date, and say whether it ran. The stamp keeps its result."""
        stamp = self._stamp(paths)
        if not self._force and stamp.is_current(made_from):
            return False
        for path in paths:
            remove_leftovers(path)
        with steps(label, 1) if label else nullcontext(lambda: None) as step_done:
            result = make()
            step_done()
        stamp.write(made_from, result=result)
        return True

    def _stamp(self, paths: Sequence[Path]) -> Stamp:
        return Stamp(self._project.work / f"{paths[0].name}.stamp", paths)

    def lexicon(self, is_new: bool) -> Output:
        path = self._project.build / "lexicon.sqlite"
        if not self._project.exists:  # Outside a project, look-ups use the one in the user's cache.
            is_new = self._stage([path], self._lexicon, lambda: duplicate(self._project.lexicon, path))
        return Output(path, is_new, "the lexicon")

    def deck(self) -> Output:
        is_new = self._stage([self._deck], self._design, lambda: self._maker.deal_and_audit())
        conclusion, is_proved = self._stamp([self._deck]).read()["result"]
        if not (is_new or is_proved):
            warn(f"{conclusion} Run `concombre audit` to see which, and `concombre draft` to find answers.")
        return Output(self._deck, is_new, f"the deck. {conclusion}")

    def documents(self) -> list[Output]:
        cards, rules, report = (
            self._project.build / name for name in ("cartes.pdf", "regles.pdf", "rapport.html")
        )
        # The cards show no answer, so an edit of the answers leaves them alone.
        faces = fingerprint(
            [self._deck, self._project.cards / "deck.toml"], [*_DECK_CODE, "press"], _PRESS_PACKAGES
        )
        everything = faces + self._design
        return [
            Output(
                cards,
                self._stage([cards], faces, lambda: self._maker.cards(cards), "Drawing the cards"),
                "the cards, to print at 100 %",
            ),
            Output(
                rules,
                self._stage([rules], everything, lambda: self._maker.rules(rules), "Writing the rules"),
                "the rules",
            ),
            Output(
                report,
                self._stage([report], everything, lambda: self._maker.report(report), "Writing the report"),
                "the designer's report",
            ),
        ]

    def page(self) -> list[Output]:
        page, site = self._project.build / "arbitre.html", self._project.build / "site"
        groups = [folder / "groups" for folder in self._project.raw_folders]
        made_from = fingerprint(
            [self._deck, *groups], ["page", "press"], _PRESS_PACKAGES, also=[self._design]
        )
        is_new = self._stage(
            [page, site], made_from, lambda: self._maker.page(page, site), "Writing the page"
        )
        return [
            Output(page, is_new, "the offline referee: open it in a browser"),
            Output(site, is_new, "the same referee, to host and install on phones"),
        ]
