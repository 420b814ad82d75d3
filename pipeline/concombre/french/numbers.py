"""The names of numbers, hyphenated throughout as the spelling of 1990 has them."""

_SMALL = (
    *("zéro", "un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix"),
    *("onze", "douze", "treize", "quatorze", "quinze", "seize", "dix-sept", "dix-huit", "dix-neuf"),
)
_TENS = {20: "vingt", 30: "trente", 40: "quarante", 50: "cinquante", 60: "soixante", 80: "quatre-vingt"}
_LARGE = {10**6: "million", 10**9: "milliard"}

NAMED_NUMBERS = (*range(2101), *range(3000, 100_001, 1000), *_LARGE)
"""Those that a player might say: every year, and round thousands."""


def number_name(number: int) -> str:
    """
    >>> [number_name(number) for number in (12, 71, 80, 200, 1081)]
    ['douze', 'soixante-et-onze', 'quatre-vingts', 'deux-cents', 'mille-quatre-vingt-un']
    """
    if number < 20 or number in _LARGE:
        return _LARGE.get(number) or _SMALL[number]
    if number < 100:
        tens = max(start for start in _TENS if start <= number)
        rest = number - tens
        if not rest:
            return _TENS[tens] + "s" * (tens == 80)
        return _TENS[tens] + ("-et-" if rest in (1, 11) and tens < 80 else "-") + _SMALL[rest]
    size, name = (100, "cent") if number < 1000 else (1000, "mille")
    times, rest = divmod(number, size)
    head = name if times == 1 else f"{number_name(times).replace('vingts', 'vingt')}-{name}"
    return f"{head}-{number_name(rest)}" if rest else head + "s" * (times > 1 and size == 100)
