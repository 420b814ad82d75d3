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
DEFINITIONS_BYTES = 3_650_000
"""What is left of a page of 8,500,000 bytes beside every form, the code, the font and the default deck."""
_HEADER = f"<!-- Concombre words, format {FORMAT} -->\n"


def packed_words(lexicon: Lexicon) -> str:
    return joined(pack_all_forms(lexicon), pack_wanted_definitions(lexicon))


def pack_all_forms(lexicon: Lexicon) -> Packed:
    first_keys, blocks = pack_forms(lexicon.dotted_entries())
    return Packed(first_keys, "".join([*blocks, _sounds_block(lexicon)]))


def pack_wanted_definitions(lexicon: Lexicon) -> Packed:
    first_lemmas, blocks = pack_definitions(wanted_definitions(lexicon), DEFINITIONS_BYTES)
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
