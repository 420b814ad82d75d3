"""The page holds the lexicon's records, and gives the Python referee's verdicts."""

import hashlib
import json
import random
from bisect import bisect_right
from collections import defaultdict

import pytest

from concombre.answers.fit import Topics
from concombre.french.spelling import fold, normalise, unaccented
from concombre.referee.engine import HouseRules, Referee
from concombre.referee.messages import STATUSES
from concombre.referee.rulings import Ruling
from concombre.store.entry import FAMILIAR, VULGAR, Entry, Sound
from tests.browser import CHECKOUT, words_of

pytest_plugins = ["tests.browser"]

INDEX = "JSON.parse(document.getElementById('index').textContent)"
SHARD_HASH = """async ([number, fields]) => {
  const { shard } = await import("#page/store/reader.js");
  const opened = await shard(number);
  const forms = [...opened.verbatim];
  for (const group of opened.heads.keys()) forms.push(...opened.group(group));
  const row = ([key, rank, entry]) => [key, rank, ...fields.map((name) => entry[name] ?? "None")].join("\\t");
  const rows = forms.map(row);
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(rows.sort().join("\\n")));
  return [...new Uint8Array(hash)];
}"""
SPELLINGS = """async (keys) => {
  const { spellings } = await import("#page/store/reader.js");
  const found = [];
  for (const key of keys) found.push(await spellings(key));
  return JSON.stringify(found);
}"""
DEFINITIONS = """async (lemmas) => {
  const { senses } = await import("#page/store/reader.js");
  const found = [];
  for (const lemma of lemmas) {
    const { references, own, dictionary } = await senses(lemma);
    found.push([...references.map((other) => `→ ${other}`), ...own, ...dictionary]);
  }
  return JSON.stringify(found);
}"""
CHECKS = """async (claims) => {
  const found = [];
  for (const [word, round] of claims) found.push(await window.concombre.check(word, round));
  return JSON.stringify(found);
}"""
ON_THEME = """async ([words, theme]) => {
  const { memory } = await import("#page/memory.js");
  const { sensesOf } = await import("#page/referee/senses.js");
  const found = [];
  for (const word of words) {
    const { meant, claim } = await memory.referee.check(word, { theme });
    const senses = await sensesOf(meant.entry, claim.topic);
    found.push([await window.concombre.check(word, { theme }), senses.map(({ text }) => text)]);
  }
  return JSON.stringify(found);
}"""
ROUNDS = """async (rounds) => {
  const { memory } = await import("#page/memory.js");
  const found = [];
  for (const [words, round] of rounds) {
    for (const judged of await memory.referee.round(words, round)) {
      found.push({ ...judged.verdict, suggestions: await memory.referee.suggestions(judged) });
    }
  }
  return JSON.stringify(found);
}"""
ODD_TYPINGS = [
    *(
        "1er",
        "2nde",
        "1e",
        "80ème",
        "1001e",
        "200000",
        "80 000 000",
        "1000001",
        "3000000200",
        "1" * 13,
        "4x4",
    ),
    *(
        "anti-tartre",
        "demi-pomme",
        "cyber-attaque",
        "verre d'eau",
        "sacs à dos",
        "câble USB",
        "mange-t-il",
        "don't",
    ),
    *("foret", "« foret »", '"age"', "Etoile", "côte", "la fontaine", "La Fontaine", "VAR", "explosivement"),
    *("chat 🐱", "❤️cœur", "3️⃣", "sapin (n. m.)", "ami·e·s", "joueur, -euse", "[chat", "1000 pattes", "Bonom"),
    *(
        "legos",
        "chats",
        "schtroumpfettes",
        "aviateurs",
        "chevaux",
        "Oranges",
        "Orange",
        "le marche",
        "un eleve",
        "Suede",
    ),
    *("Soleil", "hair", "tenia", "deux mille six cents"),
    *(
        "",
        " ",
        "?",
        "-",
        "'",
        "l'",
        "12",
        "1 000",
        "007",
        "3,5",
        "U.S.A.",
        "s. n. c. f.",
        "miaouuu",
        "tchou-tchou",
    ),
    *(
        "pff",
        "Pierre",
        "PIERRE",
        "Orange",
        "Rene",
        "mere",
        "más",
        "carre",
        "peche",
        "l’eau",
        "se laver",
        "un ion",
    ),
    *(
        "de l'eau",
        "arc en ciel",
        "porte-feuille",
        "pomme de terre",
        "chien lampe",
        "« chat »",
        "CŒUR",
        "ex æquo",
    ),
    *(
        "e\u0301te\u0301",
        "cha\u00adt",
        "chat\u00a0",
        "\ufeffchat",
        "a\x1fb",
        "İle",
        "ß",
        "ǅ",
        "ΟΔΟΣ",
        "кот",
        "猫",
        "🥒",
    ),
    *("𝒜𝒜", "²", "<b>chat</b>", "{word}", "$&", "constructor", "__proto__", "a|b", "a:1", "km/h", "a" * 100),
]
RULINGS = [
    Ruling("kleenex", "valid", note="Voté {à} Noël"),
    Ruling("chat", "invalid"),
    Ruling("gateau", "debatable"),
    Ruling("pierre", "valid"),
    Ruling("lion", syllables=2),
    Ruling("banane", syllables=3),
    Ruling("avion", syllables=5),
    Ruling("aviateur", root="aviateur"),
    Ruling("cheval", root="cavalier"),
    Ruling("schtroumpfette", "valid", 2, "schtroumpfz"),
    Ruling("carré", "invalid"),
    Ruling("gâteau", syllables=3),
    Ruling("orange", "invalid", note="La ville", as_name=True),
    Ruling("un lego !", "valid"),
    Ruling("12", "invalid"),
    Ruling("u.s.a.", "valid"),
    Ruling("aviation", note="Revoté", unrelated="avions"),
    Ruling("chien", related="lions"),
]


