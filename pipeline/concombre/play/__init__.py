"""The rules of a game, and its simulation."""
