"""Text as people save it: in any usual encoding, with any line ends, gzipped or not."""

import io
import math
import re
import sys
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import cast

from concombre.readers.limits import MAX_FILE_BYTES, MAX_LINE_LENGTH
from concombre.system.errors import InputError, Problem, misnamed, os_cause
from concombre.system.progress import warn
from concombre.system.translation import gettext

STANDARD_INPUT = Path("-")
_GZIP_MAGIC = b"\x1f\x8b"
_BLOCK = 2**18
_OTHER_ENCODINGS = ["utf_16", "utf_32", "cp1252", "mac_roman"]
"""What Notepad and spreadsheets write besides UTF-8."""
MISREADING = (
    "[^\x00-\x7fàâçéèêëîïôöùûüÿœæÀÂÇÉÈÊËÎÏÔÙÛÜŒÆ«»‘’“”–—…•€£°²×·©®™\xa0]"
    "|[a-zé][ÀÂÇÉÈÊËÎÏÔÙÛÜŒÆ•]|[A-Z]{2}[êç‘…]|[êç…»][A-Z]|[”™][a-z]|[aeou]‘|[a-z]“[a-z]"
    "|[A-Z][ÇÈÊËÎ][a-z]|Ç[b-np-tv-z]|(?:^|[\n;,])…[a-z]"
    "|Ï[a-z]|Ç[ \xa0]|[a-z]à[a-z]|Œl|[a-z][–—][a-z;,\n]|oâ|(?:^|[\n;, ])ê[a-su-z]"
)
"""Signs of the wrong encoding: a letter that French lacks, or an odd case or mark in a word (cafÈ, h™tel)."""


class NotTextError(InputError):
    """The file is binary, or a crash has filled it with zeros."""


def too_large(path: Path) -> InputError:
    cause = gettext("larger than the limit of {limit} MB (unpacked).", limit=MAX_FILE_BYTES >> 20)
    return InputError(Problem(path, None, cause))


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
        raise InputError(Problem(path, None, gettext("no such file.{hint}", hint=misnamed(path)))) from error
    except OSError as error:
        cause = gettext("cannot be read: {cause}.", cause=os_cause(error))
        raise InputError(Problem(path, None, cause)) from error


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
        raise InputError(Problem(path, None, gettext("damaged gzip file ({error}).", error=error))) from error


def decode(content: bytes) -> tuple[str, bool]:
    """The text, and whether its encoding is only a guess.

    >>> [decode("cœur brûlé".encode(encoding)) for encoding in ("utf-8", "utf-16", "cp1252")]
    [('cœur brûlé', False), ('cœur brûlé', False), ('cœur brûlé', True)]
    """
    with suppress(
        UnicodeDecodeError
    ):  # A detector would take some sound UTF-8, such as DÉMINÉ €, for Windows.
        return content.decode("utf-8"), False
    from charset_normalizer import from_bytes

    # On a short table its first choice is often wrong (ÈtÈ), so we take its reading that looks most French.
    readings = from_bytes(content, cp_isolation=_OTHER_ENCODINGS, threshold=math.inf)
    found = min(readings, key=lambda one: len(re.findall(MISREADING, str(one))), default=None)
    return ("\0", True) if found is None else (str(found), not found.bom)


def _blocks(
    stream: io.BufferedReader, path: Path, on_misreading: Callable[[Problem], object]
) -> Iterator[str]:
    """The text, some whole lines at a time."""
    # UTF-16, known by its zeros, is taken whole: its line ends are two bytes, which a block could cut apart.
    block_size = MAX_FILE_BYTES + 1 if b"\0" in stream.peek() else _BLOCK
    size, line, is_named = 0, 1, False
    while content := stream.read(block_size):
        content += (end := stream.readline(MAX_LINE_LENGTH))
        if (size := size + len(content)) > MAX_FILE_BYTES:
            raise too_large(path)
        block, is_a_guess = decode(content)
        # Old Windows tools end a file with Ctrl-Z.
        block = block.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").replace("\x1a", "")
        if "\0" in block:
            cause = gettext(
                "this is not a text file. Save it as plain text (« CSV UTF-8 »), or restore it from a copy."
            )
            raise NotTextError(Problem(path, line + block.count("\n", 0, block.index("\0")), cause))
        if is_a_guess and not is_named and (problem := _misreading(block, path, line)):
            on_misreading(problem)
            is_named = True
        line += block.count("\n")
        if len(end) == MAX_LINE_LENGTH:
            cause = gettext("line longer than {limit:,} characters.", limit=MAX_LINE_LENGTH)
            raise InputError(Problem(path, line, cause))
        yield unicodedata.normalize("NFC", block)


def _misreading(text: str, path: Path, first_line: int) -> Problem | None:
    """The first word that does not look French, if there is one."""
    if not (sign := re.search(MISREADING, text)):
        return None
    before, after = text[: sign.start()][-30:], text[sign.start() :][:30]
    word = re.split(r"[ \t\n,;]", before)[-1] + re.split(r"[ \t\n,;]", after)[0]
    how = (
        "« CSV UTF-8 »"
        if path.suffix.lower() == ".csv"
        else gettext("UTF-8 text (in a spreadsheet, « CSV UTF-8 »)")
    )
    cause = gettext(
        "{word!r} is not French spelling, so the file's accents may be misread. Save it as {how}.",
        word=word,
        how=how,
    )
    return Problem(path, first_line + text.count("\n", 0, sign.start()), cause)


def _warn(problem: Problem) -> None:
    warn(str(problem))


def _refuse(problem: Problem) -> None:
    cause = gettext("{cause} Until then, it is left as it is.", cause=problem.cause)
    raise InputError(problem._replace(cause=cause))


def decode_lines(stream: io.BufferedReader, path: Path) -> Iterator[str]:
    """Each line with its `\\n`, accents composed, in constant memory."""
    return chain.from_iterable(map(io.StringIO, _blocks(stream, path, _warn)))


def read_text(path: Path, to_rewrite: bool = False) -> str:
    """A file that may be misread gets a warning or, if we mean `to_rewrite` it, is refused."""
    with open_binary(path) as stream:
        return "".join(_blocks(stream, path, _refuse if to_rewrite else _warn))
