"""Next week's words, added to a deck that was made from a word list."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from concombre.answers.answer_edits import keep_words
from concombre.answers.listed import load_answers
from concombre.answers.sound_groups import named_sound
from concombre.answers.vocabulary import Vocabulary, load_vocabulary
from concombre.deck.inputs import load_design
from concombre.deck.theme_edits import save_theme_rows, theme_cells
from concombre.design.themes import Theme, read_themes, slug, themes_path
from concombre.design.vocabulary import vocabulary_path
from concombre.french.spelling import initial
from concombre.proof.audit import Proof, prove
from concombre.proof.list_plan import (
    FEWEST_WORDS_OF_A_LETTER,
    VOCABULARY_FILE,
    SortedWords,
    group_key,
    group_themes,
    letter_theme,
    with_childrens_words,
)
from concombre.readers.text import read_text
from concombre.referee.engine import Referee
from concombre.store.entry import Entry
from concombre.system.atomic import rewrite_text
from concombre.system.errors import ConcombreError
from concombre.system.project import Project
from concombre.system.translation import gettext


class Additions(NamedTuple):
    words: list[str]
    """Those that the vocabulary lacked."""
    themes: list[Theme]
    """Those that join the cards."""
    waiting: list[Proof]
    """Groups that are still too thin, and have 0 copies."""
    unplayed: list[str]
    """Words that neither a group nor a letter of the deck calls for."""
    spare_letters: list[Theme]
    """Letters that would call for some of them, and were not asked for."""


def own_vocabulary(project: Project) -> Path:
    """The list that `init --words` wrote. Any other may be in a layout to which no line can be added."""
    path, own = vocabulary_path(project), project.cards / VOCABULARY_FILE
    if path is None or path.resolve() != own.resolve():
        cause = gettext(
            "This deck was not made by `concombre init --words`: its vocabulary is not {own}. "
            "Add words to its own list, or to its themes' files under cards/answers/.",
            own=own,
        )
        raise ConcombreError(cause)
    return own


def has_own_vocabulary(project: Project) -> bool:
    with suppress(ConcombreError):
        return bool(own_vocabulary(project))
    return False


def extend_vocabulary(path: Path, vocabulary: Vocabulary, entries: Sequence[Entry]) -> None:
    """Add the words that would otherwise not count."""
    _append(path, [entry.word for entry in entries if not vocabulary.find(entry)])


def _append(path: Path, words: Sequence[str]) -> None:
    if words:
        lines = read_text(path, to_rewrite=True).splitlines()
        rewrite_text(path, "".join(f"{line}\n" for line in (*lines, *words)))


def add_words(
    project: Project, vocabulary_file: Path, listed: SortedWords, referee: Referee, with_letters: bool
) -> Additions:
    """Running it again adds nothing, so an interrupted run is finished by the next."""
    design = load_design(project, referee)  # A project at fault is left as it is.
    vocabulary = load_vocabulary(project, referee)
    assert vocabulary
    new_words = [word for word in listed.words if word not in vocabulary.listed]
    _append(vocabulary_file, new_words)
    rows, _ = read_themes(themes_path(project), with_retired=True)
    groups = _fill_groups(project, rows, listed, referee)

    def proved(themes: Sequence[Theme]) -> list[Proof]:
        answers = load_answers(project, themes, referee)
        return [prove(theme, answers[theme.id], design.settings) for theme in themes]

    proofs = proved([theme for theme in groups.values() if theme.line is None or theme.copies == 0])
    waiting = [proof for proof in proofs if proof.shortfalls]
    joining = [proof.theme for proof in proofs if not proof.shortfalls]
    # A new letter changes cards, so it is only for words that no other theme calls for, and on request.
    playing = {theme.id for theme in design.themes + joining}
    grouped = {
        word for label, theme in groups.items() if theme.id in playing for word in listed.groups[label]
    }
    loose = [word for word in listed.words if word not in grouped]
    letters = {theme.label for theme in rows if theme.kind == "letter"}
    initials = Counter(map(initial, [*vocabulary.listed, *new_words]))
    wanted = (letter for letter in set(map(initial, loose)) - letters if letter.isalpha())
    missing = sorted(letter for letter in wanted if initials[letter] >= FEWEST_WORDS_OF_A_LETTER)
    useful = [proof.theme for proof in proved(list(map(letter_theme, missing))) if not proof.shortfalls]
    joining += useful if with_letters else []
    # A new theme gets a copy for each fruit. As many as the others have would mean reprinting most cards.
    copies = {theme: len(design.settings.categories) for theme in joining}
    _save_rows(project, copies | {proof.theme: 0 for proof in waiting if proof.theme.line is None})
    called = {theme.label for theme in design.themes + joining if theme.kind == "letter"}
    unplayed = [word for word in loose if initial(word) not in called]
    return Additions(new_words, joining, waiting, unplayed, [] if with_letters else useful)


def _fill_groups(
    project: Project, rows: Sequence[Theme], listed: SortedWords, referee: Referee
) -> dict[str, Theme]:
    """Write each group's words in its theme's answers, and give each group's theme, old or new."""
    vocabulary = load_vocabulary(project, referee)
    assert vocabulary
    by_label = {group_key(theme.label): theme for theme in rows if theme.kind != "letter"}
    # A renamed theme keeps its id. Sounds are not matched by id: [é] and [è] both give `e`.
    by_id = {theme.id: theme for theme in rows if theme.kind != "letter" and not named_sound(theme.label)}
    found = {label: by_label.get(group_key(label)) or by_id.get(slug(label)) for label in listed.groups}
    new = group_themes([label for label, theme in found.items() if not theme], rows)
    groups = {label: theme or next(new) for label, theme in found.items()}
    for label, theme in groups.items():
        answers = list(listed.groups[label].values())
        if theme.line is None:
            answers = with_childrens_words(theme, answers, vocabulary, referee)
        keep_words(project, theme, [answer.word for answer in answers])
    return groups


def _save_rows(project: Project, copies: Mapping[Theme, int]) -> None:
    if copies:
        save_theme_rows(
            project,
            {
                theme.id: (theme_cells(theme) if theme.line is None else {}) | {"copies": str(count)}
                for theme, count in copies.items()
            },
        )
