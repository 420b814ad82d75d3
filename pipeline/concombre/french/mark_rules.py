"""The spelling rules that find a word's marks (see `marks.py`). They apply in order, each to the whole word.

A rule overwrites letters one for one, so a word is at first all letters and ends up mostly marks:

    château  ->  cKateau  ->  cKateOO  ->  tkvtvoo

While the rules run, **a capital is a settled letter**, which later rules mostly just look at. It is the mark
of the same name (V a vowel, O the rest of its spelling, E a mute e, H a silent consonant, K the rest of a
consonant's spelling...), with two more: U for the vowel of "ou", which may yet become a glide, and Y for
the y of "crayon". Lower case is still a letter, or one that stands for its sound: "qu" becomes "kK".
So `before="cK"` means "after ch", and `after="H"` means "before a silent letter".

Each rule starts with a word that needs it, written as its split. A test checks both facts.
"""

import re

START = "[\n -]"
END = "(?![^\n -])"
END_OF_ALL = "\n"
"""Of the whole word, where END is also that of a compound's part."""
VOWEL = "[aeiouyéëïüVUE]"
VOWEL_END = "[aeiouyéëïüVUO]"
CONSONANT = "[bcdfgjklmnpqrstvwzY]"
OBSTRUENT = "[bcdfgkptv]"
CLUSTER = (f"{OBSTRUENT}[lr]", f"{OBSTRUENT}K[lr]")
"""As in "bras" and "phrase"."""


class Rule:
    """`letters` become `written` between one of `before` and `after`. These three are patterns."""

    def __init__(
        self, example: str, letters: str, written: str, before: str | tuple[str, ...] = (), after: str = ""
    ) -> None:
        self.example, self.written = example, written
        # The letters come first, so that the search can skip to them. A look-behind has only one width.
        choices = (before,) if isinstance(before, str) else before
        behind = "|".join(f"(?<={choice}{letters})" for choice in choices)
        self.pattern = re.compile(f"{letters}(?:{behind})(?={after})")


def _initial(*starts: str) -> tuple[str, ...]:
    return tuple(START + start for start in starts)


