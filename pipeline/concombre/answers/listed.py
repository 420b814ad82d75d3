"""Each theme's answers: `cards/answers/<id>.txt` for a drawing or shape, the lexicon for a letter."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from concombre.answers.answer_files import Listing, answers_source, kept_lists, read_listing
from concombre.answers.distinct_roots import distinct_roots
from concombre.answers.proposable_words import content_words, has_sure_count, is_familiar
from concombre.answers.vocabulary import Vocabulary, load_vocabulary
from concombre.design.themes import Theme
from concombre.french.spelling import initial
from concombre.readers.limits import MAX_WORD_LENGTH
from concombre.referee.engine import HouseRules, Referee
from concombre.referee.messages import VALID_STATUSES
from concombre.store.entry import UNFIT, Entry
from concombre.system.cache import MANY, cached
from concombre.system.errors import InputError, Problem
from concombre.system.project import Project
from concombre.system.translation import gettext, language, ngettext, translatable

_MOST_FAULTS_A_FILE = 200


class Doubt(Enum):
    """Why an answer does not count towards the proof."""

    TWO_COUNTS = translatable("its count depends on the speaker")
    SAME_ROOT = translatable("same root as another answer with its count")
    UNFAMILIAR = translatable("not a familiar word")
    OUTSIDE_VOCABULARY = translatable("not in the deck's vocabulary")
    DEBATABLE = translatable("the referee finds it debatable")
    RULED_OUT = translatable("banned by a house ruling")
    UNFIT = translatable("not fit for children")
    DRAFTED = translatable("still below the [draft] line")

    @property
    def reason(self) -> str:
        return gettext(self.value)


_OFFERED = (None, Doubt.TWO_COUNTS, Doubt.UNFAMILIAR)


class Answer(NamedTuple):
    entry: Entry
    doubt: Doubt | None = None
    is_filler: bool = False
    """It is not on the class's list, but one of the children's words that complete it."""

    @property
    def word(self) -> str:
        return self.entry.word

    @property
    def syllables(self) -> int:
        return self.entry.syllables or 0

    @property
    def counts(self) -> bool:
        return self.doubt is None

    @property
    def is_offered(self) -> bool:
        """Kept by the designer, valid and fit for children, whether or not it counts."""
        return self.doubt in _OFFERED


Answers = dict[str, list[Answer]]
"""By theme id, the likeliest first."""


def load_answers(project: Project, themes: Sequence[Theme], referee: Referee) -> Answers:
    """Every theme's answers. A theme may have no file; every misspelt or banned word is reported."""
    judged = judge_answers(project, themes, referee, load_vocabulary(project, referee))
    if problems := [problem for _, faults in judged.values() for problem in faults]:
        raise InputError(*problems)
    return {name: answers for name, (answers, _) in judged.items()}


def judge_answers(
    project: Project, themes: Sequence[Theme], referee: Referee, vocabulary: Vocabulary | None
) -> dict[str, tuple[list[Answer], list[Problem]]]:
    """By theme id, the answers that are sound, and the faults of the others."""
    has_letters = any(theme.kind == "letter" for theme in themes)
    by_initial = _by_initial(project, referee, vocabulary) if has_letters else {}
    judged = {}
    for theme in themes:
        try:
            answers, problems = _answers_and_faults(project, theme, referee)
        except InputError as error:
            answers, problems = [], list(error.problems)
        answers = within(vocabulary, answers) if vocabulary else answers
        if theme.kind == "letter":
            answers = _once_each([*answers, *by_initial.get(theme.label, [])])
        judged[theme.id] = answers, problems
    return judged


def known_answers(project: Project, theme: Theme, referee: Referee) -> list[Answer]:
    """The words of a theme's file, in its order, without those at fault, which must not stop a game."""
    return _answers_and_faults(project, theme, referee)[0]


def _answers_and_faults(
    project: Project, theme: Theme, referee: Referee
) -> tuple[list[Answer], list[Problem]]:
    letter = theme.label if theme.kind == "letter" else None
    listing = read_listing(answers_source(project, theme))
    inputs = listing, letter, referee.rulings, referee.house_rules, language()
    return cached(
        "answers", (referee.lexicon.identity, inputs), lambda: _judge_listing(listing, letter, referee), MANY
    )


def _judge_listing(
    listing: Listing, letter: str | None, referee: Referee
) -> tuple[list[Answer], list[Problem]]:
    answers: list[Answer] = []
    problems: list[Problem] = []
    kept, drafted = listing
    for position, item in enumerate(kept + drafted):
        found = _judged(item.text, letter, referee)
        if isinstance(found, Answer):
            is_waiting = position >= len(kept) and found.is_offered
            answers.append(found._replace(doubt=Doubt.DRAFTED) if is_waiting else found)
        elif len(problems) < _MOST_FAULTS_A_FILE:
            problems.append(Problem(item.path, item.line, found))
        else:
            cause = gettext("too many faults: is this a list of French words?")
            problems.append(Problem(item.path, item.line, cause))
            break
    return _once_each(answers), problems


def within(vocabulary: Vocabulary, answers: Sequence[Answer]) -> list[Answer]:
    """The same answers, of which only the vocabulary's count or are offered. The list's own come first."""

    def limited(answer: Answer) -> Answer:
        if not answer.is_offered:
            return answer
        entry = vocabulary.find(answer.entry)
        return _word_of(vocabulary, entry) if entry else answer._replace(doubt=Doubt.OUTSIDE_VOCABULARY)

    return _listed_first(_once_each(map(limited, answers)))


