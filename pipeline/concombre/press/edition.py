"""What makes an output this game's own: its title, its mascot, its colours and its credits."""

from dataclasses import replace
from itertools import groupby
from pathlib import Path

from concombre.art.finding import as_on_backs, find_art, is_own_file
from concombre.art.picture import Art
from concombre.deck.deck_file import Deck
from concombre.design.categories import Category, category_noun
from concombre.design.colours import lightness, mixed
from concombre.design.settings import TITLE, Settings
from concombre.sources.manifest import credits
from concombre.system.errors import ConcombreError
from concombre.system.translation import gettext

_CUCUMBER = "1F952"
_LIGHT_ENOUGH_FOR_TEXT = 72


class Edition:
    """Given a deck, it has that deck's categories, which the settings may have left behind."""

    def __init__(self, settings: Settings, cards_folder: Path, deck: Deck | None = None) -> None:
        self.settings, self.cards_folder = settings, cards_folder
        self.title, self.author = settings.title, settings.author
        self.categories = deck.categories if deck else settings.categories
        self.noun = category_noun(self.categories)
        self.is_original = self.title == TITLE and self.noun == "fruit"
        arts = [category.art for category in self.categories]
        arts += [theme.art for theme in deck.themes.values()] if deck else []
        self._has_own_art = any(map(is_own_file, arts))
        self._art: dict[str, Art] = {}

    def art(self, typed: str, owner: str = "") -> Art:
        if typed not in self._art:
            try:
                self._art[typed] = find_art(typed, self.cards_folder)
            except ConcombreError as error:
                owner = owner or gettext("a picture")
                cause = gettext("Cannot print {owner}: {error}", owner=owner, error=error)
                raise ConcombreError(cause) from error
        return self._art[typed]

    def art_of(self, category: Category) -> Art:
        return as_on_backs(self.art(category.art, gettext("the category '{id}'", id=category.id)))

    @property
    def mascot(self) -> Art:
        return self.art(_CUCUMBER) if self.is_original else self.art_of(self.categories[0])

    def motif(self, number: int) -> Category:
        """The categories in turn, as ornaments: in a tone on which dark text can be read."""
        return self.pale(self.categories[number % len(self.categories)])

    @staticmethod
    def pale(category: Category) -> Category:
        while lightness(category.colour) < _LIGHT_ENOUGH_FOR_TEXT:
            category = replace(category, colour=mixed(category.colour, "#ffffff", 0.15))
        return category

    @property
    def example_word(self) -> tuple[str, str, str]:
        """The word by which the rules show that a last syllable counts if it is heard."""
        return ("con", "com", "bre") if self.is_original else ("sep", "tem", "bre")

    @property
    def own_credits(self) -> list[str]:
        """Sentences that name the designer, and whoever made the art that is not OpenMoji's."""
        notices = [f"Création : {self.author}"] if self.author else []
        if self.settings.art_credit or self._has_own_art:
            artist = self.settings.art_credit or self.author or "propres à cette édition"
            notices.append(f"Illustrations originales : {artist}")
        return [f"{notice.removesuffix('.')}." for notice in notices]

    @property
    def short_credits(self) -> str:
        """All that a print must carry: the fonts' licence asks for no notice there."""
        art = (f"{credit.text} ({credit.url}), licence {credit.licence}." for credit in credits("art"))
        return " ".join([*self.own_credits, *art])

    def printed_credits(self, with_words: bool = False) -> str:
        """The notices of the art and the fonts, and of the dictionaries if their words are shown."""
        others = groupby(credits("font") + (credits("words") if with_words else []), lambda c: c.licence)
        notices = (f"{' ; '.join(c.text for c in alike)}, licence {licence}." for licence, alike in others)
        return " ".join([self.short_credits, *notices])
