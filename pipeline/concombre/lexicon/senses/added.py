"""A project's own senses, laid over its finished lexicon. They replace the built-in senses of their words."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from concombre.lexicon.senses.lines import SenseLine
from concombre.referee.reading import Reader
from concombre.store.entry import Sense
from concombre.store.reader import Lexicon
from concombre.store.writer import replace_senses
from concombre.system.errors import Problem
from concombre.system.translation import gettext


def lay_senses_over(path: Path, lines: Sequence[SenseLine]) -> list[Problem]:
    """Edit a lexicon that nobody is reading yet, and give the lines that may not reach the word meant.

    A line goes to the word that a look-up finds: `buche`, `la bûche` and `bûches` all define bûche.
    """
    if not lines:
        return []
    added: dict[str, list[Sense]] = {}
    doubts = []
    with closing(Lexicon(path)) as lexicon:
        for written, sense, (file, line, _) in lines:
            built_in = [known for known in lexicon.senses(written) if known.associations]
            # In an edited copy of a packaged file, the lines left as they were stay with their word.
            entry = Reader(lexicon, keeps_spelling=sense in built_in).read(written).entry
            is_plural = entry.word in (f"{entry.lemma}s", f"{entry.lemma}x")
            has_own_sense = any(known.associations for known in lexicon.senses(entry.word))  # Vacances.
            added.setdefault(entry.lemma if is_plural and not has_own_sense else entry.word, []).append(sense)
            if not entry.family:
                cause = gettext("'{written}' is not in the lexicon. Check its spelling.", written=written)
                doubts.append(Problem(file, line, cause))
            elif built_in and entry.word != written:
                cause = gettext(
                    "'{written}' is read as '{word}'. To define '{written}', write « {written} ».",
                    written=written,
                    word=entry.word,
                )
                doubts.append(Problem(file, line, cause))
        # Portes points to porter, which no longer holds once the project defines porte.
        senses = {f"{word}s": _without_references(lexicon.senses(f"{word}s")) for word in added}
        for word, own in added.items():
            senses[word] = own + [s for s in _without_references(lexicon.senses(word)) if not s.associations]
    replace_senses(path, senses)
    return doubts


def _without_references(senses: list[Sense]) -> list[Sense]:
    return [sense for sense in senses if not sense.is_reference]
