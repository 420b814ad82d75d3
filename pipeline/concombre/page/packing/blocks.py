"""Data as the page holds it: gzipped, in base 85, in inert script elements.

A block is UTF-8 text whose sections are parted by form feeds. `web/scripts/readers/embedded.js` reads them.
"""

import base64
import json
import re
import zlib
from collections.abc import Iterable
from typing import NamedTuple

UNUSUAL = re.compile("[\0-\x1f\U00010000-\U0010ffff]")
"""Characters that the formats use for themselves, or that JavaScript would count as two."""

_GZIP = 31
_DROP_NONE, _DROP_ALL = 13, 31
_FIRST_CODE = 32
_SURROGATES = range(0xD800, 0xE000)
LARGEST_NUMBER = 0xFFFD - len(_SURROGATES) - _FIRST_CODE


class Packed(NamedTuple):
    """Shards, ready for the page."""

    first_keys: list[str]
    """Where each shard starts."""
    blocks: str


def block(name: str, *sections: str) -> str:
    packer = zlib.compressobj(7, wbits=_GZIP, memLevel=9)
    packed = b""
    for number, section in enumerate(sections):
        # Each section has its own kind of bytes, and so gets its own Huffman codes.
        packed += packer.flush(zlib.Z_BLOCK) + packer.compress(("\f" * bool(number) + section).encode())
    packed += packer.flush()
    packed = packed[:9] + b"\xff" + packed[10:]  # The header's last byte would name the operating system.
    text = base64.b85encode(packed).decode("ascii").replace("<", ".")
    return f'<script type="text/plain" id="{name}">{text}</script>\n'


def script_json(value: object) -> str:
    """JSON that nothing in it can break out of its script element.

    >>> print(script_json(["</script>"]))
    ["\\u003c/script>"]
    """
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def json_element(name: str, value: object) -> str:
    return f'<script type="application/json" id="{name}">{script_json(value)}</script>\n'


def number_code(number: int) -> str:
    """A number up to LARGEST_NUMBER as one character; the smallest take one byte."""
    code = number + _FIRST_CODE
    return chr(code if code < _SURROGATES.start else code + len(_SURROGATES))


def shared_length(first: str, second: str) -> int:
    """How many characters two texts share at their start."""
    length = 0
    for mine, theirs in zip(first, second, strict=False):
        if mine != theirs:
            break
        length += 1
    return length


def lines(texts: Iterable[str]) -> str:
    return "".join(f"{text}\n" for text in texts)


def front_coded(texts: Iterable[str]) -> str:
    """Each text as a control character, then what it adds to the previous text.

    Character 13 + n first drops n letters from the previous text; character 31 drops them all.
    The texts must not be UNUSUAL.

    >>> front_coded(["chat", "chaton", "chaud"]) == "\\x0dchat\\x0don\\x10ud"
    True
    """
    coded, previous = [], ""
    for text in texts:
        kept = shared_length(previous, text)
        code = _DROP_NONE + len(previous) - kept
        coded.append(chr(code) + text[kept:] if code < _DROP_ALL else chr(_DROP_ALL) + text)
        previous = text
    return "".join(coded)
