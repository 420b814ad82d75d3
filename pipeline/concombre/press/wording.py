"""The rules that both the rules sheet and the reminder cards state."""

from concombre.design.settings import Settings
from concombre.referee.messages import SEQUENCE_RESTARTS_AFTER

BANNED = (
    ("Les sigles", "ONU, OTAN, MDR"),
    ("Les onomatopées", "hop, glouglou, paf"),
    ("Les noms propres", "Paul, Jacques, Dupont"),
    ("Les marques", ""),
    ("Les mots étrangers", "on joue en français"),
    ("Les mots inventés", ""),
    ("Une racine déjà dite", "aviateur après avion"),
)
FINAL_E = "le e muet final peut compter : « banane » vaut 2 ou 3 syllabes"
RESTART = f"après {SEQUENCE_RESTARTS_AFTER} syllabes, la suite repart à 1"


def banned_words() -> list[str]:
    return [f"<b>{kind}</b>" + (f" : {examples}" if examples else "") for kind, examples in BANNED]


def chosen_house_rules(settings: Settings) -> list[str]:
    """The house rules that `deck.toml` turns on."""
    chosen = [FINAL_E] if settings.house_rules.final_e else []
    if settings.house_rules.sequence_restarts and settings.has_sequence:
        chosen.append(RESTART)
    return [f"{rule.capitalize()}." for rule in chosen]
