"""Find the theme that a user names on the command line."""

from collections.abc import Sequence

from concombre.design.themes import Theme, slug
from concombre.system.errors import ConcombreError, did_you_mean
from concombre.system.translation import gettext


def choose_theme(typed: str, themes: Sequence[Theme]) -> Theme:
    """The theme with this id, or else with this label."""
    name = slug(typed)
    matches = (
        [theme for theme in themes if theme.id == typed]
        or [theme for theme in themes if name and slug(theme.id) == name]
        or [theme for theme in themes if name and slug(theme.label) == name]
    )
    if not matches:
        hint = did_you_mean(typed[:100], [theme.id for theme in themes])
        raise ConcombreError(
            gettext("There is no theme '{typed}' in cards/themes.csv.{hint}", typed=typed[:100], hint=hint)
        )
    return matches[0]
