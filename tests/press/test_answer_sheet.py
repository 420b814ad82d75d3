from pathlib import Path

import pytest
from pypdf import PdfReader


@pytest.mark.slow
def test_the_sheet_splits_each_themes_words_under_their_count(run):
    Path("cards/themes.csv").write_text(
        "kind,label\n,requin\ntext,R&D <b>\n,chat\nletter,B\n", encoding="utf-8"
    )
    Path("cards/deck.json").unlink()
    Path("cards/answers/chat.txt").write_text("poil, moustache, lion\n[draft]\ntondeuse", encoding="utf-8")
    assert run("print", "answers").stdout.strip() == str(Path("build/reponses.pdf"))
    text = " ".join(" ".join(page.extract_text() for page in PdfReader("build/reponses.pdf").pages).split())
    assert "chat 1 poil, lion* 2 mous/tache R&D" in text
    for expected in ("o/cé/an", "R&D <b> À vous de trouver", "Lettre B", "OpenMoji", "Lexique"):
        assert expected in text
