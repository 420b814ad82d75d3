"""How French builds one word from another: prefixes, suffixes and changes of stem.

These rules only say what is possible. Most of what they allow is chance (lait + ue), so whoever uses them
must check the meaning. Everything here is spelt as `stem_key` spells it.
"""

import re
from functools import cache
from typing import NamedTuple

# The circumflex stays, as it parts pâte from pat- and côte from cote.
_PLAIN_LETTERS = str.maketrans("éèëàäïîùüöçyÿ", "eeeaaiiuuocii", "-' .")
_SOFT_G = re.compile("ge(?=[aâo])")


def stem_key(word: str) -> str:
    """A normalised word without the marks that come and go within a family.

    >>> stem_key("nettoyé"), stem_key("mangeable"), stem_key("pâté")
    ('nettoie', 'mangable', 'pâte')
    """
    key = word.translate(_PLAIN_LETTERS)
    return _SOFT_G.sub("g", key) if "ge" in key else key


def _keys(text: str) -> frozenset[str]:
    return frozenset(map(stem_key, text.split()))


OPAQUE_PREFIXES = _keys(
    """a ab abs ac ad af ag al am an ap ar as at co col com con cor di dif dis é ef es ex ob par per pour
    pro sou sub suc suf sup sus trans tra tré"""
)
"""Inherited from Latin with the word, more often than not: the base's meaning is seldom still there."""
PREFIXES = OPAQUE_PREFIXES | _keys(
    """dé dés des em en il im in ir mé més mal r ra rac raf ral ram rap ras rat re res rem ren
    aéro agro anti après archi arrière auto avant bi bien bio contre cyber demi éco électro entr entre
    euro extra géo hydro hyper hypo infra inter intra kilo macro maxi méga méta mi micro milli centi mini mono
    moto multi néo neuro non outre para péri photo pluri poly post pré pseudo psycho quasi radio rétro sans
    semi socio sous super supra sur télé thermo tri ultra uni vice vidéo"""
)

VERB_ENDINGS = ("er", "ir", "oir", "re")
SUFFIXES = frozenset(VERB_ENDINGS) | _keys(
    """e ée ie is u ue s es
    iser ifier éfier oyer ailler iller ouiller oter otter eter eler onner iner asser ocher icher iter uer ier
    cir ayer iquer ourer
    age issage ement ment issement iment ation ition tion ion sion ution isation ification faction action
    aison ison oison ure ture ature iture ade ance ence issance escence ange at ariat orat iat erie terie
    eur ateur iteur teur isseur isateur ificateur euse atrice trice eresse ant ante ent issant isant escent
    oire atoire itoire able ible uble issable isable abilité ibilité if ive atif itif tif
    té ité eté ilité icité osité esse ise ice itude tude ude isme iste istique icisme
    ière tier tière andier elier etier etière onnier aire itaire uaire ataire ien ienne icien éen ain aine
    an ais aise ois oise in ine al ale ial ual el elle iel uel ique atique étique ifique aque eux ieux ueux
    esque iaque estre este il ile ide ième aie eraie oï oïde ase ose ite ol ole ium um
    et ette elet elette ot otte ote on onne eron eton illon ichon eau ereau eteau iceau isseau ule cule icule
    ille ouille aille ail ard arde asse ace âtre aud aut oche uche iche os o ou et issime ing man
    amment emment ément ûment iquement alement ellement eusement ivement
    ologie ologue ologique ologiste ographe ographie omètre icide icole iculture iculteur ivore ifère"""
)

_SWAPPED = _keys(
    """ation ition tion ion sion eur ateur teur euse ant ent ance ence ie ique isme iste istique if atif eux
    ieux aire oire ité té al el ien ier ière erie ure age ement able ible é iser ifier ude itude esse ette et
    on eau in ain ais ois ade o a um us os is at ard ot ue ice"""
)
"""Suffixes that give way to another where French has no bare base: optim-isme, optim-iste."""

# An ending of the base's stem, and what it may become before a suffix.
_REGULAR_CHANGES = """f>v c>qu qu>c g>gu gu>g eau>el eau>ell el>al bl>bil eux>os n>nn l>ll t>tt s>ss
    ll>l tt>t nn>n ifi>ific"""
_IRREGULAR_CHANGES = """c>ch ch>c ch>qu x>s x>c x>ss s>c ss>s c>ss c>t t>c d>t g>c v>f au>al eau> ou>ol ou>oll
    eur>or eur>our our>or eul>ol eul>oul euv>ov ain>an ain>in aim>am air>ar ier>ar ier>er ien>ian ien>en
    ein>en in>ign ain>aign oin>oign oir>or oi>e n>gn mm>m m>mm rr>r r>rr pp>p l>il cl>cul gl>gul pl>pul
    br>ber tr>ter dr>der êt>est êt>et ôt>ost ôt>ot ât>ast âc>ac âm>am êm>em ôn>on ôl>ol ût>ust ût>ut ûr>ur
    s> t> d> x> p> c> i>it ou>out o>ot e>et a>at u>ut eu>eut n>nt r>rt r>rn r>rd m>min x>ct eil>el eil>ill
    d>s t>s t>ss tt>ss mett>miss ced>cess prim>press cev>cept criv>cript cri>cript uis>uct g>ct ig>ect
    ven>vent ten>tent solv>solut pli>plic romp>rupt pos>posit tra>tract trai>tract nd>ns rt>rs
    lys>lyt os>ot ps>pt"""


