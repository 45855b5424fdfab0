"""Links runs, from their answers to the leaderboard."""

import json
import math
from dataclasses import replace

import pytest

from mdcr_explore.errors import MdcrError
from mdcr_explore.reports.link_scores import compare_links, gains, link_leaderboard, unanswered
from mdcr_explore.runs.links.answer import LinksAnswer
from tests.support.links import answers_in, gold_answer, save_links_run

OUR_NAMES = {"muc": "muc", "bcub": "b3", "ceafe": "ceafe", "lea": "lea"}
MEASURES = {"R": "recall", "P": "precision", "F": "f1"}
HEART = "demo-C902-heart"


def test_gold_and_scores_are_the_official_scorers(real_workspace, real_data):
    folder = real_data / "coreference"
    gold = answers_in(folder / "gold.jsonl")
    for dialogue in real_workspace.snapshot().corpus.annotated_dialogues():
        assert sorted(gold_answer(dialogue).clusters) == sorted(map(sorted, gold[dialogue.id].clusters))

    for name in ("perturbed", "same-string"):
        answers = answers_in(folder / f"{name}.jsonl")
        snapshot = save_links_run(
            real_workspace, name, lambda dialogue, answers=answers: answers[dialogue.id]
        )
    for case, expected in json.loads((folder / "expected.json").read_text())["percent"].items():
        name, setting = case.split("/")
        row = link_leaderboard(snapshot, [name], singletons=setting == "with_singletons").iloc[0]
        assert round(row["conll_f1"] * 100, 2) == expected["conll"], case
        assert row["conll_f1_low"] < row["conll_f1"] < row["conll_f1_high"]
        for theirs, ours in OUR_NAMES.items():
            found = {letter: round(row[f"{ours}_{measure}"] * 100, 2) for letter, measure in MEASURES.items()}
            assert found == expected[theirs], (case, ours)


def test_gold_is_perfect_in_every_metric_and_has_no_errors(demo_workspace):
    snapshot = save_links_run(demo_workspace, "gold")
    assert (link_leaderboard(snapshot).filter(regex="_(f1|recall|precision)$") == 1).all(axis=None)
    assert snapshot.tables.rows("FROM link_errors") == []
    assert snapshot.tables.rows("SELECT DISTINCT outcome FROM link_verdicts") == [("right",)]
    assert set(gains(snapshot, "gold").values()) == {0}


def test_a_kind_of_link_that_the_run_never_gives_has_no_score(demo_workspace):
    snapshot = save_links_run(demo_workspace, "bridges", lambda d: replace(gold_answer(d), split=[]))
    row = link_leaderboard(snapshot).iloc[0]
    assert row["bridging_f1"] == 1
    assert math.isnan(row["split_f1"])


def test_a_dialogue_with_no_row_counts_as_empty(demo_workspace):
    save_links_run(demo_workspace, "absent", lambda d: None if d.id == HEART else gold_answer(d))
    save_links_run(demo_workspace, "gold")
    snapshot = save_links_run(
        demo_workspace, "empty", lambda d: LinksAnswer(d.id) if d.id == HEART else gold_answer(d)
    )
    board = link_leaderboard(snapshot).set_index("run")
    assert board["conll_f1"]["absent"] == board["conll_f1"]["empty"] < 1
    assert board["answered"]["absent"] == board["answered"]["empty"] - 1 == board["dialogues"]["empty"] - 1
    assert (unanswered(snapshot, "absent"), unanswered(snapshot, "empty")) == ([HEART], [])

    loss = 1 - board["conll_f1"]["absent"]
    assert {cause: gain for cause, gain in gains(snapshot, "absent").items() if gain} == pytest.approx(
        {"missed_mention": loss}
    )
    comparison = compare_links(snapshot, "gold", "absent")
    assert comparison.difference.mean == pytest.approx(loss)
    assert comparison[1:] == (1, board["dialogues"]["gold"] - 1, 0)


def test_the_concrete_score_ignores_people_and_counts_objects(demo_workspace):
    def unlinking(category):
        def answer_for(dialogue):
            gold = dialogue.coreference.scored()
            apart = {mention.span for mention in gold.mentions if mention.category == category}
            rest = ([span for span in cluster if span not in apart] for cluster in gold.clusters)
            return LinksAnswer(dialogue.id, [*filter(None, rest), *([span] for span in apart)])

        return answer_for

    save_links_run(demo_workspace, "no-people", unlinking("person"))
    snapshot = save_links_run(demo_workspace, "no-objects", unlinking("concrete"))
    board = link_leaderboard(snapshot).set_index("run")
    assert board["conll_f1"].between(0, 1, inclusive="neither").all()
    assert board["concrete_conll_f1"].to_dict() == {"no-people": 1, "no-objects": 0}
    concrete = link_leaderboard(snapshot, subset="concrete")
    assert concrete["conll_f1"].tolist() == [1, 0]


def test_spans_that_a_rebuilt_corpus_lacks_are_left_out(demo_workspace):
    def past_the_end(dialogue):
        answer, end = gold_answer(dialogue), len(dialogue.words)
        return replace(answer, clusters=[*answer.clusters, [(end - 1, end), (end + 5, end + 5)]])

    assert link_leaderboard(save_links_run(demo_workspace, "long", past_the_end))["conll_f1"].item() == 1


def test_a_dialogue_is_found_in_any_letter_case(demo_workspace):
    snapshot = save_links_run(
        demo_workspace, "upper", lambda d: replace(gold_answer(d), dialogue_id=d.id.upper())
    )
    assert link_leaderboard(snapshot)["conll_f1"].item() == 1
    assert set(gains(snapshot, "upper").values()) == {0}


def test_a_run_of_the_other_task_is_refused_by_name(demo_workspace):
    snapshot = save_links_run(demo_workspace, "gold")
    with pytest.raises(MdcrError, match=r"'last-placed' predicts boxes.*Runs that can: gold"):
        link_leaderboard(snapshot, ["last-placed"])
