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


@pytest.mark.slow
def test_with_the_final_e_a_word_is_listed_once(run):
    settings = Path("cards/deck.toml")
    settings.write_text(settings.read_text("utf-8").replace("final_e = false", "final_e = true"), "utf-8")
    Path("cards/themes.csv").write_text("label\nchat\nrequin\npirate\nsoleil\n", encoding="utf-8")
    Path("cards/deck.json").unlink()
    Path("cards/answers/chat.txt").write_text("poil, moustache", encoding="utf-8")
    run("print", "answers")
    text = " ".join(PdfReader("build/reponses.pdf").pages[0].extract_text().split())
    assert "chat 1 poil 2 mous/tache+ pirate" in text
