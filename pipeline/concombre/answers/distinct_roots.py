"""Choose words that can all be said in one round: no two of them share a root.

Sharing a root is not transitive (portefeuille meets porter and feuille, which do not meet), so words
cannot be grouped in families and counted. They form a graph, in which we look for independent sets.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

from concombre.referee.kinship import Pairs, kinship
from concombre.store.entry import Entry

# Past this many words tangled together, the search follows its best guess and tries no other.
_LARGEST_EXACT_SEARCH = 30


def clash(first: Entry, second: Entry, pairs: Pairs | None = None, firmly: bool = False) -> bool:
    """Whether the referee refuses one after the other; or, `firmly`, so much as finds it arguable."""
    refused = ("same", "debatable") if firmly else ("same",)
    return first.word == second.word or kinship(first, second, pairs).level in refused


def distinct_roots(entries: Sequence[Entry], pairs: Pairs | None = None, firmly: bool = False) -> list[int]:
    """The positions, in order, of as many words as can be said together. Earlier words are preferred."""
    clashes = _clashes(entries, pairs or {}, firmly)
    unseen = set(clashes)
    chosen = [position for position in range(len(entries)) if position not in unseen]
    while unseen:
        tangle = _tangle(min(unseen), clashes)
        unseen -= tangle
        chosen += _most_apart(tangle, clashes)
    return sorted(chosen)


def _clashes(entries: Sequence[Entry], pairs: Pairs, firmly: bool) -> dict[int, set[int]]:
    bearers: dict[object, list[int]] = defaultdict(list)
    for position, entry in enumerate(entries):
        for root in entry.weights:
            bearers[root].append(position)
        for pair in pairs:
            if entry.lemma in pair:
                bearers[pair].append(position)
    clashes = defaultdict(set)
    shared = (group for group in bearers.values() if len(group) > 1)
    for first, second in {pair for group in shared for pair in combinations(group, 2)}:
        if clash(entries[first], entries[second], pairs, firmly):
            clashes[first].add(second)
            clashes[second].add(first)
    return clashes


def _tangle(start: int, clashes: dict[int, set[int]]) -> set[int]:
    tangle, fringe = {start}, {start}
    while fringe := {other for word in fringe for other in clashes[word]} - tangle:
        tangle |= fringe
    return tangle


def _most_apart(words: set[int], clashes: dict[int, set[int]]) -> list[int]:
    chosen: list[int] = []
    while words:
        freest = min(words, key=lambda word: (len(clashes[word] & words), word))
        rivals = sorted(clashes[freest] & words)
        # Some best choice holds this word or one of its rivals; if they all clash, any one will do.
        is_safe = all(second in clashes[first] for first, second in combinations(rivals, 2))
        if not is_safe and len(words) <= _LARGEST_EXACT_SEARCH:
            tries = (
                [word, *_most_apart(words - clashes[word] - {word}, clashes)] for word in (freest, *rivals)
            )
            return chosen + max(tries, key=len)
        chosen.append(freest)
        words = words - clashes[freest] - {freest}
    return chosen


def find_chain(
    choices: Sequence[Sequence[Entry]], pairs: Pairs | None = None, firmly: bool = False
) -> list[Entry] | None:
    """One word from each list, no two with the same root, or None if that cannot be done."""
    if not choices:
        return []
    # Starting with the step that has least choice makes a dead end show at once.
    step = min(range(len(choices)), key=lambda step: len(choices[step]))
    others = [*choices[:step], *choices[step + 1 :]]
    for word in choices[step]:
        free = [[other for other in words if not clash(word, other, pairs, firmly)] for words in others]
        rest = find_chain(free, pairs, firmly)
        if rest is not None:
            return [*rest[:step], word, *rest[step:]]
    return None
