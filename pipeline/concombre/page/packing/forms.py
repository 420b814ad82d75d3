"""Every form of the lexicon, in shards that the page inflates one at a time.

A shard covers a range of keys. Its forms are grouped by lemma; the group's head is the lemma itself where
the shard has it. `web/scripts/store/shard.js` reads the sections:

1. the heads' words, front-coded;
2. a character for each head: the number of its shape (see shapes.py);
3. a line for each group: the numbers of its other forms' shapes;
4. a character for each head: the number of its traits (status, source, flags, whether it has a frequency);
5. a line for each group: its other forms' traits, with 0 for "as the form before" and no 0 at the end;
6. a character for each form that has a frequency;
7. a line for each group: its lemma told from its head, or nothing if they are the same;
8. a line for each group: its family and roots (see kin.py);
9. JSON: `[key, rank, entry]` for the few forms that fit none of this.

Shapes and traits are numbered once for all shards, the commonest first, in the block `tables`.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from itertools import chain
from typing import Generic, TypeVar

from concombre.french.spelling import fold, without_ligatures
from concombre.page.packing.blocks import (
    LARGEST_NUMBER,
    UNUSUAL,
    block,
    front_coded,
    lines,
    number_code,
    script_json,
)
from concombre.page.packing.kin import KinWriter, relative
from concombre.page.packing.shapes import Form, Shape, Unshaped, shapes
from concombre.store.entry import Entry
from concombre.store.patterns import undotted

FORMS_IN_A_SHARD = 8000
_AS_BEFORE = number_code(0)

Row = TypeVar("Row", bound=tuple[Hashable, ...])
_Traits = tuple[str, str, str, int]


class _Table(dict[Row, str], Generic[Row]):
    """Gives each row a character as it is met; `renumbered` then puts the commonest first."""

    def __missing__(self, row: Row) -> str:
        if len(self) == LARGEST_NUMBER:
            raise Unshaped
        self[row] = code = number_code(len(self) + 1)
        return code

    def renumbered(self, uses: Iterable[str]) -> tuple[str, dict[int, str]]:
        """The rows as lines, after an empty one for number 0, and the table for `str.translate`."""
        counts = Counter(chain.from_iterable(uses))
        rows = sorted(self, key=lambda row: -counts[self[row]])
        codes = {ord(self[row]): number_code(number) for number, row in enumerate(rows, 1)}
        return lines(["", *("\t".join(map(str, row)) for row in rows)]), codes


class _Shard:
    def __init__(self, forms: list[Form], shape_table: _Table[Shape], trait_table: _Table[_Traits]) -> None:
        self.first_key = forms[0][0]
        self._shape_table, self._trait_table, self._kin_writer = shape_table, trait_table, KinWriter()
        self.shapes: list[str] = []
        self.traits: list[str] = []
        self._heads: list[Entry] = []
        self._frequencies: list[int] = []
        self._kin: list[str] = []
        self._verbatim: list[Form] = []
        groups: dict[tuple[str, str, str], list[Form]] = {}
        for form in forms:
            key, _, entry = form
            word = entry.word
            if (word == key and word.isascii() and word.isalpha()) or _gives_its_key(word, key):
                group = groups.setdefault((entry.lemma, entry.roots, entry.family), [])
                group.insert(0 if word == entry.lemma else len(group), form)
            else:
                self._verbatim.append(form)
        for group in groups.values():
            try:
                self._add(group)
            except Unshaped:
                self._verbatim += group
        # Only text is kept of a finished shard, so that the whole lexicon is never in memory.
        self._words = front_coded(head.word for head in self._heads)
        self._last_sections = (
            "".join(map(number_code, self._frequencies)),
            lines("" if head.lemma == head.word else relative(head.lemma, head.word) for head in self._heads),
            lines(self._kin),
            script_json([(key, rank, undotted(entry)._asdict()) for key, rank, entry in self._verbatim]),
        )
        del self._heads, self._frequencies, self._kin, self._verbatim

    def _add(self, forms: list[Form]) -> None:
        head = forms[0][2]
        if UNUSUAL.search(head.lemma + head.family) or "|" in head.lemma:
            raise Unshaped
        shape_codes = "".join(map(self._shape_table.__getitem__, shapes(forms)))
        trait_codes, previous, frequencies = "", "", []
        for _, _, entry in forms:
            code = self._trait_table[entry.status, entry.source, entry.flags, 1 if entry.frequency else 0]
            trait_codes += _AS_BEFORE if code == previous else code
            previous = code
            if entry.frequency:
                frequencies.append(entry.frequency)
        self._kin.append(self._kin_writer.line(head))
        self._heads.append(head)
        self._frequencies += frequencies
        self.shapes.append(shape_codes)
        self.traits.append(trait_codes.rstrip(_AS_BEFORE))

    def sections(self, shape_codes: dict[int, str], trait_codes: dict[int, str]) -> Iterator[str]:
        yield self._words
        for groups, codes in ((self.shapes, shape_codes), (self.traits, trait_codes)):
            yield "".join([group[0] for group in groups]).translate(codes)
            yield lines(group[1:] for group in groups).translate(codes)
        yield from self._last_sections


def pack_forms(entries: Iterable[tuple[str, Entry]]) -> tuple[list[str], list[str]]:
    """Each shard's first key, and the blocks. The entries' splits are patterns."""
    shape_table: _Table[Shape] = _Table()
    trait_table: _Table[_Traits] = _Table()
    shards = [_Shard(forms, shape_table, trait_table) for forms in _runs(entries)]
    shape_rows, shape_codes = shape_table.renumbered("".join(shard.shapes) for shard in shards)
    trait_rows, trait_codes = trait_table.renumbered("".join(shard.traits) for shard in shards)
    blocks = [block("tables", shape_rows, trait_rows)]
    blocks += (
        block(f"forms-{at}", *shard.sections(shape_codes, trait_codes)) for at, shard in enumerate(shards)
    )
    return [shard.first_key for shard in shards], blocks


def _runs(entries: Iterable[tuple[str, Entry]]) -> Iterator[list[Form]]:
    """Never cut between equal keys: a word typed without accents finds all its spellings in one shard."""
    run: list[Form] = []
    previous, rank = None, 0
    for key, entry in entries:
        rank = rank + 1 if key == previous else 0
        if not rank and len(run) >= FORMS_IN_A_SHARD:
            yield run
            run = []
        run.append((key, rank, entry))
        previous = key
    if run:
        yield run


def _gives_its_key(word: str, key: str) -> bool:
    return not UNUSUAL.search(word) and fold(without_ligatures(word)) == key
