import pytest

from mdcr_explore.corpus.origin import DEMO_ROOT
from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.build import build_corpus
from mdcr_explore.operations.predict import PredictOptions, predict
from mdcr_explore.reports.link_scores import link_leaderboard
from mdcr_explore.runs.run import BOXES, LINKS
from tests.support.chat_server import chat_server


def test_both_models_make_scored_runs_on_the_gold_mentions(demo_workspace):
    assert not demo_workspace.snapshot().link_runs
    made = [predict(demo_workspace, model, PredictOptions()) for model in ("same-string", "linker")]
    assert [(m.run.info.task, m.warnings) for m in made] == [(LINKS, [])] * 2
    snapshot = demo_workspace.snapshot()
    assert "fitted on MDC-R" in snapshot.link_runs["linker"].source
    assert snapshot.load_run("linker").answers == made[1].run.answers
    board = link_leaderboard(snapshot)
    assert list(board["run"]) == ["linker", "same-string"]
    assert board["gold_mentions"].all()
    assert list(board["mention_f1"]) == [1, 1]


def test_name_limit_and_replace(demo_workspace):
    whole = predict(demo_workspace, "linker", PredictOptions(name="mine")).run
    with pytest.raises(MdcrError, match="--replace"):
        predict(demo_workspace, "linker", PredictOptions(name="mine"))
    part = predict(demo_workspace, "linker", PredictOptions(name="mine", limit=2, replace=True))
    assert demo_workspace.snapshot().load_run("mine").answers == whole.answers[:2]
    assert part.warnings == ["Linked 2 of 6 annotated dialogues. The others count as empty."]


def test_the_linker_needs_no_logs(demo_workspace):
    with_logs = predict(demo_workspace, "linker", PredictOptions()).run
    build_corpus(demo_workspace, DEMO_ROOT / "corpus", None)
    without = predict(demo_workspace, "linker", PredictOptions(replace=True)).run
    assert [a.clusters for a in without.answers] == [a.clusters for a in with_logs.answers]


def test_options_for_boxes_are_refused_by_name(demo_workspace):
    options = PredictOptions(boxes="xyxy", labelled=False, max_tokens=9, limit=1)
    with pytest.raises(MdcrError, match=r"takes no --boxes or --blank or --max-tokens\."):
        predict(demo_workspace, "linker", options)
    assert not demo_workspace.snapshot().link_runs


def test_with_an_endpoint_the_name_is_a_served_models(demo_workspace):
    with chat_server() as server:
        run = predict(demo_workspace, "linker", PredictOptions(endpoint=server.url, limit=1)).run
    assert (run.info.task, server.requests[0].body["model"]) == (BOXES, "linker")
