"""A theme's or a fruit's art, found from what the designer typed."""

import re
import unicodedata
from pathlib import Path, PureWindowsPath

from concombre.art.built_in import FRUITS, SHAPES
from concombre.art.names import nearest_names, openmoji_file
from concombre.art.picture import Art
from concombre.files.errors import ConcombreError, did_you_mean

MAX_ART_BYTES = 20 * 2**20

_ARTWORK = Path(__file__).parent / "artwork"
_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg")
_FILE_NAME = re.compile(r"\.[a-z]{2,4}$|\w[/\\]\w", re.IGNORECASE)


def find_art(typed: str, cards_folder: Path) -> Art:
    """The built-in shape or fruit, the OpenMoji (emoji, name or code) or the file under `cards/`.

    >>> find_art("🧁", Path()) == find_art("Cupcake", Path()) == find_art("1f9c1", Path())
    True
    """
    name = unicodedata.normalize("NFC", typed).strip()
    if (built_in := name.lower()) in SHAPES + FRUITS:
        return Art(name, "shape" if built_in in SHAPES else "fruit", _read(_ARTWORK / f"{built_in}.svg"))
    if not name.lower().endswith(_SUFFIXES) and (path := openmoji_file(name)):
        return Art(name, "openmoji", _read(path))
    if _FILE_NAME.search(name):
        return _own_art(name, cards_folder)
    raise ConcombreError(_why_unknown(name, cards_folder))


def _own_art(name: str, cards_folder: Path) -> Art:
    from concombre.art.drawing import survey

    written = PureWindowsPath(name)  # Reads both kinds of slash.
    if written.suffix.lower() not in _SUFFIXES:
        raise ConcombreError(f"art '{name}' is not an SVG, PNG or JPEG file. Export it as one of those.")
    if written.anchor or ".." in written.parts:
        raise ConcombreError(f"art '{name}' is outside cards/. Copy it to cards/art/ and name it from there.")
    places = [cards_folder.joinpath(*written.parts), cards_folder.joinpath("art", *written.parts)]
    if written.parts[0] == cards_folder.name:
        places.append(cards_folder.joinpath(*written.parts[1:]))
    # Macs store accents decomposed, and other systems keep the names as they arrive.
    places += [Path(unicodedata.normalize("NFD", str(place))) for place in places]
    path = next((place for place in places if place.is_file()), None)
    if path is None:
        hint = did_you_mean(name, _own_files(cards_folder))
        raise ConcombreError(f"art '{name}': no such file under {cards_folder}.{hint}")
    if path.stat().st_size > MAX_ART_BYTES:
        raise ConcombreError(f"art '{name}' is larger than the limit of {MAX_ART_BYTES >> 20} MB.")
    art = Art(name, "file", _read(path))
    survey(art)  # Art that cannot be drawn fails here, where its line is known.
    return art


def _read(path: Path) -> bytes:
    content = path.read_bytes()
    # Git on Windows may change an SVG's line ends, which must not look like a new picture.
    return content.replace(b"\r\n", b"\n") if path.suffix.lower() == ".svg" else content


def _own_files(cards_folder: Path) -> list[str]:
    found = (path for path in cards_folder.rglob("*") if path.suffix.lower() in _SUFFIXES)
    return sorted(path.relative_to(cards_folder).as_posix() for path in found)


def _why_unknown(name: str, cards_folder: Path) -> str:
    if not name:
        return "the art is missing. Give an emoji, its name or code, or a file under cards/."
    if set(name) <= set("?\ufffd"):
        return (
            f"art '{name}' was probably an emoji, which Excel loses in a plain CSV. "
            "Save as 'CSV UTF-8', or type the emoji's name or code."
        )
    if re.fullmatch(r"[\d.,]+E\+\d+", name, re.IGNORECASE):
        return f"art '{name}' was probably a code that the spreadsheet read as a number. Put U+ before it."
    files = [file for file in _own_files(cards_folder) if Path(file).stem.lower() == name.lower()]
    nearest = " or ".join(f"'{choice}'" for choice in files or nearest_names(name, SHAPES))
    advice = f"Did you mean {nearest}?" if nearest else "Pick one at https://openmoji.org/library."
    return f"art '{name}' is not an OpenMoji emoji, name or code, nor a built-in shape. {advice}"
