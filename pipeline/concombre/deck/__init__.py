"""Dealing a deck, and editing it on as few cards as can be."""
