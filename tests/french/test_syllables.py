"""Counts, by class of word. `samedi 2 3` reads: main count 2, and 3 is accepted too."""

import pandas as pd
import pytest

from concombre.french.estimate import estimate_syllables
from concombre.lexicon.merge import as_forms
from concombre.sources.lexique import read_lexique
from concombre.system.project import Project
from tests.french.counting import count_forms

RECORDED = {
    "final mute e": "tomate 2, vague 1, fusée 2, dansent 1, gendre 2, tendre 2, champagne 2, oncle 2",
    "final e after a cluster": "tarte 1 2, disque 1 2, luxe 1 2, cyclisme 2 3, parlent 1 2, parc 1, danse 1",
    "inner e dropped": "samedi 2 3, promenade 2 3, redevenir 3 4, feuilleton 2 3, médecine 2 3, ennemi 2 3",
    "inner e kept": "chemin 2, mercredi 3, gouvernement 4, hôtelier 3, donnerions 3, dessus 2, monsieur 2",
    "the e of a future after r or gn": "jurera 3 2, gagnerons 3 2, serrurerie 3 4, alignement 3 4",
    "inner e never heard": "aboiement 3, scierie 2, bourgeon 2, jouerai 2, rasseoir 2",
    "glides": "camion 2, huit 1, nuit 1, fruit 1, juin 1, constitution 4, axial 2, aquarium 3, ouest 1",
    "diérèse": "viande 1 2, tuer 1 2, mouette 1 2, nier 1 2, souhait 1 2, ruade 1 2, fiançailles 2 3, lieu 1",
    "no glide after obstruent and liquid": "tablier 3, trouer 2, devriez 3, templiers 3, engluer 3, truite 1",
    "y": "voyage 2, paysage 3, essuyer 3, yeux 1, stylo 2",
    "vowels in contact": "laïque 2, noël 2, poète 2, oasis 3, faon 1, août 1, ciguë 2, éducatif 4",
    "homographs": "ferment 2 1, résident 3 2, content 2 1, testament 3, souvent 2, revient 2, consent 2",
    "loanwords": "football 2, milk-shake 2, baseball 2, crumble 2, pancakes 2, chewing-gum 2",
    "compounds": "porte-clés 3 2, ouvre-boîte 3, lave-vaisselle 3, contre-attaque 3, contre-haut 3, est-ce 1",
    "linking de": "rez-de-chaussée 3 4, eau-de-vie 2 3, oeil-de-boeuf 3, de 1",
    "apostrophes": "aujourd'hui 3, quelqu'un 2, hors-d'oeuvre 3",
    "slips of the source": "marin 2, recroqueviller 4 5, recroquevillait 4 5, curaçao 3, pâlement 2 3",
}
# Lexique lacks these.
UNRECORDED = {
    "spelling alone": "carabistouille 4, zorglubien 3, flagadement 3 4, tramplier 3, bidulisme 3 4",
    "spellings of 1990": "aigüe 2, cigües 2, ambigüité 4, gageüre 2, portemonnaie 4",
    "plurals of loanwords": "cheesecakes 2, hoverboards 3, smoothies 2, deadlines 2",
    "a known stem": "snowboardeuse 3, paonneau 2, coachable 3",
    "a known ending": "funboard 2, minicupcake 4, dichogame 3",
    "a prefix": "antiacarien 5, microinjection 5, coinventer 4, hyperonyme 4, polyacide 4",
    "compounds": "porte-hache 3 2, porte-ananas 4, mini-cheesecake 4, pomme de reinette 4, gâteau de riz 3 4",
    "-ent with nothing to go by": "ravaudent 2, glapissent 2, zorglubèrent 3, zorglubent 2, zinzinent 3",
}


@pytest.fixture(scope="module")
def lexique():
    return read_lexique()


