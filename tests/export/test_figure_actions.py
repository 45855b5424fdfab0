from dataclasses import replace

import pypdfium2
import pytest
from lxml import etree

from mdcr_explore.corpus.coreference import Coreference, Link
from mdcr_explore.corpus.dialogue import Dialogue, Line
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.corpus.world import parse_action
from mdcr_explore.export.figure import Display, Subject, style, subject_figure
from mdcr_explore.export.figure.transcript import transcript
from mdcr_explore.scene import palette
from mdcr_explore.scene.shapes import Polygon, Rectangle, Text
from tests.support.cli import cli

TALK = [
    ["start"],
    ["added red@0,0,0", "added red@1,0,0", "added blue@2,0,0"],
    ["good"],
    ["undo", "that"],
    ["removed blue@2,0,0", "removed red@1,0,0"],
    ["thanks"],
    ["added green@0,1,0"],
]
THAT = Mention("markable_0", [6], "", {})
FIRST_RUN, SECOND_RUN = "(action) added 2 red and 1 blue blocks", "(action) removed 1 blue and 1 red blocks"


def subject(antecedent=None, **options):
    words, lines, actions, step = [], [], [], -1
    for said in TALK:
        is_action = "@" in said[0]
        step += not is_action
        lines.append(Line(len(words), len(words) + len(said), step, 0, is_action, "architect"))
        actions += [parse_action(at, 0, word) for at, word in enumerate(said, len(words)) if is_action]
        words += said
    earlier = [Mention("markable_1", antecedent, "", {})] if antecedent else []
    links = [Link(THAT, mention, "discourse_deixis", None) for mention in earlier]
    coreference = Coreference([*earlier, THAT], links, {})
    dialogue = Dialogue("made-up", words, [], actions, lines, coreference, [], [], [], {"reference"})
    return Subject(dialogue, THAT if antecedent else None, 0, [], **options)


def shapes_of(subject, utterances, actions=True):
    return transcript(subject, utterances, 0, 0, 800, actions=actions)[0]


def rows_of(*arguments, **options):
    rows = {}
    for text in (shape for shape in shapes_of(*arguments, **options) if isinstance(shape, Text)):
        rows.setdefault(text.baseline, []).append(text.text)
    return [" ".join(row).removeprefix("Architect ") for row in rows.values()]


def test_actions_come_between_and_after_the_utterances_and_only_when_asked_for():
    assert rows_of(subject(step=2), 3) == ["start", FIRST_RUN, "good", "undo that", SECOND_RUN]
    assert rows_of(subject(step=2), 2) == ["good", "undo that", SECOND_RUN]
    assert rows_of(subject(step=2), 3, actions=False) == ["start", "good", "undo that"]


def test_each_colour_has_its_swatch_just_before_its_name():
    shapes = shapes_of(subject(step=0), 1)
    swatches = [shape for shape in shapes if isinstance(shape, Polygon)]
    *_, added, red, blue = (shape for shape in shapes if isinstance(shape, Text))
    assert [swatch.fill for swatch in swatches] == [palette.BLOCK_COLOURS[name] for name in ("red", "blue")]
    for before, swatch, after in zip((added, red), swatches, (red, blue), strict=True):
        assert all(before.right < x < after.x for x, _ in swatch.points)


def test_a_quiz_is_not_answered_by_what_the_builder_does_next():
    quiz = subject(step=2, display=Display(quiz="phrase"))
    assert rows_of(quiz, 3) == ["start", FIRST_RUN, "good", "undo that"]


@pytest.mark.parametrize("quiz", ["off", "phrase"])
def test_a_picture_of_one_action_tells_its_run_so_far(quiz):
    pictured = subject(step=2, action=3, display=Display(quiz=quiz))
    assert rows_of(pictured, 1) == ["undo that", "(action) removed 1 blue block"]


def test_a_link_points_at_the_actions_that_it_means():
    assert rows_of(subject([3]), 2)[0] == "(action) added 2 red blocks, added 1 blue block"
    shapes = shapes_of(subject([3]), 2)
    [lit] = (s.box for s in shapes if isinstance(s, Rectangle) and s.fill == style.ANTECEDENT_FILL)
    inside = [s.text for s in shapes if isinstance(s, Text) and lit.x1 < s.x and s.baseline < lit.y2]
    assert inside == ["added 1", "blue block"]


def test_a_line_that_a_link_adds_brings_only_the_actions_that_join_it_to_the_rest():
    assert rows_of(subject([0]), 2)[:3] == ["start", FIRST_RUN, "good"]
    assert rows_of(subject([0]), 1)[:3] == ["start", "…", "undo that"]


def test_actions_bring_an_utterance_with_them():
    svg = subject_figure(replace(subject(), step=3), format="svg", credit="", actions=True)
    assert "thanks (action) added 1 green block" in " ".join(
        "".join(etree.fromstring(svg).itertext()).split()
    )


def test_the_command_line_writes_a_pdf_with_the_actions(demo_workspace, tmp_path):
    path = tmp_path / "figure.pdf"
    cli("export", "figure", "--mention", "70", "--utterances", "6", "--actions", "-o", str(path))
    [page] = pypdfium2.PdfDocument(path)
    text = page.get_textpage().get_text_range()
    assert "“the little boat”" in text and "(action) added" in text
