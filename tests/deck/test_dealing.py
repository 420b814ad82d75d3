import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import combinations, permutations
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from concombre.deck.backs_and_categories import deal_blank_cards
from concombre.deck.balance import balance_warnings, measure_balance
from concombre.deck.dealing import deal
from concombre.deck.deck_file import Back, deck_text, load_deck
from concombre.deck.inputs import load_design
from concombre.deck.update import next_deck
from concombre.design.categories import FRUITS, FRUITS_BY_ID
from concombre.design.settings import SEQUENCE, Settings
from concombre.system.project import Project
from tests.decks import any_settings, any_themes, counts, dealt, design_of, drawing, made_up

ROOT = Path(__file__).parents[2]


def spread(numbers):
    numbers = list(numbers)
    return max(numbers) - min(numbers)


def assert_exact(deck):
    """The six rules for 75 cards, counted here without the package's own measure."""
    values = Counter({(1,): 2, (2,): 4, (3,): 4, (4,): 2, SEQUENCE: 3})
    missing = {
        card.id: (set(FRUITS_BY_ID) - {place.category for place in card.front}).pop() for card in deck.cards
    }
    for category in FRUITS_BY_ID:
        assert Counter(card.back.syllables for card in deck.cards if card.back.category == category) == values
        assert Counter(card.back.syllables for card in deck.cards if missing[card.id] == category) == values
    assert list(Counter((card.back.category, missing[card.id]) for card in deck.cards).values()) == [3] * 25
    assert len({place for card in deck.cards for place in card.front}) == 300
    for kind in ("drawing", "shape", "letter"):
        assert spread(n for name, n in counts(deck).items() if deck.themes[name].kind == kind) <= 1
    for card in deck.cards:
        kinds = Counter(deck.themes[place.theme].kind for place in card.front)
        assert kinds["letter"] <= 1 >= kinds["shape"]
    assert sum(n for name, n in counts(deck).items() if deck.themes[name].kind == "letter") == 60
    fronts = [{place.theme for place in card.front} for card in deck.cards]
    assert {len(front) for front in fronts} == {4}
    assert max(len(one & other) for one, other in combinations(fronts, 2)) == 1
    assert sum(missing[front.id] == top.back.category for front, top in permutations(deck.cards, 2)) == 1110
    assert balance_warnings(deck) == []


def test_the_shipped_deck_is_exact_and_up_to_date():
    deck = load_deck(ROOT / "cards" / "deck.json")
    assert_exact(deck)
    assert deck.printed is None
    assert next_deck(deck, load_design(Project.find(ROOT), None)) == deck


@pytest.mark.slow
@given(st.integers(0, 2**63 - 1), st.integers(110, 200))
def test_every_seed_balances_the_default_size_exactly(seed, drawings):
    assert_exact(deal(Settings(seed=seed), dealt(made_up(drawings))))


@given(any_settings(most_cards=200))
def test_fruits_and_values_are_as_even_as_the_size_allows(settings):
    frames = deal_blank_cards(settings)
    fruits = settings.category_ids
    assert len(frames) == settings.cards
    assert {len(set(frame.category_ids)) for frame in frames} == {settings.themes_per_front}
    assert spread(sum(frame.back.category == category for frame in frames) for category in fruits) <= 1
    assert spread(sum(category not in frame.category_ids for frame in frames) for category in fruits) <= 1
    pairs = [
        sum(f.back.category == back and gone not in f.category_ids for f in frames)
        for back in fruits
        for gone in fruits
    ]
    # Part of a Latin square is less even when each front lacks several categories.
    slack = min(len(fruits) - settings.themes_per_front, 2)
    assert spread(pairs) <= slack * (settings.cards % len(fruits) ** 2 != 0)
    assert {frame.back.syllables for frame in frames} == set(settings.backs)
    for value in set(settings.backs):
        assert spread(sum(frame.back == (category, value) for frame in frames) for category in fruits) <= 1


