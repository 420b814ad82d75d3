"""Words that can be said together, on made-up families so that no lexicon is needed."""

from itertools import combinations, product

from hypothesis import given
from hypothesis import strategies as st

from concombre.answers.distinct_roots import clash, distinct_roots, find_chain
from concombre.answers.listed import Answer
from concombre.design.settings import SEQUENCE, Settings
from concombre.design.themes import Theme
from concombre.proof.audit import Shortfall, prove
from concombre.referee.unlisted import unlisted
from concombre.store.entry import pack_weights

THEME = Theme("essai", "drawing", "essai")


def word(spelling, *roots, syllables=1, weight=20):
    family = pack_weights({spelling: 20} | dict.fromkeys(roots, weight))
    return unlisted(spelling)._replace(family=family, syllables=syllables)


def words_of(families):
    return [word(f"mot{number}", *roots) for number, roots in enumerate(families)]


def are_apart(words):
    return not any(clash(*pair) for pair in combinations(words, 2))


families = st.lists(st.sets(st.sampled_from("abcdefgh"), max_size=3), max_size=10)


def test_a_compound_does_not_join_its_parts():
    words = [word("portefeuille", "porter", "feuille"), word("porter"), word("feuille")]
    assert distinct_roots(words) == [1, 2]


def test_an_arguable_root_is_no_obstacle():
    assert distinct_roots([word("sel"), word("salade", "sel", weight=10)]) == [0, 1]


@given(families)
def test_no_larger_set_of_distinct_roots_exists(families):
    words = words_of(families)
    chosen = [words[position] for position in distinct_roots(words)]
    assert are_apart(chosen)
    assert not any(map(are_apart, combinations(words, len(chosen) + 1)))


def test_a_huge_tangle_is_still_answered():
    words = words_of({f"r{number % 97}", f"s{number % 89}"} for number in range(600))
    chosen = [words[position] for position in distinct_roots(words)]
    assert are_apart(chosen)
    assert len(chosen) > 70


@given(families, st.integers(1, 4))
def test_a_chain_is_found_whenever_there_is_one(families, steps):
    words = words_of(families)
    choices = [words[step::steps] for step in range(steps)]
    chain = find_chain(choices)
    assert (chain is not None) == any(map(are_apart, product(*choices)))
    if chain:
        assert are_apart(chain)
        assert all(map(list.__contains__, choices, chain))


def proof_of(*words):
    return prove(THEME, list(map(Answer, words)), Settings(backs=(SEQUENCE,), players=4))


def test_enough_words_of_each_count_do_not_make_a_sequence():
    proof = proof_of(word("mer"), word("bateau", syllables=2), word("maritime", "mer", syllables=3))
    assert proof.shortfalls == [Shortfall(None, 2, 3)]
    assert proof.players.sequence == 3


def test_a_sequence_gives_up_an_early_word_that_blocks_a_later_one():
    proof = proof_of(
        word("mer"), word("eau"), word("bateau", syllables=2), word("maritime", "mer", syllables=3)
    )
    assert (proof.shortfalls, proof.chain) == ([], ["eau", "bateau", "maritime"])