@pytest.fixture(scope="module")
def counts(lexique):
    cases = ", ".join([*RECORDED.values(), *UNRECORDED.values()]).split(", ")
    words = [case.rstrip(" 0123456789") for case in cases] + ["pff", "cd", "pique-nique", "cupcake", "banane"]
    tagged = [
        ("zorglubissent", "zorglubir", "VER"),
        ("désobtient", "désobtenir", "VER"),
        ("redément", "redémentir", "VER"),
        ("zinzinulent", "zinzinuler", "VER"),
        ("zinzinulent", "zinzinulent", ""),
        ("uploadaient", "upload", "VER"),
        ("excelleriez", "exceller", "VER"),
    ]
    forms = pd.concat(
        [
            as_forms([(word, word, "") for word in words], "list"),
            as_forms([("recroquevillait", "recroqueviller", "VER")], "lexique"),
            as_forms(tagged, "dicollecte"),
        ]
    )
    return dict(count_forms(forms, lexique, Project.find()))


def written(word, count):
    return " ".join(map(str, [word, count.syllables, *(other.syllables for other in count.others)]))


@pytest.mark.parametrize("cases", [*RECORDED.values(), *UNRECORDED.values()], ids=[*RECORDED, *UNRECORDED])
def test_main_and_accepted_counts(counts, cases):
    words = [case.rstrip(" 0123456789") for case in cases.split(", ")]
    assert [written(word, counts[word]) for word in words] == cases.split(", ")


def test_only_a_verb_in_the_plural_has_a_silent_ent(counts):
    words = ["zorglubissent", "désobtient", "redément", "zinzinulent", "uploadaient"]
    assert [written(word, counts[word]) for word in words] == [
        "zorglubissent 3",
        "désobtient 3",
        "redément 3",
        "zinzinulent 4 3",
        "uploadaient 3",
    ]


def test_a_conjugation_does_not_inherit_the_silent_r_of_its_infinitive(counts):
    assert counts["excelleriez"].split == "ex/cel/le/riez"


def test_a_count_is_an_estimate_unless_the_word_is_recorded_or_listed(counts):
    assert [counts[word].estimated for word in ("tomate", "cupcake", "carabistouille")] == [
        False,
        False,
        True,
    ]


def test_a_word_without_a_vowel_sound_has_no_count(counts):
    assert counts["pff"][:4] == (None, "", (), ())


def test_the_count_stands_alone_where_no_split_fits(counts):
    assert counts["cd"][:2] == (2, "")


def test_the_final_e_rule_sounds_french_final_e_only(counts):
    assert counts["banane"].final_e == ((3, "ba/na/ne"),)
    assert counts["tarte"].final_e == ((2, "tar/te"),)
    assert counts["promenade"].final_e == ((3, "prome/na/de"), (4, "pro/me/na/de"))
    assert counts["pique-nique"].final_e[-1] == (4, "pi/que-/ni/que")
    assert not any(counts[word].final_e for word in ("cupcake", "fusée", "oncle", "de", "camion"))


def test_words_come_out_once_and_sorted(counts):
    assert list(counts) == sorted(counts)


@pytest.mark.parametrize(
    ("word", "syllables"),
    [
        ("farmacie", 3),
        ("ipopotame", 4),
        ("accueuil", 2),
        ("aventurier", 4),
        ("sanglier", 3),
        ("paysan", 3),
        ("pique-nique", 2),
        ("porte-monnaie", 4),
        ("boulangerie", 3),
        ("ciguë", 2),
        ("le", 1),
        ("grrr", None),
        ("", None),
    ],
)
def test_estimates_for_words_outside_the_lexicon(word, syllables):
    assert estimate_syllables(word) == syllables


@pytest.mark.slow
def test_estimates_nearly_always_agree_with_the_lexicon(lexique):
    nouns = lexique[lexique["pos"] == "NOM"].iloc[::15].assign(source="lexique")
    counted = count_forms(nouns, lexique, Project.find())
    agreements = [estimate_syllables(word) == count.syllables for word, count in counted]
    assert sum(agreements) / len(agreements) > 0.98
