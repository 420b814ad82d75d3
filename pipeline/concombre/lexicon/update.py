"""Keeping a project's lexicon up to date: a copy of the lexicon of French, with its word lists and senses."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from concombre.lexicon import inputs
from concombre.lexicon.senses.added import lay_senses_over
from concombre.lexicon.senses.lines import read_sense_lines
from concombre.readers.word_lists import WordList, read_word_list
from concombre.store.reader import Lexicon
from concombre.system.atomic import remove_leftovers, replacing
from concombre.system.errors import ConcombreError
from concombre.system.fingerprints import fingerprint
from concombre.system.locks import locked
from concombre.system.progress import tell, warn
from concombre.system.project import Project
from concombre.system.steps import Keyed, Step
from concombre.system.translation import gettext


def update_lexicon(project: Project, force: bool = False, verify: bool = False) -> bool:
    """Write the project's lexicon unless it is up to date, and say whether it was written.

    To `verify` is to read it whole, in case it was damaged in a way that left its size and date alone.
    """
    stamp = inputs.lexicon_stamp(project)
    with locked(stamp.path.with_suffix(".lock"), "build of the lexicon"):
        # The keys are taken first, so that a list saved during the build leaves the lexicon stale.
        dates, forms = inputs.raw_sizes_and_dates(project), inputs.forms_key(project)
        key, stamped = inputs.lexicon_key(project, forms), stamp.read()
        if stamp.is_current(key) and stamped.get("lists") == dates and not (force or verify):
            return False
        content = fingerprint([project.lexicon])
        if is_due := force or (stamped.get("made_from"), stamped.get("content")) != (key, content):
            remove_leftovers(project.lexicon)
            write_lexicon(project, project.lexicon)
            content = fingerprint([project.lexicon])
        stamp.write(key, lists=dates, content=content, forms=forms)
        return is_due


def write_lexicon(project: Project, path: Path, only: Sequence[Path] = ()) -> None:
    """All of French with the project's word lists, or else `only` the words of these lists."""
    # The user's files come first, so that a fault in one is reported before the slow part.
    lists = list(map(read_word_list, only or inputs.word_lists(project)))
    senses = read_sense_lines(inputs.added_senses(project))
    french = french_lexicon(project).result()
    with replacing(path) as temporary:
        temporary.write_bytes(_with_lists(french, lists, project, bool(only)) if lists else french)
        for doubt in lay_senses_over(temporary, senses):
            if not only:
                warn(str(doubt))


def french_lexicon(project: Project) -> Step[bytes]:
    """Edited lexicons are cached apart, so that however many there are, they never evict the default one."""
    kind = "edited_lexicon" if inputs.edits_french(project) else "default_lexicon"
    key = inputs.french_key(project)
    return Step(_build_french, Keyed(project, key), key, kind=kind)


def _build_french(project: Project, key: str) -> bytes:
    from concombre.lexicon.build import build_french  # It imports pandas, which a mere copy does not need.

    if inputs.french_key(project) != key:  # The result would be cached under the wrong key.
        raise ConcombreError(gettext("A list of raw/ was saved as the build began. Run the command again."))
    return build_french(project)


def _with_lists(french: bytes, lists: Sequence[WordList], project: Project, only_those: bool) -> bytes:
    from concombre.lexicon.user_lists import add_lists

    with TemporaryDirectory() as folder:
        path = Path(folder, "french.sqlite")
        path.write_bytes(french)
        with closing(Lexicon(path)) as base:
            content, summaries = add_lists(base, lists, project, only_those)
    for summary in summaries:
        tell(summary)
    return content
