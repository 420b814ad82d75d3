"""The audit of a deck, and drafts for the themes that fail it."""
