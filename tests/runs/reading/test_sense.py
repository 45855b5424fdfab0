import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore.errors import ConventionNeededError
from mdcr_explore.runs.boxes.readers.cells import content_of
from mdcr_explore.runs.boxes.reading.sense import MAY_HOLD_SAMPLES
from mdcr_explore.runs.boxes.replies import answers_from
from mdcr_explore.runs.boxes.warnings import answer_warnings
from mdcr_explore.runs.rows.row import Row
from mdcr_explore.runs.run import Run, RunInfo
from mdcr_explore.runs.runners.protocol import Profile, Question, Reply

A, B = [400, 50, 600, 70], [15, 25, 35, 45]


def read(*replies, convention="xyxy"):
    """The answers and the warnings, as a runner's replies get them."""
    replied = [
        (Question("d", str(number), "it"), reply if isinstance(reply, Reply) else Reply(reply))
        for number, reply in enumerate(replies)
    ]
    convention, answers = answers_from(replied, Profile("model"), convention)
    run = Run(RunInfo("r", convention, "model"), answers)
    return answers, answer_warnings(run, [answer.mention_id for answer in answers])


def test_a_restated_box_counts_once_with_its_best_confidence():
    [answer], warnings = read(
        str([{"box": A, "score": 0.2}, {"box": B, "score": 0.5}, {"box": A, "score": 0.9}])
    )
    assert (answer.boxes, answer.scores, warnings) == ([tuple(A), tuple(B)], [0.9, 0.5], [])


def test_four_zeros_are_no_box_and_suggest_no_convention():
    answers, warnings = read("Not there: [0, 0, 0, 0]", "(0,0),(0,0) (0,0),(500,1000)", convention=None)
    assert [(a.status, a.boxes) for a in answers] == [("empty", []), ("answered", [(0, 0, 683, 745)])]
    assert warnings == []


@pytest.mark.parametrize(
    ("text", "convention", "doubt"),
    [
        ("[5, 5, 5, 90]", "xyxy", "no area"),
        ("[5, 5, 0, 0]", "xywh", "no area"),
        (f"It is not at {A}.", "xyxy", "says 'not'"),
        (f"The image spans [0, 0, 1000, 1000], and the block is at {A}.", "qwen3-vl", "whole image"),
        ("[-1, -1, -1, -1]", "qwen3-vl", "no area"),
        ("[0.1, 0.2, 0.3, 0.4]", "qwen3-vl", "--boxes xyxy-unit"),
        ("[0.1, 0.2, 0.3, 0.4]", "xyxy", "--boxes xyxy-unit"),
        ("[100, 200, 1300, 400]", "qwen3-vl", "over 1000"),
        ('{"box_2d": [100, 200, 400, 1300]}', "gemini", "likely pixels"),
        ("[100, 200, 300, 400]", "xyxy-unit", "--boxes qwen3-vl"),
        ("[100, 200, 300, 950]", "qwen2.5-vl", "--boxes qwen3-vl"),
        (f"I will zoom in on {B}. <tool_call>{A}</tool_call>", "xyxy", "tool call"),
        (f"Maybe (1,2),(30,40). No, it is {A}.", "xyxy", "another box"),
        (f"Maybe {B}. No, it is {A}.", "xyxy", "drafts"),
        ("Maybe <box>1 2 30 40</box>. No, <box>5 6 70 80</box>", "xyxy", "drafts"),
        ("x1=1, y1=2, x2=30, y2=40. Wait: x1=5, y1=6, x2=70, y2=80", "xyxy", "drafts"),
        ("<loc_1><loc_2><loc_30><loc_40> or <loc_5><loc_6><loc_70><loc_80>", "florence-2", "drafts"),
        (f"{B}\nCorrected: {A}", "xyxy", "drafts"),
        (f"可能是{B}。应该是{A}", "xyxy", "drafts"),
        (f"The block on the tower {B} is at {A}", "xyxy", "drafts"),
        (f"{A}, from its centre (5,6),(70,80)", "xyxy", "another box"),
        ('{"x1": 5, "y1": 6, "x2": 70, "y2": 80, "cell": [1, 2, 3, 4]}', "xyxy", "another box"),
        (f"[{A}, [0.1, 0.2, 0.3, 0.4]]", "qwen3-vl", "--boxes xyxy-unit"),
        ("[1400, 10, 1500, 90]", "xyxy", "no area"),
        (f"Reply like {B}.\nWhere is it?\n{A}", "xyxy", "drafts"),
        (f"The base is {B} and the phrase means the block that lies on it, at {A}", "xyxy", "drafts"),
        (f"<|begin_of_box|>{B}<|end_of_box|>, or rather <|begin_of_box|>{A}<|end_of_box|>", "xyxy", "drafts"),
    ],
)
def test_a_doubt_is_a_warning(text, convention, doubt):
    [answer], warnings = read(text, convention=convention)
    assert answer.status == "answered" and doubt in warnings[0]


