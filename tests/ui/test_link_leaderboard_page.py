import pytest
from streamlit.testing.v1 import AppTest

from mdcr_explore.analysis.links.summary import METRIC_GROUPS, METRICS
from mdcr_explore.ui.menu import page_file
from tests.support.links import save_links_run


@pytest.mark.parametrize("group", METRIC_GROUPS)
def test_the_runs_page_ranks_links_runs_apart_from_box_runs(demo_workspace, group):
    save_links_run(demo_workspace, "given", gold_mentions=True)
    save_links_run(demo_workspace, "silent", lambda dialogue: None)
    app = AppTest.from_file(str(page_file("runs")), default_timeout=60)
    app.query_params.update(task="links", metrics=group)
    app.run()
    assert not (app.exception or app.warning or app.error)
    table = next(html.proto.body for html in app.get("html") if "<table" in html.proto.body)
    assert all(f">{METRICS[metric]}</th>" in table for metric in METRIC_GROUPS[group])
    assert table.index("errors?run=given") < table.index("‡ gold mentions") < table.index("errors?run=silent")
    assert "last-placed" not in table
    assert any("silent has a row for 0" in caption.value for caption in app.caption)
