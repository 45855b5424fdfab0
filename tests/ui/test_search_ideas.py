from urllib.parse import parse_qsl, urlsplit

from mdcr_explore.ui import components
from tests.ui.test_link_errors_page import said
from tests.ui.test_pages import opened


def test_an_empty_search_opens_on_ideas_that_find_something_and_still_lists_every_mention(
    demo_workspace, monkeypatch
):
    cards = []
    monkeypatch.setattr(components, "scene_cards", lambda shown, key: cards.extend(shown))
    ((mentions,),) = demo_workspace.snapshot().tables.rows("SELECT count(*) FROM mentions")
    assert f"**{mentions:,} hits**" in said(opened("search"))
    ideas = cards.copy()
    assert len(ideas) >= 4 and all(idea["labels"] for idea in ideas)
    for idea in ideas:
        app = opened("search", **dict(parse_qsl(urlsplit(idea["href"]).query)))
        assert not app.info and not app.warning, idea["href"]
    assert cards == ideas
