"""The names of numbers, hyphenated throughout as the spelling of 1990 has them."""

import re

_SMALL = (
    *("zéro", "un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix"),
    *("onze", "douze", "treize", "quatorze", "quinze", "seize", "dix-sept", "dix-huit", "dix-neuf"),
)
_TENS = {20: "vingt", 30: "trente", 40: "quarante", 50: "cinquante", 60: "soixante", 80: "quatre-vingt"}
_LARGE = {10**9: "milliard", 10**6: "million"}
_IRREGULAR = {
    "1er": "premier",
    "1re": "première",
    "1ère": "première",
    "1ere": "première",
    "2nd": "second",
    "2nde": "seconde",
    "4x4": "quatre-quatre",
    "4×4": "quatre-quatre",
}
_NUMERAL = re.compile("(0|[1-9][0-9]{0,11})(e|i?[eè]me)?")

NAMED_NUMBERS = (*range(2101), *range(3000, 100_001, 1000), *_LARGE)
"""Those whose names the lexicon holds, with their splits: every year, and round thousands."""


def numeral_name(numeral: str) -> str | None:
    """What is said for a number or an ordinal in digits, up to 12 of them.

    >>> [numeral_name(text) for text in ("2 500", "1er", "5e", "21ème", "mp3")]
    ['deux-mille-cinq-cents', 'premier', 'cinquième', 'vingt-et-unième', None]
    """
    numeral = numeral.replace(" ", "")
    if not (found := _NUMERAL.fullmatch(numeral)) or numeral in _IRREGULAR:
        return _IRREGULAR.get(numeral)
    name = number_name(int(found[1]))
    if not found[2]:
        return name
    stem = re.sub("e$|(?<=[tnd])s$", "", name)
    return re.sub("f$", "v", re.sub("q$", "qu", stem)) + "ième" if name != "un" else "premier"


def with_numbers_named(text: str) -> str:
    """
    >>> with_numbers_named("1000 pattes"), with_numbers_named("2main")
    ('mille pattes', 'deuxmain')
    """
    return re.sub("[0-9]+", lambda digits: numeral_name(digits[0]) or digits[0], text)


def number_name(number: int) -> str:
    """
    >>> [number_name(number) for number in (12, 71, 80, 200, 1081)]
    ['douze', 'soixante-et-onze', 'quatre-vingts', 'deux-cents', 'mille-quatre-vingt-un']
    """
    if number < 20 or number in _LARGE:
        return _LARGE.get(number) or _SMALL[number]
    for size, name in _LARGE.items():
        if number > size:
            times, rest = divmod(number, size)
            return (
                f"{number_name(times)}-{name}" + "s" * (times > 1) + (f"-{number_name(rest)}" if rest else "")
            )
    if number < 100:
        tens = max(start for start in _TENS if start <= number)
        rest = number - tens
        if not rest:
            return _TENS[tens] + "s" * (tens == 80)
        return _TENS[tens] + ("-et-" if rest in (1, 11) and tens < 80 else "-") + _SMALL[rest]
    size, name = (100, "cent") if number < 1000 else (1000, "mille")
    times, rest = divmod(number, size)
    head = name if times == 1 else re.sub("(?<=t)s$", "", number_name(times)) + f"-{name}"
    return f"{head}-{number_name(rest)}" if rest else head + "s" * (times > 1 and size == 100)