def ask(page, script, argument):
    return json.loads(page.evaluate(script, argument))


@pytest.fixture(scope="module")
def survey(referee):
    """One pass over the lexicon: a sample of each status, and familiar words by root."""
    by_status, by_root, defined = defaultdict(list), defaultdict(list), {}
    for number, (_, entry) in enumerate(referee.lexicon.entries()):
        if number % 50 == 0 or len(by_status[entry.status]) < 20:
            by_status[entry.status].append(entry)
        if FAMILIAR in entry.flags:
            for root in entry.weights:
                by_root[root].append(entry)
        if entry.word == entry.lemma and (entry.frequency or VULGAR in entry.flags):
            defined[entry.word] = entry
    return list(by_status.values()), [family for family in by_root.values() if len(family) > 3], defined


def typed_in_a_hurry(word, chance):
    at = chance.randrange(len(word))
    slips = [unaccented(word), word.capitalize(), word.upper(), f"un {word}", f"l’{word}", f" {word} !"]
    slips += [
        word.replace("-", " "),
        fold(normalise(word)),
        word[:at] + word[at + 1 :],
        f"{word[:at]}-{word[at:]}",
    ]
    return word if chance.random() < 0.5 else chance.choice(slips)


def seeded_claims(survey, count, seed):
    by_status, families, _ = survey
    chance = random.Random(seed)
    for _ in range(count):
        group = chance.choice(chance.choice([by_status, families]))
        entry, *said = chance.choices(group, k=chance.choice([1, 1, 2, 3]))
        syllables = chance.choice([None, entry.syllables, (entry.syllables or 0) + 1, chance.randint(1, 5)])
        letter = chance.choice([None, None, "e", "B", unaccented(normalise(entry.word))[0]])
        letter = letter if letter and letter.isascii() and letter.isalpha() else None
        said = [typed_in_a_hurry(other.word, chance) for other in said]
        yield typed_in_a_hurry(entry.word, chance), {"syllables": syllables, "letter": letter, "said": said}


def assert_same_verdicts(page, referee, claims):
    claims = sorted(claims, key=lambda claim: fold(normalise(claim[0])))  # Fewer shards to inflate.
    verdicts = ask(page, CHECKS, claims)
    for (word, claim), verdict in zip(claims, verdicts, strict=True):
        assert verdict == referee.check(word, **claim, suggest=False).as_dict(), claim
    return verdicts


