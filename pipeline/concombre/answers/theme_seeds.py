"""What a theme is about: the words of its label, the sense in which they are meant, and what they bring."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from concombre.answers.distinct_roots import clash
from concombre.answers.phrase_seeds import phrase_seeds
from concombre.answers.proposable_words import function_words
from concombre.answers.weighted_words import Bag, scaled
from concombre.answers.word_associations import WORD, WordAssociations
from concombre.referee.engine import Referee
from concombre.store.entry import FULL_WEIGHT, Sense

_LABEL, _SEED = 3.0, 1.5
"""The weights of the label and of a `--seed` word. The label's first association weighs 1."""
_ENOUGH_ANSWERS = 30
"""Past this many answers their total weight stays the same, so that they do not drown the label."""
_LEAST_LIKENESS, _CLEAR_LEAD = 0.02, 1.5
"""Clues decide for a sense if they are this close to it, and this many times closer than to the next."""
_RELATED = 0.25
"""Two senses as close as this may lend each other words."""
_DEFINED, _PART, _NEIGHBOUR = 0.6, 0.8, 0.8
"""For a word with no sense of our own: the words of its definition, of its parts and of its neighbours."""
_DICTIONARY_SENSES, _NEIGHBOURS, _MOST_NEIGHBOURS = 2, 3, 100
_MOST_WORDS = 6
_PLAIN_LINK = 0.8 * FULL_WEIGHT


class ThemeSeeds(NamedTuple):
    named: list[str]
    """The label, or the words of one that is a phrase."""
    words: Bag
    senses: Sequence[Sense] = ()
    """Those of a label that has several."""
    sense: int = 0
    """The place of the one that is followed."""
    is_decided: bool = True
    """False if it is followed only for being the likeliest."""
    strays: frozenset[str] = frozenset()
    """The words that go with another sense of the label, or with only one part of a phrase."""
    is_from_art: bool = False
    """Whether the art's name stands in for a label that is unknown."""


