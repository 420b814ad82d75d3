"""What the page takes from a project, and from the rules that it shares with the Python referee."""

import hashlib
import json
from collections.abc import Sequence
from urllib.parse import quote

from concombre.art.fitting import fitted
from concombre.deck.inputs import Design
from concombre.french.estimate import RULES_FILE
from concombre.french.sound_keys import SOUND_KEYS_FILE
from concombre.press.edition import Edition
from concombre.readers.text import MISREADING
from concombre.referee import rulings as rulings_file
from concombre.referee.messages import MESSAGES_FILE
from concombre.referee.rulings import Ruling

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
            "misreading": MISREADING,
            "max_syllables": rulings_file.MAX_SYLLABLES,
        },
        "rulings": [ruling._asdict() for ruling in rulings],
        "switches": settings.house_rules._asdict(),
        "fruits": [fitted(edition.art_of(category)).uri for category in edition.categories],
        "example_word": "".join(edition.example_word),
    }


def as_url_text(text: str) -> str:
    """Text for a `data:` URL, with no more escapes than it needs."""
    return quote(text, safe=" !\"$&'()*+,/:;<=>?@[\\]^`{|}")
