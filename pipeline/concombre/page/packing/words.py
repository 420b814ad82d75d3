"""Pack a lexicon for the page. This is the slow step, and it depends on the lexicon alone.

The result is a run of HTML elements: `index`, which holds each shard's first key, then the blocks in the
order in which a first verdict needs them.
"""

from concombre.page.packing.blocks import UNUSUAL, Packed, block, front_coded, json_element, number_code
from concombre.page.packing.definitions import pack_definitions, wanted_definitions
from concombre.page.packing.forms import pack_forms
from concombre.page.packing.shapes import GUESS
from concombre.store.reader import Lexicon

FORMAT = 1
WORDS_BYTES = 6_450_000
"""The words' share of a page of 7,500,000 bytes; the rest is for code, font, pictures and rulings."""
_HEADER = f"<!-- Concombre words, format {FORMAT} -->\n"
_LEAST_ROOM_FOR_DEFINITIONS = 1_000_000


def packed_words(lexicon: Lexicon) -> str:
    forms = pack_all_forms(lexicon)
    return joined(forms, pack_wanted_definitions(lexicon, room_beside(forms)))


def pack_all_forms(lexicon: Lexicon) -> Packed:
    first_keys, blocks = pack_forms(lexicon.dotted_entries())
    return Packed(first_keys, "".join([*blocks, _sounds_block(lexicon)]))


def room_beside(forms: Packed) -> int:
    """Every form is kept whatever the size, so definitions are what gives way."""
    return max(WORDS_BYTES - len(forms.blocks), _LEAST_ROOM_FOR_DEFINITIONS)


def pack_wanted_definitions(lexicon: Lexicon, room: int) -> Packed:
    first_lemmas, blocks = pack_definitions(wanted_definitions(lexicon), room)
    return Packed(first_lemmas, "".join(blocks))


def joined(forms: Packed, definitions: Packed) -> str:
    index = {"guess": GUESS, "forms": forms.first_keys, "definitions": definitions.first_keys}
    return "".join([_HEADER, json_element("index", index), forms.blocks, definitions.blocks])


def _sounds_block(lexicon: Lexicon) -> str:
    sounds = [sound for sound in lexicon.sounds() if not UNUSUAL.search(sound.word)]
    return block(
        "sounds",
        front_coded(sound.sound for sound in sounds),
        front_coded(sound.word for sound in sounds),
        "".join(number_code(sound.frequency) for sound in sounds),
    )
