"""An audit in words, and as JSON."""

from collections.abc import Iterator, Mapping
from typing import Any

from concombre.answers.answer_files import DRAFT_MARK
from concombre.answers.listed import Doubt
from concombre.library.banned import why_banned
from concombre.play.game import LONGEST_STEP
from concombre.proof.audit import COUNTS, LONGEST_CHAIN, Audit, Proof, Shortfall, largest_table
from concombre.system.progress import counted, tell, warn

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
        return "it has no answer that counts"
    lacks = [
        counted(short.missing, f"more {short.syllables}-syllable answer")
        for short in proof.shortfalls
        if short.syllables
    ]
    return f"it needs {', '.join(lacks)}" if lacks else "it has no full sequence with distinct roots"


def advice(proof: Proof) -> str:
    """What to do about a theme that is thin: which file, and which command."""
    name = proof.theme.id
    if proof.theme.kind == "letter" and not proof.shortfalls:
        return "A letter has all the words that start with it, and needs no list."
    if proof.is_limited and proof.theme.kind == "letter":
        return "The deck's vocabulary has too few words for this letter: add some, or replace it."
    if proof.is_limited and not (proof.has_draft or proof.theme.library):
        return f"Add words to cards/answers/{name}.txt. Only those that are in the deck's vocabulary count."
    if proof.theme.kind == "letter":
        return "French has too few familiar words for this letter: replace it in cards/themes.csv."
    if not proof.theme.library and (banned := why_banned(proof.theme.label)):
        return f"{banned} Choose another subject."
    if proof.has_draft:
        return f"Prune the draft in cards/answers/{name}.txt, then delete its {DRAFT_MARK} line."
    if proof.theme.library:
        return (
            f"Run `concombre draft {name}`, then prune and add words in cards/answers/{name}.txt, "
            "which takes the place of the library's list."
        )
    return f"Add words to cards/answers/{name}.txt, or run `concombre draft {name}` and prune its guesses."


def players_text(audit: Audit) -> list[str]:
    """The largest table for each kind of round."""
    numbers, sequence, restarting = audit.players
    lines = [] if numbers is None else [f"Fixed numbers: {_table(numbers)}."]
    if sequence is not None and restarting is not None:
        rule = f"the house rule that starts again at 1 after {LONGEST_STEP} syllables"
        more = " or more" * (restarting > LONGEST_CHAIN)
        if audit.settings.house_rules.sequence_restarts:
            lines.append(f"Sequences: {_table(restarting)}{more}, under {rule}.")
        elif restarting > sequence:
            lines.append(f"Sequences: {_table(sequence)}; {restarting}{more} with {rule}.")
        else:
            lines.append(f"Sequences: {_table(sequence)}.")
    return lines


def _table(players: int) -> str:
    return f"up to {players} players" if players > 1 else "some rounds have no answer"


def conclusion(audit: Audit) -> str:
    total, failed = len(audit.proofs), len(audit.unproved)
    if failed:
        return f"{failed} of {counted(total, 'theme')} unproved for {audit.settings.players} players."
    return f"Every theme is proved ({total} in all) for {audit.settings.players} players."


def warn_unproved(audit: Audit) -> None:
    """What a build says of thin themes, which it prints all the same so that they can be tried."""
    unproved = audit.weakest[: len(audit.unproved)]
    for proof in unproved[:_MOST_WARNINGS]:
        warn(f"the theme '{proof.theme.id}' is unproved: {lack_text(proof)}. {advice(proof)}")
    if others := unproved[_MOST_WARNINGS:]:
        warn(f"also unproved: {', '.join(proof.theme.id for proof in others)}.")
    if audit.unproved:
        warn(f"{conclusion(audit)} The cards print all the same; `concombre audit` proposes candidates.")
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
            yield f"  not counted, {doubt.value}: {listing}"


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
