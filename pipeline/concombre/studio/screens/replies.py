"""What the screens share: reading a request, and answering it."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from flask import Response, g, render_template, request
from werkzeug.utils import secure_filename

from concombre.art.lettering import french_spacing
from concombre.art.own_files import MAX_ART_BYTES
from concombre.readers.text import NotTextError
from concombre.studio.games import Games
from concombre.studio.preparation import Preparation
from concombre.system.errors import ConcombreError, InputError

MOST_UPLOADED_MB = MAX_ART_BYTES >> 20
Reply = dict[str, str]


def games() -> Games:
    found: Games = g.games
    return found


def done(said: str = "", go: str = "") -> Reply:
    """The answer to an action: what to tell her, and the page to show next if it is another."""
    return {"said": french_spacing(said), "go": go}


def unchanged(version: str) -> Response | None:
    """An open page keeps asking whether its version is still the last."""
    return Response(status=304) if version in request.if_none_match else None


def waiting_for(preparation: Preparation) -> str | None:
    """The page that shows the progress, unless it is over."""
    if preparation.has_ended:
        return None
    if request.method == "POST":
        raise ConcombreError("Le dictionnaire se met à jour. Recommencez dans un instant.")
    return render_template("preparing.html", steps=preparation.steps)


def typed(name: str) -> str:
    return " ".join(request.values.get(name, "").split())


def uploaded(field: str) -> AbstractContextManager[Path]:
    upload = request.files[field]
    return as_a_file(upload.read(), PureWindowsPath(upload.filename or "").name)


@contextmanager
def as_a_file(content: bytes, known_as: str) -> Iterator[Path]:
    """What she sent, on the disk for the readers. Its faults name it as she knows it."""
    with TemporaryDirectory() as folder:
        (path := Path(folder, secure_filename(f"envoi-{known_as[-60:]}"))).write_bytes(content)
        try:
            yield path
        except NotTextError as error:
            raise ConcombreError(f"« {known_as} » n’est ni un tableur, ni un fichier de texte.") from error
        except InputError as error:
            problems = (one._replace(path=known_as) if one.path == path else one for one in error.problems)
            raise InputError(*problems) from error


def count_of(number: int, noun: str, plural: str = "") -> str:
    """
    >>> count_of(0, "carte"), count_of(2, "jeu", "jeux")
    ('0\\xa0carte', '2\\xa0jeux')
    """
    return f"{number}\u00a0{(plural or f'{noun}s') if number > 1 else noun}"
