"""The French of the messages that the studio shares with the command line."""

import io
from collections.abc import Mapping
from contextlib import AbstractContextManager
from functools import cache
from gettext import GNUTranslations
from pathlib import Path
from string import Formatter

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from concombre.system.translation import translated_by

CATALOGUE = Path(__file__).with_name("french.po")
_FRENCH_SIGNS = str.maketrans({",": "\u00a0", ".": ",", "%": "\u00a0%"})


class _French(GNUTranslations, Formatter):
    def filled(self, message: str, values: Mapping[str, object]) -> str:
        return self.vformat(message, (), values)

    def format_field(self, value: object, format_spec: str) -> str:
        """Numbers are written the French way: 1 110, and 20,5 %."""
        text = format(value, format_spec)
        return text.translate(_FRENCH_SIGNS) if isinstance(value, int | float) else text


def in_french() -> AbstractContextManager[None]:
    return translated_by(_compiled())


@cache
def _compiled() -> _French:
    """Compiling at each start is quick, and leaves no binary file to keep in step."""
    compiled = io.BytesIO()
    with CATALOGUE.open("rb") as source:
        write_mo(compiled, read_po(source))
    compiled.seek(0)
    return _French(compiled)
