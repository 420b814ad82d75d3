"""The report as the designer's files stand now. Nothing is written, not even `deck.json`."""

import io
import traceback
from contextlib import closing, redirect_stderr, suppress
from dataclasses import replace
from pathlib import Path

from concombre.deck.deck_file import Deck
from concombre.deck.inputs import Design, load_design
from concombre.deck.update import kept_deck, next_deck
from concombre.design.source_files import source_files
from concombre.opening import open_referee
from concombre.press.report import Live, Report, make_report, report_page
from concombre.proof.audit import Audit, Proof, audit
from concombre.referee.engine import Referee
from concombre.system.errors import ConcombreError, InputError
from concombre.system.progress import tell
from concombre.system.project import Project

SCRIPT = Path(__file__).with_name("refresh.js").read_text(encoding="utf-8")
_MOST_FAULTS = 50


class LiveReport:
    """Between two pages it holds no file open, and keeps the proofs of the themes that did not change."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._design: Design | None = None
        self._proofs: dict[str, Proof] = {}
        self._deck: Deck | None = None
        self._report: Report | None = None

    def state(self) -> object:
        """Differs whenever a file that the report reads has been saved, added or removed."""
        try:
            return _state(*source_files(self._project), self._project.lexicon)
        except (OSError, RecursionError) as error:  # An editor is swapping a file, or a link goes round.
            return str(error)

    def page(self, version: str) -> str:
        """A fault is laid over the last report that could be made."""
        faults: list[str] = []
        said = io.StringIO()
        try:
            referee = open_referee(self._project)
            with closing(referee.lexicon), redirect_stderr(said):
                self._report = self._made(referee)
        except InputError as error:
            faults = list(map(str, error.problems))
        except ConcombreError as error:
            faults = [str(error)]
        except OSError as error:
            faults = [f"{error.filename or 'a file'}: {error.strerror or error}."]
        except Exception as error:  # The preview must outlive a bug: the next save may avoid it.
            tell(traceback.format_exc())
            faults = [f"Concombre itself failed ({error!r}). The terminal has the details."]
        if more := faults[_MOST_FAULTS:]:
            faults[_MOST_FAULTS:] = [f"And {len(more):,} more."]
        warnings = list(dict.fromkeys(said.getvalue().splitlines()))[:_MOST_FAULTS]
        return report_page(self._report, Live(version, SCRIPT, faults, warnings))

    def _made(self, referee: Referee) -> Report:
        design = load_design(self._project, referee)
        deck = next_deck(kept_deck(self._project), design)
        latest = deck.cards_unlike(self._deck) if self._deck else []
        report = make_report(self._project, deck, self._audit(design), latest)
        self._deck = deck
        return report

    def _audit(self, design: Design) -> Audit:
        before = self._design
        if not before or _terms_of_proof(before) != _terms_of_proof(design):
            self._proofs = {}
        stale = [
            theme
            for theme in design.themes
            if not (before and (proof := self._proofs.get(theme.id)) and proof.theme.kind == theme.kind)
            or before.answers[theme.id] != design.answers[theme.id]
        ]
        fresh = audit(replace(design, themes=stale))
        proofs = self._proofs | {proof.theme.id: proof for proof in fresh.proofs}
        self._design = design
        self._proofs = {theme.id: proofs[theme.id]._replace(theme=theme) for theme in design.themes}
        return fresh._replace(proofs=list(self._proofs.values()))


def _terms_of_proof(design: Design) -> object:
    """What a proof depends on, besides its theme's answers."""
    settings = design.settings
    return settings.players, settings.backs, settings.house_rules, settings.vocabulary, design.pairs


def _state(*paths: Path) -> list[tuple[Path, int, int, int]]:
    state = []
    for path in paths:
        with suppress(FileNotFoundError):
            status = path.stat()
            state.append((path, status.st_size, status.st_mtime_ns, status.st_ino))
    return state
