"""What can be said of a word that the lexicon lacks, from its shape alone."""

from concombre.french.estimate import estimate_syllables
from concombre.french.spelling import normalise
from concombre.referee.messages import pattern
from concombre.store.entry import ESTIMATED, Entry


def unlisted(word: str) -> Entry:
    """An entry for a lower-case word."""
    plain = normalise(word)
    if pattern("noise").search(plain):
        status = "onomatopoeia"
    elif " " in plain or pattern("number").search(plain):
        status = "several_words"
    elif pattern("dotted").search(plain) or pattern("no_vowel").search(plain):
        status = "acronym"
    else:
        status = "unknown"
    source = "none" if status == "unknown" else "spelling"
    syllables = estimate_syllables(plain)
    return Entry(word, status, source, syllables, "", "", "", word, "", "", 0, ESTIMATED)
