"""One short, whole definition from a Wiktionary entry."""

import re

from concombre.sources.wiktionary import SENSE_SEPARATOR

_LONGEST = 170
# What the source left of labels, links and footnotes, where the sentence is whole without it.
_DEBRIS = re.compile(
    r"\[[^\]]*\]|\( *\)|^\([^)]*\) *|^ou (?=[A-ZÀÉ])|, (?=\.$)|(?<=\)) (?=[,.])"
    r"|(?<=[a-zé]) ?(?:Selon|D’après) [^.]*\.(?= [a-zé])| \(selon la norme[^)]*\)"
)
# Where the source dropped a link or a formula, the sentence has a hole: "Forme alternative de ."
_BROKEN = re.compile(
    r"[{}<>|=\[\]]| [.,]|  |\( |^\W|^[a-zé]|(?: (?:de|du|des|la|le|les|un|une|à|au|et|ou)|[’,:;])\.$"
)
_SENTENCE_END = re.compile(r"(?<=[a-zé)]{3})(?:\.(?= [A-ZÀÉ—])|(?<!etc)\.(?= [a-zé])| [;:])")
_CLAUSE_START = re.compile(r",(?= )| \(| (?=(?:qui|dont|et|avec|pour|lorsque|quand) )")
_SHORTEST_CLAUSE = 40


def short_definition(senses: str) -> str | None:
    """The first sense, ended at a sentence or a clause. A later sense would mislead, so none stands in.

    >>> short_definition("Chou frisé. Il pousse en hiver. | Salade.")
    'Chou frisé.'
    >>> short_definition("Forme alternative de . | Militaire du rang.")
    """
    text = _DEBRIS.sub("", senses.partition(SENSE_SEPARATOR)[0]).strip()
    if end := _SENTENCE_END.search(text):
        text = text[: end.start()] + "."
    if len(text) <= _LONGEST:
        return text if _is_whole(text) else None
    cuts = [found.start() for found in _CLAUSE_START.finditer(text, _SHORTEST_CLAUSE, _LONGEST)]
    return next(filter(_is_whole, (text[:cut].rstrip(",.") + "." for cut in reversed(cuts))), None)


def _is_whole(text: str) -> bool:
    is_closed = text.count("(") == text.count(")") and text.count("«") == text.count("»")
    return len(text) > 3 and text.endswith((".", "…", "!")) and is_closed and not _BROKEN.search(text)
