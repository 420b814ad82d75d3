"""Words and phrases that only Wiktionary has. It can raise a doubt, never make a word valid."""

import re
from collections.abc import Container, Iterator, Mapping

from concombre.french.inflection import adjective_forms, plural, verb_forms

_WORD = re.compile("[a-zà-öù-ÿ]+(?:[-'][a-zà-öù-ÿ]+)*")
_NOT_WORTH_A_DOUBT = re.compile(
    "(?:Relatif|Relative) [^|]*(?:commune|village|hameau|municipalité)[^|]*$"  # 27,000 names of villagers
    "|(?:Mauvaise|Fausse|Faute|Erreur|Variante par contrainte|Graphie (?:souvent|erronée|fautive))"
    "[^|]*(?:graph|français)"
)
_DEFINES_A_VERB = re.compile(
    r"(?:\([^)]*\) )?(?:S[e’] ?|Ne pas )?\w+(?:er|ir|[dtv]re|ire|ettre)\b|Synonyme|Variante"
)
DEFINES_AN_ADJECTIVE = re.compile("Qui |Relatif |Se dit |Qualifie |Dont |Que l’on |Propre à ")
_STARTS_LIKE_A_CLAIM = re.compile("(?:le|la|les|un|une|des|du|de la|se) |[lsd]'")
_LEAST_FREQUENCY = {2: 0.7, 3: 2}
"""For a phrase of two or three words, how often each must be used, per million."""


def attested_forms(
    glosses: Mapping[str, str], known: Container[str], frequency: Mapping[str, float]
) -> Iterator[tuple[str, str, str]]:
    """Form, lemma and part of speech of what `known` lacks. A phrase must be made of common words."""
    for headword, senses in glosses.items():
        if headword in known or _STARTS_LIKE_A_CLAIM.match(headword) or _NOT_WORTH_A_DOUBT.match(senses):
            continue
        if " " in headword:
            words = [word.rpartition("'")[2] for word in headword.split()]
            least = _LEAST_FREQUENCY.get(len(words))
            if least and all(frequency.get(word, 0) >= least for word in words):
                yield headword, headword, ""
        elif _WORD.fullmatch(headword):
            is_verb = headword.endswith("er") and bool(_DEFINES_A_VERB.match(senses))
            for form in verb_forms(headword, every_tense=False) if is_verb else _declined(headword, senses):
                if form not in known:
                    yield form, headword, "VER" if is_verb else ""


def _declined(headword: str, senses: str) -> list[str]:
    if "-" in headword or (
        headword.endswith("ment") and senses.startswith(("D’une", "De manière", "De façon"))
    ):
        return [headword]
    if DEFINES_AN_ADJECTIVE.match(senses):
        return adjective_forms(headword)
    return list(dict.fromkeys([headword, plural(headword)]))
