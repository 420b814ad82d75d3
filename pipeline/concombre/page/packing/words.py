"""Pack a lexicon for the page. This is the slow step, and it depends on the lexicon alone.

The result is a run of HTML elements: `index`, which holds each shard's first key, then the blocks in the
order in which a first verdict needs them.
"""

from collections.abc import Iterator
from pathlib import Path

from concombre.files.atomic import write_text
from concombre.files.errors import ConcombreError
from concombre.page.packing.blocks import UNUSUAL, block, front_coded, json_element, number_code
from concombre.page.packing.definitions import pack_definitions
from concombre.page.packing.forms import pack_forms
from concombre.page.packing.shapes import GUESS
from concombre.referee.messages import STATUSES
from concombre.store.entry import VULGAR, Entry
from concombre.store.reader import Lexicon

FORMAT = 1
WORDS_BYTES = 5_520_000
"""The words' share of a page of 6,000,000 bytes; the rest is for code, font, pictures and rulings."""
_HEADER = f"<!-- Concombre words, format {FORMAT} -->\n"
_LEAST_ROOM_FOR_DEFINITIONS = 1_000_000
_LAST_DEFINED = {"rare": 2, "phrase": 3}


def packed_words(lexicon: Lexicon) -> str:
    needs: dict[str, tuple[int, int]] = {}
    first_keys, form_blocks = pack_forms(_noting_needs(lexicon, needs))
    form_blocks.append(_sounds_block(lexicon))
    # Every form is kept whatever the size, so definitions are what gives way.
    room = max(WORDS_BYTES - sum(map(len, form_blocks)), _LEAST_ROOM_FOR_DEFINITIONS)
    wanted = [(lemma, text) for lemma, text in lexicon.definitions() if lemma in needs]
    wanted = [definition for definition in wanted if not UNUSUAL.search("".join(definition))]
    wanted.sort(key=lambda definition: needs[definition[0]])
    first_lemmas, definition_blocks = pack_definitions(wanted, room)
    index = json_element("index", {"guess": GUESS, "forms": first_keys, "definitions": first_lemmas})
    return "".join([_HEADER, index, *form_blocks, *definition_blocks])


def write_words(lexicon: Lexicon, path: Path) -> None:
    write_text(path, packed_words(lexicon))


def read_words(path: Path) -> str:
    words = path.read_text(encoding="utf-8", errors="replace")
    if not words.startswith(_HEADER):
        raise ConcombreError(
            f"{path} does not hold the page's words in format {FORMAT}. Delete it and build again."
        )
    return words


def _noting_needs(lexicon: Lexicon, needs: dict[str, tuple[int, int]]) -> Iterator[tuple[str, Entry]]:
    """The entries, while noting how much each lemma's definition is needed: the lower, the more.

    Doubtful words come first, then valid ones by frequency; of the rare, the short are likelier to be said.
    """
    for key, entry in lexicon.entries():
        if entry.word == entry.lemma and VULGAR not in entry.flags:
            verdict = STATUSES[entry.status]["verdict"]
            if verdict != "invalid":
                need = _LAST_DEFINED.get(entry.status, verdict == "valid")
                needs[entry.word] = need, -entry.frequency or len(key)
        yield key, entry


def _sounds_block(lexicon: Lexicon) -> str:
    sounds = [sound for sound in lexicon.sounds() if not UNUSUAL.search(sound.word)]
    return block(
        "sounds",
        front_coded(sound.sound for sound in sounds),
        front_coded(sound.word for sound in sounds),
        "".join(number_code(sound.frequency) for sound in sounds),
    )
