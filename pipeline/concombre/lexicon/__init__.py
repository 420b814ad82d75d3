"""The steps that make a lexicon. `stages.lexicon_steps` runs those that are out of date.

material ──┬─> roots ──┬─> assembly ─> listed (users' word lists)
           ├─> count ──┤
           ├─> ban ────┤
           └─> senses ─┘
"""
