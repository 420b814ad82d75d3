"""Thin Click commands, imported lazily."""