def _listed_first(answers: Iterable[Answer]) -> list[Answer]:
    return sorted(answers, key=lambda answer: answer.is_filler)


def _word_of(vocabulary: Vocabulary, entry: Entry) -> Answer:
    return known_word(entry)._replace(is_filler=entry.word not in vocabulary.listed)


def known_word(entry: Entry) -> Answer:
    """A word of the deck's vocabulary, which its players know however rare it is."""
    doubt = _doubt(entry)
    return Answer(entry, None if doubt is Doubt.UNFAMILIAR else doubt)


def with_final_e(answers: Sequence[Answer], house_rules: HouseRules) -> list[Answer]:
    """Under that house rule, a word also answers at the count that sounds its final e: ba/na/ne."""
    sounded = (
        Answer(answer.entry._replace(syllables=reading.syllables, split=reading.split))
        for answer in answers
        if house_rules.final_e and answer.counts
        for reading in answer.entry.final_e_readings
    )
    return [*answers, *sounded]


def _once_each(answers: Iterable[Answer]) -> list[Answer]:
    first: dict[str, Answer] = {}
    for answer in answers:
        first.setdefault(answer.word, answer)
    return list(first.values())


def _judged(text: str, letter: str | None, referee: Referee) -> Answer | str:
    """The answer, or what is wrong with it."""
    if len(text) > MAX_WORD_LENGTH:
        return gettext(
            "'{text}…' is longer than {limit} characters. Part the words with commas.",
            text=text[:30],
            limit=MAX_WORD_LENGTH,
        )
    entry = referee.entry(text)
    if entry.status in VALID_STATUSES and not letter:
        return Answer(entry, _doubt(entry))
    verdict = referee.check(text, letter=letter)
    codes = [reason.code for reason in verdict.reasons]
    if verdict.verdict != "invalid":
        return Answer(entry, Doubt.DEBATABLE if verdict.verdict == "debatable" else _doubt(entry))
    if "house_rule" in codes:  # A table's ruling must not stop the deck from building.
        return Answer(entry, Doubt.RULED_OUT)
    advice = gettext(_ADVICE.get(codes[0], translatable("Delete it.")))
    if likely := verdict.suggestions[:2]:
        advice = ngettext(
            "Did you mean {first!r}?",
            "Did you mean {first!r} or {last!r}?",
            len(likely),
            first=likely[0],
            last=likely[-1],
        )
    fault = gettext(_FAULTS.get(codes[0], translatable("is not allowed")))
    return gettext("'{text}' {fault}. {advice}", text=text, fault=fault, advice=advice)


_FAULTS = {
    "acronym": translatable("is banned as an acronym"),
    "onomatopoeia": translatable("is banned as an onomatopoeia"),
    "proper_noun": translatable("is banned as a proper noun"),
    "trademark": translatable("is banned as a trademark"),
    "foreign": translatable("is banned as a foreign word"),
    "unknown": translatable("is not in the dictionaries"),
    "several_words": translatable("is several words"),
    "letter": translatable("does not start with the theme's letter"),
}
_ADVICE = {
    "unknown": translatable("Mend it, or add it to a list under raw/words/."),
    "several_words": translatable("Part them with commas."),
}


def _doubt(entry: Entry) -> Doubt | None:
    if UNFIT in entry.flags:
        return Doubt.UNFIT
    if not has_sure_count(entry):
        return Doubt.TWO_COUNTS
    return None if is_familiar(entry) else Doubt.UNFAMILIAR


def letter_answers(project: Project, referee: Referee) -> dict[str, list[Answer]]:
    """Familiar words, or the vocabulary's, by their initial."""
    return _by_initial(project, referee, load_vocabulary(project, referee))


def _by_initial(project: Project, referee: Referee, vocabulary: Vocabulary | None) -> dict[str, list[Answer]]:
    """The words of the designer's lists come first, being easy to picture."""
    if vocabulary:
        entries = sorted(vocabulary.entries.values(), key=lambda entry: (-entry.frequency, entry.word))
        answers = [_word_of(vocabulary, entry) for entry in entries]
    else:
        answers = [Answer(entry, _doubt(entry)) for entry in content_words(referee)]
    listed = Counter(word for words in kept_lists(project) for word in words)
    by_initial = defaultdict(list)
    for answer in _listed_first(sorted(answers, key=lambda answer: -min(listed.get(answer.word, 0), 2))):
        by_initial[initial(answer.word)].append(answer)
    return by_initial


def best_answers(answers: Sequence[Answer], syllables: int, limit: int) -> list[Answer]:
    """Valid answers fit for children: those that count come first, and a word before its relatives."""
    fitting = [answer for answer in answers if answer.syllables == syllables and answer.is_offered]
    # Relatives are few, so a long list need not be searched to its end.
    fitting = sorted(fitting, key=lambda answer: _OFFERED.index(answer.doubt))[: limit * 3]
    apart = set(distinct_roots([answer.entry for answer in fitting if answer.counts]))
    order = sorted(range(len(fitting)), key=lambda position: position not in apart)
    return [fitting[position] for position in order[:limit]]
