"""How likely each candidate base is, and which ones a word keeps."""

import math
from collections import Counter
from typing import NamedTuple

from concombre.french.affixes import SHORTEST_STEM
from concombre.lexicon.roots.candidates import CONVERSION, RESEMBLANCE, VERB_FORM, Candidate, Candidates
from concombre.lexicon.roots.inventory import Inventory
from concombre.lexicon.roots.lemma import ADVERB, LEXIQUE, LISTED
from concombre.lexicon.roots.meaning import Meaning
from concombre.lexicon.roots.weights import DISTANT, DOUBTFUL, FIRM, PART, PLAIN
from concombre.store.entry import FULL_WEIGHT, Link


class Signs(NamedTuple):
    """What speaks for a link. As `POINTS`, what one unit of each sign adds to the log-odds."""

    start: float
    """Always 1, so that its points are those that every candidate starts with."""
    names_base: float
    """The word's definition has the base: 1 in its first sense, less in a later one, else 0."""
    named_by_base: float
    """Likewise, the base's definition has the word."""
    names_relative: float
    """Likewise, the word's definition has a parent, child or sibling of the base."""
    overlap: float
    """How many words the two definitions share, from 0 to 1, rare ones counting most."""
    cosine: float
    """How close their vectors are: above 0 if close, and 0 if one is missing."""
    prefix_rate: float
    """The log-odds that the definitions bear out a candidate with this prefix, or with none."""
    suffix_rate: float
    """Likewise, with this suffix and with the ending that the base drops."""
    change_rate: float
    """Likewise, with this change of stem."""
    stem_length: float
    """The letters of the shared stem, counted up to 8, minus 4."""
    prefixed: float
    common_and_prefixed: float
    """For a prefixed word, its `word_frequency` if above 0. Common ones often drift: comprendre, prendre."""
    resemblance: float
    """No known affixes spell the word: the stem of a word of its definition merely shows inside it."""
    word_frequency: float
    """About the log10 of the word's uses per million words."""
    undefined: float
    """The word has no definition, so the signs that need one say nothing against the link."""
    rarer_base: float
    """How much rarer the base is than the word, in powers of ten. 0 if it is commoner."""
    participle: float
    """The word is a form of the base, a verb, and ends like a participle."""
    altered: float
    """The base drops a suffix or changes its stem."""
    two_affixes: float
    """The word has both a prefix and a suffix."""
    conversion: float
    """Only the part of speech changes: marche, marcher."""


# `python benchmarks/root_weights.py` fits these weights on the model-labelled links of
# `benchmarks/samples/root-links.tsv`, and prints its result beside them. They are not that result: they were
# tuned from an earlier fit, whose labels were not kept. The script's weights match its labels a little
# better, but the thresholds below and the corrections in `raw/roots/` go with these ones. So judge a change
# by `make accuracy` and by `benchmarks/root_sample.py` too. The sample has too few `undefined` words to fit
# that weight.
POINTS = Signs(
    start=0.1,
    names_base=2.3,
    named_by_base=2.6,
    names_relative=1.3,
    overlap=3.6,
    cosine=3.0,
    prefix_rate=0.6,
    suffix_rate=0.2,
    change_rate=0.1,
    stem_length=0.5,
    prefixed=-0.2,
    common_and_prefixed=-0.7,
    resemblance=-0.3,
    word_frequency=-0.3,
    undefined=1.4,
    rarer_base=-0.5,
    participle=2.5,
    altered=-0.2,
    two_affixes=0.8,
    conversion=0.8,
)
_SURE, _LIKELY, _POSSIBLE, _CONCEIVABLE = 2.0, 0.5, -0.2, -0.9
"""The points from which a link is plain, firm, debatable, and kept at all."""
_MOST_BASES = 3
_Rule = tuple[str | bool, ...]


class BorneOut(NamedTuple):
    """What the definitions confirm."""

    rates: dict[_Rule, float]
    """The log-odds of each rule, among the best-known words."""
    bases: dict[str, tuple[str, ...]]
    """The candidates that one of a word's first senses names."""


def _earliness(sense: int | None) -> float:
    """A word's first senses say what it is; the late ones say anything."""
    return 0.0 if sense is None else 1 / (1 + 0.35 * sense)


