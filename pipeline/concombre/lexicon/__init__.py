"""Making a lexicon. Start with `build.py`, which runs the steps; `update.py` says when that is needed."""
