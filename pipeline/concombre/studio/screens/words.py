"""Proving one theme: its words by count, and guesses for the counts that are short."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from flask import abort, request, url_for

from concombre.answers.answer_edits import drop_words, keep_words
from concombre.answers.answer_files import answers_source, read_listing
from concombre.answers.listed import Answer, Doubt, with_final_e
from concombre.answers.proposable_words import has_sure_count, is_familiar
from concombre.design.themes import Theme
from concombre.library.catalogue import LibraryTheme
from concombre.proof.audit import COUNTS
from concombre.proof.draft import borrowed, offered
from concombre.proof.list_additions import extend_vocabulary, has_own_vocabulary, own_vocabulary
from concombre.referee.decisions import decided, save
from concombre.referee.messages import VALID_STATUSES
from concombre.referee.rulings import Ruling
from concombre.referee.verdict import Verdict
from concombre.store.entry import Entry
from concombre.studio.screens.game import edit, game_routes, screen, theme_named, workspace
from concombre.studio.screens.replies import Reply, count_of, done, typed
from concombre.studio.workspace import Standing
from concombre.system.errors import ConcombreError, InputError
from concombre.system.locks import locked

if TYPE_CHECKING:
    from concombre.answers.guessing import Guess

_SIMILAR_THEMES = 3
_WORDS_OF_A_LETTER = 40
_MOST_TYPED = 300

routes = game_routes("words")


class Judged(NamedTuple):
    """What became of a word that she typed."""

    verdict: Verdict
    answer: Answer | None


class Guidance(NamedTuple):
    """What helps her complete a theme."""

    senses: Sequence[tuple[str, bool]] = ()
    """Those of its label, each with whether the guesses follow it."""
    must_choose: bool = False
    guessed: Mapping[int, list[Entry]] = {}
    similar: Sequence[tuple[LibraryTheme, list[str]]] = ()


@routes.get("/themes/<name>")
def proof(name: str) -> str:
    opened, theme = workspace(), theme_named(name)
    [standing] = opened.standings([theme])
    proof, referee = standing.proof, opened.referee
    uncounted = [answer for answer in proof.uncounted if answer.doubt is not Doubt.DRAFTED]
    answers = {answer.word: answer for answer in (*standing.answers, *uncounted)}
    sounded = with_final_e(standing.answers, referee.house_rules)
    entries = {(answer.word, answer.syllables): answer.entry for answer in sounded}
    longest = _WORDS_OF_A_LETTER if theme.kind == "letter" else None
    return screen(
        "words.html",
        theme=theme,
        standing=standing,
        kept={
            count: [entries[word, count] for word in proof.words[count][:longest]]
            for count in proof.words
            if count in proof.minimums or (proof.words[count] and (count in COUNTS or not longest))
        },
        uncounted=uncounted,
        faulty=_faulty(theme, standing),
        **_guidance(standing)._asdict(),
        judged=[
            Judged(referee.check(text), answers.get(referee.entry(text).word)) for text in _words("typed")
        ],
    )


def _guidance(standing: Standing) -> Guidance:
    opened, proof, known = workspace(), standing.proof, standing.answers
    _, vocabulary_faults = opened.vocabulary()
    if not proof.lacks or proof.theme.kind == "letter" or vocabulary_faults:
        return Guidance()
    seeds = opened.guesser.theme_seeds(proof.theme, known, sense=(chosen := _sense(proof.theme)))
    senses = [(sense.text, at == seeds.sense) for at, sense in enumerate(seeds.senses)]
    if senses and chosen is None and not known:
        return Guidance(senses, must_choose=True)
    guesses = opened.guesser.guesses(proof.theme, known, seeds, one_by_one=True)
    words = offered(proof, known, guesses, _words("shown"))
    guessed = {count: list(map(opened.referee.entry, some)) for count, some in words.items()}
    return Guidance(senses, guessed=guessed, similar=_similar(standing, guesses))


def _sense(theme: Theme) -> int | None:
    """It is in the address. Once she has kept a few words, they say which sense she means."""
    sense = request.values.get("sense", type=int)
    senses = workspace().guesser.theme_seeds(theme).senses if sense is not None else ()
    return sense if sense in range(len(senses)) else None


def _similar(standing: Standing, guesses: Sequence["Guess"]) -> list[tuple[LibraryTheme, list[str]]]:
    """The library's closest themes, each with those of its words that this theme could use."""
    guesser = workspace().guesser
    offers = (
        (known, borrowed(standing.proof, standing.answers, guesses, set(guesser.lists[known.id])))
        for known in guesser.similar_themes(guesses)[: 2 * _SIMILAR_THEMES]
    )
    return list(islice((offer for offer in offers if offer[1]), _SIMILAR_THEMES))


def _faulty(theme: Theme, standing: Standing) -> list[str]:
    """Words of the file that are misspelt or banned, so that she can take them out from here."""
    if not standing.problems:
        return []
    with suppress(InputError):
        kept, drafted = read_listing(answers_source(workspace().project, theme))
        sound = {answer.word for answer in standing.answers}
        lines = {problem.line for problem in standing.problems}
        items = (item for item in kept + drafted if item.line in lines)
        return [item.text for item in items if workspace().referee.entry(item.text).word not in sound]
    return []


def _words(field: str) -> list[str]:
    found = (word.strip() for text in request.values.getlist(field) for word in re.split("[,;\n]", text))
    if len(words := [word[:100] for word in dict.fromkeys(found) if word]) > _MOST_TYPED:
        raise ConcombreError(f"Ajoutez {_MOST_TYPED} mots au plus à la fois.")
    return words


@routes.post("/decision")
def make_count() -> Reply:
    """A house ruling, by which a rare word is known to the table, and a doubtful count is settled."""
    project, referee = workspace().project, workspace().referee
    count, _, word = typed("counting").partition(" ")
    assert project.rulings
    if count not in map(str, (entry := referee.entry(word)).accepted):
        abort(404)
    changes = {} if is_familiar(entry) else {"verdict": "valid"}
    changes |= {} if has_sure_count(entry) else {"syllables": count}
    with locked(project.work / "rulings.lock"), edit(f"la décision sur « {word} »"):
        save(project.rulings, referee, [decided(referee, Ruling(entry.word), changes)] if changes else [])
    return done(f"« {word} » compte désormais, pour l’arbitre aussi.")


@routes.post("/themes/<name>/mots")
def decide(name: str) -> Reply:
    """Keep the words chosen and those typed that are valid, or else drop some."""
    opened, theme = workspace(), theme_named(name)
    chosen = _words("keep") + _words("keep_all")
    entries = map(opened.referee.entry, chosen + _words("typed"))
    valid = [entry for entry in entries if entry.status in VALID_STATUSES]
    kept = [entry.word for entry in valid]
    dropped = request.form.getlist("drop") + _words("drop_all")
    changed = dropped or kept
    what = f"« {changed[0]} »" if len(changed) == 1 else count_of(len(changed), "mot")
    with edit(f"{'le retrait' if dropped else 'l’ajout'} de {what}"):
        if dropped:
            drop_words(opened.project, theme, dropped, opened.referee)
        elif kept:
            keep_words(opened.project, theme, kept)
            if has_own_vocabulary(project := opened.project) and (vocabulary := opened.vocabulary()[0]):
                extend_vocabulary(own_vocabulary(project), vocabulary, valid)
    said = f"Écarté : {what}." if dropped else f"Gardé : {what}." if chosen else ""
    shown, judged = (",".join(_words(field)) or None for field in ("shown", "typed"))
    return done(said, url_for(".proof", name=name, sense=typed("sense") or None, shown=shown, typed=judged))
