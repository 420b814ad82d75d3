"""Find the theme that a user names on the command line."""

from collections.abc import Sequence

from concombre.design.themes import Theme, slug
from concombre.system.errors import ConcombreError, did_you_mean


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
        raise ConcombreError(f"There is no theme '{typed[:100]}' in cards/themes.csv.{hint}")
    return matches[0]
