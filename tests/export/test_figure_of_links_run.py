"""A links run in figures, grids and animations."""

import io
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PIL import Image

from mdcr_explore.errors import MdcrError
from mdcr_explore.export.figure import Display, style
from mdcr_explore.export.pictures import figure_of, gif_of, grid_of
from mdcr_explore.scene import palette
from tests.support.figures import boxes, extent_of, silhouettes
from tests.support.links import gold_answer, save_links_run

LIGHTHOUSE, IT = "demo-C901-lighthouse", "markable_40"
RED, BLUE = palette.PREDICTED


@pytest.fixture
def snapshot(demo_workspace):
    """In the run `wrong`, “it” is the tower and not the lamp, and so is the word before it."""

    def answer_for(dialogue):
        if dialogue.id != LIGHTHOUSE:
            return None
        answer, it = gold_answer(dialogue), dialogue.mention(IT).span
        tower = [m.span for m in dialogue.mentions if m.text == "the tower" and m.span < it][-1]
        clusters = [[span for span in cluster if span != it] for cluster in answer.clusters]
        next(cluster for cluster in clusters if tower in cluster).extend([it, (it[0] - 1, it[0] - 1)])
        return replace(answer, clusters=clusters)

    return save_links_run(demo_workspace, "wrong", answer_for, gold_mentions=True)


def figure(snapshot, mention_id=IT, runs=("wrong",), dialogue_id=LIGHTHOUSE, **options):
    svg = figure_of(snapshot, dialogue_id, mention_id=mention_id, runs=runs, format="svg", **options)
    return ElementTree.fromstring(svg)


def words(root):
    return " ".join(text.text for text in root.findall(".//{*}text"))


def dashes(root, outcome, slot=0):
    lines = root.findall(f"{{*}}polyline[@stroke='{style.outcome_pen(outcome, slot).colour}']")
    return {line.get("stroke-dasharray") for line in lines if not line.get("stroke-linecap")}


def test_both_antecedents_are_outlined_and_the_links_differ_without_colour(snapshot):
    root = figure(snapshot)
    lamp, tower = (extent_of(silhouettes(root, colour)) for colour in (palette.GOLD, RED))
    assert lamp.centre[1] < tower.centre[1]
    for said in (
        "Gold antecedent “the lamp” (its gold blocks",
        "Predicted antecedent “the tower”",
        "wrong (given the gold mentions) Wrong antecedent",
        "missed: in gold only",
        "spurious: in the run only",
    ):
        assert said in words(root)
    # The spurious link's cross is solid.
    assert (dashes(root, "missed"), dashes(root, "spurious")) == ({"6 3.5"}, {"1.9 2.6", None})


def test_beside_a_box_run_each_keeps_the_colour_of_its_place(snapshot):
    first, second = (
        figure(snapshot, runs=runs) for runs in (["wrong", "whole-image"], ["whole-image", "wrong"])
    )
    assert silhouettes(first, RED) and boxes(first, BLUE) and not boxes(first, RED)
    assert silhouettes(second, BLUE) and boxes(second, RED) and dashes(second, "spurious", slot=1)
    assert boxes(first, palette.GOLD)
    assert all(line.get("stroke-dasharray") for line in silhouettes(first, palette.GOLD))
    with pytest.raises(MdcrError, match="at most 2 runs, not 3"):
        figure(snapshot, runs=["whole-image", "all-blocks", "wrong"])


def test_a_span_that_is_no_mention_has_a_figure(snapshot):
    position = snapshot.corpus.dialogue(LIGHTHOUSE).mention(IT).span[0] - 1
    said = words(figure(snapshot, f"{position}-{position}"))
    assert "Gold antecedent none" in said
    assert "Spurious mention" in said


def test_a_grid_says_what_is_wrong_with_a_span(demo_workspace):
    def widened(dialogue):
        answer, it = gold_answer(dialogue), dialogue.mention(IT).span
        clusters = [[(it[0] - 1, it[1]) if span == it else span for span in each] for each in answer.clusters]
        return replace(answer, clusters=clusters)

    snapshot = save_links_run(demo_workspace, "wide", lambda d: widened(d) if d.id == LIGHTHOUSE else None)
    root = ElementTree.fromstring(grid_of(snapshot, [(LIGHTHOUSE, IT)], runs=["wide"], format="svg"))
    assert "found as “switch it”; gold has “it”" in words(root)


def test_a_quiz_is_not_answered_and_a_dialogue_with_no_row_says_so(snapshot):
    root = figure(snapshot, utterances=2, display=Display(quiz="phrase", links="current"))
    assert not silhouettes(root, palette.GOLD) and not silhouettes(root, RED)
    assert "spurious" not in words(root)
    assert "Does it refer back?" in words(root)
    root = figure(snapshot, display=Display(quiz="model", links="none"))
    assert silhouettes(root, RED) and not silhouettes(root, palette.GOLD)
    assert "Is the model right? Predicted antecedent “the tower”" in words(root)
    assert "lamp" not in words(root)
    assert "has no row for this dialogue" in words(figure(snapshot, None, dialogue_id="demo-C902-heart"))


def test_a_grid_and_an_animation_show_the_run(snapshot):
    root = ElementTree.fromstring(grid_of(snapshot, [(LIGHTHOUSE, IT)], runs=["wrong"], format="svg"))
    assert "Wrong antecedent" in words(root)
    assert silhouettes(root, RED)
    dialogue = snapshot.corpus.dialogue(LIGHTHOUSE)
    step = dialogue.line_of(dialogue.mention(IT)).step
    heights = [
        Image.open(
            io.BytesIO(gif_of(snapshot, LIGHTHOUSE, first_step=step, last_step=step, runs=runs))
        ).height
        for runs in ([], ["wrong"])
    ]
    assert heights[0] < heights[1]
