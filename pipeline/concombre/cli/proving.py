"""`audit` and `simulate`."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace

import click

from concombre.cli.options import json_option
from concombre.deck.inputs import Design, load_design
from concombre.deck.update import kept_deck, next_deck
from concombre.design.theme_choice import choose_theme
from concombre.opening import open_referee
from concombre.play.game import LENGTHS
from concombre.play.simulate import Habits, Summary, simulate, usual_tables
from concombre.proof.audit import Audit, audit
from concombre.proof.audit_text import Candidates, audit_json, audit_lines
from concombre.referee.engine import Referee
from concombre.system.progress import progress
from concombre.system.project import Project

_SIMULATION_FORMAT = 1
_MOST_GAMES = 100_000
_GAMES_WORTH_A_BAR = 10_000
_PLAYERS = click.IntRange(2, 12)


@click.command("audit")
@click.argument("names", metavar="[THEME]...", nargs=-1)
@click.option("--players", type=_PLAYERS, metavar="N", help="Prove for this table (default: deck.toml's).")
@json_option
@click.pass_obj
def audit_command(project: Project, names: tuple[str, ...], players: int | None, as_json: bool) -> None:
    """Prove that every theme has answers for every back.

    Exits with 1 if a theme falls short. Name themes to see all their words, and why some do not count.

    \b
    Examples:
      concombre audit
      concombre audit cupcake pile
      concombre audit --players 6 --json
    """
    referee = open_referee(project)
    design = load_design(project, referee)
    themes = list(dict.fromkeys(choose_theme(name, design.themes) for name in names)) or design.themes
    settings = replace(design.settings, players=players or design.settings.players)
    result = audit(replace(design, settings=settings, themes=themes))
    proposed = _candidates(project, referee, design, result)
    if as_json:
        click.echo(json.dumps(audit_json(result, proposed), ensure_ascii=False))
    else:
        click.echo("\n".join(audit_lines(result, proposed, in_detail=bool(names))))
    if result.unproved:
        click.get_current_context().exit(1)


def _candidates(project: Project, referee: Referee, design: Design, result: Audit) -> Candidates:
    # A letter already has every familiar word.
    thin = [proof for proof in result.unproved if proof.theme.kind != "letter"]
    if not thin:
        return {}
    # Slow, so only after a failure.
    from concombre.answers.guessing import Guesser
    from concombre.proof.draft import candidates

    guesser = Guesser(project, referee)
    proposed = {}
    for proof in thin:
        known = design.answers[proof.theme.id]
        proposed[proof.theme.id] = candidates(proof, known, guesser.guesses(proof.theme, known))
    return proposed


@click.command("simulate")
@click.option("--players", type=_PLAYERS, metavar="N", help="One size of table (default: each from 2 to 8).")
@click.option(
    "--games",
    type=click.IntRange(1, _MOST_GAMES),
    default=200,
    show_default=True,
    metavar="G",
    help="Games for each table and length.",
)
@click.option("--length", type=click.Choice(LENGTHS), help="One length of game (default: all three).")
@click.option(
    "--seed", type=int, default=1, show_default=True, metavar="S", help="Another gives other games."
)
@json_option
@click.pass_obj
def simulate_command(
    project: Project, players: int | None, games: int, length: str | None, seed: int, as_json: bool
) -> None:
    """Play whole games with the deck, to see how long they last.

    \b
    Examples:
      concombre simulate
      concombre simulate --players 5 --games 1000 --json
    """
    design = load_design(project, None)
    settings, deck, habits = design.settings, next_deck(kept_deck(project), design), Habits()
    tables = [players] if players else usual_tables(settings.players)
    cases = [(table, name) for name in ([length] if length else LENGTHS) for table in tables]
    summaries = [
        simulate(deck, table, name, games, habits, settings.house_rules.sequence_restarts, seed)
        for table, name in (progress(cases, "Playing") if games * len(cases) > _GAMES_WORTH_A_BAR else cases)
    ]
    if as_json:
        results = [
            summary._asdict() | {"rounds": summary.rounds._asdict(), "minutes": summary.minutes._asdict()}
            for summary in summaries
        ]
        head = {"format": _SIMULATION_FORMAT, "cards": len(deck.cards), "games": games, "seed": seed}
        assumed = {"assumptions": habits.described(), "habits": asdict(habits)}
        click.echo(json.dumps(head | assumed | {"results": results}, ensure_ascii=False))
    else:
        click.echo(f"{len(deck.cards)} cards; games played for each row: {games:,}\n")
        click.echo("\n".join(_table(summaries)))
        click.echo("\n- ".join(["\nAssumptions:", *habits.described()]))


def _table(summaries: Sequence[Summary]) -> Iterator[str]:
    heads = ["game", "pile", "players", "rounds", "(range)", "minutes"]
    rows = [[*heads, "hand on pile", "several losers", "penalties", "ties"]]
    rows += [
        [
            *map(str, (row.length, row.pile, row.players, row.rounds.mean)),
            f"({row.rounds.least}-{row.rounds.most})",
            f"{row.minutes.mean:.0f}",
            f"{row.hand_on_pile:.0%}",
            f"{row.several_losers:.0%}",
            f"{row.penalties:.1f}",
            f"{row.ties:.0%}",
        ]
        for row in summaries
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(cell.rjust(width) for cell, width in zip(row, widths, strict=True))
