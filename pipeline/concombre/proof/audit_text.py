"""An audit in words, and as JSON."""

from collections.abc import Iterator, Mapping
from typing import Any

from concombre.answers.answer_files import DRAFT_MARK
from concombre.answers.listed import Doubt
from concombre.library.banned import why_banned
from concombre.play.game import LONGEST_STEP
from concombre.proof.audit import COUNTS, LONGEST_CHAIN, Audit, Proof, Shortfall, largest_table
from concombre.system.progress import counted, tell, warn
from concombre.system.translation import gettext, ngettext

FORMAT = 1
EXAMPLES = 8
_SMALL_TABLE = 4
_MOST_WARNINGS = 5

Candidates = Mapping[str, Mapping[int, list[str]]]
"""By theme id, then by count."""


def shortfall_text(shortfall: Shortfall) -> str:
    syllables, found, needed = shortfall
    if syllables is None:
        return f"sequence: the longest chain with distinct roots has {counted(found, 'word')}, needs {needed}"
    has = f"{counted(found, 'answer')} with distinct roots"
    return f"{counted(syllables, 'syllable')}: {has}, needs {needed} ({shortfall.missing} short)"


def lack_text(proof: Proof) -> str:
    """All of a theme's shortfalls in one clause."""
    if not any(proof.words.values()):
        return gettext("it has no answer that counts")
    lacks = [
        ngettext(
            "{count:,} more {length} answer",
            "{count:,} more {length} answers",
            short.missing,
            length=ngettext("{count}-syllable", "{count}-syllable", short.syllables),
        )
        for short in proof.shortfalls
        if short.syllables
    ]
    if not lacks:
        return gettext("it has no full sequence with distinct roots")
    return gettext("it needs {lacks}", lacks=", ".join(lacks))


def advice(proof: Proof) -> str:
    """What to do about a theme that is thin: which file, and which command."""
    name = proof.theme.id
    if proof.theme.kind == "letter" and not proof.shortfalls:
        return gettext("A letter has all the words that start with it, and needs no list.")
    if proof.is_limited and proof.theme.kind == "letter":
        return gettext("The deck's vocabulary has too few words for this letter: add some, or replace it.")
    if proof.is_limited and not (proof.has_draft or proof.theme.library):
        return gettext(
            "Add words to cards/answers/{name}.txt. Only those that are in the deck's vocabulary count.",
            name=name,
        )
    if proof.theme.kind == "letter":
        return gettext("French has too few familiar words for this letter: replace it in cards/themes.csv.")
    if not proof.theme.library and (banned := why_banned(proof.theme.label)):
        return gettext("{banned} Choose another subject.", banned=banned)
    if proof.has_draft:
        return gettext(
            "Prune the draft in cards/answers/{name}.txt, then delete its {mark} line.",
            name=name,
            mark=DRAFT_MARK,
        )
    if proof.theme.library:
        return gettext(
            "Run `concombre draft {name}`, then prune and add words in cards/answers/{name}.txt, which takes "
            "the place of the library's list.",
            name=name,
        )
    return gettext(
        "Add words to cards/answers/{name}.txt, or run `concombre draft {name}` and prune its guesses.",
        name=name,
    )


def players_text(audit: Audit) -> list[str]:
    """The largest table for each kind of round."""
    numbers, sequence, restarting = audit.players
    lines = [] if numbers is None else [gettext("Fixed numbers: {table}.", table=_table(numbers))]
    if sequence is not None and restarting is not None:
        rule = gettext("the house rule that starts again at 1 after {count} syllables", count=LONGEST_STEP)
        more = gettext(" or more") * (restarting > LONGEST_CHAIN)
        table = _table(sequence)
        if audit.settings.house_rules.sequence_restarts:
            line = gettext("Sequences: {table}, under {rule}.", table=_table(restarting) + more, rule=rule)
        elif restarting > sequence:
            most = f"{restarting}{more}"
            line = gettext("Sequences: {table}; {most} with {rule}.", table=table, most=most, rule=rule)
        else:
            line = gettext("Sequences: {table}.", table=table)
        lines.append(line)
    return lines


def _table(players: int) -> str:
    if players < 2:
        return gettext("some rounds have no answer")
    return gettext("up to {players} players", players=players)


def conclusion(audit: Audit) -> str:
    total, failed = len(audit.proofs), len(audit.unproved)
    if failed:
        themes = ngettext("{count:,} theme", "{count:,} themes", total)
        return gettext(
            "{failed} of {themes} unproved for {players} players.",
            failed=failed,
            themes=themes,
            players=audit.settings.players,
        )
    return gettext(
        "Every theme is proved ({total} in all) for {players} players.",
        total=total,
        players=audit.settings.players,
    )


def warn_unproved(audit: Audit) -> None:
    """What a build says of thin themes, which it prints all the same so that they can be tried."""
    unproved = audit.weakest[: len(audit.unproved)]
    for proof in unproved[:_MOST_WARNINGS]:
        message = gettext(
            "the theme '{id}' is unproved: {lack}. {advice}",
            id=proof.theme.id,
            lack=lack_text(proof),
            advice=advice(proof),
        )
        warn(message)
    if others := unproved[_MOST_WARNINGS:]:
        warn(gettext("also unproved: {names}.", names=", ".join(proof.theme.id for proof in others)))
    if audit.unproved:
        message = gettext(
            "{conclusion} The cards print all the same; `concombre audit` proposes candidates.",
            conclusion=conclusion(audit),
        )
        warn(message)
    tables = (largest_table(proof, audit.settings) for proof in unproved)
    if served := [table for table in tables if table >= _SMALL_TABLE]:
        tell(f"With players = {min(served)} in deck.toml, {len(served)} of them would be proved.")


