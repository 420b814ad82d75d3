"""Ordered rewrite rules, kept as data because the offline page applies them too."""

import re
from collections.abc import Callable, Iterable, Sequence


def rewriter(rules: Iterable[Sequence[str]]) -> Callable[[str], str]:
    """Apply each (pattern, replacement) in order, everywhere in a word.

    Rules keep to the syntax that Python and JavaScript read alike, with `$1` for a group.

    >>> rewriter([["ph", "f"], ["(.)e$", "$1"]])("phare")
    'far'
    """
    compiled = [(re.compile(pattern), text.replace("$", "\\")) for pattern, text in rules]

    def rewrite(word: str) -> str:
        for pattern, text in compiled:
            if pattern.search(word):  # Most do not apply, and `sub` reads its text before it looks.
                word = pattern.sub(text, word)
        return word

    return rewrite
