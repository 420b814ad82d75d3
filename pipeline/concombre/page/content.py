"""What the page takes from a project, and from the rules that it shares with the Python referee."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import replace
from urllib.parse import quote

from concombre.answers.answer_files import answers_source, read_listing
from concombre.answers.listed import Answer, best_answers, letter_answers
from concombre.art.fitting import fitted
from concombre.deck.design import Design
from concombre.design.themes import Theme
from concombre.files.project import Project
from concombre.french.estimate import RULES_FILE
from concombre.french.sound_keys import SOUND_KEYS_FILE
from concombre.french.spelling import fold, normalise
from concombre.page.packing.blocks import block
from concombre.press.edition import Edition
from concombre.referee import rulings as rulings_file
from concombre.referee.judge import Judge
from concombre.referee.messages import MESSAGES_FILE, VALID_STATUSES
from concombre.referee.rulings import Ruling
from concombre.store.entry import UNFIT

_IDEAS_FOR_A_COUNT = 12
_COUNTS = range(1, 8)
"""As far as a sequence goes with eight players."""
_SHARED_RULES = {"messages": MESSAGES_FILE, "estimate": RULES_FILE, "sound_keys": SOUND_KEYS_FILE}


def page_data(design: Design, rulings: Sequence[Ruling], edition: Edition) -> dict[str, object]:
    """What the scripts read at once, as `DATA`."""
    settings = design.settings
    # By this, a file that was moved or renamed finds what it had stored.
    identity = repr((design.to_deal, settings, list(rulings))).encode("utf-8", "replace")
    return {
        "fingerprint": hashlib.sha256(identity).hexdigest()[:12],
        **{name: json.loads(path.read_text(encoding="utf-8")) for name, path in _SHARED_RULES.items()},
        "rulings_file": {
            "format": rulings_file.FORMAT,
            "layout": rulings_file.LAYOUT._asdict(),
            "verdict_names": rulings_file.VERDICT_NAMES,
            "max_syllables": rulings_file.MAX_SYLLABLES,
        },
        "rulings": [ruling._asdict() for ruling in rulings],
        "switches": settings.house_rules._asdict(),
        "fruits": [fitted(edition.art_of(category)).uri for category in edition.categories],
        "example_word": "".join(edition.example_word),
    }


def themes_block(design: Design, edition: Edition) -> str:
    """The themes in alphabetical order, with their pictures and ideas. Read when Ideas is first opened."""

    def described(theme: Theme) -> dict[str, object]:
        answers = design.answers.get(theme.id, [])
        best = (answer for count in _COUNTS for answer in best_answers(answers, count, _IDEAS_FOR_A_COUNT))
        return {
            "id": theme.id,
            "kind": theme.kind,
            "label": theme.label,
            "picture": fitted(edition.art(theme.art)).uri if theme.art else None,
            "answers": [(answer.word, answer.syllables) for answer in best],
        }

    themes = sorted(design.themes, key=lambda theme: fold(normalise(theme.label)))
    return block(
        "themes", json.dumps(list(map(described, themes)), ensure_ascii=False, separators=(",", ":"))
    )


def with_known_answers(design: Design, project: Project, judge: Judge) -> Design:
    """The design with those of its answers that a lexicon accepts, which may be few if it is a small one."""
    by_initial = letter_answers(project, judge)

    def known(theme: Theme) -> list[Answer]:
        if theme.kind == "letter":
            return by_initial.get(theme.label, [])
        listed = read_listing(answers_source(project, theme)).kept
        entries = dict.fromkeys(judge.entry(item.text) for item in listed)
        return [Answer(e) for e in entries if e.status in VALID_STATUSES and UNFIT not in e.flags]

    return replace(design, answers={theme.id: known(theme) for theme in design.themes})


def as_url_text(text: str) -> str:
    """Text for a `data:` URL, with no more escapes than it needs."""
    return quote(text, safe=" !\"$&'()*+,/:;<=>?@[\\]^`{|}")
