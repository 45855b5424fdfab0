"""Views and transcripts from the API. `tests/browser/test_notebook.py` has a view in a page."""

from urllib.parse import parse_qsl, urlsplit

import lxml.html
import numpy as np
import pytest

from mdcr_explore import MdcrError, open_workspace
from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.export.transcript import transcript_of
from mdcr_explore.operations.review import decide
from tests.support.flawed_links import TREE, flawed_answer
from tests.support.links import save_links_run

LIGHTHOUSE = "demo-C901-lighthouse"


@pytest.fixture
def explorer(demo_workspace):
    return open_workspace(demo_workspace.root)


def parameters(view):
    return parse_qsl(urlsplit(view.url).query, keep_blank_values=True)


def test_a_row_of_cases_stands_for_its_ids_and_its_run(explorer):
    cases = explorer.cases("last-placed")
    row = cases.iloc[0]
    named = row["dialogue_id"], row["mention_id"]
    for given in (row, row.to_dict(), next(cases.itertuples())):
        assert explorer.view(given) == explorer.view(*named, "last-placed")
    assert explorer.view(row, "all-blocks", "whole-image") == explorer.view(
        *named, "all-blocks", "whole-image"
    )
    assert f"last-placed: IoU {row['iou']:.2f}, {row['explanation']}" in repr(explorer.view(row))
    assert explorer.transcript(row) == explorer.transcript(*named)
    assert explorer.figure(row) == explorer.figure(*named, "last-placed")


def test_a_link_names_the_view_in_any_app(explorer, demo_workspace):
    view = explorer.view(LIGHTHOUSE.upper(), step=np.int64(3), app="https://localhost:9000/mdcr/")
    assert view.url == f"https://localhost:9000/mdcr/dialogue?id={LIGHTHOUSE}&step=3&run="
    assert "\n3 Builder: is this big enough?\n" in repr(view)

    save_links_run(demo_workspace, "a & b", flawed_answer)
    row = explorer.cases("a & b").set_index("mention_id", drop=False).loc["144-144"]
    view = explorer.view(row)
    assert parameters(view) == [("id", TREE), ("mention", "144-144"), ("run", "a & b"), ("camera", "auto")]
    assert f"a & b: {row['explanation']}" in repr(view)


def test_a_coders_gold_is_used_and_said(explorer, demo_workspace):
    case = LIGHTHOUSE, 70, "all-blocks"
    decide(demo_workspace, "me", Decision(LIGHTHOUSE, "markable_70", blocks=("a0",)))
    published, corrected = explorer.view(*case), explorer.view(*case, gold="me")
    assert parameters(corrected) == [*parameters(published), ("gold", "me")]
    assert "IoU" in (verdict := repr(published).splitlines()[-3]) and verdict not in repr(corrected)
    output = lxml.html.fromstring(corrected._repr_html_())
    assert "corrected by me" in output.findtext("pre")
    assert "corrected by me" in output.find("iframe").get("srcdoc")
    assert explorer.figure(*case, gold="me") != explorer.figure(*case)


def test_what_cannot_be_shown_is_refused(explorer):
    for arguments, options, message in [
        ((LIGHTHOUSE, 9999), {}, "no mention '9999'"),
        ((LIGHTHOUSE, "5-9999"), {}, "no words 5-9999"),
        ((LIGHTHOUSE, 70, "nope"), {}, "nope"),
        ((LIGHTHOUSE, 70, "whole-image", "all-blocks", "last-placed"), {}, "at most 2 runs"),
        ((LIGHTHOUSE,), {"step": -1}, "no step -1"),
        ((LIGHTHOUSE,), {"gold": "nobody"}, "nobody"),
        ((LIGHTHOUSE,), {"height": 10}, "at least 400 pixels"),
        ((LIGHTHOUSE,), {"app": "localhost:8502"}, "must start with http"),
        ((explorer.table("targets"),), {}, "one row"),
        (({"mention_id": 70},), {}, "no dialogue_id"),
    ]:
        with pytest.raises(MdcrError, match=message):
            explorer.view(*arguments, **options)


def test_a_transcript_ends_at_its_mention(explorer):
    whole, cut = explorer.transcript(LIGHTHOUSE), explorer.transcript(LIGHTHOUSE, 70)
    assert whole.startswith(" 0 Builder: ahoy! what have you got for me?\n 1 Architect: ")
    assert "boat\n   (Builder added orange@-2,1,0; added orange@-3,1,0; added orange@-4,1,0)\n20 " in whole
    assert whole.startswith(cut.replace("[[the little boat]]", "the little boat") + "\n")


def test_a_transcript_marks_exactly_the_mentions_words(demo_dialogues):
    for dialogue, _ in demo_dialogues.values():
        for mention in dialogue.mentions:
            _, *pieces = transcript_of(dialogue, mention).split("[[")
            marked = "".join(piece[: piece.index("]]")] for piece in pieces)
            assert marked.replace("; ", "").replace(" ", "") == mention.text.replace("; ", "").replace(
                " ", ""
            )


def test_a_view_of_the_longest_dialogue_is_under_200_kb(real_workspace, real_dialogues):
    longest = max((dialogue for dialogue, _ in real_dialogues.values()), key=lambda each: len(each.words))
    view = open_workspace(real_workspace.root).view(longest.id, None, "last-placed", "all-blocks")
    assert len(view._repr_html_().encode()) < 200_000