@pytest.mark.parametrize(
    ("text", "convention"),
    [
        ("[0, 0, 1000, 1000]", "qwen3-vl"),
        ("[0, 0, 1, 1]", "xyxy-unit"),
        (f"I am not sure. The posts are at {A} and {B}. That is all.", "xyxy"),
        (
            f"1. The left post of the bridge: {A}\n2. The right post of the bridge, on the far side: {B}",
            "xyxy",
        ),
        (str([{"bbox_2d": A, "label": "not red. But blue"}, {"bbox_2d": B, "label": "or so"}]), "qwen3-vl"),
        (f"<ref>this</ref><box>[{A}]</box><ref>but not that</ref><box>[{B}]</box>", "qwen3-vl"),
        (f"It is at {A}. So the answer is {A}.", "xyxy"),
    ],
)
def test_a_clean_reply_raises_no_doubt(text, convention):
    [answer], warnings = read(text, convention=convention)
    assert (answer.status, warnings) == ("answered", [])


@pytest.mark.parametrize("convention", ["qwen3-vl", "gemini"])
@pytest.mark.parametrize(
    "text", ["ymin=200 xmin=500 ymax=1000 xmax=1000", "x=500 y=200 width=500 height=800"]
)
def test_names_fix_the_order_and_the_convention_the_scale(text, convention):
    assert read(text, convention=convention)[0][0].boxes == [(683, 149, 1366, 745)]


def test_pixels_in_qwen2_vls_syntax_are_asked_about():
    with pytest.raises(ConventionNeededError, match=r"over 1000.*qwen2\.5-vl"):
        read("(10,10),(90,90)", "(900,300),(1200,600)", convention=None)


def test_the_question_about_the_convention_describes_scales():
    with pytest.raises(ConventionNeededError, match="0 to 1000 is qwen3-vl, also for InternVL, GLM"):
        read(f"<box>[{A}]</box>", convention=None)


@pytest.mark.parametrize(
    ("text", "closed", "plain", "status"),
    [
        (f"Maybe {B}, but", 2, 0, "unparsable"),
        (f"Maybe {B}, but", 1, 3, "unparsable"),
        (f"It could be {B}.", 2, 0, "unparsable"),
        (f"{B} is too low, so", 2, 0, "unparsable"),
        (f'```json\n[{{"bbox_2d": {B}}}]\n```', 2, 0, "answered"),
        (f"So <answer>{B}</answer>", 2, 0, "answered"),
        (f"It is {B}.", 1, 3, "answered"),
        (f"It is {B} I think", 1, 9, "answered"),
        (f"It is {B} I think", 0, 0, "answered"),
    ],
)
def test_reasoning_that_never_closes_is_told_from_the_other_replies(text, closed, plain, status):
    answers, _ = read(text, *[f"Hm.</think>{A}"] * closed, *[str(A)] * plain)
    assert (answers[0].status, answers[0].is_cut_short) == (status, status == "unparsable")
    assert all(answer.boxes == [tuple(A)] for answer in answers[1:])


def test_a_runners_cut_is_kept():
    answers, _ = read(Reply(str(A), is_cut_short=True), Reply(f"{A},", is_cut_short=True), str(A))
    assert [(a.status, a.is_cut_short) for a in answers] == [
        ("answered", True),
        ("unparsable", True),
        ("answered", False),
    ]


