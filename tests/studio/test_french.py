"""All that the studio shows is French: each message is marked, and `french.po` translates it."""

import ast
import errno
import json
import re
from functools import cache
from html import unescape
from string import Formatter

import pytest
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po

from concombre.answers.listed import Doubt
from concombre.deck.inputs import load_design
from concombre.deck.update import kept_deck, update_deck
from concombre.press.report import Live, make_report, report_page
from concombre.proof.audit import audit
from concombre.proof.audit_text import warn_unproved
from concombre.readers.list_layouts import LAYOUTS, describe_layout
from concombre.readers.word_lists import read_word_list
from concombre.studio.french import CATALOGUE, in_french
from concombre.system.errors import InputError, os_cause
from concombre.system.progress import listening
from concombre.system.project import PACKAGE
from concombre.system.translation import gettext, ngettext

MARKERS = {"gettext": (1,), "translatable": (1,), "ngettext": (1, 2)}
SHOWS_ITS_TEXT = re.compile(
    r"(?:\w+\.)?(?:ConcombreError|Problem|BadValueError|ValueError|Skipped|Rule|warn|working_on|progress"
    r"|impossible|fault_of|whole|number)|(?:faults|warnings)\.append"
)
NOT_CHECKED = ("cli", "api.py", "studio", "art")
ENGLISH = re.compile(
    r"\b(?:the|is|are|was|has|have|of|and|or|to|in|it|its|not|no|with|for|line|cards?|words?|write|mean"
    r"|players|rounds?|syllables?|theme|more|concombre \w+)\b(?![-./’=_]\w| =)",
    re.IGNORECASE,
)


@cache
def trees():
    paths = sorted(PACKAGE.rglob("*.py"))
    return {path.relative_to(PACKAGE): ast.parse(path.read_text(encoding="utf-8")) for path in paths}


def calls(tree):
    return [(ast.unparse(node.func), node) for node in ast.walk(tree) if isinstance(node, ast.Call)]


def marked_messages():
    """Babel reads the templates. In Python it misses a message nested in a value, so `ast` reads that."""
    found = set()
    for tree in trees().values():
        for name, call in calls(tree):
            texts = call.args[: len(MARKERS.get(name, ()))]
            if texts and all(isinstance(text, ast.Constant) for text in texts):
                found.add(tuple(text.value for text in texts))
    for path in PACKAGE.glob("press/*.html"):
        for _, message, *_ in extract_from_file("jinja2", path, MARKERS, options={"silent": "false"}):
            found.add(forms(message))
    return found


def forms(message):
    return (message,) if isinstance(message, str) else tuple(message)


@cache
def translations():
    with CATALOGUE.open("rb") as file:
        return {forms(entry.id): forms(entry.string) for entry in read_po(file) if entry.id}


def empty_entry(message):
    one, *several = (json.dumps(text, ensure_ascii=False) for text in message)
    rest = f'msgid_plural {several[0]}\nmsgstr[0] ""\nmsgstr[1] ""' if several else 'msgstr ""'
    return f"msgid {one}\n{rest}"


def placeholders(*texts):
    return {name for text in texts for _, name, *_ in Formatter().parse(text) if name is not None}


def test_every_marked_message_has_its_french():
    translated = {english for english, french in translations().items() if all(french)}
    if missing := sorted(marked_messages() - translated):
        pytest.fail("\n\n".join([f"Add to {CATALOGUE}:", *map(empty_entry, missing)]), pytrace=False)


def test_no_entry_is_stale():
    assert sorted(translations().keys() - marked_messages()) == []


def test_the_catalogue_is_sorted_and_has_each_message_once():
    written = list(map(json.loads, re.findall(r"(?m)^msgid (.*)", CATALOGUE.read_text(encoding="utf-8"))))
    assert written == sorted(set(written))


def test_the_french_asks_for_no_value_that_the_english_lacks():
    entries = translations().items()
    assert [english for english, french in entries if placeholders(*french) - placeholders(*english)] == []


def test_the_french_is_well_typed_and_names_no_command():
    slip = re.compile(r"'| [:;!?»]|« |\w[;!?]|concombre \w|--\w")
    assert [text for french in translations().values() for text in french if slip.search(text)] == []


def unmarked_sentences(node, assigned):
    """Those in an expression, and in what its function assigns to the names that it reads."""
    if isinstance(node, ast.Call) and ast.unparse(node.func) in MARKERS:
        yield from (ast.unparse(text) for text in node.args[:2] if isinstance(text, ast.JoinedStr))
    elif isinstance(node, ast.Constant) and re.search("[a-z]{2} [a-z]{2}|[A-Z][a-z]+ ", str(node.value)):
        yield node.value
    elif isinstance(node, ast.Name):
        for value in assigned.pop(node.id, []):
            yield from unmarked_sentences(value, assigned)
    else:
        for child in ast.iter_child_nodes(node):
            yield from unmarked_sentences(child, assigned)


def unmarked_in(tree):
    for statement in tree.body:
        assigned = {}
        for node in ast.walk(statement):
            if isinstance(node, ast.Assign | ast.AugAssign):
                target = node.targets[0] if isinstance(node, ast.Assign) else node.target
                assigned.setdefault(ast.unparse(target), []).append(node.value)
        for name, call in calls(statement):
            if SHOWS_ITS_TEXT.fullmatch(name) or name in MARKERS:
                yield from unmarked_sentences(call, assigned)


