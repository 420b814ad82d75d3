"""A theme's or a category's art, found from what the designer typed."""

import re
import unicodedata
from functools import cache
from pathlib import Path, PureWindowsPath

from concombre.art.fitting import cannot_be_drawn, fitted
from concombre.art.groups import LARGEST_GROUP, group_members
from concombre.art.names import SHAPES, openmoji_file, suggested_art
from concombre.art.own_files import read_art, read_own_file
from concombre.art.picture import Art
from concombre.library.catalogue import theme_called
from concombre.system.errors import ConcombreError, did_you_mean
from concombre.system.translation import gettext

_ARTWORK = Path(__file__).parent / "artwork"
# These only tell a file's name from an emoji's. What a file holds is known by its content.
_PICTURE_SUFFIX = re.compile(r"\.(svg|png|jpe?g|webp|avif|gif|hei[cf]|tiff?|bmp)$", re.IGNORECASE)
_FILE_NAME = re.compile(r"\.[a-z]{2,4}$|\w[/\\]\w", re.IGNORECASE)


def find_art(typed: str, cards_folder: Path) -> Art:
    """The built-in shape or fruit, the OpenMoji (emoji, name or code), a group, or the file under `cards/`.

    >>> find_art("🧁", Path()) == find_art("Cupcake", Path()) == find_art("1f9c1", Path())
    True
    """
    name = unicodedata.normalize("NFC", typed).strip()
    if members := group_members(name):
        return _group(name, members, cards_folder)
    if path := _drawn_here("").get(name.lower()):
        return Art(name, "shape" if path.stem in SHAPES else "fruit", read_art(path))
    if is_own_file(name):
        return _own_art(name, cards_folder)
    if path := openmoji_file(name):
        if clearer := (_drawn_here("redrawn") | _drawn_here("redrawn/themes")).get(path.stem):
            return Art(name, "openmoji", read_art(clearer), original=read_art(path))
        return Art(name, "openmoji", read_art(path))
    if (theme := theme_called(name)) and theme.art in SHAPES:
        return find_art(theme.art, cards_folder)
    raise ConcombreError(_why_unknown(name, cards_folder))


def as_on_backs(art: Art) -> Art:
    """A reprinted back must match the old ones, so a category ignores the drawings of `redrawn/themes/`."""
    if art.members:
        return _joined(art.name, tuple(map(as_on_backs, art.members)))
    path = openmoji_file(art.name) if art.original else None
    if path and path.stem in _drawn_here("redrawn/themes"):
        return Art(art.name, art.origin, art.original)
    return art


def is_own_file(typed: str) -> bool:
    """
    >>> [is_own_file(typed) for typed in ("Chat.HEIC", "chat.jfif", "art/chat", "chat", "Mrs. Claus")]
    [True, True, True, False, False]
    """
    name = typed.strip()
    if _PICTURE_SUFFIX.search(name):
        return True
    return bool(_FILE_NAME.search(name)) and not openmoji_file(name)


def _group(name: str, typed_members: list[str], cards_folder: Path) -> Art:
    if len(typed_members) > LARGEST_GROUP:
        raise ConcombreError(
            gettext(
                "art '{name}' joins {count} drawings. Keep {most} at most.",
                name=name,
                count=len(typed_members),
                most=LARGEST_GROUP,
            )
        )
    if any(map(is_own_file, typed_members)):
        raise ConcombreError(gettext("art '{name}' has a file in it.", name=name) + _no_file_in_a_group())
    return _joined(name, tuple(find_art(member, cards_folder) for member in typed_members))


def _joined(name: str, members: tuple[Art, ...]) -> Art:
    content = b"".join(member.content for member in members)
    original = b"".join(member.original or member.content for member in members)
    return Art(name, "group", content, original, members)


def _no_file_in_a_group() -> str:
    return " " + gettext("A + joins emoji and shapes, not files: draw such a group as one file.")


@cache
def _drawn_here(folder: str) -> dict[str, Path]:
    return {path.stem: path for path in (_ARTWORK / folder).glob("*.svg")}


def _own_art(name: str, cards_folder: Path) -> Art:
    written = PureWindowsPath(name)  # Reads both kinds of slash.
    if written.anchor or ".." in written.parts:
        raise ConcombreError(
            gettext(
                "art '{name}' is outside cards/. Copy it to cards/art/ and name it from there.", name=name
            )
        )
    places = [cards_folder.joinpath(*written.parts), cards_folder.joinpath("art", *written.parts)]
    if written.parts[0] == cards_folder.name:
        places.append(cards_folder.joinpath(*written.parts[1:]))
    # Macs store accents decomposed, and other systems keep the names as they arrive.
    places += [Path(unicodedata.normalize("NFD", str(place))) for place in places]
    path = next((place for place in places if place.is_file()), None)
    if path is None:
        hint = did_you_mean(name, _own_files(cards_folder))
        hint = hint or (_no_file_in_a_group() if "+" in name else "")
        raise ConcombreError(
            gettext("art '{name}': no such file under {folder}.", name=name, folder=cards_folder) + hint
        )
    try:
        art = Art(name, "file", read_own_file(path, cards_folder))
    except ValueError as error:
        raise cannot_be_drawn(name, error) from error
    fitted(art)  # Art that cannot be drawn fails here, where its line is known.
    return art


def _own_files(cards_folder: Path) -> list[str]:
    found = (path for path in cards_folder.rglob("*") if _PICTURE_SUFFIX.match(path.suffix))
    return sorted(path.relative_to(cards_folder).as_posix() for path in found)


def _why_unknown(name: str, cards_folder: Path) -> str:
    if not name:
        return gettext("the art is missing. Give an emoji, its name or code, or a file under cards/.")
    if set(name) <= set("?\ufffd"):
        return gettext(
            "art '{name}' was probably an emoji, which Excel loses in a plain CSV. "
            "Save as 'CSV UTF-8', or type the emoji's name or code.",
            name=name,
        )
    if re.fullmatch(r"[\d.,]+E\+\d+", name, re.IGNORECASE):
        return gettext(
            "art '{name}' was probably a code that the spreadsheet read as a number. Put U+ before it.",
            name=name,
        )
    if "+" in name.strip()[:1] + name.strip()[-1:] or (name[1:] and not re.search(r"\w", name)):
        return gettext(
            "art '{name}' is not one emoji. To draw two or three, put a + between them, as in 🎂+🎈.",
            name=name,
        )
    files = [file for file in _own_files(cards_folder) if Path(file).stem.lower() == name.lower()]
    advice = " " + gettext("Did you mean '{name}'?", name=files[0]) if files else suggested_art(name)
    advice = advice or " " + gettext("Pick one at https://openmoji.org/library.")
    return (
        gettext("art '{name}' is not an OpenMoji emoji, name or code, nor a built-in shape.", name=name)
        + advice
    )