class SeedFinder:
    def __init__(self, associations: WordAssociations, referee: Referee) -> None:
        self._associations, self._referee = associations, referee

    def find(
        self,
        label: str,
        hints: Sequence[str] = (),
        answers: Sequence[str] = (),
        clues: Iterable[Sequence[str]] = (),
        sense: int | None = None,
    ) -> ThemeSeeds:
        """Unless `sense` is given, the first of the `clues` that tells the senses apart chooses one."""
        named = self.named(label)
        given = Counter(dict.fromkeys(answers, min(1.0, _ENOUGH_ANSWERS / max(len(answers), 1))))
        given.update(dict.fromkeys(hints, _SEED))
        if named[1:]:
            lemma = self._phrase(label)
            found = phrase_seeds(self._associations, lemma, named, self._definitions(lemma), given, hints)
            return ThemeSeeds(named, found.words, strays=found.strays)
        senses = self._associations.senses.get(named[0], []) if named else []
        if not senses[1:]:
            sense = 0
        elif sense is None:
            meant = (self._sense_meant(named[0], words) for words in clues if words)
            sense = next((at for at in meant if at is not None), None)
        if senses:
            words = Counter(self._associations.bag(named[0], senses[sense or 0]) | {named[0]: _LABEL})
        else:
            words = self._pieced_together(label, named, [*hints, *answers])
        words.update(given)
        if not senses[1:]:
            return ThemeSeeds(named, words)
        strays = self._of_other_senses(named[0], sense or 0).difference(words)
        return ThemeSeeds(named, words, senses, sense or 0, sense is not None, strays)

    def sense_among(self, theme_seeds: ThemeSeeds, words: Sequence[str]) -> int | None:
        """Which of its label's senses a list of words is about, if that is clear."""
        return self._sense_meant(theme_seeds.named[0], words) if theme_seeds.senses else None

    def has_senses(self, text: str) -> bool:
        named = self.named(text)
        return len(named) == 1 and named[0] in self._associations.senses

    def named(self, text: str) -> list[str]:
        """The text if it has senses as a whole, or else its words; each in the form that has senses."""
        for whole in (text.lower(), _from_first_content_word(text)):
            if (headword := self._headword(whole)) in self._associations.senses:
                return [headword]
        words = WORD.findall(text.lower())
        heads = (self._headword(word) for word in words if word not in function_words())
        return list(dict.fromkeys(heads))[:_MOST_WORDS]

    def _phrase(self, label: str) -> str:
        """The phrase as the dictionary has it: « salle d'attente » for « Dans la salle d’attente »."""
        forms = [self._referee.entry(text).lemma for text in (label.lower(), _from_first_content_word(label))]
        return next(filter(self._referee.lexicon.senses, forms), forms[-1])

    def _of_other_senses(self, word: str, sense: int) -> frozenset[str]:
        """The words of its unrelated senses: clavier, for the souris that eats cheese."""
        bags = [bag | {word: 0} for bag in self._associations.bags_of(word)]
        likeness = self._associations.likeness(bags, bags[sense])
        return frozenset().union(*(bag for bag, like in zip(bags, likeness, strict=True) if like < _RELATED))

    def _sense_meant(self, word: str, clues: Sequence[str]) -> int | None:
        """The place of the word's sense that the clues point to, if they point to one."""
        bags = [bag | {word: 0} for bag in self._associations.bags_of(word)]
        likeness = self._associations.likeness(bags, dict.fromkeys(clues, 1.0) | {word: 0})
        best, second, *_ = sorted([*likeness, 0], reverse=True)
        return likeness.index(best) if best >= max(_LEAST_LIKENESS, _CLEAR_LEAD * second) else None

    def _headword(self, text: str) -> str:
        """Lunettes has senses of its own, and crabes has those of crabe."""
        entry = self._referee.entry(text)
        forms = (text, entry.word, entry.lemma, text.removesuffix("s"))
        known = (
            form
            for words in (self._associations.senses, self._associations.columns)
            for form in forms
            if form in words
        )
        return next(known, entry.lemma)

    def _pieced_together(self, label: str, named: Sequence[str], clues: Sequence[str]) -> Counter[str]:
        """For a word with no sense of our own: from the dictionary, and from our other senses."""
        associations = self._associations
        definitions = self._definitions(self._referee.entry(label.lower()).lemma)
        words = Counter({word: weight for bag in definitions for word, weight in bag.items()})
        if not named:
            return words
        words.update({named[0]: _LABEL})
        mentions = islice(associations.mentions(label, named), _MOST_NEIGHBOURS)
        neighbours = [associations.bag(headword, sense) for headword, sense, _ in mentions]
        context, parts = [*words, *clues], self._parts(named[0])
        for part in parts:
            sense = associations.bags_of(part)[self._sense_meant(part, [*context, *parts]) or 0]
            words.update(scaled(sense, _PART / (2 if neighbours else 1) / len(parts)))
        closest = associations.closest(neighbours, words + Counter(clues), _NEIGHBOURS)
        for neighbour, _ in closest:
            words.update(scaled(neighbour, _NEIGHBOUR / len(closest) ** 0.5))
        return words

    def _definitions(self, lemma: str) -> list[Bag]:
        """The words of its dictionary senses. One with no sense of our own is too vague to say much."""
        known, words_of = self._associations.senses, self._associations.words_of
        return [
            {word: _DEFINED if word in known else _DEFINED / 3 for word in words_of(sense.text)}
            for sense in self._referee.lexicon.senses(lemma)[:_DICTIONARY_SENSES]
        ]

    def _parts(self, word: str) -> list[str]:
        """The closest relatives that have senses: apiculteur for apiculture, casque for casque-micro."""
        entry, senses = self._referee.entry(word), self._associations.senses
        parents = [link.parent for link in self._referee.lexicon.links(word) if link.weight >= _PLAIN_LINK]
        alike = (other for other in senses if other.startswith(word[: max(5, len(word) - 4)]))
        kin = (other for other in alike if clash(entry, self._referee.entry(other), firmly=True))
        return [part for part in dict.fromkeys([*parents, *word.split("-"), *kin]) if part in senses][:2]


def _from_first_content_word(label: str) -> str:
    """
    >>> _from_first_content_word("Dans l’arbre de Noël")
    'arbre de noël'
    """
    text = label.lower()
    starts = (word.start() for word in WORD.finditer(text) if word[0] not in function_words())
    return text[next(starts, 0) :]
