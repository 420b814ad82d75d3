"""What the full lexicon says of two words."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from concombre.referee.kinship import kinship

SAME = {
    "inflection": "aller/irai cheval/chevaux oeil/yeux buvons/boire chanteuse/chanteur roi/reine",
    "suffix": "avion/aviateur jardin/jardinier lent/lenteur vapoter/vapoteuse pomme/pommier",
    "prefix": "coller/décoller lire/relire possible/impossible",
    "both": "terre/atterrir riche/enrichir courage/décourager",
    "siblings": "aviateur/aviation danseur/dansant optimisme/optimiste",
    "changed stem": "mer/marin sel/salé fleur/floral école/scolaire",
    "compound": "portefeuille/feuille portefeuille/porter tire-bouchon/tirer arc-en-ciel/ciel",
    "clipping": "ciné/cinéma prof/professeur apéro/apéritif",
    "everyday sense": "facile/difficile habit/habiller place/remplacer lent/ralentir étage/étagère",
    "suffix after a prefix": "bond/rebondissement mince/amincissement pêcher/repêchage dot/dotation",
    "learned suffix": "ancêtre/ancestral galaxie/galactique récent/récemment assidu/assidûment",
    "noun plural": "avions/aviateur savons/savonnette",
}
DEBATABLE = """salade/sel mettre/permettre jeu/ludique meuf/femme est/été voleur/volant aquarium/aquatique
    imprimer/impressionner lever/élevage"""
DIFFERENT = """mer/merci lait/laitue avion/pilote avion/avis souris/sourire porter/feuille refaire/relire
    fil/fils joue/jouer hirondelle/demoiselle champ/champion pied/piété canard/canine cosse/écossais
    chapeau/chapelure tube/tuberculose complice/compliqué comice/comique parier/parisien"""


def level(referee, pair):
    return kinship(*map(referee.entry, pair.split("/"))).level


@pytest.fixture(scope="module")
def familiar(referee):
    return sorted(referee.lexicon.familiar(), key=lambda entry: (-entry.frequency, entry.word))


@pytest.mark.parametrize("pair", " ".join(SAME.values()).split())
def test_same_root(referee, pair):
    assert level(referee, pair) == "same"


@pytest.mark.parametrize("pair", DEBATABLE.split())
def test_the_table_decides(referee, pair):
    assert level(referee, pair) == "debatable"


@pytest.mark.parametrize("pair", DIFFERENT.split())
def test_different_roots(referee, pair):
    assert level(referee, pair) == "different"


@pytest.mark.parametrize(
    ("word", "roots"),
    [("aviateur", {"avion"}), ("avion", {"avion"}), ("portefeuille", {"porter", "feuille"})],
)
def test_the_roots_shown_are_the_topmost(referee, word, roots):
    assert set(referee.check(word).roots) == roots


@given(data=st.data())
def test_the_order_of_two_words_never_matters(referee, familiar, data):
    # Neighbours in the alphabet are often related, where two words at random hardly ever are.
    entries = sorted(familiar[:3000])
    index = data.draw(st.integers(0, len(entries) - 6))
    word, other = entries[index], entries[index + data.draw(st.integers(0, 5))]
    assert kinship(word, other) == kinship(other, word)
    assert kinship(word, word).level == "same"


def test_no_root_gathers_a_giant_family(familiar):
    sizes = Counter(root for entry in familiar[:5000] for root in entry.weights)
    assert 10 < max(sizes.values()) <= 120


def test_every_familiar_word_is_its_own_root_and_shows_firm_ones(familiar):
    for entry in familiar:
        assert entry.weights[entry.word] == 20
        assert all(entry.weights[root] >= 16 for root in entry.roots.split("|")), entry


@pytest.mark.slow
def test_rare_words_are_not_one_family(referee):
    children = Counter(link.parent for link in referee.lexicon.links() if link.word.isalpha())
    assert children.most_common(1)[0][1] < 200
    assert level(referee, "abacule/zythologue") == level(referee, "Paul/aabam") == "different"


@pytest.mark.parametrize("word", ["galère", "hirondelle", "locomotive", "perspective", "tronçonneuse"])
def test_a_feminine_noun_without_a_masculine_is_its_own_lemma(referee, word):
    assert referee.check(word).lemma == referee.check(f"{word}s").lemma == word
    assert referee.senses(word)


@pytest.mark.parametrize(
    ("a", "b", "level"),
    [
        ("tendre", "attendrir", "same"),
        ("tendu", "attendrir", "different"),
        ("boucher", "boucherie", "same"),
        ("bouché", "boucherie", "different"),
        ("noyer", "noix", "same"),
        ("noyé", "noix", "different"),
        ("été", "peut-être", "debatable"),
        ("user", "usure", "same"),
        ("asperger", "aspersoir", "same"),
        ("fondre", "fusion", "debatable"),
        *[("sabot", "sabotier", "same"), ("suppo", "suppositoire", "same"), ("bouffer", "malbouffe", "same")],
        *[("voilier", "dévoiler", "debatable"), ("porte-monnaie", "emporter", "debatable")],
        *[("jeu", "ludique", "debatable"), ("joueur", "ludique", "different")],
        *[("terre", "géographie", "different"), ("repas", "repasser", "different")],
        ("légiférer", "législateur", "same"),
    ],
)
def test_homographs_and_learned_stems(referee, a, b, level):
    assert kinship(referee.entry(a), referee.entry(b)).level == level
