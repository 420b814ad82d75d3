"""Subjects whose answers the game's rules ban, so that no theme can serve them."""

import re

from concombre.french.spelling import unaccented
from concombre.library.labels import label_words
from concombre.library.wordings import wordings
from concombre.system.translation import gettext, translatable

# Each pattern matches the start of a label's words: in the singular, with no accent and no article.
# `label_words` takes the last s off any word, so pays is "pay". Model-labelled.
_BANNED = {
    translatable("names of places"): (
        r"(pay|region)(?! (chaud|froide?|polaire|imaginaire|de fee|de merveille))|capitale|continent"
        r"|departement|etat americain|ville (de|du monde|d|francaise|etrangere|europeenne)|grande ville"
        r"|nom de (ville|fleuve|rue)|fleuve (de|du|d)"
    ),
    translatable("names of people or characters"): (
        r"prenom|nom (propre|de famille)|celebrite|star|people|personnalite|president|youtubeur|rappeur"
        r"|(acteur|chanteur) (\w+ )?(actrice|chanteuse|groupe)|groupe de (musique|rock)|joueur de foot(ball)?"
        r"|.*\b(celebre|connue?|disney|pixar|marvel|pokemon|harry potter|asterix|tintin)"
    ),
    translatable("titles of works"): r"titre (de|d)(?! transport)",
    translatable("brands"): r"marque(?! (page|de ponctuation))|enseigne|logo|(club|equipe) de foot(ball)?",
    translatable("acronyms"): r"sigle|acronyme|abreviation",
    translatable("onomatopoeia"): r"onomatopee|interjection|(cri|bruit) (d|de|des) animal",
    translatable("foreign words"): (
        r"(mot )?(en )?(anglai|espagnol|allemand|italien)$|anglicisme|mot etranger"
    ),
}


def why_banned(label: str) -> str:
    """A sentence that says why no theme has this label, or nothing.

    >>> why_banned("Les pays d’Europe"), why_banned("marque-page")
    ("The answers to 'Les pays d’Europe' would be names of places, which the rules ban.", '')
    """
    for wording in wordings(label):
        words = unaccented(" ".join(label_words(wording)))
        for answers, pattern in _BANNED.items():
            if re.match(rf"({pattern})\b", words):
                return gettext(
                    "The answers to '{label}' would be {answers}, which the rules ban.",
                    label=label,
                    answers=gettext(answers),
                )
    return ""
