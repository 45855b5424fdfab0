import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore.runs.boxes.outputs import read_output

BOX, DRAFT = "[40, 50, 60, 70]", "[1, 2, 3, 4]"
REASONING = [
    *[
        (f"<{tag}>", f"</{tag}>")
        for tag in ("think", "thinking", "reasoning", "thought_process", "REASONING", "seed:think")
    ],
    ("◁think▷", "◁/think▷"),
    ("[THINK]", "[/THINK]"),
    ('<details type="reasoning" done="true">', "</details>"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
    ("analysis", "assistantfinal"),
    ("<|channel>thought\n", "<channel|>"),
]
FINAL = {
    "answer tag": f"Not {DRAFT}. <answer>{BOX}</answer> I chose it over {DRAFT}.",
    "a heading within a line": f"Question: Where? Reply like {DRAFT} Answer: {BOX}",
    "a marked phrase before its box": f"Not {DRAFT}. <|begin_of_box|>The roof<|end_of_box|> is at {BOX}",
    "answer tag as the stop word": f"Not {DRAFT}. <answer>{BOX}",
    "answer before reasoning": f"<answer>{BOX}</answer><reasoning>Not {DRAFT}.</reasoning>",
    "box before reasoning": f"{BOX}\n<reasoning>Not {DRAFT}.</reasoning>",
    "answer tag in reasoning": f"<think>I write <answer>{DRAFT}</answer></think>{BOX}",
    "format before": f"Use <answer>[x1, y1, x2, y2]</answer>. <answer>{BOX}</answer>",
    "format after": f"<answer>{BOX}</answer> is in <answer> </answer> tags.",
    "format and no tags": f"I was to use <answer>...</answer>: {BOX}",
    "glm": f"<think>{DRAFT}</think><answer>Beside {DRAFT} is <|begin_of_box|>[{BOX}]<|end_of_box|>.</answer>",
    "last boxed": rf"\boxed{{{DRAFT}}} No: $\boxed{{{BOX}}}$ in \boxed{{}}",
    "boxed latex": r"\boxed{\left[40,\ 50,\, 60, 70\right]}",
    "boxed text": rf"{DRAFT} \boxed{{\text{{{BOX}}}}}",
    "boxed numbers": rf"{DRAFT} \boxed{{40, 50, 60, 70}}",
    "heading": f"The base is {DRAFT}.\n\n**Final Answer:** {BOX}",
    "heading and numbers": f"The base is {DRAFT}. The final answer is 40, 50, 60, 70.",
    "heading without a box": f"{BOX}\nAnswer: the 2 red ones",
    "json reasoning": f'{{"reasoning": "not {DRAFT}", "answer": {BOX}}}',
    "llava-cot": f"<SUMMARY>{DRAFT}</SUMMARY><REASONING>{DRAFT}</REASONING><CONCLUSION>{BOX}</CONCLUSION>",
    "tool": f'Zoom to {DRAFT}. <tool_call>{{"bbox_2d": {DRAFT}}}</tool_call>'
    f"<tool_response>{DRAFT}</tool_response>{BOX}",
    "tool in reasoning": f"<think><tool_call>{DRAFT}</tool_call> {DRAFT}</think>{BOX}",
    "llama's tool": f"<|python_tag|>crop({DRAFT})<|eom_id|>{BOX}",
    "untagged tool": f'{{"name": "zoom", "arguments": {{"bbox_2d": {DRAFT}}}}} It is {BOX}',
    "function": f"<function=crop>{DRAFT}</function>{BOX}",
    "kimi's tool": "<|tool_calls_section_begin|><|tool_call_begin|>f:0<|tool_call_argument_begin|>"
    f"{DRAFT}<|tool_call_end|><|tool_calls_section_end|>{BOX}",
    "gemma's tool": f"```tool_code\ncrop({DRAFT})\n```\n{BOX}",
    "a slip in a closed list": f'[{{"bbox_2d": {BOX}, "label": "it"]',
    "a slip before a fence": f'```json\n[{{"bbox_2d": {BOX}}}\n```',
    "an interval": f"On a scale of [0, 1000) it is {BOX}",
}


def boxes(text, **options):
    content = read_output(text, **options)
    return content.fault or content.numbers


@pytest.mark.parametrize(("opening", "closing"), REASONING)
def test_reasoning_is_left_out(opening, closing):
    assert boxes(f"{opening}Maybe {DRAFT}.{closing}{BOX}") == [[40, 50, 60, 70]]
    assert boxes(f"Maybe {DRAFT}.{closing}{BOX}") == [[40, 50, 60, 70]]
    cut = read_output(f"{opening}Maybe {DRAFT}, but")
    assert "reasoning breaks off" in cut.fault and cut.is_cut_short


@pytest.mark.parametrize("kind", FINAL)
def test_the_final_answer_is_found(kind):
    content = read_output(FINAL[kind])
    assert (content.numbers, content.fault, content.doubts) == ([[40, 50, 60, 70]], "", [])


@pytest.mark.parametrize(
    "text",
    [
        f"{DRAFT}? <answer>None</answer>",
        rf"{DRAFT} \boxed{{[]}}",
        f"{DRAFT} Final answer: none.",
    ],
)
def test_a_draft_does_not_stand_in_for_an_empty_answer(text):
    assert boxes(text) == []


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (f"<tool_call>{DRAFT}</tool_call>", "tool call"),
        (f"I will zoom in. <tool_call>{DRAFT}</tool_call>", "tool call"),
        (f"[TOOL_CALLS]crop[ARGS]{DRAFT}", "tool call"),
        (f"{DRAFT} <answer>I cannot tell.</answer>", "no box"),
        (f"<think><analysis>a</analysis> {DRAFT}", "breaks off"),
        (f"[{BOX}, [1, 2", "cut short"),
        (f"[{BOX},", "cut short"),
        (f'[{{"bbox_2d": {BOX}}}', "cut short"),
        (f"{BOX} and [", "cut short"),
        ("(40,50),(60,70) (1,2),(3", "cut short"),
        ("(40,50),(60,70) (1,2),(", "cut short"),
        ("<|box_start|>(40,50),(60,70)<|box_end|><|box_start|>", "cut short"),
        ("<|box_start|>(40,50),(60,70)<|box_end|><|object_ref_start|>the oth", "cut short"),
        ("<box>40 50 60 70</box><box>1 2 3 4", "cut short"),
        ("<loc0001><loc0002><loc0003><loc0004> a ; <loc00", "cut short"),
        (rf"\boxed{{{DRAFT}}} No, \boxed{{[40, 50", "cut short"),
        (f"{DRAFT} <answer>[[40, 50, 60, 70], [", "cut short"),
        (f"<think>{DRAFT}</think>", "before any answer"),
        (f"Like {DRAFT}. <think>Hm.</think> I cannot see it.", "no box"),
        (f"{DRAFT} <answer>", "cut short"),
    ],
)
def test_a_reply_without_a_whole_answer_says_why(text, fault):
    assert fault in read_output(text).fault


