"""The page's packed words. Forms and definitions are cached apart, and editing a theme repacks neither."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from concombre.lexicon.code import code_of, referee_rules
from concombre.lexicon.inputs import lexicon_stamp
from concombre.lexicon.keys import Keys
from concombre.page.packing.blocks import Packed
from concombre.page.packing.words import joined, pack_all_forms, pack_wanted_definitions
from concombre.store.reader import Lexicon
from concombre.system.atomic import write_text
from concombre.system.background import without_collector
from concombre.system.cache import cached
from concombre.system.fingerprints import fingerprint
from concombre.system.project import Project


def page_words(project: Project) -> str:
    """The packed words of the project's lexicon."""
    keys = Keys(project)
    return joined(packed_forms(project, keys), packed_definitions(project, keys))


def packed_forms(project: Project, keys: Keys, force: bool = False) -> Packed:
    code = code_of("page.packing.words", but="page.packing.definitions")
    key = fingerprint([], code, also=[_lexicon_key(project, keys, keys.forms)])
    return _packed(project, "words", key, pack_all_forms, force)


def packed_definitions(project: Project, keys: Keys, force: bool = False) -> Packed:
    read = [_lexicon_key(project, keys, keys.lexicon), referee_rules()]
    key = fingerprint([], code_of("page.packing.words"), also=read)
    return _packed(project, "definitions", key, pack_wanted_definitions, force)


def _lexicon_key(project: Project, keys: Keys, key: str) -> str:
    """A lexicon that is stale, or was put there by hand, is known by its content alone."""
    return key if lexicon_stamp(project).is_current(keys.lexicon) else fingerprint([project.lexicon])


def _packed(project: Project, kind: str, key: str, pack: Callable[[Lexicon], Packed], force: bool) -> Packed:
    def write(path: Path) -> None:
        with without_collector(), closing(Lexicon(project.lexicon)) as lexicon:
            write_text(path, pack(lexicon).as_text())

    with cached(project, kind, key, write, force) as path:
        return Packed.from_text(path.read_text(encoding="utf-8"))
