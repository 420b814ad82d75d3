"""Text from before UTF-8, as spreadsheets still save it. Mirrored by the page's `readers/encodings.js`.

General detectors need more than a few words to go on. Knowing that the text is French, one word is enough.
"""

import re

LEGACY_ENCODINGS = ("cp1252", "mac_roman", "cp850")
"""Excel's « CSV », « CSV (Macintosh) » and « CSV (DOS) », the likeliest first."""

# A stray byte is a surrogate. Mac Roman's « ’é » happens to be UTF-8 for an Armenian letter.
# The character comes first, so that the search can skip to it.
_STRAY = "[\udc80-\udcff\u0540-\u055f](?:(?<=[\udc80-\udcff])|(?<=[A-Za-z].))"
_NOT_FRENCH = (
    "[^\0-\x7fàâçéèêëîïôöùûüÿœæÀÂÇÉÈÊËÎÏÔÙÛÜŒÆ«»‘’“”–—…•€£°²×·©®™\xa0]"
    "|[a-zé][ÀÂÇÉÈÊËÎÏÔÙÛÜŒÆ•]|[”™][a-z]|[aeou]‘|Îu"
)


def has_legacy_bytes(text: str) -> bool:
    """Whether text decoded as UTF-8 with `surrogateescape` was, at least in part, something else."""
    return bool(re.search(_STRAY, text))


def likeliest_encoding(text: str) -> str:
    """The legacy encoding under which the text looks most like French."""
    return min(LEGACY_ENCODINGS, key=lambda name: len(re.findall(_NOT_FRENCH, decode_legacy(text, name))))


def decode_legacy(text: str, encoding: str) -> str:
    """What is sound UTF-8 stays, since two programs may have written to one file."""
    stray = re.compile(_STRAY).search

    def decoded(run: re.Match[str]) -> str:
        if not stray(text, *run.span()):
            return run[0]
        return run[0].encode("utf-8", "surrogateescape").decode(encoding, "replace")

    return re.sub("[^\0-\x7f]+", decoded, text)


def decode_bytes(content: bytes) -> str:
    """
    >>> [decode_bytes("cœur".encode(encoding)) for encoding in ("utf-8", "cp1252", "mac_roman")]
    ['cœur', 'cœur', 'cœur']
    """
    text = content.decode("utf-8", "surrogateescape")
    return decode_legacy(text, likeliest_encoding(text)) if has_legacy_bytes(text) else text
