"""The page's readers, on the cases that the Python ones pass."""

import json
import re

import pytest

from concombre.readers.text import MISREADING
from concombre.system.project import PACKAGE
from tests.readers.table_cases import CASES, LAYOUT, MISREAD, shown

pytest_plugins = ["tests.browser"]
pytestmark = pytest.mark.browser

READ = """async ([bytes, layout, misreading]) => {
  const { decodeText } = await import("#page/readers/text.js");
  const { readTable } = await import("#page/readers/tables.js");
  try {
    return readTable(decodeText(new Uint8Array(bytes), misreading), layout);
  } catch (error) {
    return { rows: null, remarks: error.problems ?? [error.stack] };
  }
}"""


@pytest.fixture(scope="module")
def readers(browser):
    """An empty page that can import the scripts."""
    page = browser.new_page(offline=True)
    scripts = PACKAGE / "page" / "web" / "scripts"
    page.route("**/*.js", lambda route: route.fulfill(path=scripts / route.request.url.split("/", 3)[3]))
    import_map = f'<script type="importmap">{json.dumps({"imports": {"#page/": "/"}})}</script>'
    page.route("http://localhost/", lambda route: route.fulfill(body=import_map, content_type="text/html"))
    page.goto("http://localhost/")
    return page


def outcome(table):
    """In the terms of a case: the rows, and the lines named."""
    rows = table["rows"] and [shown(cells) for _, cells in table["rows"]]
    return rows, tuple(int(re.match(r"Ligne (\d+)", remark)[1]) for remark in table["remarks"])


@pytest.mark.parametrize("name", CASES)
def test_a_table_as_people_save_it(readers, name):
    assert (
        outcome(readers.evaluate(READ, [list(CASES[name].saved), LAYOUT._asdict(), MISREADING]))
        == CASES[name][1:]
    )


@pytest.mark.parametrize("name", MISREAD)
def test_a_table_whose_accents_are_in_doubt_is_refused(readers, name):
    table = readers.evaluate(READ, [list(MISREAD[name]), LAYOUT._asdict(), MISREADING])
    assert (outcome(table), "CSV UTF-8" in table["remarks"][0]) == ((None, (2,)), True)
