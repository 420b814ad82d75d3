"""The key of each step of the lexicon: a hash of the lists, code and packages that it reads, and no other."""

import sys
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from concombre.lexicon.code import code_of, referee_rules
from concombre.lexicon.raw_files import raw_files
from concombre.sources.manifest import describe
from concombre.system.fingerprints import fingerprint
from concombre.system.project import Project

_VECTORS = ("spacy", "fr-core-news-md")


def word_lists(project: Project) -> list[Path]:
    """The files of `raw/words/`, but for a README and the affix rules of a Hunspell dictionary."""
    return [
        path
        for path, *_ in raw_files(project, "words")
        if not path.name.lower().removesuffix(".gz").endswith((".aff", "desktop.ini", "thumbs.db"))
        and path.stem.lower() not in ("readme", "lisezmoi")
    ]


class Keys:
    def __init__(self, project: Project) -> None:
        self._project = project

    def _key(
        self,
        code: Sequence[str],
        raw: Sequence[str] = (),
        packages: Sequence[str] = (),
        also: Sequence[str] = (),
    ) -> str:
        files = raw_files(self._project, *raw)
        places = [f"{'own' if file.is_own else 'packaged'} {file.name}" for file in files]
        return fingerprint([file.path for file in files], code, packages, [*places, *also])

    @cached_property
    def _sources(self) -> str:
        # A step's result is a pickle, which another Python or pandas may not read.
        facts = [describe("words"), str(sys.version_info[:2])]
        return self._key(code_of("sources.readers"), packages=["pandas", "numpy"], also=facts)

    @cached_property
    def _of_steps(self) -> dict[str, str]:
        glossary = self._key(code_of("lexicon.glossary"), also=[self._sources])
        source_words = self._key(code_of("lexicon.source_words"), also=[glossary])
        counts = self._key(code_of("lexicon.count"), ["syllables.txt"], ["pyphen"], [source_words])
        bans = self._key(code_of("lexicon.ban"), also=[source_words, referee_rules()])
        vectors = self._key(code_of("lexicon.roots.meaning"), ["roots"], _VECTORS, [self._sources])
        senses = [file.path for file in raw_files(self._project, "senses") if not file.is_own]
        evidence = [source_words, vectors, fingerprint(senses, code_of("lexicon.senses.own"))]
        derivations = self._key(code_of("lexicon.roots.derivations"), ["roots"], also=evidence)
        of_senses = ["senses", "lists/vulgar.txt"]
        return {
            "glossary": glossary,
            "source_words": source_words,
            "senses": self._key(code_of("lexicon.senses"), of_senses, _VECTORS, [glossary]),
            "counts": counts,
            "bans": bans,
            "vectors": vectors,
            "derivations": derivations,
            "families": self._key(code_of("lexicon.roots.families"), also=[derivations]),
        }

    def of_steps(self, listed_french: str) -> dict[str, str]:
        """Of `raw/lists/`, roots read only the French words: a new brand changes nothing."""
        code = sorted({*code_of("lexicon.roots.additions"), *code_of("lexicon.curated")})
        additions = self._key(code, also=[self._of_steps["families"], listed_french])
        return self._of_steps | {"additions": additions}

    @cached_property
    def _without_senses(self) -> str:
        steps = [self._of_steps[name] for name in ("counts", "bans", "families")]
        return self._key(code_of("lexicon.assembly", but="lexicon.senses"), ["lists"], also=steps)

    @cached_property
    def base(self) -> str:
        """All of French, before anyone's word lists."""
        return self._key([], also=[self._without_senses, self._of_steps["senses"]])

    @cached_property
    def lexicon(self) -> str:
        return self._with_word_lists(self.base)

    @cached_property
    def forms(self) -> str:
        """The lexicon, its senses aside."""
        return self._with_word_lists(self._without_senses)

    def _with_word_lists(self, key: str) -> str:
        if not word_lists(self._project):
            return key
        return self._key(
            [*code_of("lexicon.user_lists"), "system", "readers", "referee/messages.json"],
            ["words"],
            also=[key],
        )
