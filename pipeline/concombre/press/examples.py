"""Rounds to show in the rules: real cards of this deck, with words that really answer them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from concombre.answers.distinct_roots import find_chain
from concombre.answers.listed import Answer, Answers, best_answers
from concombre.art.lettering import BOLD, DISPLAY, missing_glyphs
from concombre.deck.deck_file import Back, Card, Deck
from concombre.play.game import syllables_called
from concombre.press.wording import as_markup
from concombre.store.entry import Entry

_WORDS = {"number": 3, "sequence": 4}
_CHOICES = 8
_LONGEST_LABEL = 30
_LONGEST_WORD = 16


class Example(NamedTuple):
    revealed: Card
    pile: Card
    words: Sequence[Entry] = ()

    @property
    def theme(self) -> str | None:
        return self.revealed.theme_under(self.pile.back.category)


def choose_examples(deck: Deck, answers: Answers) -> list[Example]:
    """A fixed number, a sequence and a hand on the pile, of those that the deck can produce."""
    rounds = list(_rounds(deck))
    chosen: list[Example] = []
    for kind in ("number", "sequence", "slap"):
        fitting = [example for example in rounds if _kind(example) == kind]
        fitting.sort(key=lambda example: _preference(example, deck, chosen))
        if fitting:
            chosen.append(fitting[0] if kind == "slap" else _with_words(fitting, _WORDS[kind], answers))
    return chosen


def _rounds(deck: Deck) -> Iterator[Example]:
    """Each front against each different back, which is on another card."""
    bearers: dict[Back, list[Card]] = {}
    for card in deck.cards:
        bearers.setdefault(card.back, []).append(card)
    for revealed in deck.cards:
        for cards in bearers.values():
            if pile := next((card for card in cards if card is not revealed), None):
                yield Example(revealed, pile)


def _kind(example: Example) -> str:
    if example.theme is None:
        return "slap"
    return "sequence" if example.pile.back.is_sequence else "number"


def _preference(example: Example, deck: Deck, chosen: list[Example]) -> tuple[int, ...]:
    """Lowest is clearest: a new card and fruit, an upright drawing, then a letter, a middling number."""
    back = example.pile.back
    repeats = sum(
        (other.revealed == example.revealed) + (other.pile.back.category == back.category) for other in chosen
    )
    if example.theme is None:
        return repeats, back.is_sequence
    wanted = "letter" if back.is_sequence else "drawing"
    is_upright = example.revealed.front[-1].category == back.category
    return repeats, deck.themes[example.theme].kind != wanted, not is_upright, abs(back.syllables[0] - 2)


def _with_words(examples: list[Example], most: int, answers: Answers) -> Example:
    """The first example that has enough words. A deck without answers gets one with none."""
    for words in range(most, 1, -1):
        tried = set()
        for example in examples:
            if (call := (example.theme or "", example.pile.back.syllables)) not in tried:
                tried.add(call)
                counts = syllables_called(call[1], words, restarts=False)
                if chain := find_chain(_choices(answers.get(call[0], []), counts)):
                    return example._replace(words=chain)
    return examples[0]


def _choices(answers: Sequence[Answer], counts: list[int]) -> list[list[Entry]]:
    """Words for each step. Two that merely start alike would look like a breach of the root rule."""
    first: dict[str, Entry] = {}
    return [
        [entry for entry in _words(answers, count) if first.setdefault(entry.word[:3], entry) == entry]
        for count in counts
    ]


def _words(answers: Sequence[Answer], syllables: int) -> list[Entry]:
    return [
        answer.entry
        for answer in best_answers(answers, syllables, _CHOICES)
        if answer.counts and len(answer.word) <= _LONGEST_WORD and not missing_glyphs(answer.word, DISPLAY)
    ]


def told(example: Example, deck: Deck) -> tuple[str, str]:
    """A heading, and the round's story, in which `<b>` is bold."""
    back = example.pile.back
    shown = as_markup(deck.category(back.category).called(deck.category_noun))
    if example.theme is None:
        return f"{deck.category_noun.capitalize()} absent : la main sur la pioche !", (
            f"Le dos montre {shown}, qui n’est pas sur la carte retournée. <b>Personne ne parle :</b> "
            "chacun pose vite une main sur la pioche. La dernière main posée perd la manche."
        )
    theme = deck.themes[example.theme]
    if theme.kind == "letter":
        called = f"la lettre <b>{as_markup(theme.label)}</b>"
        related = f"commençant par {as_markup(theme.label)}"
    else:
        label = _printable_label(theme.label)
        called = f"le thème <b>« {as_markup(label)} »</b>" if label else "le thème entouré"
        related = "en rapport avec ce thème"
    opening = f"Le dos montre {shown}, qui désigne ici {called}."
    if back.is_sequence:
        return "Une suite : une syllabe de plus à chaque mot", (
            f"{opening} Le plus rapide dit un mot d’<b>une syllabe</b> {related}, "
            "le suivant un mot de <b>deux</b>, puis de <b>trois</b>, et ainsi de suite."
        )
    count = back.syllables[0]
    syllables = f"de <b>{count} syllabes</b>" if count > 1 else "d’<b>une syllabe</b>"
    return "Un chiffre : autant de syllabes pour tous", (
        f"{opening} Il porte un {count} : chacun cherche un mot {syllables}, ni plus ni moins, {related}."
    )


def _printable_label(label: str) -> str | None:
    """A label is the designer's note, and never stops the rules from printing: the ring shows the theme."""
    return label if len(label) <= _LONGEST_LABEL and not missing_glyphs(label, BOLD) else None
