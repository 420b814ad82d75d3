"""How many of a theme's obvious answers its draft holds, from the label alone."""

from collections import Counter
from pathlib import Path

from scoring import read_rows, score_line

from concombre.answers.guessing import Guesser
from concombre.design.settings import Settings
from concombre.design.themes import Theme, slug
from concombre.library.catalogue import find_theme
from concombre.proof.draft import draft
from concombre.referee.engine import Referee
from concombre.system.project import Project


def report(tables: Path, referee: Referee) -> bool:
    """The library's own lists on these labels are hidden."""
    rows = [[*row.values()] for row in read_rows(tables / "drafts.tsv")]
    twins = {twin.id for label, _ in rows if (twin := find_theme(label))}
    guesser = Guesser(Project(Path(), exists=False), referee, without=twins)
    hits, sizes, uses = [], [], Counter()
    for label, obvious in rows:
        theme = Theme(slug(label), "text", label)
        words = [
            word for each in draft(theme, [], guesser.guesses(theme), Settings()).values() for word in each
        ]
        lemmas = {referee.entry(word).lemma for word in words}
        hits += [referee.entry(word).lemma in lemmas for word in obvious.replace(",", " ").split()]
        sizes.append(len(words))
        uses.update(words)
    word, times = uses.most_common(1)[0]
    print(f"{len(sizes)} drafts of {min(sizes)} to {max(sizes)} words; the commonest, {word}, is in {times}.")
    return score_line("obvious answers in a draft", hits, 70)
