"""One short, whole definition from a Wiktionary entry."""

import re

from concombre.sources.wiktionary import SENSE_SEPARATOR

_LONGEST = 170
_MARKUP = re.compile(r"\[[^\]]*\]|\( *\)|^\([^)]*\) *")
# Where the source dropped a link or a formula, the sentence has a hole: "Forme alternative de ."
_BROKEN = re.compile(r"[{}<>|=\[\]]| [.,]|  |\( |^\W|^[a-zé]|(?:\b(?:de|du|la|le|un|une|à)|’)\.$")
_SENTENCE_END = re.compile(r"(?<=[a-zé)]{3})(?:\.(?= [A-ZÀÉ])| [;:])")
_CLAUSE_START = re.compile(r",(?= )| \(| (?=(?:qui|dont|et|avec|pour|lorsque|quand) )")
_SHORTEST_CLAUSE = 40


def short_definition(senses: str) -> str | None:
    """The first sense, ended at a sentence or a clause. A later sense would mislead, so none stands in.

    >>> short_definition("Chou frisé. Il pousse en hiver. | Salade.")
    'Chou frisé.'
    >>> short_definition("Forme alternative de . | Militaire du rang.")
    """
    text = _MARKUP.sub("", senses.partition(SENSE_SEPARATOR)[0]).strip()
    if end := _SENTENCE_END.search(text):
        text = text[: end.start()] + "."
    if len(text) > _LONGEST:
        cuts = [found.start() for found in _CLAUSE_START.finditer(text, _SHORTEST_CLAUSE, _LONGEST)]
        text = next((text[:cut].rstrip(",") + "." for cut in reversed(cuts) if _is_closed(text[:cut])), "")
    is_whole = len(text) > 3 and text.endswith((".", "…", "!")) and _is_closed(text)
    return text if is_whole and not _BROKEN.search(text) else None


def _is_closed(text: str) -> bool:
    return text.count("(") == text.count(")") and text.count("«") == text.count("»")
