"""The house rule that counts syllables as schools do. Mirrored by the page's `written_syllables.js`.

The lexicon already holds each way to say a word, with every mute e that can be sounded. The school's reading
is the one that sounds them all: ba/na/ne, sa/me/di, but pluie and jour/née.
Where the lexicon allows it, schools also part u and ou from the next vowel: nu/a/ge, jou/et.
"""

from concombre.referee.messages import pattern
from concombre.store.entry import ESTIMATED, Entry, Reading, pack_readings


def as_written_at_school(entry: Entry) -> Entry:
    """The entry with the school's count and split. A doubt that no mute e causes remains: lion, li/on."""
    if entry.syllables is None:
        return entry
    if not entry.split and ESTIMATED in entry.flags:  # A word that the lexicon lacks has no readings.
        return entry._replace(syllables=entry.syllables + len(pattern("unspoken_e").findall(entry.word)))
    readings = {Reading(entry.syllables, entry.split), *entry.other_readings, *entry.final_e_readings}
    most = max(map(_mute_syllables, readings))
    candidates = (reading for reading in readings if _mute_syllables(reading) == most)
    main, *others = sorted(candidates, key=lambda one: (not pattern("cut_after_u").search(one.split), one))
    others = [other for other in others if other.syllables != main.syllables]
    return entry._replace(
        syllables=main.syllables, split=main.split, others=pack_readings(others), final_e=""
    )


def _mute_syllables(reading: Reading) -> int:
    return sum(bool(pattern("mute_e_syllable").search(part)) for part in reading.split.split("/"))
