"""The prompt that `check` opens for a whole evening. Players read it, so it speaks French."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress

from concombre.cli.verdicts import show_verdicts
from concombre.referee.engine import Referee
from concombre.referee.messages import syllables_text
from concombre.referee.senses import Topic
from concombre.system.errors import ConcombreError
from concombre.system.progress import tell

_HELP = """Tapez un mot, puis Entrée.
  concombre 3   vérifie aussi le nombre de syllabes
  concombre ?   ajoute ses définitions
  :3   :3 B     nouvelle manche à 3 syllabes, avec ou sans lettre
  :suite        nouvelle manche en suite 1, 2, 3… (:suite B avec une lettre)
  :oui   :non   la table accepte ou refuse le dernier mot, pour cette manche
  :             fin de la manche
  :aide   :q    cette aide, quitter"""
_ROUND = re.compile(r":\s*(?:([1-9][0-9]?)|s|suite)(?:\s+([a-z]))?", re.IGNORECASE)
_WORD_AND_COUNT = re.compile(r"(\D+?)\s+([1-9][0-9]?)")


class Evening:
    def __init__(self, open_referee: Callable[[], Referee], as_json: bool, define: bool) -> None:
        self._open_judge, self._as_json, self._define = open_referee, as_json, define
        self._syllables: int | None = None
        self._letter: str | None = None
        self._said: Sequence[str] = ()
        self._topic: Topic | None = None
        self._round: list[str] | None = None

    def run(
        self, syllables: int | None, letter: str | None, said: Sequence[str], topic: Topic | None
    ) -> None:
        """The arguments hold for each word until a round is started or ended."""
        self._syllables, self._letter, self._said, self._topic = syllables, letter, said, topic
        tell(_HELP)
        for line in self._lines():
            if line.lower() in (":q", ":quitter"):
                return
            try:
                if line.startswith(":"):
                    self._obey(line)
                elif line:
                    self._referee(line)
            except ConcombreError as error:
                tell(str(error))
            sys.stdout.flush()

    def _lines(self) -> Iterator[str]:
        if sys.stdin.isatty():
            with suppress(ImportError):  # Arrow keys and history, where the system has them.
                import readline  # noqa: F401
        with suppress(EOFError):
            while True:
                yield input(self._prompt() if sys.stdin.isatty() else "").strip()

    def _prompt(self) -> str:
        if self._round is None:
            return "mot> "
        count = syllables_text(self._syllables) if self._syllables else "suite"
        return f"{count}{f', {self._letter}' if self._letter else ''}, mot {len(self._round) + 1}> "

    def _obey(self, line: str) -> None:
        if started := _ROUND.fullmatch(line):
            self._syllables = int(started[1]) if started[1] else None
            self._letter, self._round = started[2] and started[2].upper(), []
            self._topic = None
        elif line.lower() in (":oui", ":non"):
            self._vote(line.lower() == ":oui")
        elif line == ":":
            self._syllables, self._letter, self._said, self._round = None, None, (), None
            self._topic = None
        else:
            tell(_HELP)

    def _vote(self, is_accepted: bool) -> None:
        if not self._round:
            raise ConcombreError("Aucun mot n’a été dit dans une manche.")
        referee, votes = self._open_judge(), {len(self._round) - 1: is_accepted}
        with closing(referee.lexicon):
            verdicts = referee.round(self._round, self._syllables, self._letter, votes)
            show_verdicts(verdicts[-1:], self._as_json)

    def _referee(self, line: str) -> None:
        word, define = line.strip("? "), self._define or "?" in line
        referee = self._open_judge()  # Afresh, so that a ruling made meanwhile counts.
        with closing(referee.lexicon):
            if self._round is None or "?" in line:
                counted = _WORD_AND_COUNT.fullmatch(word)
                word, syllables = (counted[1], int(counted[2])) if counted else (word, self._syllables)
                verdict = referee.check(word, syllables, self._letter, self._said, topic=self._topic)
            else:
                verdict = referee.round([*self._round, word], self._syllables, self._letter)[-1]
                self._round.append(word)
            show_verdicts([referee.defined(verdict, self._topic) if define else verdict], self._as_json)
