"""The lexicon's SQLite format: its writer and its reader."""
