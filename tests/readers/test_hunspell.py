"""A Hunspell dictionary gives the words that the `hunspell` program accepts."""

import itertools
import random
import shutil
import subprocess

import pytest

from concombre.readers.word_lists import read_word_list
from concombre.system.errors import InputError

PLURAL = "SFX S Y 1\nSFX S 0 s .\n"
AGAIN = "PFX R Y 1\nPFX R 0 re .\n"
MANY = [f"{consonant}{vowel}" for consonant in "bcdf" for vowel in "aeiou"]
CASES = {
    "cross product": (PLURAL + AGAIN, "pli/RS", "pli plis repli replis"),
    "no cross product": (PLURAL + AGAIN.replace("Y", "N"), "pli/RS", "pli plis repli"),
    "forbidden": (f"FORBIDDENWORD !\n{PLURAL}", "cheval/S chevals/! chat/S", "cheval chat chats"),
    "only in compounds": (f"ONLYINCOMPOUND O\n{PLURAL}", "franco/OS chat", "chat"),
    "an affix only in compounds": ("ONLYINCOMPOUND O\nSFX S Y 1\nSFX S 0 o/O .\n", "franc/S", "franc"),
    "needs an affix": (f"NEEDAFFIX X\n{PLURAL}{AGAIN}", "pli/XRS", "plis repli replis"),
    "a suffix allows a prefix": (f"{AGAIN}SFX A Y 1\nSFX A 0 able/R .\n", "pli/A", "pli pliable repliable"),
    "a prefix allows a suffix": (f"{PLURAL}PFX R Y 1\nPFX R 0 re/S .\n", "pli/R", "pli repli replis"),
    "two suffixes": (f"{PLURAL}SFX A Y 1\nSFX A 0 age/S .\n", "pli/A", "pli pliage pliages"),
    "a prefix that strips": ("PFX I Y 1\nPFX I e dé .\n", "ecoller/I lier/I", "ecoller décoller lier"),
    "many prefixes": (
        "PFX P Y 20\n" + "".join(f"PFX P 0 {prefix} .\n" for prefix in MANY),
        "lu/P",
        " ".join(["lu", *(f"{prefix}lu" for prefix in MANY)]),
    ),
    "numbered sets of flags": ("FLAG num\nAF 1\nAF 7,12\nSFX 12 Y 1\nSFX 12 0 s .\n", "pli/1", "pli plis"),
}


def expanded(folder, rules, entries):
    (folder / "x.aff").write_text(f"SET UTF-8\n{rules}", "utf-8")
    (folder / "x.dic").write_text("\n".join([str(len(entries)), *entries, ""]), "utf-8")
    return {word for _, word, _ in read_word_list(folder / "x.dic").words}


@pytest.mark.parametrize("name", CASES)
def test_each_directive(tmp_path, name):
    rules, entries, words = CASES[name]
    assert expanded(tmp_path, rules, entries.split()) == set(words.split())


def test_what_is_not_supported_is_named(tmp_path, capsys):
    assert expanded(tmp_path, "COMPOUNDFLAG C\n", ["porte/C"]) == {"porte"}
    assert "x.aff, line 2: COMPOUNDFLAG is not supported" in capsys.readouterr().err
    with pytest.raises(InputError, match="line 2: COMPLEXPREFIXES is not supported"):
        expanded(tmp_path, "COMPLEXPREFIXES\n", ["porte"])


def random_dictionary(chance):
    """Rules, entries, and every word that could be made of their pieces."""

    def flags(among, most):
        return "".join(chance.sample(among, chance.randint(0, most)))

    rules = ["NEEDAFFIX X", "CIRCUMFIX C", "ONLYINCOMPOUND O", *chance.choice([[], ["FULLSTRIP"]])]
    for kind, flag, adds in [("PFX", "P", "bc"), ("PFX", "Q", "df"), ("SFX", "S", "gh"), ("SFX", "T", "jk")]:
        rules.append(f"{kind} {flag} {chance.choice('YYYN')} 2")
        for add in adds:
            strip, condition = chance.choice([("0", "."), ("0", "."), ("a", "a"), ("0", "[^a]")])
            rules.append(f"{kind} {flag} {strip} {add}/{flags('PQSTSTXC', 3) or 'Z'} {condition}")
    entries = [f"{stem}/{flags('PQSTPQSTXO', 5) or 'Z'}" for stem in ("ala", "omo", "uta")]
    middles = ["ala", "al", "la", "l", "omo", "uta", "ut"]
    endings = ["", *"ghjk"]
    return (
        "\n".join(rules),
        entries,
        map("".join, itertools.product(["", *"bcdf"], middles, endings, endings)),
    )


@pytest.mark.skipif(not shutil.which("hunspell"), reason="needs the hunspell program")
@pytest.mark.parametrize("seed", range(40))
def test_random_dictionaries_agree_with_the_program(tmp_path, seed):
    rules, entries, candidates = random_dictionary(random.Random(seed))
    ours = expanded(tmp_path, rules + "\n", entries)
    command = ["hunspell", "-i", "utf-8", "-d", tmp_path / "x", "-G"]
    asked = "\n".join([*candidates, *ours, ""])
    assert ours == set(subprocess.run(command, input=asked, capture_output=True, text=True).stdout.split())
