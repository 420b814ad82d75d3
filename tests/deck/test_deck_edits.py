import pytest
from hypothesis import given
from hypothesis import strategies as st

from concombre.deck.balance import measure_balance
from concombre.deck.deck_file import deck_text, load_deck
from concombre.deck.update import next_deck
from concombre.design.categories import FRUITS
from concombre.design.settings import Settings
from concombre.design.themes import Theme
from concombre.referee.engine import HouseRules
from tests.decks import any_settings, any_themes, counts, design_of, drawing, made_up, showing

THEMES = made_up()
FIRST = next_deck(None, design_of(THEMES))


def without(*names, themes=THEMES):
    return [theme for theme in themes if theme.id not in names]


def altered(name, themes=THEMES, **fields):
    return [theme._replace(**fields) if theme.id == name else theme for theme in themes]


def after(*steps, deck=FIRST, settings=None):
    for themes in steps:
        deck = next_deck(deck, design_of(themes, settings))
    return deck


def changed_places(before, deck):
    """(old theme, new theme) at each place that differs. Backs and fruits never do."""
    assert [(c.id, c.back, [p.category for p in c.front]) for c in before.cards] == [
        (c.id, c.back, [p.category for p in c.front]) for c in deck.cards
    ]
    old, new = ([place.theme for card in d.cards for place in card.front] for d in (before, deck))
    return [pair for pair in zip(old, new, strict=True) if pair[0] != pair[1]]


@pytest.mark.slow
def test_retiring_any_theme_changes_only_the_cards_that_showed_it():
    for theme in THEMES:
        deck = after(without(theme.id))
        assert set(deck.changed_cards) == showing(FIRST, theme.id)
        assert theme.id not in deck.themes


@pytest.mark.parametrize(
    "new", [drawing("new"), Theme("new", "letter", "E"), Theme("new", "shape", "x", "x")]
)
def test_adding_a_theme_changes_only_the_cards_that_receive_it_and_keeps_the_balance(new):
    deck = after([*THEMES, new])
    assert set(deck.changed_cards) == showing(deck, "new") != set()
    assert all(rule.holds for rule in measure_balance(deck))


@pytest.mark.slow
@pytest.mark.parametrize("in_one_edit", [True, False])
def test_a_new_theme_takes_the_places_of_a_retired_one(in_one_edit):
    for theme in THEMES[:40]:
        steps = [without(theme.id), [*without(theme.id), drawing("new")]]
        deck = after(*steps[in_one_edit:])
        assert showing(deck, "new") == showing(FIRST, theme.id) == set(deck.changed_cards)


def test_a_theme_added_before_another_is_retired_stays_where_it_is():
    added = after([*THEMES, drawing("new")])
    deck = after([*without("d3"), drawing("new")], deck=added)
    assert {old for old, _ in changed_places(added, deck)} == {"d3"}


@pytest.mark.parametrize("copies", [1, 5, 9, 75])
def test_copies_change_only_the_places_that_come_or_go(copies):
    deck = after(altered("lA", copies=copies))
    assert counts(deck)["lA"] == copies
    assert len(changed_places(FIRST, deck)) == abs(copies - counts(FIRST)["lA"])


def test_redrawn_art_is_a_change_but_a_new_label_or_id_is_not():
    assert set(after(altered("d1", art="redrawn")).changed_cards) == showing(FIRST, "d1")
    assert set(after(altered("lA", label="E")).changed_cards) == showing(FIRST, "lA")
    renamed = after(altered("lB", id="b", themes=altered("d1", id="other", label="other")))
    assert renamed.changed_cards == []
    assert showing(renamed, "other", "b") == showing(FIRST, "d1", "lB")


def test_changes_add_up_until_the_deck_is_marked_as_printed():
    second = altered("lA", label="E", themes=without("d1"))
    deck = after(without("d1"), second)
    assert set(deck.changed_cards) == showing(FIRST, "d1", "lA")
    marked = deck.marked_printed()
    assert set(after(without("d2", themes=second), deck=marked).changed_cards) == showing(deck, "d2")


def test_undoing_one_edit_of_two_clears_its_change_alone():
    deck = after(without("lA"), without("lA", "d7"), without("d7"))
    assert set(deck.changed_cards) == showing(FIRST, "d7")


@pytest.mark.parametrize(
    "change",
    [
        {"seed": 2},
        {"cards": 50},
        {"categories": FRUITS[:4], "themes_per_front": 3},
        {"backs": ((5,),)},
        {"letter_share": 0.1},
    ],
)
def test_a_new_seed_or_structure_deals_afresh_and_can_be_undone(change):
    edited = after(without("d1")).marked_printed()
    design = design_of(without("d1"), Settings(**change))
    deck = next_deck(edited, design)
    assert deck.cards == next_deck(None, design).cards
    assert len(deck.changed_cards) == len(deck.cards)
    assert after(without("d1"), deck=deck) == edited


def test_settings_of_the_table_change_no_card():
    assert (
        after(
            THEMES, settings=Settings(players=4, house_rules=HouseRules(final_e=True, sequence_restarts=True))
        )
        == FIRST
    )
    assert after(THEMES, settings=Settings(categories=FRUITS[::-1])).cards == FIRST.cards


def test_dealing_afresh_on_request_forgets_the_edits_but_not_the_cardboard():
    design = design_of(without("lA"))
    deck = next_deck(after(without("lA")), design, afresh=True)
    assert deck.cards == next_deck(None, design).cards
    assert deck.printed == FIRST
    assert next_deck(deck, design) == deck
    assert {new for _, new in changed_places(deck, after(THEMES, deck=deck))} == {"lA"}


def test_replacing_every_theme_spreads_the_new_ones_evenly():
    deck = after([drawing(f"new{number}") for number in range(100)])
    assert set(counts(deck).values()) == {3}
    assert all(rule.holds for rule in measure_balance(deck))


edits = st.tuples(
    st.sampled_from(["retire", "add", "copies", "redraw"]), st.integers(0, 200), st.integers(1, 4)
)


def applied(edit, themes, step):
    """The themes after an edit, and the id of the one that it is about."""
    action, index, copies = edit
    name = themes[index % len(themes)].id
    if action == "retire" and len(themes) > 8:
        return without(name, themes=themes), name
    if action == "copies" and len(themes) > 8:
        return altered(name, themes, copies=copies), name
    if action == "redraw":
        return altered(name, themes, art=f"art{step}"), name
    return [*themes, drawing(f"new{step}", copies if index % 3 == 0 else None)], f"new{step}"


@pytest.mark.slow
@given(any_settings(most_cards=30), any_themes, st.lists(edits, min_size=1, max_size=4))
def test_each_edit_touches_only_its_own_places_and_all_can_be_undone(
    tmp_path_factory, settings, themes, steps
):
    path = tmp_path_factory.getbasetemp() / "edited.json"
    original = themes
    first = deck = next_deck(None, design_of(themes, settings))
    for step, edit in enumerate(steps):
        themes, name = applied(edit, themes, step)
        before, deck = deck, after(themes, deck=deck, settings=settings)
        assert all(name in pair for pair in changed_places(before, deck))
        assert all(len({place.theme for place in card.front}) == len(card.front) for card in deck.cards)
        assert all(counts(deck)[theme.id] == theme.copies for theme in themes if theme.copies)
        assert after(themes, deck=deck, settings=settings) == deck
        path.write_text(deck_text(deck), encoding="utf-8")
        assert load_deck(path) == deck
    assert after(original, deck=deck, settings=settings) == first
