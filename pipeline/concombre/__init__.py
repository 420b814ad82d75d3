"""Lexicon, deck builder and offline referee for a French party word game."""
