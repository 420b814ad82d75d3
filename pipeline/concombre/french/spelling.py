"""The forms under which a word is compared and looked up."""

import re
import unicodedata

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("’‘ʼ´`′", "'") | dict.fromkeys("‐‑‒–—−", "-") | dict.fromkeys("\u00ad\u200b\ufeff", "")
)
_is_plain = re.compile("[A-Za-zÀ-ÖØ-öø-ÿ]+").fullmatch
_MARKS = re.compile("[\u0300-\u036f]")
_JOINT_MARKS = "-' ."
_JOINTS = re.compile(f"[{_JOINT_MARKS}]")
_PLURALS = (("s", ""), ("ux", "u"), ("aux", "al"), ("aux", "ail"), ("yeux", "oeil"), ("cieux", "ciel"))


def tidy(text: str) -> str:
    """Composed accents, plain apostrophes and hyphens, single spaces. Case and ligatures stay.

    >>> tidy("  Chef‑d’œuvre ")
    "Chef-d'œuvre"
    """
    if _is_plain(text):
        return text
    return " ".join(unicodedata.normalize("NFC", text.translate(_TYPOGRAPHY)).split())


def normalise(text: str) -> str:
    """The form that identifies a word: tidy, lower case, no ligature. Accents stay.

    >>> normalise("Chef-d’Œuvre"), normalise("GÂTEAU")
    ("chef-d'oeuvre", 'gâteau')
    """
    return without_ligatures(tidy(text).lower())


def without_ligatures(word: str) -> str:
    """All that `normalise` has left to do for a spelling of the lexicon."""
    return word.replace("œ", "oe").replace("æ", "ae")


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
    return bare if bare.isalpha() else without_joints(bare)


def could_be(typed: str, word: str) -> bool:
    """Whether normalised text is `word` with accents or joints left out. A space may stand for any joint.

    Nothing typed is taken away: neither an accent nor a break between words.

    >>> could_be("apres midi", "après-midi"), could_be("más", "mas"), could_be("un ion", "union")
    (True, False, False)
    """
    at = 0
    for letter in normalise(word):
        mine = typed[at : at + 1]
        if letter in _JOINT_MARKS:
            at += bool(mine) and mine in _JOINT_MARKS
        elif mine in (letter, unaccented(letter)):
            at += 1
        else:
            return False
    return at == len(typed)


def singulars(word: str) -> list[str]:
    """The texts of which a normalised word could be the plural.

    >>> singulars("legos"), singulars("coraux"), singulars("choux-fleurs"), singulars("chat")
    (['lego'], ['corau', 'coral', 'corail'], ['choux-fleur', 'chou-fleurs', 'chou-fleur'], [])
    """
    if word.isalpha():
        return [
            word.removesuffix(plural) + singular for plural, singular in _PLURALS if word.endswith(plural)
        ]
    found = dict.fromkeys(re.sub(plural, "", word) for plural in ("[sx]$", "[sx](?=[- ])", "[sx](?=[- ]|$)"))
    return [text for text in found if text != word]


def without_joints(word: str) -> str:
    return _JOINTS.sub("", word)


def initial(word: str) -> str:
    """The letter that a word starts with: accents do not change it, and œ begins with O.

    >>> initial("éléphant"), initial("œuf")
    ('E', 'O')
    """
    return fold(normalise(word))[:1].upper()
