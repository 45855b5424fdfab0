import pytest

from mdcr_explore.corpus.dialogue import Dialogue, Line
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.errors import MdcrError
from mdcr_explore.runs.boxes.conventions import CONVENTIONS
from mdcr_explore.runs.runners.context import Context
from mdcr_explore.runs.runners.prompts import load_prompt
from tests.support.annotation import unlinked

WORDS = ["hi", "{mention}", "added red@0,0,0", "put", "it", "on", "it", "later"]
LINES = [
    Line(0, 2, 0, 0, speaker="builder"),
    Line(2, 3, 0, 1, True),
    Line(3, 7, 1, 1, speaker="architect"),
    Line(7, 8, 2, 1),
]
DIALOGUE = Dialogue("d", WORDS, [], [], LINES, unlinked(), [], [], [], {"reference"})
SECOND_IT = Mention("m", [6], "it", {})


def test_the_dialogue_stops_at_the_mentions_line():
    _, user = load_prompt("box", None, labelled=True).filled(DIALOGUE, SECOND_IT)
    assert user == (
        "<dialogue>\nBuilder: hi {mention}\n[Builder added red@0,0,0]\nArchitect: put it on it\n</dialogue>\n"
        "Give the bounding box of <mention>it</mention> (occurrence 2 of 2 in the last line)."
    )


@pytest.mark.parametrize("convention", CONVENTIONS)
def test_each_convention_is_asked_for(convention):
    prompt = load_prompt("box", convention, labelled=True)
    assert prompt.answer_format in prompt.filled(DIALOGUE, SECOND_IT)[0]
    assert prompt.asks_for_labels == (convention == "labels")


def test_a_template_file(tmp_path):
    path = tmp_path / "template.txt"
    path.write_text('Reply {"box": []}\r\n---\r\nFind {mention} in {width} px\r\n', encoding="utf-16")
    filled = load_prompt(str(path), None, labelled=True).filled(DIALOGUE, SECOND_IT)
    assert filled == ('Reply {"box": []}', "Find it in 1366 px")


@pytest.mark.parametrize(
    ("text", "cause"), [("{mention} {gold}", "no placeholder"), ("{dialogue}", "never names")]
)
def test_bad_templates(tmp_path, text, cause):
    (tmp_path / "t").write_text(text)
    with pytest.raises(MdcrError, match=cause):
        load_prompt(str(tmp_path / "t"), None, labelled=True)


def test_labels_need_labelled_images():
    with pytest.raises(MdcrError, match="--blank"):
        load_prompt("labels", None, labelled=False)


HI, ADDED, PUT = "Builder: hi {mention}", "[Builder added red@0,0,0]", "Architect: put it on it"
OVER_LINES = Mention("m", [1, 2, 3], "{mention} added red@0,0,0 put", {})
OF_ACTIONS = Mention("m", [2], "added red@0,0,0", {})


@pytest.mark.parametrize(
    ("context", "mention", "lines", "phrase"),
    [
        (Context(history=1), SECOND_IT, [PUT], "it"),
        (Context(history=2), SECOND_IT, [HI, ADDED, PUT], "it"),
        (Context(history=9), SECOND_IT, [HI, ADDED, PUT], "it"),
        (Context(history=2, has_actions=False), SECOND_IT, [HI, PUT], "it"),
        (Context(history=1), OVER_LINES, [HI, ADDED, PUT], OVER_LINES.text),
        (Context(history=1, has_actions=False), OVER_LINES, [HI, PUT], "{mention} put"),
        (Context(history=1), OF_ACTIONS, [HI, ADDED], OF_ACTIONS.text),
        (Context(has_actions=False), OF_ACTIONS, [HI], ""),
    ],
)
def test_less_context(context, mention, lines, phrase):
    assert (context.lines(DIALOGUE, mention), context.phrase(DIALOGUE, mention)) == (lines, phrase)
