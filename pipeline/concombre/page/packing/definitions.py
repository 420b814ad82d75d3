"""Definitions, in shards of lemmas. `web/scripts/store/reader.js` reads them.

A shard has two sections: its lemmas, front-coded, and their senses, a line each, parted by `|`; a sense of
our own starts with `+`. A shard is too small for gzip to learn French from, so common words are first
replaced by one character each: line n of the block `phrases` is character 128 + n. Every character outside
printable ASCII is such a phrase too.
"""

import re
from collections import Counter
from collections.abc import Sequence

from concombre.page.packing.blocks import UNUSUAL, block, front_coded, lines
from concombre.referee.messages import STATUSES
from concombre.store.reader import Lexicon

_LEMMAS_IN_A_SHARD = 1500
_WORDS_REPLACED = 10_000
_FIRST_PHRASE = 128
_OWN = "+"
_WORD = re.compile(r" ?\w+’?|[^ -~]")
_NOT_ASCII = re.compile("[^ -~]")
_PACKED_PER_LETTER = 0.44
"""A first guess, on the low side, of the bytes that a letter of a definition takes in the page."""
_FIRST = (-1, 0)
_LAST_DEFINED = {"rare": 2, "phrase": 3}


def wanted_definitions(lexicon: Lexicon) -> list[tuple[str, str]]:
    """Headwords with their line of senses, the most needed first.

    Words in use come first, since their fit with a theme rests on their senses; then doubtful words, then
    valid ones. Of the rare, the short are likelier to be said.
    """
    needs: dict[str, tuple[int, int]] = {}
    for key, entry in lexicon.dotted_entries(only_lemmas=True):
        verdict = STATUSES[entry.status]["verdict"]
        if verdict != "invalid":
            needs[entry.word] = _LAST_DEFINED.get(entry.status, verdict == "valid"), len(key)
    needs |= dict.fromkeys(lexicon.words_in_use(), _FIRST)
    wanted = []
    for headword, senses in lexicon.all_senses():
        is_always_wanted = any(sense.associations or sense.is_reference for sense in senses)
        line = "|".join(_OWN * bool(sense.associations) + sense.text for sense in senses)
        if (is_always_wanted or headword in needs) and not UNUSUAL.search(headword + line):
            wanted.append((_FIRST if is_always_wanted else needs[headword], headword, line))
    return [(headword, line) for _, headword, line in sorted(wanted)]


def pack_definitions(wanted: Sequence[tuple[str, str]], room: int) -> tuple[list[str], list[str]]:
    """Each shard's first lemma, and the blocks: as many of the first of `wanted` as fit in `room` bytes."""
    kept = _first(wanted, room / _PACKED_PER_LETTER)
    phrases = _phrases([text for _, text in kept])
    codes = _Codes({phrase: chr(_FIRST_PHRASE + number) for number, phrase in enumerate(phrases)})
    coded = {lemma: _WORD.sub(lambda word: codes[word[0]], text) for lemma, text in kept}
    while kept:
        lemmas = sorted(lemma for lemma, _ in kept)
        shards = [lemmas[at : at + _LEMMAS_IN_A_SHARD] for at in range(0, len(lemmas), _LEMMAS_IN_A_SHARD)]
        blocks = [block("phrases", lines(phrases))]
        for number, shard in enumerate(shards):
            blocks.append(
                block(f"definitions-{number}", front_coded(shard), lines(map(coded.__getitem__, shard)))
            )
        size = sum(map(len, blocks))
        if size <= room:
            return [shard[0] for shard in shards], blocks
        kept = _first(kept, sum(len(text) for _, text in kept) * (room / size - 0.01))
    return [], []


class _Codes(dict[str, str]):
    def __missing__(self, word: str) -> str:
        """A rarer word stays, but for its letters outside ASCII."""
        self[word] = coded = _NOT_ASCII.sub(lambda letter: self[letter[0]], word)
        return coded


def _first(definitions: Sequence[tuple[str, str]], letters: float) -> Sequence[tuple[str, str]]:
    for count, (_, text) in enumerate(definitions):
        if (letters := letters - len(text)) < 0:
            return definitions[:count]
    return definitions


def _phrases(texts: list[str]) -> list[str]:
    """The commonest first, since the first 1,920 take two bytes and the others three."""
    everything = "\n".join(texts)
    counts = Counter(_WORD.findall(everything))
    words = [word for word, _ in counts.most_common() if len(word) > 2 and counts[word] > 1][:_WORDS_REPLACED]
    return sorted(_NOT_ASCII.findall("".join({*everything} - {"\n"}))) + words
