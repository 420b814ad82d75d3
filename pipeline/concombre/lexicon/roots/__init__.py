"""The roots of every form, as a table of players would rule. docs/roots.md explains the method.

Three steps: `derivations` proposes links for the sources' words, `families` follows them up, and `additions`
does both again for the few words that the French of `raw/lists/` can change.
"""
