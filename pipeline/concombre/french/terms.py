"""The words of a definition, as they are compared with a theme's."""

import re

from concombre.french.spelling import normalise

_WORD = re.compile("[a-zà-öù-ÿ]{3,}(?:-[a-zà-öù-ÿ]+)*")


def terms(text: str) -> list[str]:
    """Those of three letters or more, cut so that a plural meets its singular.

    >>> terms("Des jeux d’œufs.")
    ['des', 'jeu', 'oeuf']
    """
    return [
        word[:-1] if len(word) > 3 and word[-1] in "sx" else word for word in _WORD.findall(normalise(text))
    ]
