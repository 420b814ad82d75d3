"""Other ways to word a label: people wrap a subject in a sentence, and the library names it bare."""

import re
from collections.abc import Iterator

from concombre.french.spelling import normalise

_ARTICLE = r"(?:(?:les?|la|une?|des|du|de la|de|mon|ma|mes|nos|notre) |(?:de )?l' ?|d' ?)"
_THING = rf"(?:{_ARTICLE}?(?:trucs?|choses?|objets?|machins?|mots?)|quelque chose|(?:tout )?ce)"
_LEAD_IN = re.compile(
    rf"(?:{_ARTICLE}?(?:mots?|noms?|vocabulaire|lexique|champ lexical|th[eè]me|types?|sortes?|races?|monde)"
    r" (?:de |du |des |d' ?|sur |: ?)"
    r"|(?:semaine|liste|le[çc]on|p[ée]riode|s[ée]rie|dict[ée]e) ?\d+ ?[:–-] ?"
    r"|(?:th[eè]me|soir[ée]e) (?:de |du |des |d' ?|: ?)?"
    rf"|(?:{_THING} )?(?:qu'|que l')?on (?:le |la |les )?(?:trouve|voit|met|fait) "
    rf"|(?:{_THING} qui|[çc]a) se trouve(?:nt)? "
    rf"|{_THING} (?:de |du |des |(?=dans ))"
    r"|(?:dans|[àa]|aux?|chez|en|sur|pour|pendant|autour de|autour du) "
    r"|(?:mon|ma|mes|nos|notre) )(?=\w)"
)
_WHAT_IT_DOES = re.compile(rf"(?:{_THING} )?qui (.+)")
_WHAT_ONE_DOES = re.compile(rf"{_THING} (?:qu'|que l')on (.+)")
_AFTERTHOUGHT = re.compile(r" (?:pr[ée]f[ée]r[ée]e?s?|tout le temps|souvent|toujours)$")
_FIRST_OF_TWO = re.compile(r"(.+?) (?:et|ou) ")
_WHAT_IT_IS = re.compile(rf"{_THING} (?:de |d' ?)?(.+)")
_PLACE = re.compile(f"dans {_ARTICLE}")
_SINGULAR_VERBS = {"font": "fait", "vont": "va", "ont": "a", "sont": "est", "sentent": "sent"}


def wordings(label: str) -> Iterator[str]:
    """The label as it was typed, then ever barer, so that the closest wording is tried first.

    >>> list(wordings("Vocabulaire de la ville"))[:2]
    ['vocabulaire de la ville', 'la ville']
    >>> list(wordings("des trucs qui piquent"))[1], list(wordings("quelque chose de rond"))[1]
    ('ça pique', "c'est rond")
    """
    text = normalise(label).strip(" !?.…:")
    while True:
        yield text
        yield from _as_a_property(text)
        if place := _PLACE.match(text):
            yield from (
                f"dans {article}{text[place.end() :]}" for article in ("le ", "la ", "l'", "un ", "une ")
            )
        barer = _LEAD_IN.sub("", text, count=1) if _LEAD_IN.match(text) else _AFTERTHOUGHT.sub("", text)
        if barer == text:
            break
        text = barer
    yield f"c'est {text}"
    # What answers « prince » also answers « princes et princesses ».
    if both := _FIRST_OF_TWO.match(text):
        yield both[1]


def _as_a_property(text: str) -> Iterator[str]:
    """The library words a property as « ça vole » or « c’est rond »."""
    if text.startswith("en "):
        yield f"c'est {text}"
    elif does := _WHAT_IT_DOES.fullmatch(text):
        words = [_SINGULAR_VERBS.get(word, word) for word in does[1].split()]
        verb = " ".join(words)
        for singular in dict.fromkeys(re.sub(r"ent\b", ending, verb, count=1) for ending in ("e", "", "ent")):
            yield f"c'{singular}" if words[0] == "est" else f"ça {singular}"
    elif done := _WHAT_ONE_DOES.fullmatch(text):
        yield f"ça se {done[1]}"
        yield f"ça s'{done[1]}"
    elif what := _WHAT_IT_IS.fullmatch(text):
        yield f"c'est {what[1]}"
        yield f"c'est {re.sub('es?$', '', what[1])}"
