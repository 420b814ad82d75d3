"""The words in one cell or line of a word list, without what people write around them."""

import re

_NUMBER = r"[-+]?\d[\d\u00a0\u202f]*(?:[.,]\d+)*(?:[eE][-+]?\d+)?"
is_number = re.compile(rf"{_NUMBER} ?%?").fullmatch
_COUNTED_WORD = re.compile(rf"\d+[.)]?\s+(\D.*?)(?:\s+{_NUMBER})*|(\D.*?)[\s:=]+{_NUMBER}(?:\s+{_NUMBER})*")
# Word writes its bullet as a character of the Symbol font, U+F0B7.
_BULLET = (
    r"^(?:[•◦▪●○■□·‣➢→✓✔☐☑\uf0a7\uf0b7]\s*|(?:[-–—*+>]|\d{1,4} ?[.)°/–-])(?:\s+|$)|\d{1,4}[.)](?=[^\W\d]))"
)
# After a colon, an equals sign, or the only dash before a sentence; or in brackets that stand apart.
_REMARK = re.compile(r"(?<=[\w)])\s*[:=].*|(?<=\w)\s+\([^()]*\)|^([^–—-]+) [–—-](?: [^\s–—,;-]+){3,}$")
_BETWEEN_WORDS = re.compile(r"[,;|\n]|\s[/–—•-]\s|(?<=[^\W\d]{3})/(?=[^\W\d]{3})")
# The end of a list written as a sentence: « mer, sable et vague. »
_LAST_OF_SEVERAL = re.compile(r"([,;][^,;.]*?)(?: et ([^,;.]+))?(?: ?(?:[.…]|\.{3}))?$")
# What can only be the name of a group: « Le son [ou] », « Liste 2 ».
names_a_group = re.compile(
    r"(?i)(?:(?:le )?son )?\[[^\]]{1,4}\]|le son \S{1,5}"
    r"|(?:liste|semaine|série|dictée|leçon) (?:n° ?)?\d+\b[^:;]*"
).fullmatch
_SECOND_FORM = re.compile(r"(.*\w)\((e|s|x|se|ne|le|te)\)")


def without_bullet(entry: str) -> str:
    """
    >>> [without_bullet(entry) for entry in ("• gâteau", "1. sucre", "- [x] sel", "-isme", "12")]
    ['gâteau', 'sucre', 'sel', '-isme', '12']
    """
    return entry if entry[:1].isalpha() else re.sub(r"^\[[ xX]\]\s*", "", re.sub(_BULLET, "", entry))


def words_in(cell: str) -> list[str]:
    """
    >>> words_in("2. loup : attention, pluriel"), words_in("sapin (n. m.) – mer – **île**")
    (['loup'], ['sapin', 'mer', 'île'])
    >>> words_in("poli(e), blond/blonde")
    ['poli', 'polie', 'blond', 'blonde']
    """
    text = without_bullet(cell.replace("**", ""))
    if counted := _COUNTED_WORD.fullmatch(text):
        text = counted[1] or counted[2]
    text = _LAST_OF_SEVERAL.sub(r"\1,\2", _REMARK.sub(r"\1", text))
    words = []
    for part in map(str.strip, _BETWEEN_WORDS.split(text)):
        if forms := _SECOND_FORM.fullmatch(part):
            words += [forms[1], forms[1] + forms[2]]
        elif part.strip("-–—_=*"):
            words.append(without_bullet(part))
    return list(filter(None, words))


def is_like_a_word(cell: str) -> bool:
    """Whether a cell holds words, rather than a figure, a file's name or a sentence."""
    words = [] if re.search(r"\.\w{2,4}$", cell) else words_in(cell)
    return bool(words) and all(re.fullmatch(r"(?:[^\W\d_]+(?:[-’' ]|$)){1,4}", word) for word in words)


def title_points(cell: str) -> int:
    """How much a cell looks like the name of a group. A point each for a capital, for capitals, for « les »,
    and two for a name such as « Le son [ou] » or « Liste 2 ».

    >>> [title_points(cell) for cell in ("un chat", "La mer", "les fruits", "LES FRUITS")]
    [0, 1, 1, 3]
    """
    return (
        cell[:1].isupper() + cell.isupper() + cell.lower().startswith("les ") + 2 * bool(names_a_group(cell))
    )