@pytest.mark.parametrize(
    ("text", "is_whole"),
    [
        (BOX, True),
        (f"[{BOX}, {DRAFT}]", True),
        ("<|box_start|>(40,50),(60,70)<|box_end|>", True),
        (f"{BOX} This is the block that the", True),
        (f"Here it is:\n```json\n[{BOX}]\n```\nIt is the block that", True),
        (f"<think>a</think>It is {BOX}, which the Architect", True),
        (f"So <answer>{BOX}</answer> and", True),
        ("", False),
        ("<think>a</think>", False),
        ("Let me look at the", False),
        (f"Maybe {DRAFT}, but the", False),
        (f"It could be the low one at {DRAFT}.", False),
        (f"{BOX},", False),
        (f"{BOX}\n{DRAFT}", False),
        ("40 50 60 7", False),
        ("a0, a1", False),
    ],
)
def test_a_reply_that_the_server_cut_counts_only_if_its_answer_is_whole(text, is_whole):
    content = read_output(text, is_cut_short=True)
    assert content.is_cut_short
    assert (bool(content.numbers), "cut short" in content.fault) == (is_whole, not is_whole)


def test_labels_have_final_answers_too():
    assert read_output("Is it a0 or b1? Final answer: b1", as_labels=True).labels == ["b1"]


def test_the_last_of_two_answers_is_taken_with_a_doubt():
    content = read_output(f"<answer>{DRAFT}</answer> <answer>{BOX}</answer>")
    assert content.numbers == [[40, 50, 60, 70]] and "several different" in content.doubts[0]


@pytest.mark.parametrize(
    "text",
    [
        f"<think>Not {DRAFT}.\n<answer>{BOX}</answer><|im_end|>",
        f"<think>Not {DRAFT}.</think><answer>{BOX}</answer></think>",
        f"<think>Not {DRAFT}.</think><answer>{BOX}<answer>",
    ],
)
def test_a_slip_in_the_tags_is_no_cut_unless_the_server_says_so(text):
    content = read_output(text)
    assert content.numbers == [[40, 50, 60, 70]] and "do not pair up" in content.doubts[0]
    assert "cut short" in read_output(text, is_cut_short=True).fault


@pytest.mark.parametrize(
    "text", [f"As [x1, y1, x2, y2], e.g. {DRAFT}. {BOX}", f'Example: {{"bbox_2d": {DRAFT}}}\n{BOX}']
)
def test_an_example_of_the_format_is_left_out(text):
    content = read_output(text)
    assert content.numbers == [[40, 50, 60, 70]] and "as an example" in content.doubts[0]


def test_the_only_box_is_no_example():
    assert boxes(f"For example, {BOX}.") == [[40, 50, 60, 70]]


FOURS = st.lists(st.integers(1, 999), min_size=4, max_size=4)


@given(
    st.lists(FOURS),
    FOURS,
    st.sampled_from(REASONING),
    st.sampled_from(["{}", "<answer>{}</answer>", r"\boxed{{{}}}"]),
)
def test_no_draft_reaches_the_answer(drafts, final, tags, marker):
    assert boxes(f"{tags[0]}Hm {' or '.join(map(str, drafts))}{tags[1]}{marker.format(final)}") == [final]


@given(st.lists(FOURS, min_size=1, max_size=3), st.data())
def test_no_part_of_a_list_passes_for_the_whole(fours, data):
    whole = "<think>Hm [1, 2, 3, 4]</think>" + str([{"bbox_2d": four, "label": "it"} for four in fours])
    assert not read_output(whole[: data.draw(st.integers(0, len(whole) - 1))]).numbers
