"""The deck that a word list can prove: its themes, its backs and its size of table."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from concombre.answers.listed import Answer, known_word, within
from concombre.answers.sound_groups import named_sound, spelt_for_school, with_same_sound
from concombre.answers.vocabulary import Vocabulary, childrens_words, listed_entry
from concombre.art.lettering import DISPLAY, missing_glyphs
from concombre.deck.starters import FOR_YOUNG_READERS, Starter
from concombre.design.categories import FRUITS
from concombre.design.settings import MAX_THEMES_PER_FRONT, SEQUENCE, Settings
from concombre.design.themes import Theme, free_id, slug
from concombre.french.spelling import initial
from concombre.library.catalogue import find_theme, library_answers
from concombre.library.labels import label_key
from concombre.library.subjects import find_collection
from concombre.proof.audit import Proof, minimums, prove
from concombre.readers.list_layouts import Found
from concombre.readers.lists import read_items
from concombre.referee.engine import Referee
from concombre.referee.messages import VALID_STATUSES
from concombre.store.entry import UNFIT
from concombre.system.errors import InputError, Problem
from concombre.system.translation import gettext

VOCABULARY_FILE = "vocabulary.txt"
NUMBERS = (1, 2, 3, 4)
LARGEST_TABLE = 8
_FEWEST_THEMES = 2
FEWEST_WORDS_OF_A_LETTER = 3
"""With fewer, a completed letter would hardly be about the list."""
LENGTHS_ON_THE_BACKS = 3
_AN_INITIAL = re.compile(r"(?:(?:la )?lettre )?.?", re.IGNORECASE)
"""Words filed under their initial make no group."""
_LONGEST_LABEL = 60
_MOST_GROUPS = 200
_MOST_ANSWERS_A_GROUP = 2000


class SortedWords(NamedTuple):
    """The playable words of a list, by the label of their group and by their initial."""

    groups: dict[str, dict[str, Answer]]
    letters: dict[str, dict[str, Answer]]
    refused: list[Found]

    @property
    def words(self) -> list[str]:
        return [word for letter in sorted(self.letters) for word in sorted(self.letters[letter])]


class Plan(NamedTuple):
    settings: Settings
    kept: list[Proof]
    left_out: list[Proof]
    """The groups that are too thin for these settings."""
    answers: Mapping[str, list[Answer]]
    """By theme id."""
    listed: SortedWords


def sort_words(entries: Sequence[Found], path: Path, referee: Referee) -> SortedWords:
    groups: dict[str, dict[str, Answer]] = defaultdict(dict)
    letters: dict[str, dict[str, Answer]] = defaultdict(dict)
    labels: dict[str, str] = {}
    refused: dict[str, Found] = {}
    for line, word, group_name in entries:
        entry = listed_entry(word, referee)
        if entry.status not in VALID_STATUSES or UNFIT in entry.flags or not entry.syllables:
            refused.setdefault(word, (line, word, group_name))
            continue
        letters[initial(entry.word)][entry.word] = answer = known_word(entry)
        if not _AN_INITIAL.fullmatch(label := _label(group_name)):
            group = groups[labels.setdefault(group_key(label), label)]
            if len(group) < _MOST_ANSWERS_A_GROUP:
                group[entry.word] = answer
    if len(groups) > _MOST_GROUPS:
        cause = gettext("more than the limit of {limit} groups.", limit=_MOST_GROUPS)
        raise InputError(Problem(path, None, cause))
    return SortedWords(groups, letters, list(refused.values()))


def plan_deck(listed: SortedWords, path: Path, referee: Referee, is_strict: bool) -> Plan:
    """Unless it `is_strict`, children's words complete the themes on which the list has too few."""
    alphabet = [letter_theme(letter) for letter in sorted(listed.letters) if letter.isalpha()]
    themes = [*group_themes(list(listed.groups), alphabet), *alphabet]
    own = [answer.entry for words in listed.letters.values() for answer in words.values()]
    vocabulary = Vocabulary(own, () if is_strict else childrens_words(referee))
    answers = {theme.id: _answers(theme, listed, vocabulary, referee) for theme in themes}
    proofs = [prove(theme, answers[theme.id], Settings()) for theme in themes]
    lengths = [number for number in NUMBERS if any(entry.syllables == number for entry in own)]
    settings = max(_tables(lengths), key=lambda settings: _worth(settings, proofs, is_strict))
    kept = [proof for proof in proofs if not lacks(proof, settings)]
    if len(kept) < _FEWEST_THEMES:
        cause = gettext(
            "its {count} playable words are too few for a deck. The smallest needs two themes: groups (in a "
            "column 'theme') with 2 words of the same count of syllables, or initials with 3.",
            count=len(own),
        )
        raise InputError(Problem(path, None, cause))
    with_sequence = replace(settings, backs=(*settings.backs, SEQUENCE))
    if settings.players > 2 and not any(
        prove(p.theme, [a for a in answers[p.theme.id] if not a.is_filler], with_sequence).shortfalls
        for p in kept
    ):
        settings = with_sequence
    left_out = [proof for proof in proofs if proof not in kept and proof.theme.kind != "letter"]
    settings = replace(settings, complete_vocabulary=not is_strict)
    return Plan(settings, kept, left_out, answers, listed)


def group_key(label: str) -> str:
    """The same for two ways to write a group's name. Between sounds, an accent matters: [é] is not [è]."""
    return label.lower() if named_sound(label) else label_key(label)


def letter_theme(letter: str) -> Theme:
    return Theme(slug(f"lettre {letter}"), "letter", letter)


