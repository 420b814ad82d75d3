"""What `print`, `calibrate` and `kit` write, and the studio downloads: each file's path and content."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from concombre.deck.balance import some_of
from concombre.deck.deck_file import Deck, load_deck
from concombre.deck.inputs import Design, load_design
from concombre.deck.update import card_list, current_deck, deck_path, kept_deck, next_deck
from concombre.design.settings import PrintSettings, Settings
from concombre.opening import open_referee
from concombre.press.answer_sheet import answer_sheet_pdf
from concombre.press.box import box_pdf
from concombre.press.calibration import calibration_pdf
from concombre.press.cards import ALL_REMINDERS, Piece, cards_pdf, every_piece
from concombre.press.edition import Edition
from concombre.press.guide import guide_pdf
from concombre.press.kit import kit_zip
from concombre.press.leaflet import leaflet_pdf
from concombre.press.marks import EDGE_NAMES
from concombre.press.rules import rules_pdf
from concombre.press.sheets import plan_sheet
from concombre.press.shop_images import is_shop_png, shop_png_names, shop_pngs
from concombre.press.variants import parse_cards, variant_name
from concombre.system.errors import ConcombreError
from concombre.system.progress import tell, warn
from concombre.system.project import Project
from concombre.system.translation import gettext, ngettext

Files = Iterator[tuple[Path, bytes]]


class Job:
    def __init__(self, project: Project, settings: Settings, usual: PrintSettings, out: Path | None) -> None:
        self.project, self.settings, self.usual, self.out = project, settings, usual, out

    def _path(self, stem: str, extras: Sequence[str] = (), suffix: str = ".pdf") -> Path:
        name = variant_name(stem, self.settings.print, self.usual, extras)
        return self.out or self.project.build / f"{name}{suffix}"

    def document(self, what: str) -> Files:
        project, settings, deck = self.project, self.settings, _deck_on_record(self.project)
        if what == "box":
            yield self._path("boite"), box_pdf(project, settings, deck)
        elif what == "guide":
            yield self._path("guide"), guide_pdf(Edition(settings, project.cards, deck), deck)
        else:
            design = self._design()
            # A theme redrawn since the deal has answers to another picture.
            dealt = {name: theme.look for name, theme in deck.themes.items()}
            same = [name for name, theme in design.to_deal.items() if theme.look == dealt.get(name)]
            answers = {name: design.answers[name] for name in same}
            edition = Edition(settings, project.cards, deck)
            if what == "answers":
                yield self._path("reponses"), answer_sheet_pdf(edition, deck, answers)
            elif what == "leaflet":
                yield self._path("depliant"), leaflet_pdf(edition, deck, answers)
            else:
                yield self._path("regles"), rules_pdf(project, settings, deck, answers)

    def cards(
        self,
        *,
        reminders: bool = False,
        only: str | None = None,
        changed: bool = False,
        split: bool = False,
        reverse: bool = False,
        png: bool = False,
    ) -> Files:
        # Whoever asks for the changes wants the latest edits among them.
        deck = current_deck(self.project) if changed else _deck_on_record(self.project)
        stem, extras = "cartes", []
        pieces: Sequence[Piece] = every_piece(deck)
        if reminders:
            stem, pieces = "aide-memoire", ALL_REMINDERS
        elif changed or only is not None:
            numbers = deck.changed_cards if only is None else parse_cards(only, len(deck.cards))
            if not numbers:
                tell("No card has changed since the deck was dealt or last marked as printed.")
                return
            pieces = [deck.cards[number - 1] for number in numbers]
            extras = ["modifiees" if changed else card_list(numbers)]
        self._advise(png)
        printed = (self.project, self.settings, deck, pieces)
        path = self._path(stem, extras, "-png" if png else ".pdf")
        if png:
            names = shop_png_names(deck, pieces)
            _spare_others_files(path, names)
            yield from ((path / name, content) for name, content in shop_pngs(*printed))
            _remove_earlier_images(path, set(names))
        elif split:
            base = path.name.removesuffix(".pdf")
            yield path.parent / f"{base}-faces.pdf", cards_pdf(*printed, "fronts")
            if reverse:
                yield path.parent / f"{base}-dos-inverses.pdf", cards_pdf(*printed, "backs reversed")
            else:
                yield path.parent / f"{base}-dos.pdf", cards_pdf(*printed, "backs")
        else:
            yield path, cards_pdf(*printed)

    def calibration(self, offset: tuple[float, float] = (0, 0)) -> Files:
        """The saved offset is left out: a reading must not depend on the last one."""
        options = replace(self.settings.print, offset=offset)
        name = variant_name("calage", options, replace(self.usual, offset=(0, 0)))
        edition = Edition(replace(self.settings, print=options), self.project.cards)
        yield self.out or self.project.build / f"{name}.pdf", calibration_pdf(edition)

    def kit(self, checker: bytes) -> Files:
        """`checker` is the offline page. The deck must have been dealt."""
        design = self._design()
        design = replace(design, settings=replace(design.settings, print=self.settings.print))
        content = kit_zip(self.project, design, load_deck(deck_path(self.project)), checker)
        yield self._path("concombre", suffix=".zip"), content

    def _design(self) -> Design:
        with closing((referee := open_referee(self.project)).lexicon):
            return load_design(self.project, referee)

    def _advise(self, png: bool) -> None:
        options = self.settings.print
        if flip := plan_sheet(options).flip:
            tell(f"Print at 100 %, turning the sheets on the {flip} edge ({EDGE_NAMES[flip]}).")
        elif (options.offset, options.flip) != (self.usual.offset, self.usual.flip):
            warn(gettext("--offset and --flip change nothing in the {layout} layout.", layout=options.layout))
        if options.layout == "shop" and not png:
            tell(gettext("This PDF is in RGB. A shop that demands PDF/X needs the images instead."))


def _spare_others_files(folder: Path, names: Sequence[str]) -> None:
    if taken := [name for name in names if os.path.lexists(folder / name) and not is_shop_png(folder / name)]:
        raise ConcombreError(
            gettext(
                "This print would replace files in {folder} that were retouched, or that it did not write: "
                "{names}. Nothing was written. Move them away, or choose another folder with --out.",
                folder=folder,
                names=some_of(taken),
            )
        )


def _remove_earlier_images(folder: Path, written: set[str]) -> None:
    """A shop prints all that it is sent."""
    others = sorted(path for path in folder.glob("[!.]*") if path.name not in written)
    ours = [path for path in others if is_shop_png(path)]
    for path in ours:
        try:
            path.unlink()
        except OSError as error:
            raise ConcombreError(
                gettext("Cannot remove {path}, an image of an earlier print. Delete it yourself.", path=path)
            ) from error
    if ours:
        tell(
            ngettext(
                "Removed {count} image of an earlier print.",
                "Removed {count} images of an earlier print.",
                len(ours),
            )
        )
    if left := [path.name for path in others if path not in ours]:
        warn(
            gettext(
                "{folder} also holds files that are not part of this print: {names}. "
                "Do not send them to the shop.",
                folder=folder,
                names=some_of(left),
            )
        )


def _deck_on_record(project: Project) -> Deck:
    """`deck.json` as it stands, since a reprint must match the cardboard."""
    if (deck := kept_deck(project)) is None:
        return current_deck(project)
    try:
        design = load_design(project, None)
    except ConcombreError as error:
        warning = gettext("printing deck.json as it stands, though the files it is made from have faults:")
        warn(f"{warning}\n{error}")
        return deck
    if next_deck(deck, design) != deck:
        warn(
            gettext(
                "themes.csv, deck.toml or the art has changed since deck.json was dealt, and this prints "
                "deck.json as it stands. Run `concombre deck` first to take the changes in."
            )
        )
    return deck
