"""One short, whole definition from a Wiktionary entry."""

import re

from concombre.sources.wiktionary import SENSE_SEPARATOR

_LONGEST = 160
_MARKUP = re.compile(r"\[[^\]]*\]|\( *\)|^\([^)]*\) *")
# Where the source dropped a link or a formula, the sentence has a hole: "Forme alternative de ."
_BROKEN = re.compile(r"[{}<>|=\[\]]| [.,]|  |\( |^\W|^[a-zé]|(?:\b(?:de|du|la|le|un|une|à)|’)\.$")
_SENTENCE_END = re.compile(r"(?<=[a-zé)]{3})(?:\.(?= [A-ZÀÉ])| ;)")
_SENSES_TRIED = 2


def short_definition(senses: str) -> str | None:
    """The first sense that is short and whole, cut at the end of a sentence.

    >>> short_definition("Forme alternative de . | Chou frisé. Il pousse en hiver.")
    'Chou frisé.'
    """
    for sense in senses.split(SENSE_SEPARATOR, _SENSES_TRIED)[:_SENSES_TRIED]:
        text = _MARKUP.sub("", sense).strip()
        if end := _SENTENCE_END.search(text):
            text = text[: end.start()] + "."
        if len(text) > _LONGEST and (comma := text.rfind(", ", _LONGEST // 3, _LONGEST)) > 0:
            text = text[:comma] + "…"
        whole = text.endswith((".", "…", "!")) and text.count("(") == text.count(")")
        if whole and 3 < len(text) <= _LONGEST and not _BROKEN.search(text):
            return text
    return None