_ACCENTS = [
    Rule("poê/ler", "ê", "O", before="po", after="l"),
    Rule("fê/te/rions", "ê", "é"),
    Rule("pi/qûre", "qû", "kV"),
    Rule("goû/ter", "û", "u"),
    Rule("ci/guë", "guë", "gVO"),
]
_CONSONANTS = [
    Rule("mu/sique", "qu", "kK"),
    Rule("gui/tare", "gu", "gK", after="[aeioyéï]"),
    Rule("am/bi/güi/té", "gü", "gW", after=f"(?!e){VOWEL}"),
    Rule("pi/geon", "ge", "jK", after="[aouü]"),
    Rule("as/seoir", "e", "K", before=("s", "c"), after="o[iy]"),
    # An aspirated h is a consonant: the e before it is heard.
    Rule("con/tre-/haut", "h", "c", before=START, after="a[uiïcnst]|ar(?!m)|o[ctu]|ont|ors|u[eéa]"),
    Rule(
        "dés/her/ber", "h", "H", before=("trans", *_initial("dés", "més", "sur", "super", "hyper", "inter"))
    ),
    Rule("schiste", "sch", "cKK"),
    Rule("ma/chine", "h", "K", before="[cptsrkg']"),
    Rule("hy/pe/rac/tif", "h", "H"),
    Rule("a/gneau", "gn", "mK"),
    Rule("ac/cent", "cc", "ks", after="[eiéy]"),
    Rule("tic/ket", "c", "H", after="k"),
    Rule("pis/cine", "s", "H", after="c[eiéy]"),
    Rule("comp/teur", "p", "H", before=("com", "dom", "scul", "ba"), after="t"),
    Rule("au/tomne", "m", "H", before=("da", "auto"), after="n"),
]
_I_AND_Y = [
    Rule("ac/cueil", "ue", "VO", before="c", after="il"),
    Rule("fe/nouil", "i", "O", before="[aeuO]", after=f"ll|ls?{END}"),
    Rule("pa/ys", "y", "V", before="pa", after="s"),
    Rule("ab/ba/ye", "ye", "VO", before="abba"),
    Rule("cra/yon", "y", "Y", before=(VOWEL_END, START), after=VOWEL),
    Rule("ly/cée", "y", "i"),
    Rule("fa/ïence", "ï", "Y", before="[aoé]", after=VOWEL),
    Rule("bon/saï", "ï", "O", before="a", after=END),
    Rule("mo/noï", "ï", "O", before="o", after=f"s?{END}"),
]
# The first of two is silent. A rule for each letter is quicker than one for all.
_DOUBLE_CONSONANTS = [
    Rule(example, letter, "H", after=letter)
    for letter, example in {
        **{"b": "ab/bé", "c": "ac/cord", "d": "ad/di/tion", "f": "ef/fet", "g": "to/bog/gan"},
        **{"k": "trek/king", "l": "bal/lon", "m": "ohm/mè/tre", "n": "canne", "p": "nappe", "r": "terre"},
        **{"s": "tasse", "t": "patte", "z": "piz/za"},
    }.items()
]
_MUTE_E = [
    Rule("les", "e", "V", before=_initial("[ldmtsc]"), after=f"s{END}"),
    Rule("est-ce", "e", "S", before="-[cj]", after=END_OF_ALL),
    Rule("su/pe/ra/mi", "e", "V", before=("Hip", *_initial("sup", "int", "cib")), after="r"),
    # Only borrowed words end so.
    Rule("to/re/ro", "e", "V", after=f"{CONSONANT}K?(os?|ums?|ias?){END}"),
    Rule("é/taient", "ent", "OHH", before="ai", after=END),
    Rule("same/di", "e", "E", after=f"s?{END}|(?!Y){CONSONANT}K*{VOWEL}|{OBSTRUENT}K?[lr]{VOWEL}"),
    Rule("fu/sée", "E", "O", before=VOWEL_END),
]
_VOWELS_OF_SEVERAL_LETTERS = [
    Rule("hi/bou", "ou", "UO"),
    Rule("jaune", "u", "O", before="[ae]"),
    Rule("ba/leine", "i", "O", before="[aeo]"),
    Rule("week-/end", "e", "O", before="[ae]"),
    Rule("moel/leux", "e", "O", before="o", after=f"(?!x|Hf|rc|[nm]{CONSONANT})"),
    Rule("steak", "a", "O", before="[ae]"),
    # Two o are two vowels in learned words, and one in English ones.
    Rule("co/o/pé/rer", "o", "V", before=_initial("co"), after=f"(?![klm]|nE?s?{END}){CONSONANT}"),
    Rule("é/pi/zo/o/tie", "o", "V", before="zo", after=f"(?!k|m(?!orp|[ée]tr)){CONSONANT}|ï"),
    Rule("no/os/phère", "o", "V", before=_initial("no", "o"), after="[cglmst]"),
    Rule("foot", "o", "O", before="o"),
    Rule("clown", "w", "O", before="[aeo]", after=f"(?!{VOWEL})"),
    Rule("lance/ment", "[nm]", "H", before=VOWEL_END, after=f"(?!n){CONSONANT}|x|H{CONSONANT}|{END}"),
]
_BEFORE_ANOTHER_VOWEL = "O?[aeiouéëïVU]"
# A glide cannot follow a cluster, except in "ui". D is a glide that some say as a syllable: l(i)on.
_GLIDES = [
    Rule("ou/vri/er", "i", "V", before=CLUSTER),
    Rule("chi/ite", "i", "V", after="i(?!on|ez|en)"),
    Rule(
        "lion",
        "i",
        "D",
        before=_initial(CONSONANT, CONSONANT * 2, f"{CONSONANT}K", f"H{CONSONANT}"),
        after="[ao]",
    ),
    Rule(
        "skier",
        "i",
        "D",
        before=_initial("[lnfr]", "sk", "Hc", "cK"),
        after=f"(er|ez|éO?s?|érEs|eOrs?|eOsEs?|urEs?){END}",
    ),
    Rule("hier", "i", "D", before=_initial("H"), after=f"er{END}"),
    Rule("a/vion", "i", "J", after=VOWEL),
    Rule("pluie", "u", "W", after="[iï]"),
    Rule("cru/el", "[uU]", "V", before=CLUSTER),
    Rule("pin/gouin", "U", "W", after="OiH"),
    Rule("souhait", "U", "D", before="s", after="OHaO"),
    Rule("nuage", "[uU]", "D", before=(CONSONANT, "x", "K", f"{CONSONANT}H"), after=_BEFORE_ANOTHER_VOWEL),
    Rule("ouest", "[uU]", "W", after=_BEFORE_ANOTHER_VOWEL),
]
_LAST_TOUCHES = [
    # The e of a future is heard after r or gn.
    Rule("ju/re/ra", "r", "R", before=(VOWEL_END, f"{VOWEL_END}H"), after=f"Er(?!iOs?{END})"),
    Rule("ga/gne/ra", "m", "R", before=VOWEL_END, after=f"KEr(?!iOs?{END})"),
    # Silent final consonants do not keep the next part's mute e alive.
    Rule("rez-de-/chaus/sée", "[sxz]", "H", after=END),
    Rule("pied-de-/biche", "[dpt]", "H", before="[aeiouéVUOHr]", after=f"H?{END}"),
    # Unlike bl or cl, tl and dl are cut.
    Rule("at/las", "[dt]", "z", after="l"),
]

RULES = (
    *_ACCENTS,
    *_CONSONANTS,
    *_I_AND_Y,
    *_DOUBLE_CONSONANTS,
    *_MUTE_E,
    *_VOWELS_OF_SEVERAL_LETTERS,
    *_GLIDES,
    *_LAST_TOUCHES,
)
