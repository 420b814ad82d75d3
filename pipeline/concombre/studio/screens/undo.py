"""The two buttons of the history."""

from flask import request

from concombre.studio.editing import check_seen
from concombre.studio.screens.game import game_routes, workspace
from concombre.studio.screens.replies import Reply, done

routes = game_routes("undo")


@routes.post("/<any(annuler, retablir):way>")
def step(way: str) -> Reply:
    check_seen(workspace(), request.form.get("seen", ""))  # Or its button may have named another change.
    label = workspace().history.step(backwards=way == "annuler")
    return done(f"{'Annulé' if way == 'annuler' else 'Rétabli'} : {label}.")
