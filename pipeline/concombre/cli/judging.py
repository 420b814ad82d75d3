"""`check` and `round`."""

import sys
from pathlib import Path

import click

from concombre.cli.options import FILE, json_option, lexicon_option, written_option
from concombre.cli.verdicts import show_many_verdicts, show_verdicts, typed
from concombre.opening import open_referee, topic_finder
from concombre.referee.engine import Referee
from concombre.referee.senses import Topic
from concombre.system.project import Project

_syllables_option = click.option(
    "--syllables", "-n", type=click.IntRange(min=1), metavar="N", help="The number of syllables asked for."
)
_letter_option = click.option(
    "--letter", "-l", type=typed, metavar="L", help="The letter that a word must start with."
)
_final_e_option = click.option(
    "--final-e", is_flag=True, help="House rule: a count that sounds a final e (ba/na/ne) is valid too."
)
_phrases_option = click.option(
    "--phrases",
    is_flag=True,
    help="House rule: a set phrase (pomme de terre) is valid rather than debatable.",
)
_theme_option = click.option(
    "--theme",
    "-t",
    type=typed,
    metavar="ID",
    help="The round's theme: says if a word is listed or likely for it.",
)


def _open(project: Project, lexicon_path: Path | None, **switched_on: bool) -> Referee:
    referee = open_referee(project, lexicon_path)
    referee.house_rules = referee.house_rules._replace(**{rule: on for rule, on in switched_on.items() if on})
    return referee


@click.command("check")
@click.argument("words", metavar="[WORD]...", type=typed, nargs=-1)
@_syllables_option
@_letter_option
@_theme_option
@click.option(
    "--said",
    type=typed,
    multiple=True,
    metavar="WORD",
    help="A word already said in this round. May be repeated.",
)
@click.option(
    "--file",
    "claims",
    type=FILE,
    metavar="FILE",
    help="Judge a word list, or a table of word, syllables, letter, said, theme. - is standard input.",
)
@click.option("--define", "-d", is_flag=True, help="Add up to five senses, the likeliest first.")
@_final_e_option
@written_option
@_phrases_option
@lexicon_option
@json_option
@click.pass_obj
def check_command(
    project: Project,
    words: tuple[str, ...],
    syllables: int | None,
    letter: str | None,
    theme: str | None,
    said: tuple[str, ...],
    claims: Path | None,
    define: bool,
    final_e: bool,
    written_syllables: bool,
    phrases: bool,
    lexicon_path: Path | None,
    as_json: bool,
) -> None:
    """Judge words, each on its own.

    With no word, open a prompt for the whole evening. Exits with 1 if a word is invalid.

    \b
    Examples:
      concombre check concombre
      concombre check aviateur --syllables 3 --said avion
      concombre check "arc en ciel" gateau --define
      concombre check volt --theme pile --define
      concombre check --file mots.csv --json
    """
    if words and claims:
        raise click.UsageError("Give words or --file, not both.")
    switches = {"final_e": final_e, "phrases": phrases, "written_syllables": written_syllables}
    referee = _open(project, lexicon_path, **switches)
    find_topic = topic_finder(project, referee)
    topic = find_topic(theme)
    if claims:
        from concombre.referee.claims import Defaults, judge_file

        defaults = Defaults(syllables, letter, said, topic)
        sys.exit(show_many_verdicts(judge_file(referee, claims, defaults, find_topic, define), as_json))
    elif words:
        verdicts = [referee.check(word, syllables, letter, said, topic=topic) for word in words]
        sys.exit(show_verdicts([referee.defined(one, topic) if define else one for one in verdicts], as_json))
    else:
        from concombre.cli.prompt import Evening

        referee.lexicon.close()
        evening = Evening(lambda: _open(project, lexicon_path, **switches), as_json, define)
        evening.run(syllables, letter, said, topic)


@click.command("round")
@click.argument("words", metavar="WORD...", type=typed, nargs=-1, required=True)
@_syllables_option
@click.option("--sequence", "-s", is_flag=True, help="Each word needs one more syllable than the last.")
@_letter_option
@_theme_option
@click.option(
    "--accept",
    type=typed,
    multiple=True,
    metavar="WORD",
    help="The table lets this word stand in this round.",
)
@click.option(
    "--refuse", type=typed, multiple=True, metavar="WORD", help="The table refuses this word in this round."
)
@click.option("--restart", is_flag=True, help="House rule: after 5 syllables a sequence starts again at 1.")
@_final_e_option
@written_option
@_phrases_option
@lexicon_option
@json_option
@click.pass_obj
def round_command(
    project: Project,
    words: tuple[str, ...],
    syllables: int | None,
    sequence: bool,
    letter: str | None,
    theme: str | None,
    accept: tuple[str, ...],
    refuse: tuple[str, ...],
    restart: bool,
    final_e: bool,
    written_syllables: bool,
    phrases: bool,
    lexicon_path: Path | None,
    as_json: bool,
) -> None:
    """Judge a round's words in the order said.

    A refused word still takes its step and blocks its root. Exits with 1 if a word is invalid.

    \b
    Examples:
      concombre round avion nuage pilote --syllables 2
      concombre round bol bateau boulanger --sequence --letter B
      concombre round aviateur aviation --syllables 3 --accept aviation
    """
    if sequence == (syllables is not None):
        raise click.UsageError("Give either --syllables N or --sequence.")
    switches = {"final_e": final_e, "phrases": phrases, "written_syllables": written_syllables}
    referee = _open(project, lexicon_path, sequence_restarts=restart, **switches)
    topic = topic_finder(project, referee)(theme)
    accepted, refused = (
        {_step_of(word, words, referee, topic) for word in voted} for voted in (accept, refuse)
    )
    if both := accepted & refused:
        raise click.UsageError(f"'{words[min(both)]}' cannot be both accepted and refused.")
    votes = {step: step in accepted for step in accepted | refused}
    sys.exit(show_verdicts(referee.round(words, syllables, letter, votes, topic), as_json))


def _step_of(word: str, words: tuple[str, ...], referee: Referee, topic: Topic | None) -> int:
    """Of a word said twice, the later is the disputed one."""
    disputed = referee.read(word, topic).entry.word
    steps = [step for step, said in enumerate(words) if referee.read(said, topic).entry.word == disputed]
    if not steps:
        raise click.UsageError(f"'{word}' is not one of the round's words.")
    return steps[-1]
