"""Counting a few words as a build does, with their splits spelt out."""

from types import SimpleNamespace

from concombre.lexicon.count import Counter, read_exceptions
from concombre.store.entry import unpack_readings
from concombre.store.patterns import spelt_out


def count_forms(forms, lexique, project):
    counter, words = Counter(lexique, read_exceptions(project)), sorted(set(forms["word"]))
    for word, (syllables, *patterns) in zip(words, counter.count(forms, words), strict=True):
        split, *packed = spelt_out([word] * 3, patterns)
        others, final_e = (tuple(unpack_readings(readings)) for readings in packed)
        count = {"syllables": syllables, "split": split, "others": others, "final_e": final_e}
        yield word, SimpleNamespace(**count, estimated=word not in counter.recorded)