@given(any_settings(most_cards=30), any_themes)
def test_any_deal_is_whole_and_even_within_each_kind(settings, themes):
    deck = deal(settings, dealt(themes))
    assert [card.id for card in deck.cards] == list(range(1, settings.cards + 1))
    assert {len({place.theme for place in card.front}) for card in deck.cards} == {settings.themes_per_front}
    assert sorted([*deck.themes, *deck.spare]) == sorted(theme.id for theme in themes)
    seen = counts(deck)
    for kind in {theme.kind for theme in themes}:
        assert spread(seen[theme.id] for theme in themes if theme.kind == kind) <= 1


def test_copies_are_dealt_exactly():
    deck = deal(
        Settings(), dealt([*made_up(), drawing("everywhere", 75), drawing("once", 1), drawing("five", 5)])
    )
    assert [counts(deck)[name] for name in ("everywhere", "once", "five")] == [75, 1, 5]


def test_forty_cards_from_fifteen_themes_come_near_and_say_so():
    deck = deal(Settings(cards=40), dealt(made_up(15, 0, "")))
    under = Counter(place for card in deck.cards for place in card.front)
    pairs = Counter(p for card in deck.cards for p in combinations(sorted(t for _, t in card.front), 2))
    assert set(counts(deck).values()) == {10, 11}
    assert set(under.values()) == {2, 3}
    assert max(pairs.values()) == 3
    assert [rule.number for rule in measure_balance(deck) if not rule.holds] == [2, 4, 5]
    assert "multiple of 25 cards, such as 50" in balance_warnings(deck)[0]


@pytest.mark.slow
def test_a_deck_ten_times_the_size_keeps_every_rule_that_it_can():
    deck = deal(Settings(cards=750), dealt(made_up()))
    assert [rule.number for rule in measure_balance(deck) if not rule.holds] == [4]  # Only five fruits.


def test_a_lone_letter_does_not_take_the_share_of_an_alphabet():
    deck = deal(Settings(), dealt(made_up(letters="N")))
    assert counts(deck)["lN"] == 12
    assert "letters take 4% of the places, not 20%" in balance_warnings(deck)[-1]


def test_themes_without_a_place_are_named():
    deck = deal(Settings(cards=25), dealt(made_up()))
    assert len(deck.spare) == 50
    assert "no place is left for 50 themes" in balance_warnings(deck)[0]


def test_two_themes_with_one_picture_are_named():
    deck = deal(Settings(), dealt([*made_up(), drawing("d1")._replace(id="twin")]))
    assert balance_warnings(deck) == ["these themes have the same picture: d1, twin."]


@pytest.mark.parametrize(
    ("spoil", "broken"),
    [
        (lambda card, other: card._replace(back=Back(card.back.category, (5,))), {3}),
        (lambda card, other: card._replace(back=Back(other.back.category, card.back.syllables)), {1, 2, 3}),
        (lambda card, other: card._replace(front=other.front), {1, 2, 3, 4, 5}),
    ],
)
def test_the_measure_notices_one_spoilt_card(spoil, broken):
    deck = deal(Settings(), dealt(made_up()))
    first, *rest = deck.cards
    other = next(
        card
        for card in rest
        if card.back.category != first.back.category and dict(card.front).keys() != dict(first.front).keys()
    )
    spoilt = replace(deck, cards=(spoil(first, other), *rest))
    assert {rule.number for rule in measure_balance(spoilt) if not rule.holds} - {6} == broken


def test_the_order_of_rows_and_of_fruits_does_not_matter():
    backwards = deal(Settings(categories=FRUITS[::-1]), dealt(made_up()[::-1]))
    assert backwards.cards == deal(Settings(), dealt(made_up())).cards


def test_other_back_values_leave_the_fronts_alone():
    one, other = (deal(Settings(backs=backs), dealt(made_up())) for backs in (((1,),), ((2,), SEQUENCE)))
    assert [card.front for card in one.cards] == [card.front for card in other.cards]


@pytest.mark.slow
@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_the_hash_seed_does_not_matter(hash_seed):
    script = (
        "from tests.decks import *; from concombre.deck.update import *;"
        "first = next_deck(None, design_of(made_up()));"
        "print(deck_text(next_deck(first, design_of([*made_up()[9:], drawing('new', 4)]))), end='')"
    )
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, env=environment, capture_output=True, text=True
    )
    first = next_deck(None, design_of(made_up()))
    assert done.stdout == deck_text(next_deck(first, design_of([*made_up()[9:], drawing("new", 4)])))
