from mdcr_explore import Explorer
from tests.ui.test_link_errors_page import said
from tests.ui.test_pages import opened


def test_a_read_only_server_uses_saved_filters_and_codes_and_offers_no_change(demo_workspace, monkeypatch):
    explorer = Explorer(demo_workspace.root)
    explorer.code_hits("little boat", code="boat", coder="me")
    explorer.save_filter("boats", "code:boat")
    monkeypatch.setenv("MDCR_READ_ONLY", "1")
    errors, search = opened("errors", filter="saved:boats"), opened("search", code="boat")
    assert "**1 case**" in said(errors) and "**1 hit**" in said(search)
    assert [*errors.button, *search.button] == []