def test_every_form_decodes_to_its_record(visit, referee):
    page = visit()
    first_keys = page.evaluate(INDEX)["forms"]
    rows, rank, previous, checked = [], 0, None, []

    def check_shard():
        expected = hashlib.sha256("\n".join(sorted(rows)).encode()).digest()
        number = len(checked)
        assert bytes(page.evaluate(SHARD_HASH, [number, list(Entry._fields)])) == expected, first_keys[number]
        checked.append(len(rows))
        rows.clear()

    for key, entry in referee.lexicon.entries():
        if bisect_right(first_keys, key) - 1 > len(checked):
            check_shard()
        rank, previous = rank + 1 if key == previous else 0, key
        rows.append("\t".join(map(str, (key, rank, *entry))))
    check_shard()
    assert len(checked) == len(first_keys)
    assert sum(checked) > 500_000


def test_keys_are_found_on_both_sides_of_each_cut(visit, referee):
    page = visit()
    first_keys = page.evaluate(INDEX)["forms"]
    keys = ["", "!", "zzzz", "я", "12", *(near for key in first_keys for near in (key[:-1], key, f"{key}s"))]
    expected = [[entry._asdict() for entry in referee.lexicon.spellings(key)] for key in keys]
    assert ask(page, SPELLINGS, keys) == expected


def test_words_in_use_have_their_definition_and_vulgar_ones_none(visit, referee, survey):
    entries = [entry for entry in survey[2].values() if STATUSES[entry.status]["verdict"] == "valid"]
    entries = sorted(entries[::10] + [entry for entry in entries if VULGAR in entry.flags])
    expected = [[sense.text for sense in referee.lexicon.senses(entry.word)] for entry in entries]
    assert not any(texts for entry, texts in zip(entries, expected, strict=True) if VULGAR in entry.flags)
    assert ask(visit(), DEFINITIONS, [entry.word for entry in entries]) == expected
    assert sum(map(bool, expected)) > 3000


def test_thousands_of_claims_get_the_same_verdict(visit, referee, survey):
    odd = [
        (word, claim)
        for word in ODD_TYPINGS
        for claim in ({}, {"syllables": 2, "letter": "É", "said": [word]})
    ]
    verdicts = assert_same_verdicts(visit(), referee, [*seeded_claims(survey, 3000, seed=1), *odd])
    codes = {reason["code"] for verdict in verdicts for reason in verdict["reasons"]}
    assert codes == {status.get("code") for status in STATUSES.values()} - {None, "house_rule"} | {
        "same_root",
        "syllables",
        "letter",
    }


def test_rulings_and_the_final_e_give_the_same_verdicts(visit, make_page, referee, survey):
    words = [ruling.word for ruling in RULINGS] + ["Pierre", "gâteau", "carre", "cavalerie", "schtroumpfz"]
    words += ["Orange", "lego", "douze"]
    claims = [
        (word, {"syllables": count, "said": words[:9]}) for word in words for count in (None, 1, 2, 3, 5)
    ]
    house = Referee(referee.lexicon, RULINGS, HouseRules(final_e=True, phrases=True))
    page = visit(make_page(RULINGS, final_e=True, phrases=True))
    assert_same_verdicts(page, house, [*claims, *seeded_claims(survey, 600, seed=2)])


def test_written_syllables_give_the_same_verdicts(visit, make_page, referee, survey):
    words = ["banane", "samedi", "pluie", "journée", "lion", "cupcake", "bloutufane", "12", "verre d'eau"]
    claims = [(word, {"syllables": count}) for word in words for count in (None, 1, 2, 3, 4)]
    house = Referee(referee.lexicon, RULINGS, HouseRules(written_syllables=True))
    page = visit(make_page(RULINGS, written_syllables=True))
    assert_same_verdicts(page, house, [*claims, *seeded_claims(survey, 600, seed=4)])


def test_a_theme_gives_the_same_fit_and_senses(visit, referee, survey, page_design):
    chance, topics, page = random.Random(3), Topics(referee, CHECKOUT), visit()
    in_use = sorted(survey[2])
    fits = set()
    for theme in [*chance.sample(page_design.themes[:100], 5), page_design.themes[-1]]:
        topic = topics.of(theme, page_design.answers[theme.id])
        near = [*sorted(topic.listed)[::8], *sorted(topic.strengths)[::8]]
        words = sorted([*near, *(f"{word}s" for word in near[::3]), *chance.sample(in_use, 30)])
        expected = [referee.defined(referee.check(word, suggest=False, topic=topic), topic) for word in words]
        for verdict, (found, senses) in zip(expected, ask(page, ON_THEME, [words, theme.id]), strict=True):
            assert found | {"senses": senses, "definition": verdict.definition} == verdict.as_dict()
            fits.add(found.get("fit"))
    assert fits == {"listed", "likely", "unknown", None}


