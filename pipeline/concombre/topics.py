"""The themes that a look-up names, read and worked out on first use."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from concombre.referee.engine import Referee
from concombre.referee.senses import Topic
from concombre.system.project import Project

if TYPE_CHECKING:
    from concombre.answers.fit import Topics
    from concombre.design.themes import Theme


def topic_finder(project: Project, referee: Referee) -> Callable[[str | None], Topic | None]:
    """A function from a theme's id or label to its topic. Without a theme it imports and reads nothing."""

    @cache
    def opened() -> tuple["list[Theme]", "Topics"]:
        from concombre.answers.fit import Topics
        from concombre.design.themes import load_themes

        return load_themes(project), Topics(referee, project)

    @cache
    def find(name: str | None) -> Topic | None:
        if not name:
            return None
        from concombre.answers.listed import known_answers
        from concombre.design.theme_choice import choose_theme

        themes, topics = opened()
        theme = choose_theme(name, themes)
        return topics.of(theme, known_answers(project, theme, referee))

    return find
