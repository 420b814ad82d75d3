"""An edit of a project: kept whole, in the history, or else taken back."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from concombre.deck.update import deck_path, kept_deck, save_deck
from concombre.studio.history import Change
from concombre.studio.workspace import Reading, Workspace
from concombre.system.errors import ConcombreError
from concombre.system.project import Project

Consent = Literal["", "reprint", "unprinted"]
"""Her answer when told that printed cards would change: none yet, go on, or they are not on paper."""


class StaleError(ConcombreError):
    """The edit was made on a page that no longer shows the files as they are."""


class WouldReprintError(Exception):
    def __init__(self, cards: int, out_of: int) -> None:
        super().__init__(cards, out_of)
        self.cards, self.out_of = cards, out_of


@contextmanager
def editing(workspace: Workspace, label: str, seen: str, consent: Consent = "") -> Iterator[None]:
    """The block writes the files. They are put back if it fails, brings a fault or alters printed cards."""
    sources = workspace.sources
    if seen != sources.version:
        raise StaleError(
            "Le jeu venait d’être modifié ailleurs, et rien n’a été écrasé. La page est maintenant à jour : "
            "refaites votre changement."
        )
    files, reading = sources.contents, workspace.reading

    def change() -> Change:
        sources.look()
        return Change.between(label, files, sources.contents)

    try:
        if consent == "unprinted":
            mark_deck(workspace.project, is_printed=False)
        yield
    except BaseException:
        change().take_back()
        raise
    made = change()
    try:
        _check(reading, workspace.reading, consent)
    except BaseException:
        made.take_back()
        raise
    workspace.history.record(made)


def mark_deck(project: Project, is_printed: bool) -> None:
    if deck := kept_deck(project):
        save_deck(deck.marked_printed() if is_printed else deck.as_first_deal(), deck_path(project))


def _check(before: Reading, after: Reading, consent: Consent) -> None:
    known = {problem.cause for problem in before.problems}
    if new := [problem.cause for problem in after.problems if problem.cause not in known]:
        raise ConcombreError(" ".join(cause[0].upper() + cause[1:] for cause in new))
    if consent or not (before.is_printed and before.deck):
        return
    cards = len(after.deck.cards if after.deck else before.deck.cards)
    if not after.deck or after.design.settings.print.card != before.design.settings.print.card:
        raise WouldReprintError(cards, cards)
    if changed := set(after.deck.changed_cards).difference(before.deck.changed_cards):
        raise WouldReprintError(len(changed), cards)
