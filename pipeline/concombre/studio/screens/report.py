"""The report, in a frame: it is the page that `preview` shows, in French."""

from functools import lru_cache

from concombre.studio.live_report import LiveReport
from concombre.studio.screens.game import game_routes, screen, workspace

routes = game_routes("report")
_live_report = lru_cache(maxsize=4)(LiveReport)


@routes.get("/rapport")
def framed() -> str:
    return screen("report.html")


@routes.get("/rapport.html")
def alone() -> str:
    return _live_report(workspace()).page(workspace().sources.version)