def _answers(theme: Theme, listed: SortedWords, vocabulary: Vocabulary, referee: Referee) -> list[Answer]:
    if theme.kind != "letter":
        return with_childrens_words(theme, list(listed.groups[theme.label].values()), vocabulary, referee)
    own = list(listed.letters[theme.label].values())
    if len(own) < FEWEST_WORDS_OF_A_LETTER:
        return own
    others = (Answer(entry) for word, entry in vocabulary.entries.items() if initial(word) == theme.label)
    return within(vocabulary, [*own, *others])


def with_childrens_words(
    theme: Theme, own: list[Answer], vocabulary: Vocabulary, referee: Referee
) -> list[Answer]:
    """A group's own words, then the children's words that have its sound, or that the library has on it."""
    if sound := named_sound(theme.label):
        entries = with_same_sound(sound, [a.entry for a in own], vocabulary.entries.values(), referee.lexicon)
    else:
        entries = list(map(referee.entry, library_words(theme.label)))
    others = within(vocabulary, list(map(Answer, entries)))
    return own + [answer for answer in others if answer.is_filler and answer.counts]


def library_words(label: str) -> list[str]:
    """The words of the library's theme, and of its collection, of that name."""
    words = []
    if (known := find_theme(label)) and (path := library_answers(known.id)).exists():
        words += [item.text for item in read_items(path)]
    if collection := find_collection(label):
        words += [member.label for member in collection.themes if member.label.isalpha()]
    return words


def lacks(proof: Proof, settings: Settings) -> dict[int, int]:
    """How many more words, firmly valid together, a theme needs at each count."""
    needed = minimums(proof.theme.kind, settings)
    missing = {count: least - len(proof.firm_words[count]) for count, least in needed.items()}
    return {count: short for count, short in missing.items() if short > 0}


def _tables(lengths: Sequence[int]) -> Iterator[Settings]:
    for players in range(LARGEST_TABLE, 1, -1):
        for size in range(1, len(NUMBERS) + 1):
            for numbers in combinations(lengths or NUMBERS, size):
                yield Settings(players=players, backs=tuple((number,) for number in numbers))


def _worth(settings: Settings, proofs: Sequence[Proof], is_strict: bool) -> tuple[int, int, float]:
    """Three ranks: whether there are enough themes, the lengths on the backs, and a score.

    In the score the list's groups weigh most, then varied backs, players and themes. A strict deck fills its
    fronts and leaves the lengths to the score. A completed one accepts narrower fronts to have three lengths.
    """
    kept = [proof.theme for proof in proofs if not lacks(proof, settings)]
    groups = sum(theme.kind != "letter" for theme in kept)
    share = (groups + 1) / (sum(proof.theme.kind != "letter" for proof in proofs) + 1)
    worth = share**6 * len(settings.backs) ** 1.5 * (settings.players - 1.5) * len(kept)
    if is_strict:
        return min(len(kept), MAX_THEMES_PER_FRONT), 0, worth
    return min(len(kept), _FEWEST_THEMES), min(len(settings.backs), LENGTHS_ON_THE_BACKS), worth


def _label(group: str) -> str:
    printable = (
        character
        for character in spelt_for_school(group[:_LONGEST_LABEL])
        if not missing_glyphs(character, DISPLAY)
    )
    return " ".join("".join(printable).replace("'", "’").split())


def group_themes(labels: Sequence[str], others: Sequence[Theme]) -> Iterator[Theme]:
    """A theme for each label, with an id and a picture that no other has."""
    taken_ids, pictures = {theme.id for theme in others}, {theme.art for theme in others}
    for label in labels:
        taken_ids.add(name := free_id(slug(label), taken_ids))
        if not named_sound(label) and (known := find_theme(label)) and known.art not in pictures:
            pictures.add(known.art)
            yield Theme(name, "shape" if known.is_shape else "drawing", label, known.art)
        else:
            yield Theme(name, "text", label)


def planned_starter(plan: Plan) -> Starter:
    """A group that is left out keeps its answers and a retired row, to be brought back once it has more."""
    themes = [proof.theme for proof in plan.kept]
    retired = [proof.theme._replace(copies=0) for proof in plan.left_out]
    letters = sum(theme.kind == "letter" for theme in themes)
    # Few themes make narrower fronts, with one fruit more than a front shows.
    width = max(2, min(len(themes) // 2 + 1, MAX_THEMES_PER_FRONT))
    share = letters / len(themes)
    settings = {
        "cards": {2: 18, 3: 16}.get(width, 25 * max(1, len(themes) // 22)),
        "fruits": [fruit.id for fruit in FRUITS[: width + 1]],
        "themes_per_front": width,
        "backs": ["sequence" if back == SEQUENCE else back[0] for back in plan.settings.backs],
        "letter_share": round(min(share, 1 / width) if len(themes) - letters >= 2 * width else share, 2),
        "players": plan.settings.players,
        "vocabulary": f"cards/{VOCABULARY_FILE}",
        "complete_vocabulary": plan.settings.complete_vocabulary,
        **FOR_YOUNG_READERS,
    }
    files = {
        f"answers/{theme.id}.txt": _lines([answer.word for answer in plan.answers[theme.id]])
        for theme in themes + retired
        if theme.kind != "letter"
    }
    heading = "# The words of the class. `concombre add FILE` adds those of another list."
    files[VOCABULARY_FILE] = _lines([heading, "word", *plan.listed.words])
    return Starter(themes + retired, settings, files)


def _lines(lines: Sequence[str]) -> str:
    return "".join(f"{line}\n" for line in lines)
