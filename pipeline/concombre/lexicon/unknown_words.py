"""Lemma, count and roots of listed words that no source knows."""

from collections.abc import Sequence

from concombre.french.inflection import possible_infinitives
from concombre.french.spelling import could_be, fold, normalise
from concombre.lexicon.count import Counter, read_exceptions
from concombre.lexicon.entries import written_kin
from concombre.lexicon.ligatures import Ligatures, with_ligatures
from concombre.lexicon.merge import as_forms
from concombre.lexicon.roots.family import Family
from concombre.lexicon.roots.guess import guess_family
from concombre.referee.messages import VALID_STATUSES
from concombre.sources.lexique import read_lexique
from concombre.sources.tagger import guess_lemmas
from concombre.store.entry import ESTIMATED, UNFIT, VULGAR, Entry
from concombre.store.patterns import undotted
from concombre.store.reader import Lexicon
from concombre.system.project import Project


def describe_unknown_words(unknown: Sequence[Entry], base: Lexicon, project: Project) -> dict[str, Entry]:
    """An entry with a lemma, a count and roots for each of these words, under its spelling."""
    if not unknown:
        return {}
    entries = {normalise(entry.word): entry for entry in unknown}

    def valid_entry(word: str) -> Entry | None:
        stored = (entry for entry in base.spellings(fold(word)) if entry.status in (*VALID_STATUSES, "rare"))
        return next((entry for entry in stored if could_be(word, entry.word)), None)

    def exists(lemma: str) -> bool:
        return lemma in entries or valid_entry(lemma) is not None

    verbs = {word: next(filter(exists, possible_infinitives(word)), None) for word in entries}
    readings = {word: (verb, "VER") for word, verb in verbs.items() if verb}
    others = [word for word, verb in verbs.items() if not verb]
    # The tagger sees each word alone and often errs, so its lemma must be a word that exists.
    for word, (lemma, pos) in zip(others, guess_lemmas(others), strict=True):
        readings[word] = (lemma, pos) if exists(lemma) else (word, "")
    forms = as_forms(((word, *reading) for word, reading in readings.items()), "list")
    written = Ligatures(entry.word for entry in unknown)
    described = {}
    patterns = Counter(read_lexique(), read_exceptions(project)).count(forms, sorted(entries))
    for word, pattern in zip(sorted(entries), patterns, strict=True):
        entry, lemma = entries[word], readings[word][0]
        if known := valid_entry(word) or valid_entry(lemma):  # Another spelling, or an inflection.
            family = Family(known.lemma, tuple(known.roots.split("|")), known.weights)
            flags = "".join(flag for flag in (UNFIT, VULGAR) if flag in known.flags)
        else:
            family, flags = guess_family(lemma, valid_entry), ""
        counted, kin = with_ligatures(pattern, word, entry.word), written_kin(family.packed(), written)
        described[entry.word] = undotted(
            Entry(entry.word, entry.status, entry.source, *counted, *kin, 0, ESTIMATED + flags)
        )
    return described
