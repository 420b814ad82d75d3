"""The French of the messages that the studio shares with the command line."""

import io
from contextlib import AbstractContextManager
from functools import cache
from gettext import GNUTranslations
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from concombre.system.translation import translated_by

CATALOGUE = Path(__file__).with_name("french.po")


def in_french() -> AbstractContextManager[None]:
    return translated_by(_compiled())


@cache
def _compiled() -> GNUTranslations:
    """Compiling at each start is quick, and leaves no binary file to keep in step."""
    compiled = io.BytesIO()
    with CATALOGUE.open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)
