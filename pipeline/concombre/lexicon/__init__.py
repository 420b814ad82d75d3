"""The lexicon's build steps: merge, count, ban, root."""
