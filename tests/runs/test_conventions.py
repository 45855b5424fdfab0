import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore.errors import ConventionNeededError, MdcrError
from mdcr_explore.runs.boxes.claims import Claim
from mdcr_explore.runs.boxes.conventions import BOX_CONVENTIONS, CONVENTIONS, PixelBudget, convention_named
from mdcr_explore.runs.boxes.conversion import answer_to, detect_convention
from mdcr_explore.runs.boxes.outputs import read_output

MIDDLE = (341.5, 149, 1024.5, 596)
WRITTEN = {
    "xyxy": "[341.5, 149, 1024.5, 596]",
    "xywh": "341.5 149 683 447",
    "tblr": "It is at (149, 596, 341.5, 1024.5), on cell (1, 0, 2).",
    "xyxy-unit": "[[0.25, 0.2, 0.75, 0.8]]",
    "cxcywh-unit": "[.5, 5e-1, 0.5, 0.6]",
    "qwen2-vl": "<|box_start|>(250,200),(750,800)<|box_end|><|im_end|>",
    "qwen2.5-vl": '```json\n[{"bbox_2d": [343, 151.2, 1029, 604.8], "label": "row 2"}]\n```',
    "qwen3-vl": '<think>{"bbox_2d": [1, 2, 3, 4]}</think>{"bbox_2d": [250, 200, 750, 800]}',
    "gemini": '[{"label": "it", "box_2d": [200, 250, 800, 750]}]',
    "paligemma": "<loc0205><loc0256><loc0819><loc0768> it<eos>",
    "florence-2": "<s>it<loc_250><loc_200><loc_749><loc_799></s>",
}


def claim(text, as_labels=False):
    return Claim("d", "m", read_output(text, as_labels=as_labels), text)


def answer(text, convention):
    return answer_to(claim(text, convention == "labels"), convention, PixelBudget())


@pytest.mark.parametrize("convention", BOX_CONVENTIONS)
def test_every_convention_gives_the_same_box(convention):
    found = answer(WRITTEN[convention], convention)
    assert found.boxes == [pytest.approx(MIDDLE, abs=0.7)]
    assert (found.status, found.clipped, found.output) == ("answered", False, WRITTEN[convention])


@pytest.mark.parametrize(
    ("least", "most", "size"),
    [(3136, 12_845_056, (1372, 756)), (3136, 401_408, (840, 448)), (2_000_000, 9_000_000, (1932, 1064))],
)
def test_resized_image(least, most, size):
    assert PixelBudget(least, most).resized == size


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["(1,2),(30,40)", "(1,2,30,40)", "no idea", ""], "qwen2-vl"),
        (["<|box_start|>(1.5,2,30,40)<|box_end|>"], "qwen2-vl"),
        *[([WRITTEN[name]], name) for name in ("gemini", "paligemma", "florence-2")],
        (["a0, A3 and 0b.", "I think <blocks>a1</blocks>"], "labels"),
        (["no idea"], "none"),
    ],
)
def test_syntax_settles(texts, expected):
    assert detect_convention("f", [claim(text) for text in texts]) == expected


@pytest.mark.parametrize(
    ("texts", "candidates"),
    [
        (["[1, 2, 30, 40]"], list(BOX_CONVENTIONS)),
        (["(1, 2, 30, 40)"], list(BOX_CONVENTIONS)),
        ([WRITTEN["qwen3-vl"]], ["qwen2.5-vl", "qwen3-vl"]),
        ([WRITTEN["qwen2-vl"], WRITTEN["gemini"]], ["qwen2-vl", "gemini"]),
        (["(0.1,0.2),(0.5,0.6)"], ["xyxy-unit", "qwen2-vl"]),
    ],
)
def test_syntax_leaves_it_open(texts, candidates):
    with pytest.raises(ConventionNeededError) as raised:
        detect_convention("f", [claim(text) for text in texts])
    assert raised.value.candidates == candidates


@pytest.mark.parametrize(
    ("text", "convention", "cause"),
    [
        ("I cannot see it.", "xyxy", "no box"),
        ("(500,500),(100,100)", "qwen2-vl", "reversed"),
        ("[10, 10, -5, 5]", "xywh", "reversed"),
        ("[1, NaN, 3, 4]", "xyxy", "finite"),
        ("[1, 2, 1e999, 4]", "xyxy", "finite"),
        ("[[1, 2, 3, 4], [1, 2, 3]]", "xyxy", "not 3"),
        ("<|box_start|>(1,2),(30,4", "qwen2-vl", "box tokens"),
        ('{"bbox_2d": [1, 2, 30, 4', "qwen3-vl", "cut short"),
        ("<loc0001><loc0002>", "paligemma", "not 2"),
        (WRITTEN["gemini"], "qwen2-vl", "Gemini"),
        ("the red one", "labels", "no block"),
        ("".join(f"[1,2,3,{n}]" for n in range(4, 1005)), "xyxy", "more than 1000"),
    ],
    ids=lambda value: value[:30],
)
def test_unparsable_output_says_why(text, convention, cause):
    found = answer(text, convention)
    assert (found.status, found.boxes) == ("unparsable", [])
    assert cause in found.reason


@pytest.mark.parametrize(
    "text", ["", " \n", "[]", "None", "```json\n[]\n```", "<|box_start|><|box_end|>", '{"bbox_2d": []}']
)
def test_empty_output(text):
    assert answer(text, "qwen3-vl").status == "empty"


def test_boxes_are_clipped_and_flagged():
    assert not answer("(0,0),(1000,1000)", "qwen2-vl").clipped
    found = answer("[-5, 10, 2000, 20]", "xyxy")
    assert (found.boxes, found.clipped) == ([(0, 10, 1366, 20)], True)


def test_labels_in_prose():
    assert answer("The blocks A0, b3 and a0.", "labels").labels == ["a0", "b3"]


def test_convention_names():
    assert convention_named(" Qwen2_VL") == "qwen2-vl"
    with pytest.raises(MdcrError, match="xyxy, xywh"):
        convention_named("yolo")


PIECES = [
    *"[](){},.-e 0159",
    "<|box_start|>",
    '"bbox_2d":',
    "<loc0001>",
    "<loc_5>",
    "nan",
    "a0",
    "(1,2),(3,4)",
    "[1,2,3,4]",
]


@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=2)).map("".join), st.sampled_from(list(CONVENTIONS))
)
def test_any_text_gives_boxes_in_the_image_or_a_reason(text, convention):
    found = answer(text, convention)
    assert all(0 <= box.x1 <= box.x2 <= 1366 and 0 <= box.y1 <= box.y2 <= 745 for box in found.boxes)
    assert (found.status == "answered") == bool(found.boxes or found.labels)
    assert (found.status == "unparsable") == bool(found.reason)


def test_unfinished_reasoning_is_no_answer():
    assert "breaks off" in read_output("<think>Maybe (10,10),(50,50)? No, wait").fault


@pytest.mark.parametrize(
    ("text", "labels"), [("In the 3D scene it is a0, or 0b.", ["a0", "0b"]), ("a0, 3d", ["a0", "3d"])]
)
def test_3d_is_a_label_only_in_a_list(text, labels):
    assert read_output(text, as_labels=True).labels == labels