@pytest.mark.parametrize("restarts", [False, True])
def test_rounds_get_the_same_verdicts_and_suggestions(visit, make_page, referee, survey, restarts):
    chance = random.Random(restarts)
    rounds = [(["encre", "farmacie", "ver", "verre", "chocola", "Pierre"], {"syllables": 2, "letter": "A"})]
    rounds.append((["giraffe", "lunetes", "trompete", "poupé", "lamp", "lits", "vis"], {"letter": "Z"}))
    rounds.append((["tendre", "attendrir", "tendu", "eau", "bol d'eau"], {"syllables": 2}))
    for family in chance.sample(survey[1], 40):
        words = [typed_in_a_hurry(entry.word, chance) for entry in chance.choices(family, k=7)]
        rounds.append(
            (words, {"syllables": chance.choice([None, None, 2]), "letter": chance.choice([None, "C"])})
        )
    house = Referee(referee.lexicon, (), HouseRules(sequence_restarts=restarts))
    expected = [verdict.as_dict() for words, rules in rounds for verdict in house.round(words, **rules)]
    assert ask(visit(make_page(sequence_restarts=restarts)), ROUNDS, rounds) == expected


@pytest.mark.parametrize(
    ("word", "claim", "cause"),
    [
        ("a" * 101, {}, "limit of 100"),
        ("chat", {"syllables": 0}, "whole number"),
        ("chat", {"letter": "ch"}, "A to Z"),
        ("chat", {"theme": "constructor"}, "no theme"),
    ],
)
def test_a_bad_claim_is_refused(visit, word, claim, cause):
    script = "([word, claim]) => window.concombre.check(word, claim).catch((error) => error.message)"
    assert cause in visit().evaluate(script, [word, claim])


def test_records_that_fit_no_pattern_still_come_back_whole(visit, make_page, tmp_path):
    def entry(word, syllables=1, split=None, **fields):
        plain = Entry(word, "ok", "own", syllables, word, "", "", word, word, f"{word}:20", 0, "")
        return plain._replace(split=word if split is None else split, **fields)

    long = "ba" * 45
    entries = [
        entry(long, 45, "/".join(["ba"] * 45), others="46:|47:", frequency=200),
        entry("bb", None, "", lemma=long, family=f"{long}:20|bb:3", roots="bb"),
        entry("km/h", 2, ""),
        entry("a𝒜b", 2, "a/𝒜b"),
        entry("chat", 2, "chat"),
        entry("chien", 3, "chi/en"),
        entry("deux", 3, "de//ux"),
        entry("bord", 3, "/bord/"),
        entry("seul", roots="", family=""),
        entry("zoo", roots="x:y|ailleurs", family="zoo:20|x:y:0"),
        entry("</script><!--", split="", final_e="2:", lemma="a\tb"),
        entry("кот", 2, "к/от"),
    ]
    spellings = {fold(normalise(entry.word)): [entry] for entry in entries}
    definitions = {
        "chat": "Un </script> « félin » 😺.",
        "chien": "Ça aboie\u00a0: ouaf ~ \x7f.",
        "zoo": "a\nb",
    }
    words = words_of(tmp_path, spellings, definitions, [Sound("Xa", "chat", "chat", 50)])
    page = visit(make_page(words=words))
    assert ask(page, SPELLINGS, list(spellings)) == [[entry._asdict()] for entry in entries]
    assert ask(page, DEFINITIONS, ["a", "chien", "zoo"]) == [[], [definitions["chien"]], []]


def test_an_empty_lexicon_knows_no_word(visit, make_page, tmp_path):
    [verdict] = ask(visit(make_page(words=words_of(tmp_path, {}))), CHECKS, [("chat", {})])
    assert [reason["code"] for reason in verdict["reasons"]] == ["unknown"]
