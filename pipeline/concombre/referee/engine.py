"""A word against the rules of its round."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from concombre.french.spelling import fold, initial, normalise
from concombre.referee.kinship import explain, kinship, may_be_one_word
from concombre.referee.messages import SEQUENCE_RESTARTS_AFTER, STATUSES, syllables_text, text
from concombre.referee.reading import Meant
from concombre.referee.ruled_lexicon import RuledLexicon
from concombre.referee.rulings import Ruling
from concombre.referee.senses import Topic, fit, senses_of
from concombre.referee.suggestions import corrections, homophones, twins_in_use
from concombre.referee.verdict import Outcome, Reason, Verdict
from concombre.referee.written_syllables import as_written_at_school
from concombre.store.entry import ALSO_NAME, ESTIMATED, FIRST_NAME, NAMESAKE, Entry, Reading
from concombre.store.reader import Lexicon
from concombre.system.errors import ConcombreError
from concombre.system.translation import gettext

_NAME_FLAGS = {NAMESAKE, ALSO_NAME, FIRST_NAME}


class HouseRules(NamedTuple):
    final_e: bool = False
    """A count that sounds a final e (ba/na/ne) is valid too."""
    sequence_restarts: bool = False
    """After five syllables a sequence starts again at one."""
    phrases: bool = False
    """A set phrase (pomme de terre) is valid rather than debatable."""
    written_syllables: bool = False
    """Syllables are counted as at school: ba/na/ne and sa/me/di have three, and no other count."""


class _Claim(NamedTuple):
    syllables: int | None
    letter: str | None
    said: Sequence[Meant]
    topic: Topic | None
    follows_on: int | None = None
    """In a sequence, one more than the count of the word before."""
    vote: bool | None = None
    """Whether the table has let the word stand in this round, whatever the rules say."""


class _Findings:
    """The rules that a word breaks, and what else the table should know."""

    __slots__ = ("notes", "outcome", "reasons")

    def __init__(self) -> None:
        self.outcome: Outcome = "valid"
        self.reasons: list[Reason] = []
        self.notes: list[str] = []

    def add(self, outcome: str, code: str, message: str) -> None:
        self.outcome = "invalid" if "invalid" in (outcome, self.outcome) else "debatable"
        reason = Reason(code=code, message=message)
        if reason not in self.reasons:
            self.reasons.append(reason)

    def note(self, name: str, **values: object) -> None:
        if (note := text(name, **values)) not in self.notes:
            self.notes.append(note)


class Referee:
    def __init__(
        self, lexicon: Lexicon, rulings: Sequence[Ruling] = (), house_rules: HouseRules | None = None
    ) -> None:
        self.lexicon = lexicon
        self.rulings = rulings
        self.house_rules = house_rules or HouseRules()
        self.ruled = RuledLexicon(lexicon, rulings)

    def entry(self, word: str) -> Entry:
        """The word as it is written, with the house rulings laid over it."""
        return self.counted(self.ruled.read_as_written(word).entry)

    def counted(self, entry: Entry) -> Entry:
        """The entry with its syllables as this table counts them."""
        return as_written_at_school(entry) if self.house_rules.written_syllables else entry

    def read(self, typed: str, topic: Topic | None = None) -> Meant:
        """The word that a hurried typing means on a theme."""
        meant = self.ruled.read(typed, topic.listed if topic else frozenset())
        return (
            meant._replace(entry=self.counted(meant.entry)) if self.house_rules.written_syllables else meant
        )

    def senses(self, word: str, topic: Topic | None = None) -> list[str]:
        """Up to five, the likeliest first: for the theme if one is given."""
        return [sense.text for sense in senses_of(self.entry(word), self.lexicon, topic)]

    def defined(self, verdict: Verdict, topic: Topic | None = None) -> Verdict:
        senses = self.senses(verdict.word, topic)
        return Verdict(**vars(verdict), definition=senses[0] if senses else None, senses=senses)

    def check(
        self,
        word: str,
        syllables: int | None = None,
        letter: str | None = None,
        said: Sequence[str] = (),
        suggest: bool = True,
        topic: Topic | None = None,
    ) -> Verdict:
        others = [self.read(other, topic) for other in said]
        claim = _Claim(_count(syllables), _letter(letter, topic), others, topic)
        return self._verdict(word, self.read(word, topic), claim, suggest)

    def round(
        self,
        words: Sequence[str],
        syllables: int | None = None,
        letter: str | None = None,
        votes: Mapping[int, bool] | None = None,
        topic: Topic | None = None,
    ) -> list[Verdict]:
        """Judge words in the order said; without `syllables` the round is a sequence.

        A refused word still takes its step and blocks its root, since the vote comes afterwards.
        `votes` says, by step, which words the table has accepted or refused for this round.
        """
        verdicts: list[Verdict] = []
        said: list[Meant] = []
        for step, word in enumerate(words):
            claim = _Claim(
                _count(syllables), _letter(letter, topic), said, topic, vote=(votes or {}).get(step)
            )
            if syllables is None:
                before = said[-1].entry.syllables if said else None
                follows_on = None if before is None else self._after(before)
                claim = claim._replace(syllables=self._after(step), follows_on=follows_on)
            meant = self.read(word, topic)
            verdicts.append(self._verdict(word, meant, claim, suggest=True))
            said.append(meant)
        return verdicts

    def _after(self, count: int) -> int:
        return (count % SEQUENCE_RESTARTS_AFTER if self.house_rules.sequence_restarts else count) + 1

    def _verdict(self, word: str, meant: Meant, claim: _Claim, suggest: bool) -> Verdict:
        entry = meant.entry
        found = _Findings()
        if not meant.as_typed:
            found.note("understood", word=entry.word)
            if meant.twins:
                found.note("other_spellings", words=", ".join(twin.word for twin in meant.twins))
        if claim.vote is None:
            self._judge_claim(meant, claim, found)
        else:
            entry = entry._replace(source="house")
            _follow_vote(claim.vote, found)
        suggest = suggest and claim.vote is None
        suggestions = self._suggestions(meant, claim, found) if suggest else []
        verdict = _written_up(word, entry, found.outcome, found.reasons, found.notes, suggestions)
        if claim.topic and not claim.topic.letter:
            verdict.fit, why = fit(entry, self.lexicon, claim.topic)
            if why:
                verdict.notes.append(why)
        return verdict

    def _judge_claim(self, meant: Meant, claim: _Claim, found: _Findings) -> None:
        entry = meant.entry
        status = STATUSES[entry.status]
        if entry.status == "phrase" and self.house_rules.phrases:
            found.note("phrase_valid")
        elif status["verdict"] != "valid":
            found.add(status["verdict"], status["code"], status["message"].format(word=entry.word))
            if entry.status == "phrase":
                found.note("phrase_off")
        if entry.status == "typed_name":
            found.note("lower_case_valid", word=entry.word)
        elif meant.capitalised and entry.status == "ok" and not _NAME_FLAGS.isdisjoint(entry.flags):
            found.note("namesake", word=entry.word)
        if claim.syllables is not None:
            self._judge_count(entry, claim.syllables, claim.follows_on, found)
        else:
            found.notes += _other_readings(entry)
        if claim.letter and initial(entry.word) != claim.letter:
            found.add("invalid", "letter", text("wrong_letter", letter=claim.letter))
        for other in claim.said:
            self._judge_kinship(meant, other, found)
        if self.rulings:
            self._note_rulings(meant, found)

    def _note_rulings(self, meant: Meant, found: _Findings) -> None:
        """What the verdict owes to the table."""
        word = meant.entry.word
        on_singular = self.ruled.ruling_on(meant.singular) if meant.singular else None
        on_word = [ruling for ruling in (on_singular, self.ruled.ruling_on(word)) if ruling]
        on_name = self.ruled.ruling_on(word, as_name=True) if meant.as_name else None
        # A word that is allowed may still break the round's rules, and is then not called accepted.
        if meant.entry.status == "house_valid" and not found.reasons:
            found.note("house_valid")
        if on_name and on_name.verdict:
            found.note("house_name", word=word)
        if any(ruling.syllables for ruling in on_word):
            found.note("house_count")
        if any(ruling.root for ruling in on_word):
            found.note("house_root")
        for ruling in (*on_word, on_name):
            if ruling and ruling.note:
                found.note("house_note", note=ruling.note)

    def _judge_kinship(self, meant: Meant, said: Meant, found: _Findings) -> None:
        entry, other = meant.entry, said.entry
        if normalise(other.word) == normalise(entry.word):
            found.add("invalid", "same_root", text("repeat", other=other.word))
            return
        level, root, ruling = kinship(entry, other, self.ruled.pairs)
        if level == "same":
            found.add("invalid", "same_root", text("same_root", other=other.word))
        elif not ruling and may_be_one_word(meant, said):
            found.add("debatable", "same_root", text("maybe_repeat", other=other.word))
        elif level == "debatable":
            found.add("debatable", "same_root", text("arguable_root", other=other.word))
        if ruling:
            found.note("house_related" if ruling.related else "house_unrelated", other=other.word)
            if ruling.note:
                found.note("house_note", note=ruling.note)
        elif root is None:
            for outsider in (entry, other):
                if not outsider.family:
                    found.note("roots_not_compared", word=outsider.word)
        elif (explanation := explain(entry, other, root)) not in found.notes:
            found.notes.append(explanation)

    def _judge_count(self, entry: Entry, needed: int, follows_on: int | None, found: _Findings) -> None:
        if entry.syllables == needed:
            return
        if entry.syllables is None:
            found.add("invalid", "syllables", text("no_count", needed=needed))
            return
        count = syllables_text(entry.syllables)
        if sounded := _with_count(entry.final_e_readings, needed):
            found.note(
                "final_e" if self.house_rules.final_e else "final_e_off", reading=_reading_text(sounded)
            )
            if self.house_rules.final_e:
                return
        if other := _with_count(entry.other_readings, needed):
            found.add(
                "debatable", "syllables", text("other_reading", count=count, reading=_reading_text(other))
            )
        elif entry.syllables == follows_on:
            found.add("debatable", "syllables", text("follows_on", needed=needed))
        else:
            found.add("invalid", "syllables", text("wrong_count", count=count, needed=needed))

    def _suggestions(self, meant: Meant, claim: _Claim, found: _Findings) -> list[str]:
        """The other spellings that would change the verdict, then the words of which this may be a slip."""
        entry = meant.entry
        twins = twins_in_use(meant, only_common=meant.as_typed and found.outcome == "valid")
        respelt = [
            twin.word for twin in twins if self._outcome(self.entry(twin.word), claim) != found.outcome
        ]
        if (meant.as_name and entry.status != "proper_noun") or entry.status == "maybe_acronym":
            return [entry.word, *respelt]
        others = [self.entry(word) for word in corrections(meant, self.lexicon)]
        if not others and any(reason.code in ("letter", "same_root") for reason in found.reasons):
            alike = map(self.entry, homophones(entry, self.lexicon))
            others = [
                other
                for other in alike
                if other.syllables == entry.syllables and self._outcome(other, claim) == "valid"
            ]
        allowed = [other.word for other in others if other.status != "house_invalid"]
        return list(dict.fromkeys(respelt + allowed))

    def _outcome(self, entry: Entry, claim: _Claim) -> Outcome:
        """The verdict that another word would get in the same place."""
        found = _Findings()
        self._judge_claim(Meant(entry, [], True), claim, found)
        return found.outcome


def plain_verdict(entry: Entry) -> Verdict:
    """What `check` gives for a word of `RuledLexicon.plainly_valid`, outside any round."""
    return _written_up(entry.word, entry, "valid", [], _other_readings(entry), [])


def _written_up(
    typed: str,
    entry: Entry,
    outcome: Outcome,
    reasons: list[Reason],
    notes: list[str],
    suggestions: list[str],
) -> Verdict:
    word, _, source, syllables, split, _, _, lemma, roots, _, _, flags = entry
    return Verdict(
        input=typed,
        word=word,
        verdict=outcome,
        reasons=reasons,
        syllables=syllables,
        accepted=entry.accepted,
        split=split.split("/") if split else [],
        estimated=ESTIMATED in flags,
        lemma=lemma,
        roots=roots.split("|") if roots else [],
        suggestions=suggestions,
        source=source,
        notes=notes,
    )


def _other_readings(entry: Entry) -> list[str]:
    if not entry.others:
        return []
    return [text("other_readings", readings=", ".join(map(_reading_text, entry.other_readings)))]


def _follow_vote(is_accepted: bool, found: _Findings) -> None:
    if is_accepted:
        found.note("round_accepted")
    else:
        found.add("invalid", "house_rule", text("round_refused"))


def _with_count(readings: list[Reading], count: int) -> Reading | None:
    return next((reading for reading in readings if reading.syllables == count), None)


def _reading_text(reading: Reading) -> str:
    return reading.split or syllables_text(reading.syllables)


def _count(syllables: int | None) -> int | None:
    if syllables is not None and (not isinstance(syllables, int) or syllables < 1):
        cause = gettext("syllables must be a whole number from 1 up, not {syllables!r}.", syllables=syllables)
        raise ConcombreError(cause)
    return syllables


def _letter(letter: str | None, topic: Topic | None) -> str | None:
    of_theme = topic.letter if topic else None
    if not letter:
        return of_theme
    bare = fold(normalise(letter))
    if len(letter.strip()) > 2 or len(bare) != 1 or not "a" <= bare <= "z":
        cause = gettext("the letter must be one letter from A to Z, not '{letter}'.", letter=letter[:20])
        raise ConcombreError(cause)
    if of_theme not in (None, bare.upper()):
        cause = gettext(
            "the theme is the letter {of_theme}, so the letter cannot be {letter}.",
            of_theme=of_theme,
            letter=bare.upper(),
        )
        raise ConcombreError(cause)
    return bare.upper()
