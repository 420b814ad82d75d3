"""Text as people save it: in any usual encoding, with any line ends, gzipped or not."""

import codecs
import io
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import cast

from concombre.readers.encodings import decode_legacy, has_legacy_bytes, likeliest_encoding
from concombre.readers.limits import MAX_FILE_BYTES, MAX_LINE_LENGTH
from concombre.system.errors import InputError, Problem, misnamed

STANDARD_INPUT = Path("-")
_GZIP_MAGIC = b"\x1f\x8b"
_MARKED_ENCODINGS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_BLOCK = 2**16


class NotTextError(InputError):
    """The file is binary, or a crash has filled it with zeros."""


def too_large(path: Path) -> InputError:
    return InputError(Problem(path, None, f"larger than the limit of {MAX_FILE_BYTES >> 20} MB (unpacked)."))


@contextmanager
def open_binary(path: Path) -> Iterator[io.BufferedReader]:
    """Open a file (`-` is standard input), unpacking gzip. Failures to read it name the file."""
    try:
        if path == STANDARD_INPUT:
            yield from _unpacked(io.BufferedReader(cast(io.RawIOBase, sys.stdin.buffer)), path)
            return
        with path.open("rb") as stream:
            if _announced_size(path, stream) > MAX_FILE_BYTES:
                raise too_large(path)
            yield from _unpacked(stream, path)
    except FileNotFoundError as error:
        raise InputError(Problem(path, None, f"no such file.{misnamed(path)}")) from error
    except OSError as error:
        raise InputError(Problem(path, None, f"cannot be read: {error.strerror or error}.")) from error


def _announced_size(path: Path, stream: io.BufferedReader) -> int:
    size = path.stat().st_size
    if size < 18 or not stream.peek(2).startswith(_GZIP_MAGIC):
        return size
    # A gzip file ends with its unpacked size. A cut one ends with noise, beyond what deflate can reach.
    stream.seek(-4, io.SEEK_END)
    unpacked = int.from_bytes(stream.read(4), "little")
    stream.seek(0)
    return max(size, unpacked if unpacked < size * 1032 else 0)


def _unpacked(stream: io.BufferedReader, path: Path) -> Iterator[io.BufferedReader]:
    if not stream.peek(2).startswith(_GZIP_MAGIC):
        yield stream
        return
    import gzip  # Here, to keep look-ups quick.
    import zlib

    try:
        yield io.BufferedReader(cast(io.RawIOBase, gzip.GzipFile(fileobj=stream)))
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(Problem(path, None, f"damaged gzip file ({error}).")) from error


def _encoding(start: bytes) -> str:
    for mark, encoding in _MARKED_ENCODINGS.items():
        if start.startswith(mark):
            return encoding
    if start[1::2].count(0) > len(start) / 3:
        return "utf-16-le"
    if start[::2].count(0) > len(start) / 3:
        return "utf-16-be"
    return "utf-8"


def _blocks(stream: io.BufferedReader, path: Path) -> Iterator[str]:
    """The text, some whole lines at a time."""
    encoding = _encoding(stream.peek(512)[:512])
    text = io.TextIOWrapper(stream, encoding, "surrogateescape" if encoding == "utf-8" else "replace")
    legacy = ""
    size, line = 0, 1
    while block := text.read(_BLOCK):
        block += (end := text.readline(MAX_LINE_LENGTH))
        if (size := size + len(block)) > MAX_FILE_BYTES:
            raise too_large(path)
        if "\0" in block:
            cause = "this is not a text file. Save it as plain text, or restore it from a copy."
            raise NotTextError(Problem(path, line + block.count("\n", 0, block.index("\0")), cause))
        line += block.count("\n")
        if len(end) == MAX_LINE_LENGTH:
            raise InputError(Problem(path, line, f"line longer than {MAX_LINE_LENGTH:,} characters."))
        if not block.isascii():
            if encoding == "utf-8" and has_legacy_bytes(block):
                legacy = legacy or likeliest_encoding(block)
                block = decode_legacy(block, legacy)
            block = unicodedata.normalize("NFC", block.replace("\ufeff", ""))
        yield block.replace("\x1a", "")  # Old Windows tools end a file with Ctrl-Z.


def decode_lines(stream: io.BufferedReader, path: Path) -> Iterator[str]:
    """Each line with its `\\n`, accents composed, in constant memory."""
    return chain.from_iterable(map(io.StringIO, _blocks(stream, path)))


def read_text(path: Path) -> str:
    with open_binary(path) as stream:
        return "".join(_blocks(stream, path))
