"""The deck's themes, as the page holds them. `web/scripts/themes.js` reads them on first use."""

import json
from dataclasses import replace
from string import ascii_uppercase

from concombre.answers.fit import Topics
from concombre.answers.listed import Answer, best_answers, known_answers, letter_answers, within
from concombre.answers.vocabulary import load_vocabulary
from concombre.art.fitting import fitted
from concombre.deck.inputs import Design
from concombre.design.themes import Theme
from concombre.french.spelling import fold, normalise
from concombre.page.packing.blocks import block
from concombre.press.edition import Edition
from concombre.referee.engine import Referee
from concombre.system.project import Project

_IDEAS_FOR_A_COUNT = 24
"""Enough for some to be left once a table has had its say."""
_COUNTS = range(1, 8)
"""As far as a sequence goes with eight players."""


def theme_blocks(design: Design, edition: Edition, referee: Referee, project: Project) -> str:
    """The themes in alphabetical order, with pictures and ideas; their topics; ideas for other letters."""
    topics = Topics(referee, project)

    def described(theme: Theme) -> dict[str, object]:
        return {
            "id": theme.id,
            "kind": theme.kind,
            "label": theme.label,
            "picture": fitted(edition.art(theme.art)).uri if theme.art else None,
            "answers": _ideas(design.answers.get(theme.id, [])),
        }

    def topic(theme: Theme) -> dict[str, object]:
        _, letter, listed, members, strengths, cues = topics.of(theme, design.answers.get(theme.id, []))
        return {
            "letter": letter,
            "listed": sorted(listed),
            "members": sorted(members),
            "strengths": strengths,
            "cues": cues,
        }

    themes = sorted(design.themes, key=lambda theme: fold(normalise(theme.label)))
    dealt = {theme.label for theme in themes if theme.kind == "letter"}
    by_initial = letter_answers(project, referee)
    letters = {
        letter: _ideas(by_initial.get(letter, [])) for letter in ascii_uppercase if letter not in dealt
    }
    return (
        _json_block("themes", list(map(described, themes)))
        + _json_block("topics", {theme.id: topic(theme) for theme in themes})
        + _json_block("letters", letters)
    )


def _ideas(answers: list[Answer]) -> list[tuple[str, int]]:
    best = (answer for count in _COUNTS for answer in best_answers(answers, count, _IDEAS_FOR_A_COUNT))
    ideas: dict[tuple[str, int], str] = {}
    for answer in best:  # One spelling is enough: yo-yo, and not yoyo too.
        ideas.setdefault((fold(answer.word), answer.syllables), answer.word)
    return [(word, syllables) for (_, syllables), word in ideas.items()]


def _json_block(name: str, value: object) -> str:
    return block(name, json.dumps(value, ensure_ascii=False, separators=(",", ":")))


def with_known_answers(design: Design, project: Project, referee: Referee) -> Design:
    """The design with those of its answers that a lexicon accepts, which may be few if it is a small one."""
    by_initial, vocabulary = letter_answers(project, referee), load_vocabulary(project, referee)

    def known(theme: Theme) -> list[Answer]:
        if theme.kind == "letter":
            return by_initial.get(theme.label, [])
        answers = known_answers(project, theme, referee)
        return within(vocabulary, answers) if vocabulary else answers

    return replace(design, answers={theme.id: known(theme) for theme in design.themes})
