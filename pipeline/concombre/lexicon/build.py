"""The whole build of the lexicon of French, from the sources and the lists of `raw/`."""

from concombre.lexicon.assembly import assemble
from concombre.lexicon.ban import find_bans
from concombre.lexicon.count import find_counts, read_exceptions
from concombre.lexicon.curated import read_curated
from concombre.lexicon.glossary import gather_glossary
from concombre.lexicon.inputs import built_in_senses, french_key, sources_key
from concombre.lexicon.roots.build import find_roots
from concombre.lexicon.roots.lists import read_root_lists
from concombre.lexicon.roots.meaning import find_vectors
from concombre.lexicon.senses.build import find_senses
from concombre.lexicon.source_words import gather_source_words
from concombre.lexicon.table import tabulate
from concombre.sources.readers import Readers
from concombre.system.errors import Problem
from concombre.system.fingerprints import fingerprint
from concombre.system.progress import warn, working_on
from concombre.system.project import Project
from concombre.system.steps import Keyed, Step, working_ahead
from concombre.system.translation import gettext

READERS = Readers()


def build_french(project: Project) -> bytes:
    """The content of a lexicon file, before any word list or sense of the project's is laid over it.

    A `Step` is skipped while its arguments stay the same. So a new brand only costs the `bans` and the
    writing, whereas a new French word changes `words` and all that follows.
    """
    # The lists come first, so that a fault in one is reported before the slow part.
    curated = read_curated(project)
    exceptions = read_exceptions(project)
    root_lines = read_root_lists(project)
    sources = Keyed(READERS, sources_key())
    sense_files = built_in_senses(project)
    our_senses = Keyed(sense_files, fingerprint(sense_files))

    glossary = Step(gather_glossary, sources)
    vectors = Step(find_vectors, sources, root_lines)
    words = Step(gather_source_words, sources, glossary, curated.french)
    roots = Step(find_roots, words.part("forms"), glossary.part("glosses"), our_senses, vectors, root_lines)
    senses = Step(find_senses, sources, glossary, our_senses, sorted(curated.vulgar))
    counts = Step(find_counts, words, exceptions)
    bans = Step(find_bans, words, Keyed(curated, french_key(project)))

    with working_ahead(glossary, vectors, words, senses, roots, counts, bans, cores=2) as wait_for:
        with working_on(gettext("Reading the sources")):
            wait_for(words)
        with working_on(gettext("Finding roots")):
            wait_for(roots)
        with working_on(gettext("Counting syllables")):
            table = tabulate(words.result(), counts.result(), curated)
        with working_on(gettext("Writing the lexicon")):
            root_table, word_senses = roots.result(), senses.result()
            content = assemble(table, bans.result(), root_table, word_senses)
    for path, line, word in root_table.unknown:
        cause = gettext("'{word}' is not in the lexicon, so its link is left out.", word=word)
        warn(str(Problem(path, line, cause)))
    return content
