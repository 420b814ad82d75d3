from html.parser import HTMLParser
from itertools import pairwise

import pytest

from concombre.sources.manifest import credits

HOSTILE_LABEL = "<script>alert(1)</script> & {{ 7*7 }}"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def values(self, name):
        return [attributes[name] for _, attributes in self.tags if name in attributes]


@pytest.mark.slow
def test_the_report_is_whole_offline_and_reproducible(project, run, tmp_path):
    assert run("report").exit_code == 0
    assert run("report", "--out", str(tmp_path / "again.html")).exit_code == 0
    path = project.build / "rapport.html"
    assert path.read_bytes() == (tmp_path / "again.html").read_bytes()
    assert path.stat().st_size < 3_000_000

    page = Page(path)
    assert all(address.startswith(("data:", "#")) for address in page.values("src") + page.values("href"))
    assert {link[1:] for link in page.values("href") if link[0] == "#"} <= set(page.values("id"))
    shown = pairwise(attributes for _, attributes in page.tags)
    assert len({use["href"] for svg, use in shown if svg.get("class") == "front"}) == 75
    for expected in [
        "Largest table",
        "1,110 of the 5,550",
        "Long game",
        *map(str, credits("words", "art")),
    ]:
        assert expected in page.text


@pytest.mark.slow
def test_an_unproved_theme_leads_the_weakest_and_its_label_stays_text(project, run):
    with (project.cards / "themes.csv").open("a", encoding="utf-8") as file:
        file.write(f"piege,drawing,{HOSTILE_LABEL},1FAA4,,\n")
    result = run("report")
    page = Page(project.build / "rapport.html")
    assert result.exit_code == 0
    assert "'piege' is unproved" in result.stderr
    assert next(link for link in page.values("href") if link.startswith("#theme-")) == "#theme-piege"
    assert HOSTILE_LABEL in page.text
    assert "script" not in dict(page.tags)
    assert "cards/answers/piege.txt, or run concombre draft piege" in page.text


@pytest.mark.slow
def test_only_a_printed_deck_is_told_to_reprint(project, run):
    def reported():
        run("report")
        return Page(project.build / "rapport.html").text

    with (project.cards / "themes.csv").open("a", encoding="utf-8") as file:
        file.write("crabe,drawing,crabe,1F980,2,\n")
    text = reported()
    assert "2 cards changed" in text
    assert "reprint" not in text
    assert "--changed" not in text
    run("printed")
    assert "2 cards to reprint" in reported()