@given(st.lists(st.sampled_from([A, B, [0, 0, 0, 0], [1, 2, 30, 40]]), max_size=8))
def test_repeats_and_zeros_change_nothing(boxes):
    [answer], warnings = read(str(boxes))
    assert (answer.boxes, warnings) == (list(dict.fromkeys(tuple(box) for box in boxes if any(box))), [])


@pytest.mark.parametrize(
    "text",
    [
        f"One is at {A} and the other is at {B}.",
        f"One is at {A}, the other is at {B}.",
        "<ref>red</ref><box>1 2 30 40</box> and <ref>blue</ref><box>5 6 70 80</box>",
        '{"x1": 1, "y1": 2, "x2": 30, "y2": 40}\n{"x1": 5, "y1": 6, "x2": 70, "y2": 80}',
        f'[{{"box": {A}, "score": 0.9}}, {{"box": {B}, "score": 0.8}}]',
    ],
)
def test_a_list_of_boxes_holds_no_draft(text):
    [answer], warnings = read(text)
    assert (len(answer.boxes), warnings) == (2, [])


@pytest.mark.parametrize(
    ("text", "order", "fitting"),
    [
        ("[ymin, xmin, ymax, xmax] = [10, 20, 300, 400]", "yxyx", "gemini"),
        ("As (top, bottom, left, right). Final answer: [10, 20, 300, 400]", "yyxx", "tblr"),
        ("[10, 20, 300, 400] (x, y, width, height)", "xywh", "xywh"),
        ('{"bbox_xywh": [10, 20, 300, 400]}', "xywh", "xywh"),
        ("[x_center, y_center, w, h]: [0.2, 0.2, 0.3, 0.4]", "cxcywh", "cxcywh-unit"),
        ("[x, y, w, h]: [0.2, 0.2, 0.3, 0.4]", "xywh", "cxcywh-unit"),
    ],
)
def test_a_reply_that_states_another_order_than_the_convention_gets_a_warning(text, order, fitting):
    [answer], warnings = read(text, convention="xyxy")
    assert answer.status == "answered"
    assert any(f"order as {order}, but xyxy reads them as xyxy" in warning for warning in warnings)
    assert read(text, convention=fitting)[1] == []


@pytest.mark.parametrize(
    "text",
    [
        f"[x1, y1, x2, y2] = {A}",
        f"It is not the red one. It is at {A}.",
        f"Not [ymin, xmin, ymax, xmax] but [left, top, right, bottom]: {A}",
        '[y1, x1, y2, x2]: {"y1": 50, "x1": 400, "y2": 70, "x2": 600}',
        f"[[{A}], [{A}]]",
        f'{{"samples": [{A}, {A}]}}',
    ],
)
def test_an_order_that_fits_and_samples_that_agree_get_no_warning(text):
    [answer], warnings = read(text)
    assert (answer.boxes, warnings) == ([tuple(A)], [])


def test_several_lists_of_boxes_get_a_warning_in_a_reply_and_in_a_cell():
    [answer, flat], [warning] = read(str([[A], [B]]), str([[A, B]]))
    assert answer.boxes == flat.boxes == [tuple(A), tuple(B)]
    assert warning == f"{MAY_HOLD_SAMPLES} (1): 0."
    cell = content_of(Row("", {"boxes": str([[A], [B]])}), as_labels=False, trusts_score=False)
    assert cell.doubts == [MAY_HOLD_SAMPLES]


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ({"samples": [A, B]}, "several samples (2)"),
        (
            {"content": f"Maybe {A} is it. But the", "stop_reason": "model_context_window_exceeded"},
            "cut short",
        ),
        ({"text": f"It could be {A}", "finish_reason": "content_filter: RECITATION"}, "content_filter"),
        ({"text": f"It could be {A}", "finish_reason": "network_error"}, "network_error"),
    ],
)
def test_differing_samples_and_replies_that_the_server_broke_off_are_unparsable(reply, reason):
    [answer], _ = read(str(reply))
    assert answer.status == "unparsable"
    assert reason in answer.reason
