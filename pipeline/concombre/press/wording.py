"""What the rules sheet, the reminder cards, the box and the page all state. `<b>` is the only markup."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from concombre.deck.deck_file import Deck
from concombre.design.settings import Settings
from concombre.play.simulate import Habits, simulate
from concombre.referee.messages import SEQUENCE_RESTARTS_AFTER

TAGLINE = "Le bon mot, le bon nombre de syllabes, et vite !"
BANNED = (
    ("Les sigles", "ONU, OTAN, MDR"),
    ("Les onomatopées", "hop, glouglou, paf"),
    ("Les noms propres", "Paul, Jacques, Dupont"),
    ("Les marques", ""),
    ("Les mots étrangers", "on joue en français"),
    ("Les mots inventés", ""),
    ("Une racine déjà dite", "aviateur après avion"),
)
FINAL_E = "le e muet final peut compter : « cabane » vaut 2 ou 3 syllabes"
WRITTEN = "on compte les syllabes écrites, comme à l’école : « banane » en a 3"
RESTART = f"après {SEQUENCE_RESTARTS_AFTER} syllabes, la suite repart à 1"
PHRASES = "une expression du dictionnaire, comme « pomme de terre », compte pour un mot"
SETTLING = (
    "<b>Plusieurs joueurs sèchent ?</b> La table peut convenir d’arrêter : tous perdent la manche.",
    "<b>Un mot est contesté ?</b> La table peut donner une carte de pénalité à qui l’a dit. Les joueurs "
    "seuls jugent si un mot se rapporte au thème.",
    "<b>D’où viennent les cartes ?</b> Perdants et pénalisés en prennent une chacun : d’abord la carte "
    "retournée, puis celles de la pioche, enfin celles mises de côté.",
)
ENDING = (
    "La partie s’arrête quand, après une manche, il reste <b>une carte ou aucune</b> dans la pioche.",
    "<b>Qui a le moins de cartes gagne.</b> On ne départage pas les ex æquo.",
    "Tout ce que ces règles ne disent pas se décide ensemble.",
)
SET_UP = (
    "Mélangez, puis formez au centre une <b>pioche</b>, dos visibles, selon la partie voulue. "
    "Les autres cartes sont mises de côté."
)
_BY_EAR = (
    "Une racine n’est bloquée que pour la manche. On joue à l’oral : <b>Pierre</b>, le prénom, est "
    "interdit, mais une <b>pierre</b> est permise."
)
_SPOKEN_COUNT = (
    "Une syllabe ne compte que si <b>on l’entend distinctement</b>.",
    "L’arbitre en déduit que <b>ta/ble</b> et <b>ar/bre</b> ont deux syllabes, comme <b>ca/bane</b> et "
    "<b>a/vion</b>. Pour un mot qui se dit de deux façons (same/di, sa/me/di), la table décide.",
)
_WRITTEN_COUNT = (
    "Dans ce jeu, on compte les <b>syllabes écrites</b>, comme à l’école.",
    "Le e muet compte après une consonne : <b>pom/me</b>, <b>lan/gue</b>, <b>ba/na/ne</b>, "
    "<b>sa/me/di</b>. Après une voyelle, il ne compte pas : <b>pluie</b>, <b>jour/née</b>.",
)
_LEFT_OPEN = "Le jeu laisse ces cas ouverts. Voici des réponses toutes prêtes, que votre table peut changer."
ON_SERVING = (
    "On sert les perdants, puis les joueurs pénalisés, dans le sens des aiguilles d’une montre à partir "
    "de celui qui a retourné la carte.",
    "Qui prend la carte retournée retourne la suivante. Si personne ne la prend, on la met de côté et "
    "le même joueur recommence.",
    "Un perdant pénalisé prend deux cartes. S’il n’en reste plus, on note le point.",
    "Parler quand il fallait poser la main, ou l’inverse, peut valoir une pénalité.",
    "Les ex æquo se partagent la victoire.",
)
ON_WORDS = (
    "Un mot refusé garde son rang dans une suite et bloque sa racine : on vote après la manche.",
    "Le nom du thème est une bonne réponse.",
    "Un accent ne change pas la première lettre, et « œuf » commence par O.",
)
"""With `ON_SERVING`, the house rules that settle what the game leaves open."""
LENGTH_NAMES = {"short": "courte", "medium": "moyenne", "long": "longue"}
_KINDS = {"drawing": "dessin", "shape": "forme", "text": "mot écrit", "letter": "lettre"}
_GAMES_TIMED = 5


class Section(NamedTuple):
    title: str
    lead: str = ""
    points: Sequence[str] = ()
    tail: str = ""


def sections(settings: Settings, deck: Deck, example_word: Sequence[str]) -> dict[str, Section]:
    """The printed rules, in order."""
    rule, more_words = _counting(settings, example_word)
    return {
        "cards": Section(f"Les {len(deck.cards)} cartes", points=the_cards(deck)),
        "set up": Section("Mise en place", SET_UP),
        "round": Section("Une manche", points=a_round(deck)),
        "counting": Section("Compter les syllabes", rule, tail=more_words),
        "banned": Section("Les mots interdits", points=banned_words(), tail=_BY_EAR),
        "settling": Section("Après la manche", points=SETTLING),
        "ending": Section("Fin de la partie", points=ENDING),
        "house": Section("Règles maison", _LEFT_OPEN, [*ON_SERVING, *_house_rules_on_words(settings)]),
        "checker": Section("Un doute ? L’arbitre", _the_checker(settings.print.checker_url)),
    }


def at_a_glance(settings: Settings, deck: Deck) -> tuple[str, str, str]:
    """The players, the age and the duration: from a short game to a long one, as simulated for four."""
    shortest, longest = (
        max(5, 5 * round(simulate(deck, 4, length, _GAMES_TIMED, Habits(), False).minutes.mean / 5))
        for length in ("short", "long")
    )
    return (
        f"2 à {settings.players} joueurs" if settings.players > 2 else "2 joueurs",
        f"dès {settings.age} ans",
        f"{shortest} à {longest} minutes" if longest > shortest else f"{shortest} minutes",
    )


def the_cards(deck: Deck) -> list[str]:
    noun, dealt = deck.category_noun, {theme.kind for theme in deck.themes.values()}
    sequences = {card.back.is_sequence for card in deck.cards}
    values = [name for kind, name in ((False, "un chiffre"), (True, "une suite")) if kind in sequences]
    kinds = _either([name for kind, name in _KINDS.items() if kind in dealt])
    return [
        f"La <b>face</b> montre {deck.themes_per_front} <b>thèmes</b> ({kinds}), chacun marqué d’un {noun}. "
        f"Le jeu compte {len(deck.categories)} {noun}s : aucune face ne les a tous.",
        f"Le <b>dos</b> montre un {noun}, et {_either(values)}.",
        "<b>Le but :</b> finir avec le moins de cartes.",
    ]


def a_round(deck: Deck) -> list[str]:
    noun = deck.category_noun
    return [
        "<b>Retournez.</b> Le perdant de la manche précédente (au début, un joueur au hasard) retourne la "
        f"carte du dessus. Le dos qui apparaît alors sur la pioche donne un {noun} et le nombre de syllabes. "
        f"Sur la carte retournée, ce même {noun} désigne le thème de la manche.",
        "<b>Annoncez.</b> Tout le monde joue en même temps : un mot chacun, le plus vite possible. Le mot "
        "doit se rapporter au thème. Pour une lettre, debout sur son socle gris, il commence par cette "
        "lettre, quel que soit son sens.",
        "<b>Ramassez.</b> Dès qu’il ne reste qu’un joueur sans mot, il perd la manche et prend la carte "
        "retournée.",
    ]


def _counting(settings: Settings, example_word: Sequence[str]) -> tuple[str, str]:
    """What comes before the word of three syllables, and what comes after it."""
    rule, examples = _WRITTEN_COUNT if settings.house_rules.written_syllables else _SPOKEN_COUNT
    return f"{rule} « {''.join(example_word).capitalize()} » en a trois :", examples


def banned_words() -> list[str]:
    return [f"<b>{kind}</b>" + (f" : {examples}" if examples else "") for kind, examples in BANNED]


def chosen_house_rules(settings: Settings) -> list[str]:
    """The house rules that `deck.toml` turns on."""
    rules = settings.house_rules
    chosen = [WRITTEN] if rules.written_syllables else [FINAL_E] if rules.final_e else []
    if rules.phrases:
        chosen.append(PHRASES)
    if rules.sequence_restarts and settings.has_sequence:
        chosen.append(RESTART)
    return [f"{rule.capitalize()}." for rule in chosen]


def _house_rules_on_words(settings: Settings) -> list[str]:
    """Those advised, those chosen, then those that a table may still choose."""
    rules = [*ON_WORDS, *(f"<b>Choisi pour ce jeu.</b> {rule}" for rule in chosen_house_rules(settings))]
    if settings.has_sequence and not settings.house_rules.sequence_restarts:
        rules.append(f"<b>À 7 joueurs ou plus,</b> vous pouvez convenir qu’{RESTART}.")
    if not (settings.house_rules.final_e or settings.house_rules.written_syllables):
        rules.append(f"<b>À l’école ou dans le Midi,</b> si vous le voulez, {FINAL_E}.")
    return rules


def _the_checker(address: str) -> str:
    where = "Scannez ce code" if address else "Ouvrez le fichier <b>arbitre.html</b> dans un navigateur"
    return (
        f"{where}, puis tapez le mot : l’arbitre compte ses syllabes, dit s’il est permis et repère les "
        "racines déjà dites. Il fonctionne sans connexion. Le dernier mot reste à la table."
    )


def as_markup(text: str) -> str:
    return escape(text, quote=False)


def _either(names: list[str]) -> str:
    return " ou ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
