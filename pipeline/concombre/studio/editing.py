"""An edit of a project: kept whole, in the history, or else taken back."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from concombre.deck.deck_file import Deck
from concombre.deck.inputs import room_problems
from concombre.deck.update import mark_deck, next_deck
from concombre.studio.history import Change, StaleError, content_of
from concombre.studio.workspace import Reading, Workspace
from concombre.system.atomic import watching_writes
from concombre.system.errors import ConcombreError

Consent = Literal["", "reprint", "unprinted"]
"""Her answer when told that printed cards would change: none yet, go on, or they are not on paper."""
_STALE = (
    "Le jeu venait d’être modifié ailleurs, et rien n’a été écrasé. La page est maintenant à jour : "
    "refaites votre changement."
)


class WouldReprintError(Exception):
    def __init__(self, cards: int, out_of: int) -> None:
        super().__init__(cards, out_of)
        self.cards, self.out_of = cards, out_of


def check_seen(workspace: Workspace, seen: str) -> None:
    if seen != workspace.sources.version:
        raise StaleError(_STALE)


@contextmanager
def editing(workspace: Workspace, label: str, seen: str, consent: Consent = "") -> Iterator[None]:
    """The block writes the files. They are put back if it fails, brings a fault or alters printed cards."""
    check_seen(workspace, seen)
    sources, before, change = workspace.sources, workspace.reading, Change(label, {})

    def note(path: Path, content: Path) -> None:
        if sources.is_editable(path):
            first, last = change.files.get(path, [sources.texts.get(path)] * 2)
            if content_of(path) != last:  # It was saved elsewhere while the block ran.
                raise StaleError(_STALE)
            change.files[path] = first, content.read_bytes()

    try:
        with watching_writes(note):
            if consent == "unprinted":
                mark_deck(workspace.project, is_printed=False)
            yield
        sources.look()
        _refuse_new_faults(before, workspace.reading)
        if not consent:
            _ask_before_reprinting(before, workspace.reading)
    except BaseException:
        change.take_back()
        raise
    workspace.history.record(change)


def _refuse_new_faults(before: Reading, after: Reading) -> None:
    known = {problem.cause for problem in before.problems}
    if new := [problem.cause for problem in after.problems if problem.cause not in known]:
        raise ConcombreError(" ".join(new))


def _ask_before_reprinting(before: Reading, after: Reading) -> None:
    if not (before.is_printed and after.is_printed and before.kept and (old := _dealt(before))):
        return
    new = _dealt(after)
    if not new or after.design.settings.print.card != before.design.settings.print.card:
        raise WouldReprintError(*[len((new or old).cards)] * 2)
    # A card that she has changed, and not yet downloaded, is on no paper: changing it again costs nothing.
    on_no_paper = set(old.changed_cards) & set(old.cards_unlike(before.kept))
    if changed := (set(new.changed_cards) & set(new.cards_unlike(old))) - on_no_paper:
        raise WouldReprintError(len(changed), len(new.cards))


def _dealt(reading: Reading) -> Deck | None:
    """Even with a fault in the files, as long as the themes fill the cards."""
    if reading.deck or room_problems(reading.design.settings, reading.design.themes, Path()):
        return reading.deck
    return next_deck(reading.kept, reading.design)
