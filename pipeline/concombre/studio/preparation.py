"""Bringing a lexicon up to date in the background, so that a page can show how far it has got."""

from threading import Thread

from concombre.lexicon.update import update_lexicon
from concombre.studio.french import in_french
from concombre.system.errors import ConcombreError, os_cause
from concombre.system.progress import listening
from concombre.system.project import Project

_WORTH_WAITING = 2.0
"""Seconds. A check or a copy is over by then, and needs no page of its own."""


class Preparation:
    def __init__(self, project: Project, lists: object) -> None:
        self.lists = lists
        """The state of the word lists when it began."""
        self.steps: list[str] = []
        self.fault = ""
        self._thread = Thread(target=self._run, args=[project], daemon=True)
        self._thread.start()

    @property
    def has_ended(self) -> bool:
        return not self._thread.is_alive()

    def wait_a_little(self) -> None:
        """Not once a real build has begun its steps."""
        self._thread.join(0 if self.steps else _WORTH_WAITING)

    def _run(self, project: Project) -> None:
        with in_french(), listening() as heard:
            self.steps = heard.steps
            try:
                update_lexicon(project)
            except ConcombreError as error:
                self.fault = str(error)
            except OSError as error:
                self.fault = os_cause(error)
            except Exception:
                self.fault = "Le dictionnaire n’a pas pu être préparé. Le terminal donne le détail."
                raise
