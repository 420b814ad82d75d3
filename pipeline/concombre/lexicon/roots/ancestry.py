"""From links to roots. The walk only goes up, so families never merge."""

from collections import defaultdict
from collections.abc import Iterable

from concombre.french.affixes import bare_stem, is_suffixed
from concombre.lexicon.roots.lemma import Lemma
from concombre.lexicon.roots.lists import Ceilings
from concombre.lexicon.roots.meaning import Meaning
from concombre.lexicon.roots.weights import FIRM, LIGHTEST, PART, PLAIN
from concombre.store.entry import FULL_WEIGHT, Link

_MOST_ROOTS = 16
_KNOWN = 0.5
"""From this frequency any ancestor may be shown; a rarer one only for a word nearly as rare."""
_DRIFT = 0.87
"""What is left of a remote ancestor that is far in meaning, at the step that hides it behind a prefix."""


class Ancestry:
    def __init__(
        self, links: Iterable[Link], lemmas: dict[str, Lemma], meaning: Meaning, ceilings: Ceilings
    ) -> None:
        """A link is kept unless it repeats one or closes a loop: the first to come wins."""
        self._lemmas, self._meaning, self._ceilings = lemmas, meaning, ceilings
        self._links: dict[str, list[Link]] = defaultdict(list)
        self._weights: dict[str, dict[str, int]] = {}
        parents: set[str] = set()
        for link in links:
            word, parent, _, _ = link
            repeats = word in self._links and any(kept.parent == parent for kept in self._links[word])
            parents.add(parent)
            if not (repeats or (word in parents and word in self._line(parent))):
                self._links[word].append(link)

    @property
    def links(self) -> list[Link]:
        return [link for links in self._links.values() for link in links]

    def _line(self, word: str) -> set[str]:
        """A word and all its ancestors."""
        line, waiting = {word}, [word]
        while waiting:
            parents = {link.parent for link in self._links.get(waiting.pop(), ())} - line
            line |= parents
            waiting += parents
        return line

    def weights(self, word: str) -> dict[str, int]:
        """Every root of a lemma, itself first, then from the heaviest."""
        if word not in self._links:
            return {word: FULL_WEIGHT}
        if word not in self._weights:
            found = self._inherited(word)
            for base, ceiling in self._ceilings.get(word, {}).items():
                for root in self._line(base) & found.keys():
                    found[root] = min(found[root], ceiling)
            kept = sorted((-weight, root) for root, weight in found.items() if weight >= LIGHTEST)
            self._weights[word] = {word: FULL_WEIGHT} | {root: -w for w, root in kept[: _MOST_ROOTS - 1]}
        return self._weights[word]

    def _inherited(self, word: str) -> dict[str, int]:
        """The roots of a word's parents, each by the path that leaves it the most weight."""
        found: dict[str, int] = {}
        for link in self._links[word]:
            above = self.weights(link.parent)
            keeps_meaning = len(above) > 1 and self._only_adds_a_suffix(link)
            for root, in_parent in above.items():
                is_no_step = keeps_meaning or (in_parent >= PLAIN and self._share_a_stem(link.parent, root))
                weight = min(link.weight, in_parent) if is_no_step else self._faded(link, root, in_parent)
                found[root] = max(found.get(root, 0), weight)
        return found

    def _faded(self, link: Link, root: str, in_parent: int) -> int:
        """A root's weight one step further down: the two weights multiply, as chances do."""
        weight = link.weight * in_parent / FULL_WEIGHT
        is_remote = in_parent < FULL_WEIGHT and link.weight < FULL_WEIGHT  # Two real steps, at least.
        return round(weight * _DRIFT if is_remote and self._has_drifted(link, root) else weight)

    def _only_adds_a_suffix(self, link: Link) -> bool:
        """Whoever sees riche in enrichir sees it as well in enrichissement."""
        word, parent = self._lemmas[link.word], self._lemmas[link.parent]
        return link.weight >= PART and is_suffixed(word.key, parent.key, parent.is_verb)

    def _share_a_stem(self, word: str, other: str) -> bool:
        """A noun and its verb: whoever sees voler in survoler sees vol too."""
        first, second = self._lemmas[word], self._lemmas[other]
        return bare_stem(first.key, first.is_verb) == bare_stem(second.key, second.is_verb)

    def _has_drifted(self, link: Link, root: str) -> bool:
        adds_a_prefix = link.word[:2] not in (root[:2], link.parent[:2])
        return adds_a_prefix and self._meaning.are_far(link.word, root)

    def topmost(self, word: str) -> tuple[str, ...]:
        """The roots that a verdict shows: the highest firm ancestors that a player would know."""
        if all(link.weight < FIRM for link in self._links.get(word, ())):
            return (word,)
        floor = min(self._lemmas[word].frequency / 50, _KNOWN)
        return tuple(dict.fromkeys(self._tops(word, self.weights(word), floor)))

    def _tops(self, word: str, weights: dict[str, int], floor: float) -> list[str]:
        tops = []
        for link in self._links.get(word, ()):
            if link.weight >= FIRM and weights.get(link.parent, 0) >= FIRM:
                tops += self._tops(link.parent, weights, floor)
        return tops or ([word] if self._lemmas[word].frequency >= floor else [])
