"""Pure rules of the French language."""
