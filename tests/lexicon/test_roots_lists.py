"""Finding roots on a miniature vocabulary, with a project's own lists."""

import pandas as pd
import pytest

from concombre.lexicon.merge import ListedFrench, as_forms, with_listed_forms
from concombre.lexicon.roots.build import find_families
from concombre.lexicon.roots.guess import guess_family
from concombre.lexicon.roots.lists import read_root_lists
from concombre.lexicon.roots.meaning import Definitions
from concombre.sources.vectors import read_vectors
from concombre.store.entry import Sense
from concombre.system.errors import InputError
from concombre.system.project import Project

GLOSSES = {
    "jardin": "Terrain où l’on cultive des légumes.",
    "jardinier": "Celui qui cultive un jardin.",
    "jardinerie": "Magasin d’articles pour le jardin.",
    "lait": "Liquide blanc.",
    "laitue": "Plante potagère.",
    "sel": "Condiment.",
    "salade": "Mets de feuilles.",
    "nuage": "Amas de vapeur.",
    "brume": "Vapeur légère.",
}
RARE = {
    "jardinodrome": "Piste.",
    "rejardin": "Second jardin.",
    "nuag": "Radical de nuage.",
    "antivapotage": "Contre le vapotage.",
    "alerte-smog": "Avis.",
}
DEFINITIONS = Definitions(GLOSSES | RARE, {})


def forms_of(rare=()):
    rows = [(word, word, "NOM", 10.0, "lexique") for word in GLOSSES]
    rows += [("jardiniers", "jardinier", "NOM", 1.0, "lexique")]
    rows += [("jardinière", "jardinier", "NOM", 1.0, "lexique")]
    rows += [("brumer", "brumer", "VER", 0.1, "lexique")]
    rows += [(word + end, word, "", 0.0, "wiktionary") for word in rare for end in ("", "s")]
    return pd.DataFrame(rows, columns=["word", "lemma", "pos", "frequency", "source"])


def families(forms, project, definitions=DEFINITIONS):
    return find_families(forms, definitions, read_vectors(GLOSSES), read_root_lists(project))


@pytest.fixture
def project_with(tmp_path):
    def write(lines="", encoding="utf-8"):
        (tmp_path / "raw" / "roots").mkdir(parents=True, exist_ok=True)
        (tmp_path / "raw" / "roots" / "maison.txt").write_bytes(lines.encode(encoding))
        return Project(tmp_path, exists=True)

    return write


@pytest.fixture
def roots_with(project_with):
    def find(lines="", rare=(), encoding="utf-8"):
        return families(forms_of(rare), project_with(lines, encoding))

    return find


@pytest.mark.slow
def test_a_form_reaches_its_root_through_its_lemma(roots_with):
    roots = roots_with()
    assert roots.of("jardiniers") == ("jardinier", ("jardin",), {"jardinier": 20, "jardin": 19})
    [link] = [link for link in roots.links if link.word == "jardinier"]
    assert link.origin == "suffix -ier, named in the definition"


def test_an_unknown_word_is_its_own_root(roots_with):
    assert roots_with().of("zorglub") == ("zorglub", ("zorglub",), {"zorglub": 20})


def test_rare_words_hang_on_the_core_and_change_nothing_in_it(roots_with):
    core, full = roots_with(), roots_with(rare=RARE)
    assert full.of("rejardins").roots == ("jardin",)
    assert [full.of(word) for word in GLOSSES] == [core.of(word) for word in GLOSSES]


@pytest.mark.parametrize(("sign", "weight"), [("=", 19), (">", 16), ("~", 12), ("~~", 7), ("!", None)])
def test_each_sign_sets_its_weight(roots_with, sign, weight):
    assert roots_with(f"jardin {sign} jardinier").of("jardinier").weights.get("jardin") == weight


@pytest.mark.slow
@pytest.mark.parametrize(("evoked", "weight"), [("jardin", 18), ("chiffre", 16)])
def test_a_compound_whose_senses_leave_its_base_is_only_debatable_with_its_cousins(
    project_with, evoked, weight
):
    forms = pd.concat([forms_of(), as_forms([("jardin-mot", "jardin-mot", "NOM")], "lexique")])
    own = {"jardin": [Sense("Terrain.", ("fleur",))], "jardin-mot": [Sense("Jeu.", (evoked,))]}
    definitions = Definitions(GLOSSES, own)
    assert families(forms, project_with(), definitions).of("jardin-mot").weights["jardin"] == weight


