"""The lexicon's tables. docs/formats.md describes them; `store.entry.Entry` describes a form.

What many forms share is stored once, under a number. The views put it back together, and are all that the
reader knows: an older format needs only views of the same names.
"""

APPLICATION_ID = 0x434F4E43  # "CONC"
FORMAT = 2

TABLES = """
CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE forms (
    key TEXT NOT NULL, rank INTEGER NOT NULL,
    word TEXT, -- null if it is the key
    frequency INTEGER NOT NULL,
    standing INTEGER NOT NULL REFERENCES standings,
    pattern INTEGER NOT NULL REFERENCES patterns,
    lemma INTEGER NOT NULL REFERENCES lemmas,
    PRIMARY KEY (key, rank)
) WITHOUT ROWID;
CREATE TABLE standings (
    id INTEGER PRIMARY KEY, status TEXT NOT NULL, source TEXT NOT NULL, flags TEXT NOT NULL
);
CREATE TABLE patterns (
    id INTEGER PRIMARY KEY, syllables INTEGER,
    split TEXT NOT NULL, others TEXT NOT NULL, final_e TEXT NOT NULL -- with a dot for each letter
);
CREATE TABLE lemmas (
    id INTEGER PRIMARY KEY, word TEXT NOT NULL,
    roots TEXT, -- null if it is its own root
    family TEXT NOT NULL -- without its own name: "chat:19|:20" for chaton
);
CREATE TABLE senses (
    lemma TEXT NOT NULL, rank INTEGER NOT NULL, text TEXT NOT NULL, associations TEXT NOT NULL,
    PRIMARY KEY (lemma, rank)
) WITHOUT ROWID;
CREATE INDEX associated ON senses (lemma, rank) WHERE associations != '';
CREATE TABLE parents (
    word TEXT NOT NULL, parent TEXT NOT NULL, weight INTEGER NOT NULL,
    origin INTEGER NOT NULL REFERENCES origins,
    PRIMARY KEY (word, parent)
) WITHOUT ROWID;
CREATE TABLE origins (id INTEGER PRIMARY KEY, text TEXT NOT NULL);
CREATE TABLE sounds (
    sound TEXT NOT NULL, word TEXT NOT NULL, key TEXT NOT NULL, frequency INTEGER NOT NULL,
    PRIMARY KEY (sound, word)
) WITHOUT ROWID;
CREATE INDEX spelt ON sounds (key);

CREATE VIEW families AS SELECT
    id, word AS lemma, coalesce(roots, word) AS roots,
    substr(replace('|' || family, '|:', '|' || word || ':'), 2) AS family
FROM lemmas;
CREATE VIEW entries AS SELECT
    key, rank, coalesce(word, key) AS word, status, source, syllables, split, others, final_e,
    families.lemma, roots, family, frequency, flags
FROM forms
    CROSS JOIN standings ON standings.id = standing
    CROSS JOIN families ON families.id = forms.lemma
    CROSS JOIN patterns ON patterns.id = pattern;
CREATE VIEW links AS SELECT word, parent, weight, text AS origin
FROM parents CROSS JOIN origins ON origins.id = parents.origin;
"""

VIEWS_OF_FORMAT_1 = """
CREATE TEMP VIEW entries AS SELECT * FROM forms;
CREATE TEMP VIEW families AS SELECT lemma, roots, family FROM forms WHERE word = lemma;
CREATE TEMP VIEW senses AS SELECT lemma, 0 AS rank, text, '' AS associations FROM definitions;
"""
"""Format 1 had all of an entry in each row of `forms`, its splits spelt out, and one definition a lemma."""
