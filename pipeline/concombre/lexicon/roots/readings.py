"""Which lemmas a player may mean by a form that several have."""

from collections import defaultdict

from concombre.lexicon.roots.lemma import CLASSES, GRAMMATICAL, NOUN, Lemma
from concombre.lexicon.roots.weights import OTHER_SENSE
from concombre.store.entry import FULL_WEIGHT

# The share of a form's uses that a second reading needs: taking all would join souris and sourire.
_SHARE, _SHARE_BESIDE_A_NOUN = 0.25, 0.4
_KNOWN_NOUN = 1.0
"""The frequency from which a player may well mean the noun."""

Readings = tuple[tuple[str, int], ...]
"""A form's lemmas with their weights, the main one first."""
Way = tuple[str, str, float]
"""A way to read a form: lemma, part of speech, frequency."""


def choose_readings(word: str, rows: list[Way], lemmas: dict[str, Lemma]) -> Readings:
    uses: dict[str, float] = defaultdict(float)
    for lemma, _, frequency in rows:
        # Where no use was counted, the commoner lemma is the likelier.
        uses[lemma] += frequency + 1e-6 * (lemmas[lemma].frequency + 0.01)
    total = sum(uses.values())
    nouns = {
        lemma
        for lemma, pos, _ in rows
        if CLASSES.get(pos) == NOUN
        and word in (lemma, f"{lemma}s", f"{lemma}x")
        and (uses[lemma] / total >= _SHARE or lemmas[lemma].frequency >= _KNOWN_NOUN)
    }
    needed = total * (_SHARE_BESIDE_A_NOUN if nouns else _SHARE)
    ranked = sorted(uses, key=lambda lemma: (lemma not in nouns, -uses[lemma], lemma))
    kept = [lemma for lemma in ranked if lemma in nouns or uses[lemma] >= needed] or ranked[:1]
    # Lexique files a few uses of chiens under a lemma chiens.
    is_a_mere_plural = word == f"{ranked[0]}s" and word not in kept
    if word in uses and not is_a_mere_plural:
        # A headword is its own lemma, unless it is an interjection made of a verb (tiens).
        only_grammatical = lemmas[word].word_class == GRAMMATICAL and word not in kept
        others = [lemma for lemma in kept if lemma != word]
        kept = [*others, word] if only_grammatical else [word, *others]
    # Players mostly say nouns, so est and été meet only weakly, as forms of être.
    weight = OTHER_SENSE if nouns else FULL_WEIGHT
    return (kept[0], FULL_WEIGHT), *((lemma, weight) for lemma in kept[1:])
