"""Counting a few words as a build does, with their splits spelt out."""

from collections import namedtuple

from concombre.lexicon.count import Counter, read_exceptions
from concombre.store.entry import unpack_readings
from concombre.store.patterns import spelt_out

Count = namedtuple("Count", "syllables split others final_e estimated")


def count_forms(forms, lexique, project):
    counter, words = Counter(lexique, read_exceptions(project)), sorted(set(forms["word"]))
    for word, (syllables, *patterns) in zip(words, counter.count(forms, words), strict=True):
        split, *packed = spelt_out([word] * 3, patterns)
        others, final_e = (tuple(unpack_readings(readings)) for readings in packed)
        yield word, Count(syllables, split, others, final_e, word not in counter.recorded)
