"""Keeping and dropping a theme's words one by one. The rest of its file stays as it was written."""

from collections.abc import Sequence

from concombre.answers.answer_files import answers_path, answers_source, is_mark, read_listing, without_words
from concombre.answers.draft_files import remember_as_proposed
from concombre.design.themes import Theme
from concombre.readers.lists import read_items
from concombre.readers.text import read_text
from concombre.referee.engine import Referee
from concombre.system.atomic import rewrite_text
from concombre.system.project import Project


def keep_words(project: Project, theme: Theme, words: Sequence[str]) -> None:
    """Put words last among those kept. With none, a theme that used the library's list just gets its copy."""
    source = answers_source(project, theme)
    lines, had = _lines(project, theme), {item.text for item in read_listing(source).kept}
    marks = (item.line - 1 for item in read_items(source) if is_mark(item))
    end = next(marks, len(lines)) if lines else 0
    new = [word for word in dict.fromkeys(words) if word not in had]
    _save(project, theme, [*lines[:end], *new, *without_words(lines[end:], words)])


def drop_words(project: Project, theme: Theme, words: Sequence[str], referee: Referee) -> None:
    """Take words out however they are spelt there, and never propose them again."""
    kept, drafted = read_listing(answers_source(project, theme))
    entries = {item.text: referee.entry(item.text) for item in kept + drafted}
    dropped = []
    for word in words:
        spellings = [text for text, entry in entries.items() if word in (text, entry.word)]
        # A vocabulary shows an answer in its own form, which may be the plural of the one in the file.
        alike = (text for text, entry in entries.items() if entry.word.rstrip("sx") == word.rstrip("sx"))
        dropped += spellings or [text for text in alike if entries[text].lemma == referee.entry(word).lemma]
    _save(project, theme, without_words(_lines(project, theme), dropped))
    remember_as_proposed(project, theme, words)


def _lines(project: Project, theme: Theme) -> list[str]:
    source = answers_source(project, theme)
    text = read_text(source, to_rewrite=True) if source.exists() else ""
    return text.removesuffix("\n").split("\n") if text else []


def _save(project: Project, theme: Theme, lines: Sequence[str]) -> None:
    rewrite_text(answers_path(project, theme.id), "".join(f"{line}\n" for line in lines))
