"""Codes as facets of Search and Errors."""

import pytest

from mdcr_explore import Explorer
from mdcr_explore.analysis.boxes.slices import MIOU
from mdcr_explore.reports.cases import all_cases
from mdcr_explore.reports.codes import code_counts, coded_mentions


def test_codes_reach_between_an_utterance_and_its_mentions_and_no_further(demo_workspace):
    explorer = Explorer(demo_workspace.root)
    assert explorer.search(filters="code:boat").empty
    assert explorer.code_hits("little boat", code="boat", coder="first") == 1
    assert explorer.code_hits("little boat", code="boat", coder="first") == 0
    (hit,) = explorer.search(filters="code:BOAT").to_dict("records")
    (line,) = explorer.search(scope="utterances", filters="code:boat").to_dict("records")
    assert (line["dialogue_id"], line["step"]) == (hit["dialogue_id"], hit["step"])
    assert explorer.cases("last-placed", filters="code:boat")["text"].tolist() == ["the little boat"]

    coded = explorer.code_hits("the", code="it's", coder="second", scope="utterances")
    with_the = r"FROM utterances WHERE regexp_matches(lower(text), '\bthe\b')"
    assert coded == len(explorer.sql(with_the)) < len(explorer.search("the", scope="utterances"))
    inside = explorer.sql(f"FROM mentions SEMI JOIN ({with_the}) USING (dialogue_id, utterance_id)")
    assert code_counts(demo_workspace.snapshot(), "mentions") == {"it's": len(inside), "boat": 1}
    for scope in ("mentions", "utterances"):
        for code, count in code_counts(demo_workspace.snapshot(), scope).items():
            assert len(explorer.search(scope=scope, filters=f"code:{code}")) == count

    assert explorer.code_hits(code="boat", coder="second", remove=True) == 0
    assert explorer.code_hits(code="boat", coder="first", remove=True, filters="code:boat") == 1
    assert explorer.cases("last-placed", filters="code:boat").empty


def test_a_case_counts_in_the_slice_of_each_of_its_codes(demo_workspace):
    explorer = Explorer(demo_workspace.root)
    explorer.code_hits(code="pronoun", coder="me", filters="form:pronoun")
    explorer.code_hits(code="single", coder="me", filters="blocks:1")
    explorer.code_hits(code="no target", coder="me", filters="grounding:ungrounded")
    snapshot = demo_workspace.snapshot()
    table = all_cases(snapshot, "last-placed").table
    rows = MIOU.by_label(table, coded_mentions(snapshot)).set_index("value")
    expected = {"pronoun": table[table["form"] == "pronoun"], "single": table[table["n_blocks"] == 1]}
    assert rows["targets"].to_dict() == {code: len(cases) for code, cases in expected.items()}
    assert rows["miou"].to_dict() == pytest.approx({code: c["iou"].mean() for code, c in expected.items()})
    assert MIOU.by_label(table, {}).empty
