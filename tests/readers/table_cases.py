"""Tables as people save them, and what the Python and the JavaScript readers must both make of each."""

from typing import NamedTuple

from concombre.readers.tables import Layout

LAYOUT = Layout(
    {"word": ("mot",), "verdict": ("statut",), "syllables": ("syllabes",), "note": ("commentaire", "notes")},
    keys=["word"],
    free_text="note",
)


class Case(NamedTuple):
    content: str | bytes
    rows: list[str] | None
    """Each row's cells, parted by slashes, less the empty ones at the end. None if the file is refused."""
    named: tuple[int, ...] = ()
    """The lines that the remarks, or else the faults, name."""

    @property
    def saved(self):
        return self.content if isinstance(self.content, bytes) else self.content.encode()


def shown(cells):
    return "/".join(cells[name] for name in LAYOUT.columns).rstrip("/")


def alone(word, encoding):
    return Case(f"mot\n{word}\n".encode(encoding), [word])


HEAD = "word,verdict,syllables,note\n"
FRENCH = 'Mot;Statut;Syllabes;Commentaire\r\nPâté;refusé;;"dit ""trop""; déjà\nvu"\r\nNoël;;2,0;\r\n;;;\r\n'
FRENCH_ROWS = ['Pâté/refusé//dit "trop"; déjà\nvu', "Noël//2,0"]

MISREAD = {
    "DOS": "mot\nété\nrègle\n".encode("cp850"),
    "a foreign letter from Windows": "mot\npiñata\n".encode("cp1252"),
    "two programs wrote to it": "mot\nété\n".encode() + "cœur\n".encode("cp1252"),
}
"""Files whose line 2 comes out with a letter that French lacks."""

CASES = {
    **{
        encoding: Case(FRENCH.encode(encoding), FRENCH_ROWS)
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")
    },
    **{
        f"only {word} in {encoding}": alone(word, encoding)
        for word in ("cœur", "Œuf", "Noël", "l’école", "île", "maïs", "hôtel", "sûr", "École", "d’or", "ça")
        for encoding in ("cp1252", "utf-8")
    },
    "signs of Windows": alone("“oui…non” – 5 € • Lego™", "cp1252"),
    "a foreign letter": alone("piñata", "utf-8"),
    "capitals and a sign": alone("DÉMINÉ €", "utf-8"),
    "old Mac line ends": Case("mot;statut\rchat;oui\r", ["chat/oui"]),
    "tabs": Case("mot\tnote\nchat\ta, b; c\n", ["chat///a, b; c"]),
    "title, hint and comment": Case(f'sep=;\nNos décisions;;\n# un "commentaire\n{FRENCH}', FRENCH_ROWS),
    "a title that is a heading": Case("Mot\nmot,statut\nchat,oui\n", ["chat/oui"]),
    "a hint and one column": Case("sep=;\nword\nchat\n", ["chat"]),
    "pasted from a chat": Case("```csv\nword,verdict\nchat,oui\n```\n", ["chat/oui"]),
    "repeated header": Case("note,WORD\nx,chat\nnote,WORD,\n, lion ", ["chat///x", "lion"]),
    "row numbers": Case(",word\n0,chat\n1,lion\n", ["chat", "lion"]),
    "cells kept from being formulas": Case("note,word\n'#1,'=a\n", ["=a///#1"]),
    "inch marks": Case(
        f'{HEAD}pouce,,,27"\nlion,,2,\ntélé,,,32"\n', ['pouce///27"', "lion//2", 'télé///32"']
    ),
    "a quotation starts a note": Case(f'{HEAD}chat,,,"Miaou" dit-il\n', ['chat///"Miaou" dit-il']),
    "a quotation never closes": Case(f'{HEAD}chat,,,"a\nlion,,2,\n', None, (2,)),
    "two quotations never close": Case(f'{HEAD}chat,,,"a\nlion,,2,\nrat,,,"b\n', None, (2,)),
    "two stray marks pair up": Case(f'{HEAD}chat,,,"a\ntélé,,,32"\n', ["chat///a\ntélé,,,32"], (2,)),
    "one column, all quoted": Case(
        '"word,verdict,syllables,note"\r\n"chat,oui,,""Noël, le soir"""\r\n', ["chat/oui//Noël, le soir"]
    ),
    "one column, quoted at need": Case(
        f'{HEAD}lion,,2,\n"chat,oui,,""Noël, le soir"""\n', ["lion//2", "chat/oui//Noël, le soir"]
    ),
    "one column, cut at a semicolon and a line end": Case(
        'word,verdict,note;\nlion,oui,;\n;\n"chat,,""a";" b"""\n"rat,,""c";\n"d""";\n',
        ["lion/oui", "chat///a; b", "rat///c\nd"],
    ),
    "one column, in an English spreadsheet": Case('mot;note,\n"chat;""a"," b"""\n', ["chat///a, b"]),
    "a comma in the last note": Case(f"{HEAD}chat,oui,,à Noël, le soir,\n", ["chat/oui//à Noël, le soir"]),
    "a comma in another cell": Case("word,note,verdict\nchat,à Noël, le soir,oui\n", None, (2,)),
    "a cell under no heading": Case("word,verdict\nchat,non,vu dimanche\n", ["chat/non"], (2,)),
    "misspelt headings": Case("mot;verdit;sylalbes;Notte\nchat;oui;1;x\n", ["chat/oui/1/x"]),
    "an explained heading": Case("Mot;Statut (oui/non)\nchat;oui\n", ["chat/oui"]),
    "an unknown column": Case("mot;Votes;Vide\nchat;3;\n", ["chat"], (1,)),
    "a column twice": Case("mot;verdict;statut\nchat;oui;non\n", ["chat/oui"], (1,)),
    "a column of one's own": Case("mot;# Qui\nchat;Léa\n", ["chat"]),
    "a total": Case(f"{HEAD}lion,,2,\ngâteau,,3,\nTotal,,5,\n", ["lion//2", "gâteau//3"], (4,)),
    "the word total": Case(f"{HEAD}total,,2,\nTotal,non,2,\n", ["total//2", "Total/non/2"]),
}
