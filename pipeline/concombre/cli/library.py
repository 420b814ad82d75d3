"""`library`."""

import json
from collections.abc import Iterator, Sequence
from textwrap import fill

import click

from concombre.art.names import shown_art
from concombre.cli.options import json_option
from concombre.cli.verdicts import typed
from concombre.library.banned import why_banned
from concombre.library.catalogue import (
    LibraryTheme,
    find_theme,
    library_answers,
    library_themes,
    nearest_themes,
    search_themes,
)
from concombre.library.players import PlayerLimits, player_limits
from concombre.library.subjects import collections, find_collection
from concombre.readers.limits import MAX_WORD_LENGTH
from concombre.readers.lists import read_items
from concombre.system.progress import counted, tell

_USUAL_TABLE = 8


@click.command("library")
@click.argument("words", metavar="[TEXT]", nargs=-1, type=typed)
@click.option("--answers", "with_answers", is_flag=True, help="Show each theme's answers too.")
@json_option
def library_command(words: tuple[str, ...], with_answers: bool, as_json: bool) -> None:
    """Search the themes that come with art and answers.

    TEXT is a label, a part of one, or a collection. Each theme states the largest table for which it
    passes the audit. To use a theme, add a row with its label to cards/themes.csv.
    For a whole collection, see `concombre init --from`.

    \b
    Examples:
      concombre library
      concombre library mer
      concombre library requin --answers
    """
    text = " ".join(words).strip()[:MAX_WORD_LENGTH]
    if not find_theme(text) and (banned := why_banned(text)):
        tell(f"The library has no theme for '{text}'. {banned}")
        return
    themes = _matching(text) if text else library_themes()
    if as_json:
        for theme in themes:
            click.echo(json.dumps(_described(theme, with_answers), ensure_ascii=False))
    elif themes:
        click.echo("\n".join(_lines(themes, with_answers)))
    if not themes:
        nearest = " or ".join(f"'{theme.label}'" for theme in nearest_themes(text))
        hint = f"Did you mean {nearest}?" if nearest else "`concombre draft` helps with a theme of your own."
        tell(f"The library has no theme for '{text}'. {hint}")
    elif not (text or as_json):
        sizes = ", ".join(f"{one.id} ({len(one.themes)})" for one in collections())
        tell(fill(f"{counted(len(themes), 'theme')}. Collections, for `init --from`: {sizes}.", 100))


def _matching(text: str) -> list[LibraryTheme]:
    collection = find_collection(text)
    return list(dict.fromkeys([*search_themes(text), *(collection.themes if collection else ())]))


def _answers(theme: LibraryTheme) -> list[str]:
    path = library_answers(theme.id)
    return [item.text for item in read_items(path)] if path.exists() else []


def _described(theme: LibraryTheme, with_answers: bool) -> dict[str, object]:
    served = player_limits()[theme.id]
    return {
        "id": theme.id,
        "kind": "shape" if theme.is_shape else "drawing",
        "label": theme.label,
        "art": theme.art,
        "also": theme.labels[1:],
        "collections": theme.collections,
        "easy": theme.easy,
        "players": served.players,
        "players_with_short_backs": served.players_with_short_backs,
        "max_players": {
            "numbers": served.numbers,
            "sequence": served.sequence,
            "restarting_sequence": served.restarting_sequence,
        },
        **({"answers": _answers(theme)} if with_answers else {}),
    }


def _largest_table(served: PlayerLimits) -> str:
    short = f"{served.players_with_short_backs} players with backs of 1 to 3 syllables"
    if not served.players:
        return f"(too few long words for the default backs; up to {short})"
    gains = served.players < min(served.players_with_short_backs, _USUAL_TABLE)
    return f"(up to {served.players} players{f'; {short}' if gains else ''})"


def _lines(themes: Sequence[LibraryTheme], with_answers: bool) -> Iterator[str]:
    width = max(len(theme.label) for theme in themes)
    for theme in themes:
        collected = f"  [{', '.join(theme.collections)}]" if theme.collections else ""
        also = f"  also: {', '.join(theme.labels[1:])}" if theme.also else ""
        players = _largest_table(player_limits()[theme.id])
        yield f"{theme.label:<{width}}  {shown_art(theme.art)}  {players}{collected}{also}"
        if with_answers:
            listing = ", ".join(_answers(theme))
            yield fill(listing, 100, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False)
