"""The lexicon's tables. docs/formats.md describes them; `store.entry.Entry` describes a form."""

APPLICATION_ID = 0x434F4E43  # "CONC"
FORMAT = 1

TABLES = """
CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE forms (
    key TEXT NOT NULL, rank INTEGER NOT NULL,
    word TEXT NOT NULL, status TEXT NOT NULL, source TEXT NOT NULL,
    syllables INTEGER, split TEXT NOT NULL, others TEXT NOT NULL, final_e TEXT NOT NULL,
    lemma TEXT NOT NULL, roots TEXT NOT NULL, family TEXT NOT NULL,
    frequency INTEGER NOT NULL, flags TEXT NOT NULL,
    PRIMARY KEY (key, rank)
) WITHOUT ROWID;
CREATE TABLE definitions (lemma TEXT PRIMARY KEY, text TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE links (
    word TEXT NOT NULL, parent TEXT NOT NULL, weight INTEGER NOT NULL, origin TEXT NOT NULL,
    PRIMARY KEY (word, parent)
) WITHOUT ROWID;
CREATE TABLE sounds (
    sound TEXT NOT NULL, word TEXT NOT NULL, key TEXT NOT NULL, frequency INTEGER NOT NULL,
    PRIMARY KEY (sound, word)
) WITHOUT ROWID;
"""
