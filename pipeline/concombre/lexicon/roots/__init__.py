"""The roots of every form, as a table of players would rule. Start with `build.py`, and see docs/roots.md."""
