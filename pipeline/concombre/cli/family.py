"""`family`: a word's roots and relatives, or how two words are related."""

import json
from collections.abc import Iterator
from pathlib import Path
from textwrap import fill
from typing import Any

import click

from concombre.cli.options import json_option, lexicon_option
from concombre.cli.verdicts import typed
from concombre.opening import open_referee
from concombre.referee.engine import Referee
from concombre.referee.kinship import explain, kinship
from concombre.referee.messages import text
from concombre.store.entry import FULL_WEIGHT, UNFIT, Entry, Link
from concombre.system.errors import ConcombreError
from concombre.system.project import Project

_LEVELS = {"same": "same root", "debatable": "debatable", "different": "different roots"}


@click.command("family")
@click.argument("word", type=typed)
@click.argument("other", type=typed, required=False)
@click.option(
    "--limit",
    type=click.IntRange(min=0),
    default=40,
    show_default=True,
    metavar="K",
    help="The most relatives to list of each kind, the commonest first; 0 for all.",
)
@lexicon_option
@json_option
@click.pass_obj
def family_command(
    project: Project, word: str, other: str | None, limit: int, lexicon_path: Path | None, as_json: bool
) -> None:
    """Show a word's family, and where each link comes from.

    With two words, say whether they share a root, and why.

    \b
    Examples:
      concombre family aviateur
      concombre family salade sel
      concombre family portefeuille --json
    """
    referee = open_referee(project, lexicon_path)
    entry = _known(referee, word)
    if other is None:
        facts = _family(referee, entry, limit or None)
        lines = _family_lines(facts)
    else:
        facts = _relation(referee, entry, _known(referee, other))
        lines = _relation_lines(facts)
    click.echo(json.dumps(facts, ensure_ascii=False) if as_json else "\n".join(lines))


def _known(referee: Referee, word: str) -> Entry:
    entry = referee.entry(word)
    if not entry.family:
        suggestions = referee.check(word).suggestions
        hint = f" Did you mean '{suggestions[0]}'?" if suggestions else ""
        raise ConcombreError(f"'{word[:60]}' is not in the lexicon, so it has no roots.{hint}")
    return entry


def _links(referee: Referee, entry: Entry) -> list[Link]:
    """The steps from a word to each of its roots, every step after the one that leads to it."""
    ruling = referee.ruled.ruling_on(entry.word)
    weights = entry.weights
    stored = [link for root in weights for link in referee.lexicon.links(root) if link.parent in weights]
    if ruling and ruling.root:
        links = [Link(entry.word, referee.entry(ruling.root).lemma, FULL_WEIGHT, "house ruling")]
    else:
        readings = sorted(weights.keys() - {link.parent for link in stored} | {entry.lemma})
        origin = "inflected form" if entry.source != "list" else "inflected or derived, by its form"
        links = [Link(entry.word, lemma, weights[lemma], origin) for lemma in readings if lemma != entry.word]
        links = [link for link in stored if link.word == entry.word] + links
    reached = {entry.word}
    for link in links:  # Grows as it is read.
        if link.parent not in reached:
            reached.add(link.parent)
            links += [step for step in stored if step.word == link.parent]
    return links


def _family(referee: Referee, entry: Entry, limit: int | None) -> dict[str, Any]:
    stored = {other.word for root in entry.weights for other in referee.lexicon.lemmas_with_root(root)}
    ruled = {ruling.word for ruling in referee.rulings if ruling.root}
    ruled |= {lemma for pair in referee.ruled.pairs if entry.lemma in pair for lemma in pair}
    others = {other.word: other for other in map(referee.entry, sorted(stored | ruled))}
    relatives: dict[str, list[str]] = {"same": [], "debatable": [], "different": []}
    for other in sorted(others.values(), key=lambda other: (-other.frequency, " " in other.word, other.word)):
        if other.word != entry.word and not (UNFIT in other.flags and UNFIT not in entry.flags):
            relatives[kinship(entry, other, referee.ruled.pairs).level].append(other.word)
    return {
        "word": entry.word,
        "lemma": entry.lemma,
        "roots": entry.roots.split("|"),
        "links": _described(_links(referee, entry)),
        "same": relatives["same"][:limit],
        "same_count": len(relatives["same"]),
        "debatable": relatives["debatable"][:limit],
        "debatable_count": len(relatives["debatable"]),
    }


def _relation(referee: Referee, entry: Entry, other: Entry) -> dict[str, Any]:
    level, root, ruling = kinship(entry, other, referee.ruled.pairs)
    links = [link for word in (entry, other) for link in _towards(root, _links(referee, word))]
    score = entry.weights[root] * other.weights[root] / FULL_WEIGHT**2 if root else 0.0
    explanation = explain(entry, other, root) if root else None
    if ruling:
        score, links = float(level == "same"), []
        explanation = text("house_related" if ruling.related else "house_unrelated", other=other.word)
    return {
        "words": [entry.word, other.word],
        "relation": level,
        "root": root.removeprefix("=") if root else None,
        "score": score,
        "explanation": explanation,
        "links": _described(list(dict.fromkeys(links))),
    }


def _towards(root: str | None, links: list[Link]) -> list[Link]:
    """The links that lead to a root; with no root, all of them, to show where each word goes instead."""
    if root is None:
        return links
    below = {root}
    for _ in links:
        below |= {link.word for link in links if link.parent in below}
    return [link for link in links if link.parent in below]


def _described(links: list[Link]) -> list[dict[str, Any]]:
    return [link._asdict() | {"weight": link.weight / FULL_WEIGHT} for link in links]


def _family_lines(facts: dict[str, Any]) -> Iterator[str]:
    roots = facts["roots"]
    yield f"{facts['word']}: root{'s' * (len(roots) > 1)} {', '.join(roots)}"
    yield from _link_lines(facts["links"])
    for level in ("same", "debatable"):
        if words := facts[level]:
            count = facts[f"{level}_count"]
            more = f", and {count - len(words)} more (--limit 0)" if count > len(words) else ""
            listed = f"{_LEVELS[level].capitalize()} ({count}): {', '.join(words)}{more}"
            yield ""
            yield fill(listed, width=100, subsequent_indent="  ", break_on_hyphens=False)


def _relation_lines(facts: dict[str, Any]) -> Iterator[str]:
    why = f" ({facts['score']:.2f}): {facts['explanation']}" if facts["explanation"] else ""
    yield f"{' and '.join(facts['words'])}: {_LEVELS[facts['relation']]}{why}"
    yield from _link_lines(facts["links"])


def _link_lines(links: list[dict[str, Any]]) -> Iterator[str]:
    steps = [f"{link['word']} ← {link['parent']}" for link in links]
    for step, link in zip(steps, links, strict=True):
        yield f"  {step:<{max(map(len, steps))}}  {link['weight']:.2f}  {link['origin']}"
