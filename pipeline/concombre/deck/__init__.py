"""Themes and their art, dealing, audit and simulation."""