def test_a_compound_has_each_listed_part(roots_with):
    assert set(roots_with("lait + nuage = brume").of("brume").roots) == {"lait", "nuage"}


def test_a_project_overrules_the_packaged_lists(roots_with):
    assert roots_with().of("salade").weights["sel"] == 12
    assert "sel" not in roots_with("! salade").of("salade").weights
    assert roots_with("lait = laitue").of("laitue").roots == ("lait",)


def test_a_suffix_costs_nothing_where_another_step_does(roots_with):
    roots = roots_with("nuage > jardin\njardin = brume")
    assert roots.of("jardinier").weights["nuage"] == 16
    assert roots.of("brume").weights["nuage"] < 16


def test_a_cut_holds_by_every_path(roots_with):
    weights = roots_with("jardinier = brume\njardin ! brume").of("brume").weights
    assert weights == {"brume": 20, "jardinier": 19}


def test_a_listed_form_leaves_its_lemma(roots_with):
    assert roots_with("! jardinière").of("jardinière").weights == {"jardinière": 20}


def test_of_lines_that_make_a_loop_the_latest_win(roots_with):
    roots = roots_with("sel = nuage\nnuage = brume\nbrume = sel")
    assert roots.of("sel").weights.keys() == {"sel", "brume", "nuage"}
    assert roots.of("nuage").weights == {"nuage": 20}


def test_a_star_stands_for_any_ending(roots_with):
    roots = roots_with("nuage ~ jardin*")
    assert roots.of("jardinerie").weights["nuage"] == 12


def test_a_list_as_people_save_it(roots_with):
    saved = roots_with("# Chez nous\r\nNuage=Brume ; Jardinière,\r\n", encoding="utf-16")
    assert saved.links == roots_with("nuage = brume, jardinière").links
    assert saved.of("brume").roots == ("nuage",)


def with_listed(words):
    recent = [(word + ending, word, "") for word in words for ending in ("", "s")]
    return with_listed_forms(forms_of(RARE), ListedFrench(recent, []))


def test_a_line_keeps_the_words_that_the_lexicon_has(project_with):
    roots = families(with_listed(["smog"]), project_with("\nnuage = brumme, smog"))
    assert (roots.of("smogs").roots, [problem.line for problem in roots.unknown]) == (("nuage",), [2])


@pytest.mark.parametrize(
    ("listed", "word", "root"),
    [
        ("rejardin", "rejardins", "jardin"),
        ("vapotage", "antivapotage", "vapotage"),
        ("smog", "alerte-smog", "smog"),
    ],
)
def test_a_listed_word_has_roots_and_is_a_root_like_any_other(project_with, listed, word, root):
    assert root in families(with_listed([listed]), project_with()).of(word).weights


def test_every_bad_line_is_reported(roots_with):
    with pytest.raises(InputError) as raised:
        roots_with("nuage brume\nnuage =\n= brume\nsel = sel\nsel, lait = brume\nsel = lait = brume")
    assert [problem.line for problem in raised.value.problems] == [1, 2, 3, 4, 5, 6]
    assert "maison.txt, line 1: a line needs exactly one of the signs" in str(raised.value)


def test_the_packaged_lists_rule_on_each_pair_once(tmp_path):
    lines = read_root_lists(Project(tmp_path, exists=False))
    pairs = [frozenset((*line.bases, word)) for line in lines for word in line.words]
    assert len(pairs) == len(set(pairs)) > 1000


@pytest.mark.parametrize(
    ("word", "roots"),
    [
        ("concombrette", ("concombre",)),
        ("cyberchaton", ("chat",)),
        ("chat-licorne", ("chat", "licorne")),
        ("zorglub", ("zorglub",)),
    ],
)
def test_a_word_with_no_definition_gets_roots_from_its_spelling(referee, word, roots):
    def lookup(text):
        entry = referee.entry(text)
        return entry if entry.status == "ok" and entry.word == text else None

    assert guess_family(word, lookup).roots == roots


def test_a_homograph_belongs_to_the_bare_word_alone(roots_with):
    roots = roots_with("jardinier (outil) = brume")
    assert roots.of("brume").roots == ("jardinier (outil)",)
    assert roots.of("jardiniers").weights["jardinier (outil)"] == 20
    assert "jardinier (outil)" not in roots.of("jardinière").weights
