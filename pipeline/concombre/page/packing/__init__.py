"""Packing the lexicon small enough for the page."""
