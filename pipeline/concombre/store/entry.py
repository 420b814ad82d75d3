"""What the lexicon knows about one spelling."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

FULL_WEIGHT = 20
"""A root's weight is stored in twentieths."""
SEE = "→ "
"""Opens a sense that only refers to another word."""


class Reading(NamedTuple):
    """One way to say a word."""

    syllables: int
    split: str
    """The word with `/` between its syllables, or empty where no split fits."""


class Entry(NamedTuple):
    """A row of the lexicon. Fields are kept as stored, and unpacked by the properties below."""

    word: str
    """Lower case, with its ligatures: `cœur`."""
    status: str
    """The rule that decided, a key of `statuses` in the referee's messages.json. `ok` is plainly valid."""
    source: str
    """Who vouches for the status, a key of `sources` in messages.json."""
    syllables: int | None
    split: str
    """`con/com/bre`, or empty."""
    others: str
    """Other accepted readings: `3:sa/me/di`, parted by `|`."""
    final_e: str
    """Readings that sound a final e, in the same form; valid under that house rule."""
    lemma: str
    roots: str
    """The roots that a verdict shows, parted by `|`."""
    family: str
    """Every root with its weight, for comparing two words: `aviateur:20|avion:19`."""
    frequency: int
    """Ten times the Zipf value: 30 is once per million words, 40 ten times; 0 is unknown."""
    flags: str
    """One letter for each of the flags below."""

    @property
    def accepted(self) -> list[int]:
        """The main count and the other accepted ones, in order."""
        if self.syllables is None:
            return []
        if not self.others:
            return [self.syllables]
        return sorted([self.syllables, *[int(other.partition(":")[0]) for other in self.others.split("|")]])

    @property
    def other_readings(self) -> list[Reading]:
        return unpack_readings(self.others)

    @property
    def final_e_readings(self) -> list[Reading]:
        return unpack_readings(self.final_e)

    @property
    def weights(self) -> Mapping[str, int]:
        if not self.family:  # A word outside the lexicon is its own root.
            return {self.word: FULL_WEIGHT}
        return unpack_weights(self.family)


class Sense(NamedTuple):
    """One meaning of a lemma."""

    text: str
    associations: tuple[str, ...] = ()
    """What a player would say on it, the most obvious first. Wiktionary's senses have none."""

    @property
    def is_reference(self) -> bool:
        """Whether it only names the lemma that a form mostly stands for: `→ sauver`, under sauve."""
        return not self.associations and self.text.startswith(SEE)


class Link(NamedTuple):
    """One step from a lemma towards its root."""

    word: str
    parent: str
    weight: int
    origin: str
    """Where the link comes from, in English: `suffix -eur, named in the definition`."""


class Sound(NamedTuple):
    """A word that may be suggested."""

    sound: str
    word: str
    key: str
    frequency: int


ESTIMATED = "e"
"""The count comes from spelling rules rather than a recorded pronunciation."""
FAMILIAR = "f"
"""A valid form of a lemma that a family knows."""
UNFIT = "u"
"""Never to be suggested or printed."""
VULGAR = "v"
"""Unfit, and shown without a definition."""
FIRST_NAME = "p"
"""Typed with an initial capital, it is a banned name."""
ALSO_NAME = "n"
"""Typed with an initial capital, it is debatable."""
NAMESAKE = "c"
"""Also a name, but a phone is likelier to have put the capital: it only earns a note."""
ALSO_ACRONYM = "a"
"""An obscure word that is debatable when it is typed in capitals: VAR."""
ADJECTIVE = "j"
"""A form of an adjective, on which an adverb may be made."""
MASCULINE_NOUN, FEMININE_NOUN = "m", "w"
"""By these an article tells le marché from la marche. Only Lexique's nouns have them."""
CAPITAL_FLAGS = (FIRST_NAME, ALSO_NAME, ALSO_ACRONYM)
"""Those by which capitals change a verdict."""

FLAG_NAMES = {
    ESTIMATED: "estimated",
    FAMILIAR: "familiar",
    UNFIT: "unfit",
    VULGAR: "vulgar",
    FIRST_NAME: "also_first_name",
    ALSO_NAME: "also_name",
    NAMESAKE: "namesake",
    ALSO_ACRONYM: "also_acronym",
    ADJECTIVE: "adjective",
    MASCULINE_NOUN: "masculine_noun",
    FEMININE_NOUN: "feminine_noun",
}


def pack_readings(readings: Iterable[Reading]) -> str:
    return "|".join(f"{syllables}:{split}" for syllables, split in readings)


def unpack_readings(packed: str) -> list[Reading]:
    pairs = [reading.partition(":") for reading in packed.split("|") if reading]
    return [Reading(int(syllables), split) for syllables, _, split in pairs]


def pack_weights(weights: Mapping[str, int]) -> str:
    return "|".join([f"{root}:{weights[root]}" for root in sorted(weights)])


@lru_cache(maxsize=30_000)  # An audit compares each answer with many others.
def unpack_weights(packed: str) -> Mapping[str, int]:
    pairs = [pair.rpartition(":") for pair in packed.split("|")]
    return {root: int(weight) for root, _, weight in pairs}
