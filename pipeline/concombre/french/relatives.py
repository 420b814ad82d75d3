"""What the words whose pronunciation is known say about a word: its own, or else its relatives'."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence

from concombre.french.marks import mark_plural_verb, mark_word, with_joint
from concombre.french.sounds import count_vowels, mark_heard

# A vowel that follows these is a syllable of its own: an/ti/a/cide, mi/cro/onde.
_SURE_PREFIXES = (
    "anti(?!enne)|multi|poly|semi(?!ons|ez)|hémi|quasi|omni|pluri|micro|macro|auto(?!ur)|électro|gastro|hydro"
    "|kilo|nano|hypo|agro|aéro"
    "|neuro|psycho|pseudo|photo|radio|rétro|thermo|ultra|intra(?!it)|infra|extra(?!i)|supra|contre|entre"
)
# These only do so before a whole word: coassurer, but not coiffer.
_LIKELY_PREFIXES = "archi|mini|maxi|péri|demi|para|méga|méta|co(?!u)|pro|[a-zé]{3,8}o(?=[eo]|i[mn]|u[nlt])"
_PREFIX = re.compile(f"(?:dé|ré|sur)?(?:({_SURE_PREFIXES})|{_LIKELY_PREFIXES})(?=[aeiouéèâîô].{{3}})")
# After a learned prefix, a word keeps the e of its first syllable: a/pe/san/teur, mil/li/se/conde.
_BEFORE_A_FIRST_E = re.compile(
    f"(?!contre|entre)(?:{_SURE_PREFIXES}|archi|bio|centi|cyber|déci|éco|maxi|méga|milli|mini|mono|néo|para|télé"
    "|vidéo|pré(?=re)|co(?=[dr])|a(?=[^c].{8}))(?=(?:ch|[^aeiouy-])e)"
)
_PART = re.compile("[^ -]+")
_ENDING = re.compile("(?:er|e)?s?$")
_SHORTEST_RELATIVE = 4
_SHORTEST_STEM = 5


class KnownWords:
    """Recorded pronunciations, the main one first, and exceptions, which win over them."""

    def __init__(
        self, sounds: Mapping[str, Sequence[str]], exceptions: Mapping[str, str | int], spelt: Iterable[str]
    ) -> None:
        """`spelt` holds the marks that spelling gives to each word of `sounds`, in order."""
        self._sounds = sounds
        self._exceptions = exceptions
        self._heard: dict[str, list[str | int]] = {}
        # For each word that is not said as it is spelt: its marks by spelling, and the true ones.
        self._irregular: dict[str, tuple[str, str]] = {}
        for word, guess in zip(sounds, spelt, strict=True):
            heard = self._heard[word] = self._hear(word, guess)
            if isinstance(heard[0], str) and heard[0] != guess and not word.endswith("ent"):
                self._irregular[word] = guess, heard[0]
        for word, marks in exceptions.items():
            if isinstance(marks, str):
                self._irregular[word] = mark_word(word), marks
        self._stems = {_ENDING.sub("", word, 1): word for word in sorted(self._irregular, reverse=True)}
        # With these, most words are seen at once to have no irregular stem or ending.
        self._starts = {stem[:_SHORTEST_STEM] for stem in self._stems}
        self._ends = {word[-_SHORTEST_RELATIVE:] for word in self._irregular}

    def __contains__(self, word: str) -> bool:
        return word in self._sounds or word in self._exceptions

    def recorded(self, word: str, lemmas: Collection[str]) -> list[str | int]:
        """The marks of each way to say a known word, or a bare count where no marks fit."""
        if word in self._exceptions:
            return [self._exceptions[word]]
        for relative in (word.removesuffix("s"), *lemmas):
            if relative in self._exceptions and relative in self._irregular:
                guesses = [self._spelling(word, mark_word(word), sounds) for sounds in self._sounds[word]]
                return [self._borrow(word, guess, relative) for guess in guesses]
        if "-" not in word and " " not in word:
            return self._heard[word]
        return [self._with_excepted_parts(word, marks) for marks in self._heard[word]]

    def infer(self, word: str, marks: str, lemmas: Collection[str] = ()) -> str:
        """The marks that spelling gives to an unknown word, corrected by its relatives."""
        if "-" in marks:
            return self._infer_compound(word, marks, lemmas)
        marks = self._part_prefix(word, marks)
        for relative in (*lemmas, word.removesuffix("s")):
            if relative in self._irregular:
                return self._borrow(word, marks, relative)
            if relative in self._sounds:
                return marks
        if word[:_SHORTEST_STEM] in self._starts:
            for length in range(len(word), _SHORTEST_STEM - 1, -1):
                if word[:length] in self._stems:
                    marks = self._borrow(word, marks, self._stems[word[:length]])
                    break
        return self._infer_ending(word, marks)

    def _hear(self, word: str, guess: str) -> list[str | int]:
        return [
            mark_heard(word, self._spelling(word, guess, sounds), sounds) or count_vowels(sounds)
            for sounds in self._sounds[word]
        ]

    def _spelling(self, word: str, marks: str, sounds: str) -> str:
        if word.endswith("ent") and not sounds.endswith(("@", "5", "nt")):
            marks = mark_plural_verb(word)
        return self._part_prefix(word, marks)

    def _part_prefix(self, word: str, marks: str) -> str:
        if (prefix := _BEFORE_A_FIRST_E.match(word)) and word[prefix.end() :] in self._sounds:
            at = prefix.end()
            return f"{marks[:at]}r{marks[at + 1 :]}" if "e" in marks[at + 1 : at + 3] else marks
        prefix = _PREFIX.match(word)
        if not prefix:
            return marks
        joint = prefix.end()
        rest = word[joint:].removesuffix("s")
        if not (prefix[1] or (len(rest) > _SHORTEST_STEM and rest in self._sounds)):
            return marks
        head, tail = mark_word(word[:joint] + "-" + word[joint:]).split("-", 1)
        if word[:joint].endswith("tre"):
            head = head[:-1] + "k"
        elif marks[joint - 1] not in "jd" and marks[joint] == tail[0] == "v":
            return marks
        # The ending is kept, as the caller may know it for a silent -ent.
        kept = max(joint + 2, len(word) - 4)
        return with_joint((head + tail)[:kept] + marks[kept:], joint if head[-1] != "k" else len(word))

    def _with_excepted_parts(self, word: str, marks: str | int) -> str | int:
        for found in _PART.finditer(word):
            better = self._exceptions.get(found[0])
            if isinstance(marks, str) and isinstance(better, str):
                marks = marks[: found.start()] + better + marks[found.end() :]
        return marks

    def _infer_compound(self, word: str, marks: str, lemmas: Collection[str]) -> str:
        part_lemmas = [part for lemma in lemmas for part in _PART.findall(lemma)]
        for found in _PART.finditer(word):
            part, (start, end) = found[0], found.span()
            guess = marks[start:end]
            if part in self and len(part) > 2 and not guess.endswith("ehh"):
                better = self.recorded(part, ())[0]
            elif "-" not in guess:
                better = self.infer(part, guess, [lemma for lemma in part_lemmas if lemma[:3] == part[:3]])
            else:
                continue
            if isinstance(better, str):
                marks = marks[:start] + better + marks[end:]
        for relative in (*lemmas, word.removesuffix("s")):
            if relative in self._irregular:
                return self._borrow(word, marks, relative)
        return marks

    def _infer_ending(self, word: str, marks: str) -> str:
        """Borrow from an irregular word that ends this one, after a first known word: minicupcake."""
        singular = word.removesuffix("s")
        if singular[-_SHORTEST_RELATIVE:] not in self._ends:
            return marks
        for start in range(3, len(singular) - _SHORTEST_RELATIVE + 1):
            ending = singular[start:]
            if ending not in self._irregular:
                continue
            # A short ending may be chance: there is no "game" in "dichogame".
            is_telling = len(ending) > _SHORTEST_STEM or (ending in self._exceptions and ending[-1] != "e")
            if is_telling and (singular[:start] in self or singular[start - 1] in "aio"):
                return marks[:start] + self._borrow(word[start:], marks[start:], ending)
        return marks

    def _borrow(self, word: str, marks: str, relative: str) -> str:
        """Copy a relative's corrections, wherever both words are spelt and would be read alike."""
        guessed, true = self._irregular[relative]
        shared = min(len(word), len(true.rstrip("h")))  # The silent r of "compter" is heard in "compterions".
        while word[:shared] != relative[:shared]:
            shared -= 1
        start = [
            right if mark.lower() == guess or {mark, guess} == {"j", "d"} else mark
            for mark, guess, right in zip(marks[:shared], guessed, true, strict=False)
        ]
        return "".join(start) + marks[shared:]
