"""The Règles tab: the words and examples of the printed rules. `referee_ui/rules.js` adds their cards."""

from collections.abc import Iterable
from html import escape

from concombre.answers.listed import Answers
from concombre.art.lettering import french_spacing
from concombre.deck.deck_file import Deck
from concombre.play.game import pile_size
from concombre.press import wording
from concombre.press.edition import Edition
from concombre.press.examples import Example, choose_examples, told
from concombre.sources.manifest import credits
from concombre.system.project import defaults_folder

_SPOKEN = (
    "Une syllabe compte si on l’entend nettement : {} en a trois, ca/bane deux. Quand deux prononciations se "
    "défendent (same/di, sa/me/di), l’arbitre retient la plus courante et laisse l’autre à la table."
)
_WRITTEN = (
    "Dans ce jeu, on compte les syllabes écrites, comme à l’école : {} en a trois, comme ca/ba/ne et "
    "sa/me/di. Après une voyelle, le e muet ne compte pas : pluie, jour/née."
)


def rules_slots(edition: Edition, deck: Deck, answers: Answers) -> dict[str, str]:
    """The markup that `web/rules.html` asks for, by name."""
    piles = (
        f"<b>{name}</b> {pile_size(length, len(deck.cards))} cartes"
        for length, name in wording.LENGTH_NAMES.items()
    )
    chosen = (f"<b>Choisi pour ce jeu.</b> {rule}" for rule in wording.chosen_house_rules(edition.settings))
    counting = _WRITTEN if edition.settings.house_rules.written_syllables else _SPOKEN
    return {
        "glance": _items(wording.at_a_glance(edition.settings, deck)),
        "cards": _items(wording.the_cards(deck)),
        "set_up": french_spacing(wording.SET_UP),
        "piles": _items(piles),
        "round": _items(wording.a_round(deck)),
        "examples": "".join(_example(example, deck) for example in choose_examples(deck, answers)),
        "settling": _items(wording.SETTLING),
        "ending": _items(wording.ENDING),
        "counting": french_spacing(counting.format("/".join(edition.example_word))).replace(
            "/", "\u00a0·\u00a0"
        ),
        "banned": _items(wording.banned_words()),
        "house_rules": _items([*wording.ON_SERVING, *wording.ON_WORDS, *chosen]),
        "credits": _items(map(escape, edition.own_credits)) + _credit_items(),
        "licence": _licence(),
    }


def _items(texts: Iterable[str]) -> str:
    return "".join(f"<li>{french_spacing(text)}</li>" for text in texts)


def _example(example: Example, deck: Deck) -> str:
    heading, story = map(french_spacing, told(example, deck))
    calls = _items(
        f"<b>{escape(entry.word.capitalize())} !</b> {escape(entry.split)}" for entry in example.words
    )
    return (
        f'<section class="example"><h4>{heading}</h4><div class="example-cards">'
        f'<figure data-back="{example.pile.id}"><figcaption>la pioche</figcaption></figure>'
        f'<figure data-front="{example.revealed.id}" data-ringed="{escape(example.pile.back.category)}">'
        f"<figcaption>la carte retournée</figcaption></figure></div><p>{story}</p>"
        + (f'<ul class="calls">{calls}</ul>' if calls else "")
        + "</section>"
    )


def _licence() -> str:
    """The MIT licence asks that every copy of the program carry it, and the page is one."""
    paragraphs = (defaults_folder() / "LICENSE").read_text(encoding="utf-8").split("\n\n")
    return "\n".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs)


def _credit_items() -> str:
    def link(address: str, text: str) -> str:
        return f'<a href="{escape(address)}" target="_blank" rel="noreferrer">{escape(text)}</a>'

    return "".join(
        f"<li>{link(credit.url, credit.text)}, licence {link(credit.licence_url, credit.licence)}.</li>\n"
        for credit in credits("words", "art", "font")
    )
