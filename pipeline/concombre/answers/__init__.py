"""A theme's words: listed or guessed."""
