"""The forms under which a word is compared and looked up."""

import re
import unicodedata

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("’‘ʼ´`′", "'") | dict.fromkeys("‐‑‒–—−", "-") | dict.fromkeys("\u00ad\u200b\ufeff", "")
)
_MARKS = re.compile("[\u0300-\u036f]")
_JOINTS = re.compile("[-' .]")


def tidy(text: str) -> str:
    """Composed accents, plain apostrophes and hyphens, single spaces. Case and ligatures stay.

    >>> tidy("  Chef‑d’œuvre ")
    "Chef-d'œuvre"
    """
    if text.isascii() and text.isalpha():
        return text
    return " ".join(unicodedata.normalize("NFC", text.translate(_TYPOGRAPHY)).split())


def normalise(text: str) -> str:
    """The form that identifies a word: tidy, lower case, no ligature. Accents stay.

    >>> normalise("Chef-d’Œuvre"), normalise("GÂTEAU")
    ("chef-d'oeuvre", 'gâteau')
    """
    return tidy(text).lower().replace("œ", "oe").replace("æ", "ae")


def unaccented(word: str) -> str:
    """
    >>> unaccented("garçon-éléphant")
    'garcon-elephant'
    """
    return word if word.isascii() else _MARKS.sub("", unicodedata.normalize("NFD", word))


def fold(word: str) -> str:
    """The key shared by all the ways to type a normalised word in a hurry.

    >>> fold("après-midi"), fold("aujourd'hui")
    ('apresmidi', 'aujourdhui')
    """
    bare = unaccented(word)
    return bare if bare.isalpha() else _JOINTS.sub("", bare)
