"""The page's packed words. Forms and definitions are cached apart, and editing a theme repacks neither."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from concombre.files.atomic import write_text
from concombre.files.background import without_collector
from concombre.files.project import Project
from concombre.page.packing.blocks import Packed
from concombre.page.packing.words import joined, pack_all_forms, pack_wanted_definitions, room_beside
from concombre.stages.cache import cached
from concombre.stages.code import code_of, referee_rules
from concombre.stages.lexicon_inputs import lexicon_stamp
from concombre.stages.lexicon_keys import Keys
from concombre.stages.stamps import fingerprint
from concombre.store.reader import Lexicon


def page_words(project: Project, force: bool = False) -> str:
    """The packed words of the project's lexicon."""

    def part(kind: str, key: str, pack: Callable[[Lexicon], Packed]) -> Packed:
        def write(path: Path) -> None:
            with without_collector(), closing(Lexicon(project.lexicon)) as lexicon:
                write_text(path, pack(lexicon).as_text())

        with cached(project, kind, key, write, force) as path:
            return Packed.from_text(path.read_text(encoding="utf-8"))

    keys = Keys(project)
    if lexicon_stamp(project).is_current(keys.lexicon):
        forms_key, lexicon_key = keys.forms, keys.lexicon
    else:  # A lexicon that is stale, or was put there by hand, is known by its content alone.
        forms_key = lexicon_key = fingerprint([project.lexicon])
    code = code_of("page.packing.words", but="page.packing.definitions")
    forms = part("words", fingerprint([], code, also=[forms_key]), pack_all_forms)
    room = room_beside(forms)
    key = fingerprint([], code_of("page.packing.words"), also=[lexicon_key, str(room), referee_rules()])
    return joined(forms, part("definitions", key, lambda lexicon: pack_wanted_definitions(lexicon, room)))
