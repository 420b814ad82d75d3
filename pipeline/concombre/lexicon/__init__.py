"""The steps that make a lexicon. `stages.lexicon_base` runs those that are out of date.

glossary ─┬─> material ─┬─> count, ban ─> table ─┬─> assembly ─> listed (users' word lists)
          │             └─> roots ───────────────┤
          └─> senses ────────────────────────────┘
"""
