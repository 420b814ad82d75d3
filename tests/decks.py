"""Made-up themes and settings for the tests of dealing and of edits."""

from collections import Counter

from hypothesis import strategies as st

from concombre.deck.deck_file import DealtTheme
from concombre.deck.inputs import Design
from concombre.design.categories import FRUITS
from concombre.design.settings import SEQUENCE, Settings
from concombre.design.themes import Theme


def made_up(drawings=124, shapes=6, letters="ABCDFGHLMNOPRSTV"):
    return (
        [drawing(f"d{number}") for number in range(drawings)]
        + [Theme(f"s{number}", "shape", "shape", f"s{number}") for number in range(shapes)]
        + [Theme(f"l{letter}", "letter", letter) for letter in letters]
    )


def drawing(name, copies=None):
    return Theme(name, "drawing", name, name, copies)


def design_of(themes, settings=None):
    """A design in which the text of a theme's art stands for its picture."""
    return Design(settings or Settings(), themes, {}, {theme.id: theme.art for theme in themes})


def dealt(themes) -> dict[str, DealtTheme]:
    return design_of(themes).to_deal


def counts(deck):
    return Counter(place.theme for card in deck.cards for place in card.front)


def showing(deck, *names):
    return {card.id for card in deck.cards if any(place.theme in names for place in card.front)}


@st.composite
def any_settings(draw, most_cards=60):
    fruits = draw(st.permutations(FRUITS))[: draw(st.integers(3, 5))]
    backs = draw(st.lists(st.sampled_from([(1,), (2,), (3,), (4,), SEQUENCE]), min_size=1, max_size=15))
    return Settings(
        cards=draw(st.integers(6, most_cards)),
        categories=tuple(fruits),
        themes_per_front=draw(st.integers(2, len(fruits) - 1)),
        backs=tuple(backs),
        letter_share=draw(st.sampled_from([0.2, 0, 0.1, 0.5, 1])),
        seed=draw(st.integers(0, 999)),
    )


any_themes = st.builds(
    made_up, st.integers(0, 130), st.integers(0, 6), st.sampled_from(["ABCDFGHLMNOPRSTV", "", "A", "ABC"])
).filter(lambda themes: len(themes) >= 6)