def audit_lines(audit: Audit, candidates: Candidates, in_detail: bool) -> Iterator[str]:
    if in_detail:
        for proof in audit.proofs:
            yield from _details(proof)
    else:
        yield from _table_of_counts(audit)
    for proof in audit.unproved:
        yield f"FAILED {proof.theme.id}"
        for shortfall in proof.shortfalls:
            yield f"  {shortfall_text(shortfall)}"
            if not in_detail and shortfall.syllables and shortfall.found:
                yield f"    it has: {', '.join(proof.words[shortfall.syllables])}"
        for count, words in candidates.get(proof.theme.id, {}).items():
            if words:
                yield f"  automatic candidates of {counted(count, 'syllable')}: {', '.join(words)}"
        if not in_detail:
            yield from _uncounted(proof, {shortfall.syllables for shortfall in proof.shortfalls})
        yield f"  {advice(proof)}"
        yield ""
    for proof in audit.proofs:
        for count in proof.arguable_counts:
            yield (
                f"{proof.theme.id} passes at {counted(count, 'syllable')} only with arguable pairs of roots: "
                f"{len(proof.firm_words[count])} of the {proof.minimums[count]} answers needed are firm."
            )
    yield conclusion(audit)
    yield from players_text(audit)


def _table_of_counts(audit: Audit) -> Iterator[str]:
    width = max(len(name) for name in ["theme", *(proof.theme.id for proof in audit.proofs)])
    yield "Answers with distinct roots, by syllables (! marks a shortfall)"
    yield f"{'theme':<{width}}" + "".join(f"{count:>5} " for count in COUNTS) + " examples"
    for proof in audit.proofs:
        short = {shortfall.syllables for shortfall in proof.shortfalls}
        cells = "".join(f"{len(proof.words[count]):>5}{'!' if count in short else ' '}" for count in COUNTS)
        examples = proof.chain[:LONGEST_STEP] or [word for count in COUNTS for word in proof.words[count][:1]]
        yield f"{proof.theme.id:<{width}}{cells} {', '.join(examples)}".rstrip()
    yield ""


def _details(proof: Proof) -> Iterator[str]:
    yield f"{proof.theme.id} ({proof.theme.kind}: {proof.theme.label})"
    for count in COUNTS:
        words = proof.words[count]
        need = f", needs {proof.minimums[count]}" if count in proof.minimums else ""
        if (firm := len(proof.firm_words[count])) < len(words):
            need += f"; {firm} with no arguable pair"
        shown = words[: EXAMPLES * 2] if proof.theme.kind == "letter" else words
        listing = ", ".join(shown) + "…" * (len(shown) < len(words))
        yield f"  {counted(count, 'syllable')} ({len(words)}{need}): {listing}".rstrip()
    if proof.chain:
        yield f"  sequence: {', '.join(proof.chain)}"
    yield from _uncounted(proof, None)
    yield ""


def _uncounted(proof: Proof, counts: set[int | None] | None) -> Iterator[str]:
    for doubt in Doubt:
        answers = [answer for answer in proof.uncounted if answer.doubt is doubt]
        words = [answer.word for answer in answers if counts is None or answer.syllables in counts]
        if words:
            listing = counted(len(words), "word") if doubt is Doubt.DRAFTED else ", ".join(words)
            yield f"  not counted, {doubt.reason}: {listing}"


def audit_json(audit: Audit, candidates: Candidates) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "passed": not audit.unproved,
        "players": audit.settings.players,
        "max_players": audit.players._asdict(),
        "failures": [
            _failure_json(proof, shortfall, candidates.get(proof.theme.id, {}))
            for proof in audit.unproved
            for shortfall in proof.shortfalls
        ],
        "themes": {proof.theme.id: _proof_json(proof) for proof in audit.proofs},
    }


def _failure_json(proof: Proof, shortfall: Shortfall, candidates: Mapping[int, list[str]]) -> dict[str, Any]:
    return {
        "theme": proof.theme.id,
        "syllables": shortfall.syllables or "sequence",
        "found": shortfall.found,
        "needed": shortfall.needed,
        "shortfall": shortfall.missing,
        "candidates": candidates.get(shortfall.syllables or proof.next_step, []),
    }


def _proof_json(proof: Proof) -> dict[str, Any]:
    return {
        "kind": proof.theme.kind,
        "label": proof.theme.label,
        "passed": not proof.shortfalls,
        "max_players": proof.players._asdict(),
        "counts": [
            {
                "syllables": count,
                "found": len(proof.words[count]),
                "firm": len(proof.firm_words[count]),
                "needed": proof.minimums.get(count, 0),
                "examples": proof.firm_words[count][:EXAMPLES],
            }
            for count in COUNTS
        ],
        "sequence": proof.chain,
        "not_counted": [
            {"word": answer.word, "syllables": answer.entry.syllables, "reason": answer.doubt.name.lower()}
            for answer in proof.uncounted
            if answer.doubt
        ],
    }
