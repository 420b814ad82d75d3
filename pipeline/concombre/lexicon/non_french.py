"""What the sources know that is not a French word: acronyms, names, brands and foreign words."""

import re
from typing import NamedTuple

import pandas as pd

from concombre.french.spelling import normalise
from concombre.lexicon.merge import SAYABLE

_FORMS_KEPT = {"en": 30_000, "es": 10_000, "it": 10_000, "de": 10_000}
_EVERYDAY_RANK = 3000
_LONGEST_ACRONYM = 6
_FIRST_NAME = re.compile(r"(?:^|\| )(?:Prénom|Diminutif (?:du|de) prénom)")
_BRAND = re.compile(
    r"[^|]*\b(?:[Mm]arque (?:commerciale|déposée|d[e’u]|française|américaine)|Nom commercial|[Ee]ntreprise"
    r"|Société|[Cc]onstructeur|Enseigne|Réseau social|Logiciel|[Mm]ultinationale|Moteur de recherche)"
)
# Most of Wiktionary's 200,000 names are villages and their people. Left out, they are unknown: still banned.
_OBSCURE_NAME = re.compile(
    "Commune|Habitant|Paroisse|Village|Section|Hameau|Ancien|Canton|Localité|Municipalité|Quartier|Lieu-dit"
    "|Synonyme|Variante|Genre|Famille|Affluent|District|Bourg|Ère|Arrondissement|Mauvaise|Graphie"
    "|Ville (?:et|d’Angleterre|d’Écosse|des)"
)


class NonFrench(NamedTuple):
    """Each dictionary gives the status of a normalised word."""

    dicollecte: dict[str, str]
    wiktionary: dict[str, str]
    foreign: dict[str, str]
    everyday_foreign: set[str]
    """Foreign words that are surely not just names: the foreign lists hold Dupont and Peugeot."""

    @property
    def words(self) -> list[str]:
        return [*self.dicollecte, *self.wiktionary, *self.foreign]


def wiktionary_names(table: pd.DataFrame) -> dict[str, str]:
    names: dict[str, str] = {}
    capitalised = table[~table["headword"].str.islower()]
    for headword, senses in zip(capitalised["headword"], capitalised["senses"], strict=True):
        if headword.isupper():
            status = "acronym" if len(headword) <= _LONGEST_ACRONYM else None
        elif _FIRST_NAME.search(senses):
            status = "first_name"
        elif _BRAND.match(senses):
            status = "trademark"
        else:
            obscure = _OBSCURE_NAME.match(senses) and senses.count("|") < 2
            status = None if obscure else "proper_noun"
        word = normalise(headword) if status and " " not in headword else ""
        if status and SAYABLE.fullmatch(word) and names.get(word, "proper_noun") == "proper_noun":
            names[word] = status
    return names


def dicollecte_names(table: pd.DataFrame, wiktionary: dict[str, str]) -> dict[str, str]:
    names: dict[str, str] = {}
    marked = table[table["is_symbol"] | ~table["form"].str.islower()]
    for form, is_symbol in zip(marked["form"], marked["is_symbol"], strict=True):
        if SAYABLE.fullmatch(word := normalise(form)):
            if is_symbol or form.isupper():
                names.setdefault(word, "symbol" if is_symbol else "acronym")
            else:
                told = wiktionary.get(word)
                names[word] = told if told in ("first_name", "trademark") else "proper_noun"
    return names


def foreign_words(table: pd.DataFrame) -> tuple[dict[str, str], set[str]]:
    """Each word's status, and the everyday ones."""
    # A word goes to the language where it stands highest among the forms kept.
    depth = table["rank"] / table["language"].map(_FORMS_KEPT)
    kept = table.assign(depth=depth)[depth <= 1].sort_values(["depth", "language"]).drop_duplicates("word")
    kept = kept[kept["word"].str.isalpha() & kept["word"].map(SAYABLE.fullmatch).notna()]
    words = kept["word"].map(normalise)
    english = set(table.loc[table["language"] == "en", "word"])
    inflects = words.map(
        lambda word: any(word.removesuffix("e") + end in english for end in ("ed", "ing", "es"))
    )
    everyday = (kept["rank"] <= _EVERYDAY_RANK) | (inflects & (kept["language"] == "en"))
    return dict(zip(words, "foreign_" + kept["language"], strict=True)), set(words[everyday])
