import re

import pytest

from harness.figures import PAGES, record, with_figures


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_shows_the_recorded_figures(page):
    text = page.read_text("utf-8")
    assert text == with_figures(text), "run `python -m harness.figures`"
    assert text.count("<!--") == 2 * text.count("<!---->"), "a mark is not closed"
    assert not re.search(r"^<!--[\w.-]+-->.", text, re.MULTILINE), "Markdown takes this line for HTML"


def test_a_new_result_replaces_the_old_and_the_others_stay(tmp_path):
    record("ears", {"room": "90%", "party": "70%"}, tmp_path)
    record("ears", {"party": "80%", "rows": [["Scene", "Trials"], ["Room", 40]]}, tmp_path)
    page = "Of <!--ears.room--><!----> and <!--ears.party-->70%<!---->.\n<!--ears.rows-->\nold\n<!---->\n"
    assert with_figures(page, tmp_path) == (
        "Of <!--ears.room-->90%<!----> and <!--ears.party-->80%<!---->.\n"
        "<!--ears.rows-->\n\n| Scene | Trials |\n|---|---|\n| Room | 40 |\n\n<!---->\n"
    )
