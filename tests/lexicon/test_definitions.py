import pytest

from concombre.lexicon.senses.wiktionary import short_senses


@pytest.mark.parametrize(
    ("senses", "shown"),
    [
        ("Suivre quelqu’un. | Escorter.", "Suivre quelqu’un."),
        ("Présent, . | Fête.", "Présent."),
        ("ou Celui qui aime.", "Celui qui aime."),
        ("Plante des prés (Poacées) , cultivée en grand.", "Plante des prés (Poacées), cultivée en grand."),
        ("Premier jour Selon la norme 8601. de la semaine.", "Premier jour de la semaine."),
        ("Intestin, tripes. se dit des animaux.", "Intestin, tripes."),
        ("Levée de terre, de bois, etc. contre l’eau.", "Levée de terre, de bois, etc. contre l’eau."),
    ],
)
def test_what_the_source_left_of_its_markup_is_taken_out(senses, shown):
    assert short_senses(senses)[0] == shown


@pytest.mark.parametrize(
    "senses", ["Synonyme de .", "Résultat d’une , opération.", "Rendu fou, fou de.", "Outil fait d’un fais"]
)
def test_a_sentence_with_a_hole_is_not_shown(senses):
    assert short_senses(senses) == []


def test_a_long_sense_ends_at_a_clause():
    senses = "Grand meuble où l’on range le linge et les habits" + ", et bien d’autres choses" * 9 + "."
    [shown] = short_senses(senses)
    assert len(shown) <= 130
    assert shown.endswith("d’autres choses.")
