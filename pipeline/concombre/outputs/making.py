"""How each output is made. This is the slow half of a build, imported only when something is out of date."""

from functools import cached_property
from pathlib import Path

from concombre.deck.deck_file import Deck, load_deck
from concombre.deck.inputs import Design, load_design
from concombre.deck.update import deck_path, update_deck
from concombre.opening import open_referee
from concombre.page.assemble import page_html, write_site
from concombre.page.packed_words import page_words
from concombre.press.cards import write_cards
from concombre.press.edition import Edition
from concombre.press.report import write_report
from concombre.press.rules import write_rules
from concombre.proof.audit import Audit, audit
from concombre.proof.audit_text import conclusion, warn_unproved
from concombre.system.atomic import write_text
from concombre.system.project import Project


class Maker:
    """A method for each output. What several outputs need is worked out once."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.referee = open_referee(project)

    def close(self) -> None:
        self.referee.lexicon.close()

    @cached_property
    def design(self) -> Design:
        return load_design(self.project, self.referee)

    @cached_property
    def deck(self) -> Deck:
        return load_deck(deck_path(self.project))

    @cached_property
    def audit(self) -> Audit:
        return audit(self.design)

    def deal_and_audit(self) -> tuple[str, bool]:
        """The audit's conclusion, and whether every theme is proved."""
        update_deck(self.project, self.design)
        warn_unproved(self.audit)
        return conclusion(self.audit), not self.audit.unproved

    def cards(self, path: Path) -> None:
        write_cards(path, self.project, self.design.settings, self.deck)

    def rules(self, path: Path) -> None:
        write_rules(path, self.project, self.design, self.deck)

    def report(self, path: Path) -> None:
        write_report(path, self.project, self.deck, self.audit)

    def page_html(self, with_notes: bool = False) -> str:
        design = self.design.with_notes_published() if with_notes else self.design
        return page_html(lambda: page_words(self.project), self.project, design, self.referee)

    def page(self, path: Path, site: Path) -> None:
        html = self.page_html()
        write_text(path, html)
        write_site(site, html, Edition(self.design.settings, self.project.cards))
