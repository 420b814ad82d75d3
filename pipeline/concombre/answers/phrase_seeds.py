"""What a label of several words is about. A pièce montée is a cake, whatever pièce and montée mean alone."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from concombre.answers.weighted_words import Bag, scaled
from concombre.answers.word_associations import WordAssociations

_MENTION_WEIGHT, _PART_SENSE_WEIGHT, _SEED_SENSE_WEIGHT = 0.8, 1.2, 0.2
"""The weights of the senses that mention the phrase, of its parts' senses, and of a seed's sense."""
_PARTS_WEIGHT, _PARTS_WEIGHT_AS_CLUE = 2.0, 0.6
"""What the parts themselves weigh together: in the theme, and in choosing among the mentions."""
_MOST_MENTIONS = 5
_CLEAR_LEAD = 1.5
"""A later definition is followed if it is this many times closer than the first to what else is known."""
_FULL_LIKENESS = 0.4
"""A sense that is this close to the phrase counts in full. One that is further counts for less."""
_LEAST_SUPPORT = 0.015
"""A word of a part is a stray unless it has this share of the votes of what is close to the phrase."""


class PhraseSeeds(NamedTuple):
    words: Bag
    """Empty if there is no clue, and none of our senses mentions the phrase."""
    strays: frozenset[str] = frozenset()
    """The words that go with one of its parts only: abeille, for « lune de miel »."""


def phrase_seeds(
    associations: WordAssociations,
    phrase: str,
    parts: Sequence[str],
    definitions: Sequence[Bag],
    clues: Bag,
    hints: Sequence[str],
) -> PhraseSeeds:
    """`clues` are the answers kept and the `hints`, which are the words given with `--seed`."""
    # Bags are compared without the parts, or any sense of lune would be close to « lune de miel ».
    muted = dict.fromkeys(parts, 0.0)
    # A label's rarer word says more: père Noël is not about fathers.
    rarities = {part: associations.rarity(part) ** 2 for part in parts}
    shares = scaled(rarities, 1 / sum(rarities.values()))
    whole = _as_a_whole(associations, phrase, shares, [{**bag, **muted} for bag in definitions], clues)
    if not whole:
        return PhraseSeeds({})
    context = {**whole, **dict.fromkeys(parts, 1.0)}
    for hint in hints:
        sense, _ = _closest(associations, associations.bags_of(hint), context, {hint: 0})
        whole.update(scaled(sense, _SEED_SENSE_WEIGHT))

    words = whole + Counter(scaled(shares, _PARTS_WEIGHT))
    for part, share in shares.items():
        sense, likeness = _closest(associations, associations.bags_of(part), whole, muted)
        words.update(scaled(sense, _PART_SENSE_WEIGHT * share * min(1, likeness / _FULL_LIKENESS) ** 2))
    of_parts = {word for part in parts for bag in associations.bags_of(part) for word in bag}
    support = associations.support(parts, whole)
    strays = (word for word in of_parts if support[associations.columns[word]] < _LEAST_SUPPORT)
    return PhraseSeeds(words, frozenset(strays).difference(whole, parts))


def _as_a_whole(
    associations: WordAssociations, phrase: str, shares: Bag, definitions: Sequence[Bag], clues: Bag
) -> Counter[str]:
    """The clues, the phrase's own sense, its definition, and the closest of the senses that mention it."""
    muted = dict.fromkeys(shares, 0.0)
    words, mentions = Counter(clues), []
    for headword, sense, is_quoted in associations.mentions(phrase, [*shares]):
        bag = associations.bag(headword, sense) | muted
        if is_quoted and headword in shares:
            words.update(bag)  # Our senses explain a set phrase under one of its words.
        else:
            mentions.append(bag)
    if not (words or mentions):
        return words  # A definition alone is too abstract: it misses most of the obvious answers.
    if definitions:
        known = sum((Counter(scaled(bag, 1 / len(mentions))) for bag in mentions), words)
        likeness = associations.likeness(definitions, known)
        likeness[0] *= _CLEAR_LEAD
        words.update(definitions[likeness.index(max(likeness))])
    context = words + Counter(scaled(shares, _PARTS_WEIGHT_AS_CLUE))
    closest = associations.closest(mentions, context, _MOST_MENTIONS)
    for mention, closeness in closest:
        weight = _MENTION_WEIGHT * min(1, closeness / _FULL_LIKENESS) / len(closest) ** 0.5
        words.update(scaled(mention, weight))
    return +words


def _closest(
    associations: WordAssociations, bags: Sequence[Bag], context: Bag, muted: Bag
) -> tuple[Bag, float]:
    """The bag closest to the context, and how close it is, once both are rid of the `muted` words."""
    bags = [{**bag, **muted} for bag in bags]
    return next(iter(associations.closest(bags, {**context, **muted}, 1)), ({}, 0))
