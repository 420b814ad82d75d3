"""`rule`."""

import sys
from contextlib import closing
from pathlib import Path

import click

from concombre.cli.options import FILE
from concombre.cli.verdicts import typed
from concombre.opening import open_referee
from concombre.referee.decisions import addressed, decided, earlier, merge_export, save
from concombre.referee.engine import Referee
from concombre.referee.rulings import Ruling, read_rulings, without_notes
from concombre.system.errors import ConcombreError
from concombre.system.locks import locked
from concombre.system.progress import counted, each_warning_once, tell, warn
from concombre.system.project import Project

_RELATIONS = ("related", "unrelated")
_MOST_NAMED = 10


@click.command("rule")
@click.argument("word", type=typed, required=False)
@click.option("--verdict", metavar="valid|invalid|debatable", help="Whether the word is allowed.")
@click.option("--syllables", "-n", metavar="N", help="Its number of syllables.")
@click.option("--related", type=typed, metavar="OTHER", help="These two words share a root.")
@click.option("--unrelated", type=typed, metavar="OTHER", help="These two words do not.")
@click.option(
    "--root",
    type=typed,
    metavar="WORD",
    help="A word whose whole family it joins; the word itself sets it apart from all others.",
)
@click.option(
    "--note", type=typed, metavar="TEXT", help="Why. It is shown with the verdict, but not put in the page."
)
@click.option("--remove", is_flag=True, help="Forget the ruling on this word, or on this pair.")
@click.option(
    "--merge", "exported", type=FILE, metavar="FILE", help="Take in the rulings exported from the page."
)
@click.pass_obj
@each_warning_once()
def rule_command(
    project: Project, /, word: str | None, remove: bool, exported: Path | None, **given: str | None
) -> None:
    """Record a house ruling on a word or a pair.

    It goes in raw/rulings.csv and wins over the lexicon from the next look-up; `concombre build` carries it
    into the page. What an earlier ruling said is kept, unless given again.
    For one round only, see `round --accept`.

    \b
    Examples:
      concombre rule kleenex --verdict valid --note "Voté à Noël"
      concombre rule lion --syllables 2
      concombre rule lunatique --unrelated lunaire
      concombre rule kleenex --remove
      concombre rule --merge Téléchargements/rulings.csv
    """
    project.require("record a ruling")
    changes = {name: value for name, value in given.items() if value is not None}
    if (word is None) == (exported is None) or (exported and (changes or remove)):
        raise click.UsageError("Give a word and what is decided on it, or else --merge FILE alone.")
    if not exported and (changes.keys() - _RELATIONS if remove else not changes):
        raise click.UsageError(
            "Give --verdict, --syllables, --related, --unrelated, --root or --note; or else --remove."
        )
    path = project.rulings
    assert path
    with locked(project.work / "rulings.lock", "ruling"):
        referee = open_referee(project)
        with closing(referee.lexicon):
            try:
                if exported:
                    _merge(path, referee, exported)
                else:
                    (_remove if remove else _record)(path, referee, word or "", changes)
            except ValueError as error:
                raise ConcombreError(
                    f"Cannot {'remove' if remove else 'record'} this ruling: {error}"
                ) from error


def _record(path: Path, referee: Referee, word: str, changes: dict[str, str]) -> None:
    rulings = [decided(referee, about, part) for about, part in addressed(referee, word, changes)]
    for ruling in rulings:
        _question(referee, ruling, ruling.other or (ruling.root if "root" in changes else ""))
    save(path, referee, rulings)
    for ruling in rulings:
        click.echo(f"Recorded the ruling on {_described(ruling)} in {path}.")
        if ruling.verdict == "valid" and referee.read(word).entry.status == "ok":
            tell(
                f"'{ruling.word}' was already allowed, and must still fit each round. To settle a dispute, "
                "use `round --accept`, `rule --syllables` or `rule --unrelated`."
            )


def _merge(path: Path, referee: Referee, exported: Path) -> None:
    changes = merge_export(path, referee, exported)
    for old, new in changes:
        was = f" (it was: {_decision(old)})" if old else ""
        click.echo(f"{'Changed' if old else 'Added'} the ruling on {_described(new)}: {_decision(new)}{was}.")
    click.echo(f"{path}: {counted(len(changes), 'ruling')} added or changed, and none removed.")
    subjects = set(map(referee.ruled.subject, read_rulings(exported)))
    # A ruling that is only a note was never in the page.
    lacking = [one for one in without_notes(referee.rulings) if referee.ruled.subject(one) not in subjects]
    if lacking:
        named = ", ".join(map(_described, lacking[:_MOST_NAMED])) + ("…" if lacking[_MOST_NAMED:] else "")
        tell(f"The export lacks the rulings on {named}. To drop one here too, use `rule WORD --remove`.")


def _decision(ruling: Ruling) -> str:
    facts = (
        ruling.verdict,
        ruling.syllables and counted(ruling.syllables, "syllable"),
        ruling.root and f"root '{ruling.root}'",
        ruling.other and ("related" if ruling.related else "unrelated"),
        ruling.note and f"note {ruling.note!r}",
    )
    return ", ".join(str(fact) for fact in facts if fact)


def _question(referee: Referee, ruling: Ruling, second: str) -> None:
    """A second word that the lexicon lacks is more often a slip than a word of the house."""
    if second in ("", ruling.word) or (entry := referee.entry(second)).family or entry.source == "house":
        return
    hint = "".join(f" Did you mean '{likely}'?" for likely in referee.check(second).suggestions[:1])
    warn(f"'{second}' is not in the lexicon.{hint}")
    if sys.stdin.isatty() and not click.confirm("Record the ruling all the same?", err=True):
        raise ValueError("nothing was changed.")


def _remove(path: Path, referee: Referee, word: str, relation: dict[str, str]) -> None:
    meant = referee.read(word)
    subjects = [Ruling(meant.entry.word, as_name=meant.as_name), Ruling(meant.entry.word)]
    if relation:
        subjects = [about for about, _ in addressed(referee, word, relation)]
    ruling = next(filter(None, (earlier(referee, about) for about in subjects)), None)
    if not ruling:
        pairs = [ruling for pair, ruling in referee.ruled.pairs.items() if meant.entry.lemma in pair]
        hint = "".join(
            f" For a pair: `rule {pair.word} --related {pair.other} --remove`." for pair in pairs[:1]
        )
        raise ConcombreError(f"{path} has no ruling on {_described(subjects[0])}.{hint}")
    save(path, referee, removed=[ruling])
    click.echo(f"Removed the ruling on {_described(ruling)} in {path}.")


def _described(ruling: Ruling) -> str:
    if ruling.other:
        return f"the pair '{ruling.word}' and '{ruling.other}'"
    return f"the name '{ruling.word.capitalize()}' alone" if ruling.as_name else f"'{ruling.word}'"
