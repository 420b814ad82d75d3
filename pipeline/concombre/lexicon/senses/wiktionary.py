"""Short, whole senses from a Wiktionary entry."""

import re

from concombre.sources.wiktionary import SENSE_SEPARATOR

_LONGEST = 130
_LITTLE_WORDS = "de|du|des|la|le|les|un|une|à|au|et|ou"
# What the source left of labels, links and footnotes, where the sentence is whole without it.
_DEBRIS = re.compile(
    r"\[[^\]]*\]|\( *\)|^\([^)]*\) *|^ou (?=[A-ZÀÉ])|, (?=\.$)|(?<=\)) (?=[,.])"
    r"|(?<=[a-zé]) ?(?:Selon|D’après) [^.]*\.(?= [a-zé])| \(selon la norme[^)]*\)"
)
# Where the source dropped a link or a formula, the sentence has a hole: "Forme alternative de ."
_BROKEN = re.compile(rf"[{{}}<>|=\[\]]| [.,]|  |\( |^\W|^[a-zé]|(?: (?:{_LITTLE_WORDS})|[’,:;])\.$")
_SENTENCE_END = re.compile(r"(?<=[a-zé)]{3})(?:\.(?= [A-ZÀÉ—])|(?<!etc)\.(?= [a-zé])| [;:])")
_CLAUSE_START = re.compile(r",(?= )| \(| (?=(?:qui|dont|et|avec|pour|lorsque|quand) )")
_SHORTEST_CLAUSE = 40
_PLAIN = re.compile(r"[A-ZÀÉ][\w’'-]*+(?:,? [\w’'-]++)*+\.")
_CUT_SHORT = (*(f" {word}." for word in _LITTLE_WORDS.split("|")), "’.")


def short_senses(gloss: str, first: int | None = None) -> list[str]:
    """An entry's senses, or its `first` few, without those that the source has broken.

    >>> short_senses("Chou frisé. Il pousse en hiver. | Forme alternative de . | Salade.")
    ['Chou frisé.', 'Salade.']
    """
    return list(dict.fromkeys(filter(None, map(_shortened, gloss.split(SENSE_SEPARATOR)[:first]))))


def _shortened(sense: str) -> str | None:
    """Ended at a sentence or a clause."""
    if 3 < len(sense) <= _LONGEST and _PLAIN.fullmatch(sense) and not sense.endswith(_CUT_SHORT):
        return sense  # Most are, and the patterns below are slow.
    text = _DEBRIS.sub("", sense).strip()
    if end := _SENTENCE_END.search(text):
        text = text[: end.start()] + "."
    if len(text) <= _LONGEST:
        return text if _is_whole(text) else None
    cuts = [found.start() for found in _CLAUSE_START.finditer(text, _SHORTEST_CLAUSE, _LONGEST)]
    return next(filter(_is_whole, (text[:cut].rstrip(",.") + "." for cut in reversed(cuts))), None)


def _is_whole(text: str) -> bool:
    is_closed = text.count("(") == text.count(")") and text.count("«") == text.count("»")
    return len(text) > 3 and text.endswith((".", "…", "!")) and is_closed and not _BROKEN.search(text)
