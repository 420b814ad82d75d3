"""The senses of each word: our own where we have written them, and otherwise Wiktionary's, ranked."""

from collections.abc import Iterable, Mapping

from concombre.files.project import Project
from concombre.french.spelling import normalise
from concombre.lexicon.material import Material
from concombre.lexicon.senses.crude import Decency
from concombre.lexicon.senses.own import read_own_senses
from concombre.lexicon.senses.ranking import likeliest_first
from concombre.lexicon.senses.wiktionary import short_senses
from concombre.store.entry import Sense

_FAMILIAR, _IN_USE, _RARE = 6, 4, 2
"""How many of Wiktionary's senses a word keeps. The page has room for no more."""


def find_senses(material: Material, project: Project) -> dict[str, list[Sense]]:
    """The step: each word's senses, the likeliest first, before the lemmas are known."""
    own, decency = read_own_senses(project), Decency(project)
    usage = material.usage
    used_lemmas = set(material.lexique["lemma"])
    in_use, rare = {}, {}
    for word, gloss in material.glosses.items():
        if word in usage.frequency or word in used_lemmas:
            in_use[word] = decency.fit_to_show(word, short_senses(gloss))
        else:
            rare[word] = decency.fit_to_show(word, short_senses(gloss, _RARE))
    for word, texts in likeliest_first(in_use).items():
        in_use[word] = texts[: _FAMILIAR if word in usage.familiar else _IN_USE]
    senses = {word: list(map(Sense, texts)) for word, texts in (rare | in_use).items() if texts}
    return senses | {normalise(word): written for word, written in own.items()} | own


def senses_to_store(found: Mapping[str, list[Sense]], lemmas: Iterable[str]) -> dict[str, list[Sense]]:
    """Those of a lexicon's `lemmas`, which leave out vulgar words, and all of our own."""
    stored = {lemma: senses for lemma in lemmas if (senses := found.get(normalise(lemma)))}
    own = {word: senses for word, senses in found.items() if senses[0].associations}
    without_ligature = {normalise(word) for word in own if "œ" in word or "æ" in word}
    return stored | {word: senses for word, senses in own.items() if word not in without_ligature}
