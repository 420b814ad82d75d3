"""Files as people save them: text, tables, word lists, workbooks and Hunspell dictionaries."""