@pytest.mark.parametrize(
    "code",
    [
        "raise ConcombreError('It is broken.')",
        "warn(f'{path} is not there.')",
        "warn(gettext(f'{path} is not there.'))",
        "def read():\n cause = 'too long' if long else gettext('too short')\n return Problem(path, 1, cause)",
    ],
)
def test_an_unmarked_sentence_is_found(code):
    assert len(set(unmarked_in(ast.parse(code)))) == 1


def test_no_sentence_is_shown_unmarked():
    found = [
        f"{path}: {sentence}"
        for path, tree in trees().items()
        # What is wrong inside deck.json is for a programmer, and the French leaves it out.
        if path.parts[0] not in NOT_CHECKED and path.name != "deck_file.py"
        for sentence in unmarked_in(tree)
    ]
    assert found == []


def test_numbers_and_plurals_are_french_inside_the_block_alone():
    def said():
        cards = [ngettext("{count:,} card", "{count:,} cards", count) for count in (0, 1, 1110)]
        return [*cards, gettext("{share:.0%}", share=0.2)]

    with in_french():
        assert said() == ["0 carte", "1 carte", "1\xa0110 cartes", "20\xa0%"]
    assert said() == ["0 cards", "1 card", "1,110 cards", "20%"]


def test_labels_and_the_systems_causes_are_french():
    with in_french():
        assert os_cause(OSError(errno.ENOSPC, "No space left on device")) == "le disque est plein"
        assert "Broken" not in os_cause(OSError(errno.EPIPE, "Broken pipe"))
        labels = [*(doubt.reason for doubt in Doubt), *map(describe_layout, LAYOUTS)]
    assert ENGLISH.findall(" ".join(labels)) == []


@pytest.mark.parametrize(
    ("name", "content", "faults"),
    [
        ("deck.toml", 'players = 40\ntitre = 3\ntitle = [\nseed = 1 2 "\n[print]\nbleed = 99\npaper = 3', 6),
        ("deck.toml", 'fruits = ["kiwi"]\nformat = 1\nbacks = []\nage = "x"\n[[categories]]\nid = "a"', 4),
        ("themes.csv", "id,kind,label,copies\nlune,dessn,lune,x\nlune,,lune,\na b,lettre,AB,\n", 5),
        ("themes.csv", "label\nlune\nprénoms\nzzz\n", 1),
        ("themes.csv", "idd;couleur\n1;2\n", 1),
        ("answers/chien.txt", "nichhe, Toulouse, SNCF, le gros chien noir, zzzzzz\n", 5),
    ],
)
def test_the_faults_of_a_design_are_french_even_after_english(project, referee, name, content, faults):
    (project.cards / name).write_text(content, encoding="utf-8")

    def said():
        with listening() as heard, pytest.raises(InputError) as raised:
            load_design(project, referee)
        assert len(raised.value.problems) == faults
        return "\n".join([str(raised.value), *heard.warnings]).replace(str(project.root), "")

    assert ENGLISH.search(english := said())
    with in_french():
        assert ENGLISH.findall(said()) == []
    assert said() == english


@pytest.mark.parametrize("content", [b'["chat",\n', b"PK\3\4", b"\x1f\x8b", b"%PDF-1.4", b"\0\1\2\0\0"])
def test_a_broken_list_is_refused_in_french(tmp_path, content):
    (tmp_path / "liste").write_bytes(content)
    with in_french(), pytest.raises(InputError) as raised:
        read_word_list(tmp_path / "liste")
    assert re.match(r"Ce |C’est ", cause := raised.value.problems[0].cause)
    assert ENGLISH.findall(cause) == []


def test_a_damaged_deal_points_to_the_studios_button(project):
    (project.cards / "deck.json").write_text("{", encoding="utf-8")
    with in_french(), pytest.raises(InputError, match="Redistribuer les cartes") as raised:
        kept_deck(project)
    assert ENGLISH.findall(raised.value.problems[0].cause) == []


@pytest.mark.slow
def test_the_whole_report_and_a_deals_warnings_are_french(project, referee):
    with (project.cards / "themes.csv").open("a", encoding="utf-8") as file:
        file.write("piege,drawing,piège,1FAA4,2,\n")
    with in_french(), listening() as heard:
        design = load_design(project, referee)
        deck, proved = update_deck(project, design), audit(design)
        warn_unproved(proved)
        page = report_page(make_report(project, deck, proved), Live("1", "", ["Erreur."], heard.warnings))
    assert '<html lang="fr">' in page
    assert heard.warnings
    # The themes' own words are left out, since French has « or » and « round » too.
    page = re.sub(r'(?s)<(style|defs)>.*?</\1>|<(dd|i|ul) lang="fr">.*?</\2>', "", page)
    text = unescape(" ".join([re.sub("<[^>]*>", " ", page), *re.findall('(?:title|label)="(.*?)"', page)]))
    assert ENGLISH.findall(text) == []
    assert "des 5\xa0550 paires de cartes" in text
    assert "la framboise, le kiwi" in text