def _changes(text: str) -> dict[str, list[str]]:
    changes: dict[str, list[str]] = {}
    for change in text.split():
        old, _, new = change.partition(">")
        changes.setdefault(old, []).append(new)
    return changes


_REGULAR, _IRREGULAR = _changes(_REGULAR_CHANGES), _changes(_IRREGULAR_CHANGES)
_LONGEST_CHANGE = 4
SHORTEST_STEM = 3


class Stem(NamedTuple):
    """What a base may look like inside a derived word."""

    text: str
    dropped: str
    """The suffix that the base gave up, if any."""
    change: str
    """An irregular change, as `eur>or`, if any."""


class Split(NamedTuple):
    prefix: str
    stem: str
    suffix: str


def bare_stem(key: str, is_verb: bool) -> str:
    """
    >>> bare_stem("recevoir", is_verb=True), bare_stem("plume", is_verb=False)
    ('recev', 'plum')
    """
    if is_verb and key.endswith(VERB_ENDINGS):
        return key[:-3] if key.endswith("oir") else key[:-2]
    return key.removesuffix("e")


def is_suffixed(key: str, base: str, base_is_verb: bool) -> bool:
    """Whether a word is the base's stem and a suffix, with one letter at most between them.

    >>> is_suffixed("amplification", "amplifier", True), is_suffixed("tournevis", "tourner", True)
    (True, False)
    """
    stem = bare_stem(base, base_is_verb)
    rest = key[len(stem) :]
    return key.startswith(stem) and (not rest or rest in SUFFIXES or rest[1:] in SUFFIXES)


def stems(key: str, is_verb: bool, inflected: tuple[str, ...] = ()) -> dict[str, tuple[str, str]]:
    """The stems of a word, the plainest first, each with the other fields of its `Stem`.

    `inflected` adds those that its own forms show (buv-ant).

    >>> list(stems("fleur", is_verb=False).items())[:2]
    [('fleur', ('', '')), ('flor', ('', 'eur>or'))]
    """
    bare = bare_stem(key, is_verb)
    found = dict.fromkeys((key, bare, *inflected), ("", ""))
    for text in (bare, *inflected):
        for size, new, how in _changes_of(text[1:][-_LONGEST_CHANGE:]):
            found.setdefault(text[:-size] + new, how)
    for suffix in _suffixes_ending(key[-3:], _SWAPPED):
        if key.endswith(suffix) and len(key) - len(suffix) > SHORTEST_STEM:
            found.setdefault(key.removesuffix(suffix), (suffix, ""))
    return {text: how for text, how in found.items() if len(text) >= SHORTEST_STEM}


@cache
def _changes_of(ending: str) -> list[tuple[int, str, tuple[str, str]]]:
    """The letters to drop, those to add, and how the stem is then described."""
    return [
        (size, new, ("", f"{ending[-size:]}>{new}" if changes is _IRREGULAR else ""))
        for changes in (_REGULAR, _IRREGULAR)
        for size in range(len(ending), 0, -1)
        for new in changes.get(ending[-size:], ())
    ]


def splits(key: str) -> list[tuple[str, str, str]]:
    """Every way to read a word as prefix, stem and suffix, either affix being optional.

    Few of them lead to a base, so they are bare tuples.

    >>> Split("de", "coll", "age") in splits("decollage")
    True
    """
    suffixes = ["", *filter(key.endswith, _suffixes_ending(key[-3:], SUFFIXES))]
    found = []
    for prefix in prefixes_of(key):
        rest = key[len(prefix) :]
        for suffix in suffixes:
            if len(stem := rest.removesuffix(suffix)) >= SHORTEST_STEM and len(suffix) <= len(rest):
                found.append((prefix, stem, suffix))
    return found


def prefixes_of(key: str) -> list[str]:
    """Those that a word may open with, the empty one first.

    >>> prefixes_of("decollage")
    ['', 'de']
    """
    found = [""]
    for prefix in _prefixes_starting(key[:3]):
        if key.startswith(prefix) and key != prefix and _fits(prefix, key[len(prefix)]):
            found.append(prefix)
    return found


@cache
def _suffixes_ending(letters: str, among: frozenset[str]) -> list[str]:
    """The few that a word with these last three letters may have, the shortest first."""
    return sorted((suffix for suffix in among if letters.endswith(suffix[-3:])), key=len)


@cache
def _prefixes_starting(letters: str) -> list[str]:
    return sorted((prefix for prefix in PREFIXES if letters.startswith(prefix[:3])), key=len)


_DOUBLING = _keys(
    "ac af ag al am an ap ar as at col cor dif ef es il ir rac raf ral ram rap ras rat res suc suf sup"
)


def _fits(prefix: str, letter: str) -> bool:
    """Whether this spelling of a prefix is the one used before the stem's first letter."""
    if prefix in _DOUBLING:
        return letter == prefix[-1]
    if prefix in ("em", "im", "com", "rem"):
        return letter in "bmp"
    if prefix in ("r", "des", "mes", "entr"):
        return letter in "aâeêioôuh" or (prefix, letter) == ("des", "s")
    return True
