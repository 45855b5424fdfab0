"""The Errors page with a links run."""

import shutil

import pytest

from mdcr_explore.corpus.origin import DEMO_ROOT
from mdcr_explore.operations.build import build_corpus
from mdcr_explore.operations.manage_runs import delete_run
from mdcr_explore.runs.links.answer import LinksAnswer
from mdcr_explore.ui.panels.case_filters import LINK_VIEWS
from tests.support.flawed_links import flawed_answer
from tests.support.links import save_links_run
from tests.ui.test_pages import opened


def said(app):
    kinds = (app.markdown, app.caption, app.info, app.success, app.warning)
    return "\n".join(element.value for kind in kinds for element in kind).replace("\\", "")


def test_every_view_opens_for_a_flawed_a_perfect_and_an_empty_run(demo_workspace):
    save_links_run(demo_workspace, "flawed", flawed_answer)
    save_links_run(demo_workspace, "gold", gold_mentions=True)
    save_links_run(demo_workspace, "empty", lambda dialogue: LinksAnswer(dialogue.id))
    texts = {
        (run, view): said(opened("errors", run=run, versus=versus, view=view))
        for run, versus in (("flawed", "gold"), ("gold", "gold"), ("empty", "flawed"))
        for view in LINK_VIEWS
    }
    assert "flawed has no row for 1 of" in texts["flawed", "causes"]
    assert "‡ gold mentions were given to gold" in texts["flawed", "causes"]
    assert "It wins 0 dialogues" in texts["flawed", "compare"]
    assert "This run has no error" in texts["gold", "slices"]
    assert "empty gives no bridging" in texts["empty", "links"]
    assert "gains are for the whole run" not in texts["flawed", "causes"]
    assert "gains are for the whole run" in said(opened("errors", run="flawed", filter="form:pronoun"))
    for view in LINK_VIEWS:
        assert "0 errors" in said(opened("errors", run="flawed", versus="gold", view=view, filter="tag:none"))


@pytest.mark.parametrize(
    ("before", "run", "kept"),
    [
        ({"versus": "all-blocks", "subset": "paper", "view": "measures", "filter": ["blocks:1"]}, "gold", {}),
        (
            {"run": "gold", "view": "slices", "by": "category", "filter": ["cause:correct", "form:pronoun"]},
            "all-blocks",
            {"view": "slices", "filter": "form:pronoun"},
        ),
    ],
)
def test_a_change_of_task_drops_what_does_not_apply_in_silence(demo_workspace, before, run, kept):
    save_links_run(demo_workspace, "gold")
    app = opened("errors", **before)
    assert app.selectbox(key="url-run").value == before.get("run", "last-placed")
    app.selectbox(key="url-run").set_value(run).run()
    assert not app.exception and not app.warning
    after = {name: value if isinstance(value, str) else value[0] for name, value in app.query_params.items()}
    assert after == {"run": run, **kept}


def test_a_deleted_run_takes_what_applied_only_to_it(demo_workspace):
    save_links_run(demo_workspace, "other")
    run_id = save_links_run(demo_workspace, "gold").runs["gold"].id
    app = opened("errors", run="gold", versus="other", view="dialogues", filter="cause:correct")
    delete_run(demo_workspace, run_id)
    app.run()
    assert not app.exception
    assert [warning.value.replace("\\", "") for warning in app.warning] == [
        "The run “gold” has been deleted."
    ]


def test_a_corpus_with_no_annotated_dialogue_says_so(demo_workspace, tmp_path):
    save_links_run(demo_workspace, "gold")
    folder = shutil.copytree(DEMO_ROOT / "corpus", tmp_path / "bare")
    for phrases in folder.glob("markables/*_phrase.xml"):
        phrases.write_text("<markables/>")
    build_corpus(demo_workspace, folder, DEMO_ROOT)
    assert "No dialogue of this corpus is annotated" in said(opened("errors", run="gold"))
