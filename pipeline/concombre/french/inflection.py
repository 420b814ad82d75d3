"""Regular inflections, for words whose source gives only the dictionary form."""

import re

_FEMININES = (("eux", "euse"), ("if", "ive"), ("el", "elle"), ("en", "enne"), ("on", "onne"), ("er", "ère"))
_SPOKEN_ENDINGS = ("e", "es", "ent", "é", "ée", "és", "ées", "ant", "ait")
_OTHER_ENDINGS = (
    *("ons", "ez", "ais", "ions", "iez", "aient", "ai", "as", "a", "èrent"),
    *("erai", "eras", "era", "erons", "erez", "eront", "erais", "erait", "erions", "eriez", "eraient"),
)
_LITERARY_ENDINGS = ("âmes", "âtes", "asse", "asses", "ât", "assions", "assiez", "assent")
_SILENT_ENDINGS = ("e", "es", "ent")
_E_THAT_OPENS = re.compile(
    "(?:é|(?<![aeiou])e|(?<=[gq]u)e)"  # After a vowel, a plain e is half of a digraph: tweeter, briefer.
    "(?=(?:[^aeiouyéèêwx]|[bcdgtv][lr]|ch|gn|gu|qu)$)"
)
_ACUTE_BEFORE_MUTE_E = re.compile(
    "(?<=[^-])é(?!velop|lev|chel|cel)"  # Those are é- and dé- again, after another prefix.
    "(?=(?:[bcdfglmnprstvz]|[bcdfgptv][lr]|ch|gn|gu|qu)e(?:r[aeio]|ment|v|l[aeio]))"
)


def plural(word: str) -> str:
    """
    >>> [plural(word) for word in ("selfie", "bateau", "bocal", "riz")]
    ['selfies', 'bateaux', 'bocaux', 'riz']
    """
    if word.endswith(("s", "x", "z")):
        return word
    if word.endswith("al"):
        return word[:-1] + "ux"
    return word + ("x" if word.endswith(("au", "eu")) else "s")


def adjective_forms(word: str) -> list[str]:
    """
    >>> adjective_forms("inclusif")
    ['inclusif', 'inclusifs', 'inclusive', 'inclusives']
    >>> adjective_forms("choupinet")[2]
    'choupinette'
    """
    endings = (*_FEMININES, ("et", "ette"), ("ateur", "atrice"), ("eur", "euse"), ("e", "e"), ("", "e"))
    feminine = next(word.removesuffix(old) + new for old, new in endings if word.endswith(old))
    return list(dict.fromkeys([word, plural(word), feminine, plural(feminine)]))


def verb_forms(infinitive: str, every_tense: bool) -> list[str]:
    """The forms of an -er verb: all those in use, or only those that a player would say.

    >>> verb_forms("piger", every_tense=False)[-2:]
    ['pigeant', 'pigeait']
    >>> [verb_forms(verb, every_tense=False)[1] for verb in ("peser", "screener", "briefer", "piéger")]
    ['pèse', 'screene', 'briefe', 'piège']
    >>> [verb_forms(verb, every_tense=False)[1] for verb in ("étiqueter", "interviewer")]
    ['étiquète', 'interviewe']
    """
    stem = infinitive[:-2]
    soft = re.sub("c$", "ç", re.sub("g$", "ge", stem))
    stressed = re.sub("(?<=[ou])y$", "i", _E_THAT_OPENS.sub("è", stem))
    endings = _SPOKEN_ENDINGS + _OTHER_ENDINGS if every_tense else _SPOKEN_ENDINGS
    return [infinitive] + [
        (stressed if ending in _SILENT_ENDINGS else soft if ending[0] in "ao" else stem) + ending
        for ending in endings
    ]


def possible_infinitives(form: str) -> list[str]:
    """The -er verbs that a word could be a form of, the longest ending first.

    >>> possible_infinitives("glaçâmes")[0]
    'glacer'
    """
    endings = sorted(_SPOKEN_ENDINGS + _OTHER_ENDINGS + _LITERARY_ENDINGS, key=len, reverse=True)
    stems = [form.removesuffix(ending) for ending in endings if form.endswith(ending)]
    return [re.sub("ge$", "g", re.sub("ç$", "c", stem)) + "er" for stem in stems]


def reformed_spelling(word: str, lemma: str) -> str:
    """The spelling of 1990, but for dropped accents and hyphens, which a look-up forgives anyway.

    >>> reformed_spelling("réglementaire", "réglementaire"), reformed_spelling("ambiguë", "ambigu")
    ('règlementaire', 'ambigüe')
    >>> reformed_spelling("ruisselle", "ruisseler"), reformed_spelling("dételer", "dételer")
    ('ruissèle', 'dételer')
    """
    reformed = word.replace("guë", "güe").replace("guï", "güi")
    # The prefixes dé-, pré- and ré- keep their accent.
    if "é" in word and (found := _ACUTE_BEFORE_MUTE_E.search(word)):
        prefixed = word[: found.end()] in ("dé", "pré", "ré", "redé") and not word.startswith(
            ("régl", "régn")
        )
        if not prefixed:
            reformed = f"{word[: found.start()]}è{word[found.end() :]}"
    if lemma.endswith(("eler", "eter")) and not lemma.endswith(("appeler", "jeter")):
        doubled = lemma[:-2] + lemma[-3]
        if word.startswith(doubled):
            reformed = f"{lemma[:-4]}è{word[len(doubled) - 1 :]}"
    return reformed
