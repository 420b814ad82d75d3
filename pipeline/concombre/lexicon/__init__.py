"""The steps that make a lexicon. `lexicon.build` runs those that are out of date.

glossary ─┬─> material ─┬─> count, ban ─> table ─┬─> assembly ─> listed (users' word lists)
          │             └─> roots ───────────────┤
          └─> senses ────────────────────────────┘
"""
