"""Which words are allowed, a class at a time."""

from collections import defaultdict

import pytest

from concombre.answers.proposable_words import content_words
from concombre.french.spelling import normalise
from concombre.lexicon.curated import read_curated
from concombre.readers.lists import read_items
from concombre.system.errors import InputError
from concombre.system.project import Project, defaults_folder


def outcomes(referee, words):
    verdicts = {word: referee.check(word) for word in words.split(", ")}
    return {word: (v.verdict, *(reason.code for reason in v.reasons)) for word, v in verdicts.items()}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "outcome"),
    [
        ("chevaux, mangeassions, belles, irai, fût", ("valid",)),
        ("merci, chouette, miaulement, slogan, attention", ("valid",)),
        ("radar, laser, ovni, frigo, pizza, sandwich", ("valid",)),
        ("rose, olivier, orange, pain, chair, Chocolat, PIERRE", ("valid",)),
        ("seum, covoiturage, ubérisons, kilogrammes, centilitre", ("valid",)),
        ("connaitre, règlementaire, cèderai, ambigüe, ruissèle, portemonnaie, ognon", ("valid",)),
        ("asso, tromé, gône, cipaille", ("valid",)),
        ("canap, choupinette, webmaster, déchèterie, scone, skicross, matante", ("valid",)),
        ("screene, screenent, tweete, tweeterons, briefent, débriefes, geekent", ("valid",)),
        ("fillon, guingamp, marseille, gryffondor", ("invalid", "proper_noun")),
        ("rugbywoman, traiteuse, sapeuse-pompière", ("valid",)),
        ("judas, argentine, valence, maya, porcinet, jars, plains, bandera, tut", ("valid",)),
        ("SNCF, sncf, S.N.C.F., x.y.z, unesco, svp, km, zqx", ("invalid", "acronym")),
        ("miaou, plouf, atchoum, cocoricos, vroummm, bloup-bloup, hahahaha", ("invalid", "onomatopoeia")),
        ("toulouse, Lyon, nathalie, Pierre, Marie, espagne, Mozart", ("invalid", "proper_noun")),
        ("nutella, Peugeot, coca cola, ikea, legos", ("invalid", "trademark")),
        ("horse, horses, window, butterflies, perro, danke, buongiorno, más", ("invalid", "foreign")),
        ("apple, kettle, mushroom, banana, suerte, fragola, schnee, bett, stern", ("invalid", "foreign")),
        ("Judas, Argentine, Maya, Lorraine, goku", ("invalid", "proper_noun")),
        ("velleda, klorane, tipiak, facetime", ("invalid", "trademark")),
        ("tic-toc, sploch, ronpiche, baf", ("invalid", "onomatopoeia")),
        ("screène, blurpage, chien-lampe, farmacie, qwrtzplk", ("invalid", "unknown")),
        ("petit chat noir, le gros camion, chat de blurp, 1234567890123", ("invalid", "several_words")),
        ("pomme de terre, sac à dos, 342, 123456", ("debatable", "several_words")),
        ("millilitres, kilowattheures, hectopascals, nanosecondes, nurserie, homardier", ("valid",)),
        ("beaufort, rocamadour, saumur, camargue, cyber-attaque, tenia, museum, fee", ("valid",)),
        ("Soleil, Lune, Cerise, Fleur, Rose, Olivier, Pinson", ("valid",)),
        ("Paris, Cannes, Claire", ("debatable", "proper_noun")),
        ("hair, love, bee", ("debatable", "foreign")),
        ("oil, scheme, boyfriend", ("invalid", "foreign")),
        ("anti-tartre, mini-girafe, demi-pomme", ("debatable", "unknown")),
        ("mini-blurp, anti-girafe, don't", ("invalid", "unknown")),
        ("lever du soleil, verre d’eau, poulet rôti, poissons rouges", ("debatable", "several_words")),
        ("kleenex, sopalin", ("debatable", "trademark")),
        ("ronron, bravo, zut", ("debatable", "onomatopoeia")),
        ("river, butter, drill, espada", ("debatable", "foreign")),
        ("Orange, guillaume, moreau, pluton", ("debatable", "proper_noun")),
        ("équiculture, équicultures, remalaxé", ("debatable", "unknown")),
    ],
)
def test_class(referee, words, outcome):
    assert outcomes(referee, words) == dict.fromkeys(words.split(", "), outcome)


@pytest.mark.parametrize(
    ("word", "language"), [("window", "anglais"), ("perro", "espagnol"), ("danke", "allemand")]
)
def test_the_language_is_named(referee, word, language):
    assert language in referee.check(word).reasons[0].message


def test_a_first_name_that_is_a_word_gets_a_hint(referee):
    assert referee.check("Pierre").suggestions == ["pierre"]


def test_a_phones_capital_only_earns_a_note(referee):
    assert referee.check("Cerise").notes == [
        "Compris comme le mot commun « cerise » : le nom propre serait interdit."
    ]
    assert referee.check("cerise").notes == referee.check("Chocolat").notes == []


def test_ligatures_are_shown_only_where_they_belong(referee):
    words = ["cœur", "œil", "fœtus", "moelle", "coefficient", "paella", "vœux"]
    assert [referee.check(word.replace("œ", "oe")).word for word in words] == words


def test_definitions_are_of_the_main_sense_and_never_vulgar(referee):
    assert "légume" in referee.senses("concombres")[0]
    assert "Variante" not in referee.senses("oeuf")[0]
    assert referee.senses("enculé") == []


def test_words_unfit_for_children_are_valid_but_never_proposed(referee):
    words = {"garçonnière", "guillotiné", "nécrophagie", "vodka", "narguilé"}
    assert {referee.check(word).verdict for word in words} == {"valid"}
    assert not words & {entry.word for entry in content_words(referee)}


def test_no_word_is_in_two_lists_that_disagree():
    lists = defaultdict(set)
    for path in (defaults_folder() / "raw" / "lists").glob("*.txt"):
        if path.stem not in ("familiar", "unfit", "vulgar"):
            for item in read_items(path):
                lists[normalise(item.text).partition(" (")[0]].add(path.stem)
    valid = {"recent", "ordinary", "everyday-first-names", "ambiguous-names", "namesakes"}
    assert {word: names for word, names in lists.items() if len(names) > 1 and names - valid} == {}


@pytest.mark.slow
def test_every_stored_split_fits_its_count(referee):
    unfit = [
        entry.word
        for _, entry in referee.lexicon.entries()
        if entry.split
        and (entry.split.count("/") + 1, entry.split.replace("/", "")) != (entry.syllables, entry.word)
    ]
    assert unfit == []


def own_list(folder, name, text):
    (folder / "raw" / "lists").mkdir(parents=True)
    (folder / "raw" / "lists" / name).write_text(text, encoding="utf-8")
    return Project(folder, exists=True)


def test_a_project_s_list_wins_over_the_packaged_ones(tmp_path):
    statuses = read_curated(own_list(tmp_path, "ordinary.txt", "Nutella # nous, on accepte")).statuses
    assert (statuses["nutella"], statuses["peugeot"]) == ("ok", "trademark")


def test_a_misnamed_list_is_not_ignored(tmp_path):
    with pytest.raises(InputError, match=r"trademark\.txt.*Did you mean 'trademarks\.txt'"):
        read_curated(own_list(tmp_path, "trademark.txt", "truc"))
