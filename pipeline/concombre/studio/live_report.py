"""The report as the designer's files stand now. Nothing is written, not even `deck.json`."""

from pathlib import Path

from concombre.deck.deck_file import Deck
from concombre.deck.inputs import warn_of_renamed_themes
from concombre.press.report import Live, Report, make_report, report_page
from concombre.proof.audit import Audit
from concombre.studio.workspace import Workspace
from concombre.system.errors import ConcombreError
from concombre.system.progress import listening

SCRIPT = Path(__file__).with_name("refresh.js").read_text(encoding="utf-8")
_MOST_SHOWN = 50


class LiveReport:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._deck: Deck | None = None
        self._report: Report | None = None

    def page(self, version: str) -> str:
        """A fault is laid over the last report that could be made."""
        workspace = self._workspace
        with listening() as heard:
            try:
                with workspace.opened():
                    faults = self._refresh()
            except ConcombreError as error:
                faults = [str(error)]
        warnings = list(dict.fromkeys([*workspace.reading.warnings, *heard.warnings]))
        live = Live(version, SCRIPT, faults[:_MOST_SHOWN], warnings[:_MOST_SHOWN])
        return report_page(self._report, live)

    def _refresh(self) -> list[str]:
        workspace, deck = self._workspace, self._workspace.reading.deck
        standings = workspace.standings(workspace.themes)
        warn_of_renamed_themes(workspace.project, {one.proof.theme.id: one.answers for one in standings})
        problems = [*workspace.problems(standings), *workspace.reading.too_few_themes]
        if deck and not problems:
            audit = Audit(workspace.settings, [standing.proof for standing in standings])
            latest = deck.cards_unlike(self._deck) if self._deck else []
            self._deck, self._report = deck, make_report(workspace.project, deck, audit, latest)
        return list(map(str, problems))
