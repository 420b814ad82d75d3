"""Whether each word is allowed, and which source says so. docs/words.md gives the rules in their order."""

from typing import NamedTuple

import pandas as pd

from concombre.french.numbers import NAMED_NUMBERS, number_name
from concombre.lexicon.columns import Column
from concombre.lexicon.curated import Curated
from concombre.lexicon.merge import rows_in
from concombre.lexicon.source_words import SourceWords
from concombre.referee.messages import pattern
from concombre.store.entry import (
    ADJECTIVE,
    ALSO_ACRONYM,
    ALSO_NAME,
    FEMININE_NOUN,
    FIRST_NAME,
    MASCULINE_NOUN,
    NAMESAKE,
)

_RARE_PER_MILLION, _OBSCURE_PER_MILLION = 1, 3


class Standing(NamedTuple):
    status: str
    source: str
    flags: str = ""


def find_bans(source_words: SourceWords, curated: Curated) -> Column[Standing]:
    """The standing of each word of the sources, then of each that only our lists have."""
    words = [*source_words.words.tolist(), *source_words.lacking(curated.statuses)]
    return Column.of(map(_Bans(source_words, curated).standing, words))


class _Bans:
    def __init__(self, source_words: SourceWords, curated: Curated) -> None:
        self._defined, self._noises, self._interjections, adjectives = source_words.headwords
        self._non_french, self._usage, forms = source_words.non_french, source_words.usage, source_words.forms
        self._curated = curated
        self._in = {name: _words_of(forms, name) for name in ("lexique", "dicollecte", "list", "wiktionary")}
        self._numbers = set(map(number_name, NAMED_NUMBERS))
        core = forms[forms["source"] != "wiktionary"]
        adjectives = adjectives.union(source_words.lexique["lemma"][source_words.lexique["pos"] == "ADJ"])
        nouns = source_words.lexique[source_words.lexique["pos"] == "NOM"]
        with_flag = {
            ADJECTIVE: core["word"][core["lemma"].isin(adjectives) & (core["pos"] != "VER")],
            MASCULINE_NOUN: nouns["word"][nouns["gender"] != "f"],
            FEMININE_NOUN: nouns["word"][nouns["gender"] != "m"],
        }
        self._grammar_flags: dict[str, str] = {}
        for flag, words in with_flag.items():
            self._grammar_flags |= {word: self._grammar_flags.get(word, "") + flag for word in words.tolist()}
        self._mere_plurals = _mere_plurals(core[core["word"].isin([f"{word}s" for word in curated.statuses])])
        self._vouched = {
            word
            for word, lemma in zip(core["word"].tolist(), core["lemma"].tolist(), strict=True)
            if word not in self._in["dicollecte"]
            and (lemma in self._in["dicollecte"] or lemma in self._defined)
        }

    def standing(self, word: str) -> Standing:
        standing = self._listed(word) or self._in_core(word) or self._outside_core(word)
        flags = self._name_flag(word, standing.status)
        if standing.status == "ok":
            flags += ALSO_ACRONYM * self._is_mostly_an_acronym(word) + self._grammar_flags.get(word, "")
        return Standing(standing.status, standing.source, flags) if flags else standing

    def _name_flag(self, word: str, status: str) -> str:
        if flag := self._curated.name_flags.get(word):
            return flag
        if status == "obscure_name":
            return FIRST_NAME
        if status == "ok" and self._is_name(word):
            # Soleil is a familiar word with a phone's capital. Paris is no more than the plural of one.
            return NAMESAKE if self._is_familiar(word) else ALSO_NAME
        return ""

    def _is_mostly_an_acronym(self, word: str) -> bool:
        """VAR is the video referee rather than a unit of power, but BAC and CHAT are words in capitals."""
        statuses = (self._non_french.dicollecte.get(word), self._non_french.wiktionary.get(word))
        if "acronym" not in statuses or self._is_familiar(word) or self._is_familiar(word.removesuffix("s")):
            return False
        return self._usage.frequency.get(word, 0) < _OBSCURE_PER_MILLION

    def _is_familiar(self, word: str) -> bool:
        return word in self._usage.familiar or word in self._curated.familiar

    def _is_name(self, word: str) -> bool:
        return self._non_french.dicollecte.get(word) in ("first_name", "proper_noun", "trademark")

    def _listed(self, word: str) -> Standing | None:
        status = self._curated.statuses.get(word)
        if not status and word[-1] == "s" and word[:-1] in self._curated.statuses:
            # A plural sounds like its singular, and shares its fate.
            elsewhere = word in self._in["lexique"] or word in self._in["dicollecte"] or word in self._defined
            if word in self._mere_plurals or not (elsewhere or word in self._non_french.dicollecte):
                status = self._curated.statuses.get(word[:-1])
        if status:
            return Standing(status, "list")
        if word in self._in["list"] and word not in self._in["dicollecte"]:
            return Standing("phrase" if word in self._numbers else "ok", "list")
        return None

    def _in_core(self, word: str) -> Standing | None:
        in_dicollecte, in_lexique = word in self._in["dicollecte"], word in self._in["lexique"]
        if not (in_dicollecte or in_lexique):
            return None
        source = "lexique" if in_lexique else "dicollecte"
        is_rare = self._usage.frequency.get(word, 0) < _RARE_PER_MILLION
        if word in self._usage.interjections:
            return Standing("onomatopoeia", "lexique")
        if is_rare and word in self._noises:
            return Standing(
                "noise_noun" if f"{word}s" in self._in["dicollecte"] else "onomatopoeia", "wiktionary"
            )
        if pattern("no_vowel").search(word):
            return Standing("symbol" if len(word) == 1 else "acronym", source)
        if not in_dicollecte:
            return self._in_lexique_only(word, is_rare)
        if self._is_name(word) and not in_lexique and word not in self._defined:
            return Standing("obscure_name", "dicollecte")
        return Standing("ok", source)

    def _in_lexique_only(self, word: str, is_rare: bool) -> Standing:
        """Lexique comes from subtitles and novels, and holds some of their names, English and slips."""
        if " " in word:
            return Standing("phrase", "lexique")
        if status := self._non_french.dicollecte.get(word):
            return Standing(status, "dicollecte")
        if word not in self._vouched and (status := self._non_french.wiktionary.get(word)):
            return Standing(status, "wiktionary")
        if word in self._non_french.foreign:
            return Standing("fringe_loan", "foreign")
        if is_rare and word not in self._vouched and word.isalpha():
            return Standing("rare", "lexique")
        return Standing("ok", "lexique")

    def _outside_core(self, word: str) -> Standing:
        dicollecte, wiktionary, foreign, everyday_foreign = self._non_french
        name = dicollecte.get(word)
        if name and not (name == "proper_noun" and word in everyday_foreign and word not in wiktionary):
            return Standing(name, "dicollecte")
        is_headword = word in self._defined and word in self._in["wiktionary"]
        if is_headword and (word in self._noises or (word.isalpha() and pattern("noise").search(word))):
            return Standing("onomatopoeia", "wiktionary")
        name = wiktionary.get(word)
        if name == "first_name" or (name == "acronym" and word not in everyday_foreign):
            return Standing(name, "wiktionary")
        if is_headword:
            return Standing(self._doubt(word), "wiktionary")
        if word in foreign and (word in everyday_foreign or not name):
            return Standing(foreign[word], "foreign")
        return Standing(name or "rare", "wiktionary")

    def _doubt(self, word: str) -> str:
        if " " in word:
            return "phrase"
        if pattern("no_vowel").search(word):
            return "acronym"
        if word in self._interjections:
            return "interjection"
        if self._non_french.wiktionary.get(word) == "trademark":
            return "generic_brand"
        return "fringe_loan" if word in self._non_french.everyday_foreign else "rare"


def _words_of(forms: pd.DataFrame, source: str) -> set[str]:
    return set(forms.loc[forms["source"] == source, "word"].tolist())


def _mere_plurals(forms: pd.DataFrame) -> set[str]:
    """The words that can only be read as their lemma with an -s."""
    rows = list(rows_in(forms, "word", "lemma"))
    return {word for word, _ in rows} - {word for word, lemma in rows if word != f"{lemma}s"}