class Scorer:
    def __init__(self, inventory: Inventory, meaning: Meaning, candidates: Candidates) -> None:
        self._lemmas, self._meaning = inventory.lemmas, meaning
        self._borne_out = self._learn(candidates)

    def _learn(self, candidates: Candidates) -> BorneOut:
        tried: list[_Rule] = []
        borne_out: list[_Rule] = []
        confirmed = {}
        for word, lemma in self._lemmas.items():
            if lemma.tier >= LISTED or not (named := self._meaning.named(word)):
                continue
            regular = [candidate for candidate in candidates.of[word] if candidate.kind != RESEMBLANCE]
            if bases := tuple(found.base for found in regular if _earliness(named.get(found.base)) > 0.5):
                confirmed[word] = bases
            for candidate in regular:
                if lemma.tier == self._lemmas[candidate.base].tier == LEXIQUE:
                    tried += (rules := self._rules(word, candidate))
                    if candidate.base in named or word in self._meaning.named(candidate.base):
                        borne_out += rules
        right = Counter(borne_out)
        odds = {rule: (right[rule] + 1) / (times - right[rule] + 4) for rule, times in Counter(tried).items()}
        return BorneOut({rule: math.log(value) for rule, value in odds.items()}, confirmed)

    def _rules(self, word: str, candidate: Candidate) -> tuple[_Rule, _Rule, _Rule]:
        classes = self._lemmas[word].word_class, self._lemmas[candidate.base].word_class
        (prefix, _, suffix), (_, dropped, change) = candidate.split, candidate.stem
        return (
            (prefix, bool(suffix), *classes),
            (candidate.kind == VERB_FORM, bool(prefix), suffix, dropped, *classes),
            (change, bool(dropped), bool(prefix)),
        )

    def signs(self, word: str, candidate: Candidate) -> Signs:
        named = self._meaning.named(word)
        base, prefix = candidate.base, candidate.split.prefix
        lemma, base_lemma = self._lemmas[word], self._lemmas[base]
        cosine = self._meaning.cosine(word, base)
        prefix_rate, suffix_rate, change_rate = (
            self._borne_out.rates.get(r, -1.4) for r in self._rules(word, candidate)
        )
        frequency = math.log10(lemma.frequency + 0.3)
        altered = bool(candidate.stem.change or candidate.stem.dropped)
        return Signs(
            start=1,
            names_base=_earliness(named.get(base)),
            named_by_base=_earliness(self._meaning.named(base).get(word)),
            names_relative=_earliness(self._sense_with_relative(word, base, named)),
            overlap=math.sqrt(self._meaning.overlap(word, base)),
            cosine=0 if cosine is None else min(cosine, 0.7) - 0.3,
            prefix_rate=prefix_rate,
            suffix_rate=suffix_rate,
            change_rate=change_rate,
            stem_length=min(len(candidate.split.stem), 8) - 4,
            prefixed=bool(prefix),
            common_and_prefixed=max(frequency, 0) if prefix else 0,
            resemblance=candidate.kind == RESEMBLANCE,
            word_frequency=frequency,
            undefined=not named,
            rarer_base=max(frequency - math.log10(base_lemma.frequency + 0.3), 0),
            participle=candidate.kind == VERB_FORM and word.endswith(("é", "ée", "ant", "i", "u")),
            altered=altered,
            conversion=candidate.kind == CONVERSION,
            two_affixes=bool(prefix and candidate.split.suffix),
        )

    def _sense_with_relative(self, word: str, base: str, named: dict[str, int]) -> int | None:
        """The first sense that names a proven parent, child or sibling of the base."""
        confirmed = self._borne_out.bases
        family = {base, *confirmed.get(base, ())}
        if word in family:
            return None
        for other, sense in named.items():
            parents = confirmed.get(other, ())
            if other != base and word not in parents and (other in family or not family.isdisjoint(parents)):
                return sense
        return None

    def links(self, word: str, candidates: list[Candidate]) -> list[Link]:
        """The likeliest base, and others only if they are sure: one good explanation is enough."""
        scored = []
        for candidate in candidates:
            if is_far_fetched(candidate) and candidate.base not in self._meaning.named(word):
                continue
            signs = self.signs(word, candidate)
            scored.append((round(sum(map(float.__mul__, POINTS, signs)), 3), candidate, signs))
        scored.sort(key=lambda found: (-found[0], found[1].base))
        links: list[Link] = []
        for points, candidate, signs in scored[:_MOST_BASES]:
            explained = links and links[0].weight >= FIRM
            if points < ((_LIKELY if candidate.kind == CONVERSION else _SURE) if explained else _CONCEIVABLE):
                continue
            origin = f"{candidate.describe()}, {_evidence(signs)}"
            links.append(Link(word, candidate.base, self._weight(word, candidate, points), origin))
        return links

    def _weight(self, word: str, candidate: Candidate, points: float) -> int:
        if points < _LIKELY:
            return DISTANT if points >= _POSSIBLE else DOUBTFUL
        if points < _SURE:
            return PART
        # A participle, an adverb or another spelling is hardly a step away.
        plain = candidate.kind != RESEMBLANCE and not candidate.split.prefix and not candidate.stem.dropped
        hardly = candidate.split.suffix in ("", "e") or self._lemmas[word].word_class == ADVERB
        return FULL_WEIGHT if plain and hardly else PLAIN


def is_far_fetched(candidate: Candidate) -> bool:
    """Three letters in common, and those altered."""
    return len(candidate.stem.text) <= SHORTEST_STEM and bool(candidate.stem.change or candidate.stem.dropped)


def _evidence(signs: Signs) -> str:
    if signs.names_base:
        return "named in the definition"
    if signs.named_by_base:
        return "named in the base's definition"
    if signs.names_relative:
        return "a relative is named in the definition"
    return "close in meaning" if signs.overlap > 0.3 or signs.cosine > 0.15 else "by its form"
