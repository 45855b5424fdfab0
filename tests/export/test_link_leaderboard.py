"""The leaderboard of links, from the command line, the API and the page."""

from dataclasses import replace

import pytest

from mdcr_explore import Explorer, MdcrError
from mdcr_explore.export import link_leaderboard as wording
from mdcr_explore.reports.scope import Scope
from mdcr_explore.reports.task_board import task_board
from mdcr_explore.runs.links.answer import LinksAnswer
from tests.support.cli import cli, cli_json
from tests.support.links import gold_answer, save_links_run

HEADLINE = ["run", "muc_f1", "b3_f1", "ceafe_f1", "lea_f1", "conll_f1", "mention_f1", "bridging_f1"]


def unlinked(dialogue):
    if dialogue.id != "demo-C902-heart":
        return LinksAnswer(
            dialogue.id, [[mention.span] for mention in dialogue.coreference.scored().mentions]
        )


@pytest.fixture
def two_runs(demo_workspace):
    save_links_run(demo_workspace, "no_links", unlinked, gold_mentions=True)
    return save_links_run(demo_workspace, "gold", lambda dialogue: replace(gold_answer(dialogue), split=[]))


def test_the_command_line_gives_each_task_its_own_rows(two_runs):
    gold, no_links = cli_json("score", "--task", "links", "--singletons")
    assert list(gold.items())[:8] == list(zip(HEADLINE, ["gold", *[1] * 7], strict=True))
    assert (no_links["muc_f1"], no_links["b3_precision"], no_links["bridging_f1"]) == (0, 1, None)
    boxes = cli("score", "--format", "csv")
    assert "gold" not in boxes.stdout
    assert "score --task links" in boxes.stderr
    table = cli("score", "no_links").stdout
    assert "no_links ‡  CoNLL   0.0     0.0        0.0 (0.0 to 0.0)" in table
    assert "Bridging" not in table


def test_the_latex_says_what_was_scored(two_runs):
    board = task_board(Scope(two_runs, "links", "concrete"))
    groups = wording.groups_with_scores(board)
    assert groups["Other links"] == ["bridging", "discourse_deixis"]
    latex = wording.latex(board, groups["Coreference"])
    assert r"\multicolumn{3}{c}{B$^3$}" in latex
    assert r"\cmidrule(lr){11-13} \cmidrule(lr){14-14}" in latex
    assert "gold" + " & 100.0" * 13 + r" (100.0 to 100.0) \\" in latex
    assert r"no\_links \ddag{} & 0.0" in latex
    for note in (
        "Concrete objects of",
        "without singletons",
        r"\ddag{} was given",
        "The rest count as empty",
    ):
        assert note in latex
    assert latex.isascii()


def test_the_api_takes_the_task_from_the_runs_named(two_runs):
    explorer = Explorer()
    assert explorer.score("no_links")["conll_f1"].item() == 0
    assert explorer.score(task="links", singletons=True)["conll_f1"].between(0.1, 1).all()
    assert "gold" not in set(explorer.score()["run"])
    for cause, runs, options in [
        ("predicts boxes", ["gold", "last-placed"], {}),
        ("predicts links", ["gold"], {"task": "boxes"}),
        ("no task 'chains'", [], {"task": "chains"}),
        ("no subset 'paper'", ["gold"], {"subset": "paper"}),
        ("no confidences", ["gold"], {"threshold": 0.5}),
        ("for links only", [], {"singletons": True}),
        ("for links only", [], {"subset": "concrete"}),
    ]:
        with pytest.raises(MdcrError, match=cause):
            explorer.score(*runs, **options)


def test_with_no_links_run_the_board_is_empty_and_says_how_to_make_one(demo_workspace):
    assert list(Explorer().score(task="links"))[:8] == HEADLINE
    done = cli("score", "--task", "links")
    assert done.stdout == ""
    assert "predict linker" in done.stderr


@pytest.mark.parametrize(("model", "plain"), [("linker", "same-string"), ("resolver", "random")])
def test_a_fitted_model_is_not_scored_without_saying_so(demo_workspace, model, plain):
    for name in (model, plain):
        Explorer().predict(name)
    done = cli("score", model, plain, "--format", "latex")
    for text in (done.stdout, done.stderr):
        assert f"{model} was fitted on MDC-R" in text
        assert f"{plain} was fitted" not in text
