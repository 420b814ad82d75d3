"""Which of our own files a result depends on, found by following imports rather than kept in a list."""

import re
from functools import cache

from concombre.system.project import PACKAGE

_IMPORT = re.compile(r"^ *from concombre\.([\w.]+) import (\([^)]*\)|.*)", re.MULTILINE)
_PLUMBING = re.compile(r"(system|readers)/(atomic|background|errors|limits|locks|progress|project|text)\.py")
"""These move bytes and report faults. No result depends on them."""
_MESSAGES = "referee/messages.py"
"""Mostly wording. Whoever depends on its few rules puts `referee_rules()` in the key."""


@cache
def code_of(module: str, but: str = "") -> list[str]:
    """The files of a module and of all that it imports, each with its data file if it has one.

    >>> code_of("french.sound_keys")
    ['french/rewriting.py', 'french/sound_keys.json', 'french/sound_keys.py']
    """
    found: set[str] = set()
    waiting, left_out = [module], (_MESSAGES, but and _file_of(but))
    while waiting:
        name = _file_of(waiting.pop())
        if name and name not in (*found, *left_out) and not _PLUMBING.fullmatch(name):
            found.add(name)
            waiting += _imports(name)
    data = (name.removesuffix(".py") + suffix for name in found for suffix in (".json", ".txt"))
    return sorted([*found, *(name for name in data if (PACKAGE / name).is_file())])


def referee_rules() -> str:
    """All of `messages.json` that can change a lexicon."""
    from concombre.referee import messages

    verdicts = {name: status["verdict"] for name, status in messages.STATUSES.items()}
    patterns = [messages.pattern(name).pattern for name in ("no_vowel", "noise")]
    return repr((verdicts, patterns, messages.COMMON_FREQUENCY))


@cache
def _file_of(module: str) -> str | None:
    stem = module.replace(".", "/")
    return next((name for name in (f"{stem}.py", f"{stem}/__init__.py") if (PACKAGE / name).is_file()), None)


@cache
def _imports(name: str) -> list[str]:
    modules = []
    for module, names in _IMPORT.findall((PACKAGE / name).read_text(encoding="utf-8")):
        modules.append(module)
        if (PACKAGE / module.replace(".", "/")).is_dir():  # What comes from a package may be a module.
            modules += (f"{module}.{inner}" for inner in re.findall(r"\b[a-z_]+\b", names))
    return modules
