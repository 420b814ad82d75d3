"""Finding drawings by French words."""

from functools import cache
from typing import NamedTuple

from concombre.art.names import french_names, unnamed_drawings
from concombre.library.catalogue import telling_words
from concombre.library.labels import label_key

_SHORTEST_START = 3


class Drawing(NamedTuple):
    art: str
    name: str


def search_drawings(text: str) -> list[Drawing]:
    """Those called so first, then those whose name has the most of these words, or starts like a lone one.

    >>> search_drawings("smoking")[0].name, search_drawings("les bagues")[0]
    ('femme en smoking', Drawing(art='💍', name='bague'))
    """
    key, words = label_key(text), telling_words(text)
    starts = tuple(word for word in words if len(word) >= _SHORTEST_START and len(words) == 1)
    ranked = []
    for drawing, its_key, its_words in _index():
        started = sum(word.startswith(starts) for word in its_words)
        if (shared := len(words & its_words)) or started or key == its_key:
            ranked.append((key != its_key, -shared, -started, len(drawing.name), drawing))
    return _once_each([drawing for *_, drawing in sorted(ranked)])


def drawings_called(names: list[str]) -> list[Drawing]:
    """In the order of the names."""
    places = {label_key(name): place for place, name in enumerate(names)}
    return _once_each(
        [one for _, one in sorted((places[key], one) for one, key, _ in _index() if key in places)]
    )


def every_drawing() -> list[Drawing]:
    named = [drawing for drawing, _, _ in _index()]
    return _once_each([*named, *(Drawing(art, "") for art in unnamed_drawings())])


@cache
def _index() -> list[tuple[Drawing, str, set[str]]]:
    return [(Drawing(art, name), label_key(name), telling_words(name)) for art, name in french_names()]


def _once_each(drawings: list[Drawing]) -> list[Drawing]:
    first: dict[str, Drawing] = {}
    for drawing in drawings:
        first.setdefault(drawing.art.replace("\ufe0f", ""), drawing)
    return list(first.values())
