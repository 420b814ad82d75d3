"""Keeping `deck.json` in step with the designer's files, and with the cardboard."""

from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from concombre.deck.balance import balance_warnings
from concombre.deck.dealing import deal, structure_change
from concombre.deck.deck_file import DamagedDeckError, Deck, deck_text, load_deck
from concombre.deck.editing import edit
from concombre.deck.inputs import Design, load_design
from concombre.system.atomic import write_bytes, write_text
from concombre.system.progress import tell, warn
from concombre.system.project import Project
from concombre.system.translation import gettext

_NAME = "deck.json"


def deck_path(project: Project) -> Path:
    """Where the deck is written: outside a project, never over the packaged one."""
    return (project.cards if project.exists else project.build) / _NAME


def kept_deck(project: Project) -> Deck | None:
    """The deck as it was last dealt or edited, whatever the designer has changed since."""
    path = project.cards / _NAME
    if not path.exists():
        return None
    deck = load_deck(path)
    if not deck.backs:  # It can be printed, but would be taken for a deck of another structure.
        raise DamagedDeckError(path, None, "'backs' is missing")
    return deck


def next_deck(previous: Deck | None, design: Design, afresh: bool = False) -> Deck:
    """The deck that follows from the previous one and the design. It remembers the cardboard."""
    settings, themes = design.settings, design.to_deal
    if previous is None:
        return deal(settings, themes)
    cardboard = previous.printed or previous
    # A change of seed or structure that is undone finds the cardboard again.
    start = next((deck for deck in (previous, cardboard) if not structure_change(deck, settings)), None)
    if afresh or start is None:
        deck, afresh = deal(settings, themes), True
    else:
        deck, afresh = edit(start, settings, themes), start.dealt_afresh
    deck = replace(deck, never_printed=previous.never_printed)
    return deck if deck == cardboard else replace(deck, printed=cardboard, dealt_afresh=afresh)


def update_deck(project: Project, design: Design, afresh: bool = False) -> Deck:
    """Bring `deck.json` up to date, saying what changed and how far from balance the deck is."""
    try:
        previous = kept_deck(project)
    except DamagedDeckError:
        if not (afresh and project.exists):
            raise
        previous = None
        warn(gettext("the damaged deck definition is kept as {copy}.", copy=_keep_copy(deck_path(project))))
    deck = next_deck(previous, design, afresh)
    if project.exists and not deck_path(project).exists():
        deck = deck.as_first_deal()
    if save_deck(deck, deck_path(project)) and previous and deck != previous:
        _tell_changes(previous, deck, design)
    for warning in balance_warnings(deck):
        warn(warning)
    return deck


def current_deck(project: Project) -> Deck:
    """The deck with the designer's latest edits. They are saved, so that what is printed is on record."""
    previous = kept_deck(project)
    design = load_design(project, None)
    deck = next_deck(previous, design)
    return update_deck(project, design) if project.exists and deck != previous else deck


def mark_deck(project: Project, is_printed: bool) -> None:
    """Say that `deck.json` is on paper as it stands, or that it never was."""
    if deck := kept_deck(project):
        save_deck(deck.marked_printed() if is_printed else deck.as_first_deal(), deck_path(project))


def save_deck(deck: Deck, path: Path) -> bool:
    """Write the deck unless the file already says the same; whether it was written."""
    text = deck_text(deck)
    with suppress(OSError, UnicodeError):
        if path.is_file() and path.read_text(encoding="utf-8-sig") == text:
            return False
    write_text(path, text)
    return True


def card_list(numbers: list[int]) -> str:
    """Card numbers as `print --only` takes them.

    >>> card_list([3, 7, 8, 9])
    '3,7-9'
    """
    listed = set(numbers)
    starts = [number for number in numbers if number - 1 not in listed]
    ends = [number for number in numbers if number + 1 not in listed]
    return ",".join(
        f"{start}-{end}" if end > start else str(end) for start, end in zip(starts, ends, strict=True)
    )


def _tell_changes(previous: Deck, deck: Deck, design: Design) -> None:
    if setting := structure_change(previous, design.settings):
        tell(f"The setting '{setting}' has changed, so this is another deal.")
    if deck.never_printed:
        return
    if changed := deck.changed_cards:
        tell(
            f"Cards to reprint: {card_list(changed)} ({len(changed)} of {len(deck.cards)}). "
            "Run `concombre print --changed`, then `concombre printed`."
        )
    elif previous.changed_cards:
        tell("Every card is again as it was printed.")


def _keep_copy(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    copy = next(name for name in names if not name.exists())
    write_bytes(copy, path.read_bytes())
    return copy
