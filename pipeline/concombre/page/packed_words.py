"""The page's words, packed from the project's lexicon and cached.

Forms and definitions are two steps, so that the second core can take one, and a new sense repacks no form.
"""

from contextlib import closing
from pathlib import Path

from concombre.lexicon.inputs import added_senses, edits_french, lexicon_stamp, word_lists
from concombre.page.packing.blocks import Packed
from concombre.page.packing.words import joined, pack_all_forms, pack_wanted_definitions
from concombre.store.reader import Lexicon
from concombre.system.fingerprints import fingerprint
from concombre.system.project import Project
from concombre.system.steps import Keyed, Step, working_ahead


def page_words(project: Project) -> str:
    forms, definitions = packing_steps(project)
    with working_ahead(forms, cores=1):
        packed_definitions = definitions.result()
        return joined(forms.result(), packed_definitions)


def packing_steps(project: Project) -> tuple[Step[Packed], Step[Packed]]:
    """The forms, then the definitions."""
    stamp = lexicon_stamp(project)
    keys = stamp.read() if stamp.is_untouched() else {}
    # A lexicon that was put there by hand has no stamp to go by.
    content = keys.get("content") or fingerprint([project.lexicon])
    # What is edited is cached apart, so that it never evicts the default page's words.
    shelf = "edited" if edits_french(project) or word_lists(project) or not keys else "default"
    senses_shelf = "edited" if added_senses(project) else shelf
    return (
        Step(_forms, Keyed(project.lexicon, keys.get("forms", content)), kind=f"{shelf}_page_forms"),
        Step(_definitions, Keyed(project.lexicon, content), kind=f"{senses_shelf}_page_definitions"),
    )


def _forms(path: Path) -> Packed:
    with closing(Lexicon(path)) as lexicon:
        return pack_all_forms(lexicon)


def _definitions(path: Path) -> Packed:
    with closing(Lexicon(path)) as lexicon:
        return pack_wanted_definitions(lexicon)
