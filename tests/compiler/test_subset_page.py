from pathlib import Path

from sheeternetes.compiler import subset_page


def test_the_docs_list_what_the_checker_knows():
    page = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")
    assert page == subset_page.updated(page), "run `make docs`"
