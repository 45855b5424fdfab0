import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore.runs.boxes.reading.envelope import Message, message_in

SAID = "It is at [40, 50, 60, 70]."
DRAFT = "Is it [1, 2, 3, 4]?"
ASKED = "Where is it? Reply like [10, 20, 30, 40]."


def chat(content=SAID, finish="stop", **more):
    logprobs = {"content": [{"token": "four", "logprob": -0.1, "bytes": [102, 111, 117, 114]}]}
    message = {"role": "assistant", "content": content, **more}
    return {"id": "c", "choices": [{"message": message, "logprobs": logprobs, "finish_reason": finish}]}


def responses(*items, **more):
    return {"object": "response", "error": None, "text": {"format": {}}, "output": list(items), **more}


THOUGHT = {"type": "reasoning", "summary": [{"type": "summary_text", "text": DRAFT}]}
OUTPUT = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": SAID}]}
BLOCKS = [{"type": "thinking", "thinking": DRAFT}, {"type": "text", "text": SAID}]
TOOL_USE = {"type": "tool_use", "name": "zoom", "input": {"bbox": [1, 2, 3, 4]}}
TURNS = [
    {"role": "user", "content": [{"type": "text", "text": ASKED}]},
    {"role": "assistant", "content": SAID},
]
ENVELOPES = {
    "none": SAID,
    "chat": chat(reasoning_content=DRAFT),
    "chat as JSON text": json.dumps(chat(reasoning=DRAFT), indent=1),
    "chat as a printed dict": str(chat()),
    "chat as a printed object": "ChatCompletion(id='c', choices=[Choice(finish_reason='stop', index=0, "
    f"message=ChatCompletionMessage(content='{SAID}', refusal=None, role='assistant', reasoning='{DRAFT}'))])",
    "printed by pydantic": f"model='m' done=True message=Message(role='assistant', content='{SAID}', "
    f"thinking='{DRAFT}')",
    "printed by LangChain": f"content='{SAID}' additional_kwargs={{'reasoning_content': '{DRAFT}'}} id='x'",
    "text beside a server's own keys": {"content": SAID, "tokens": [1, 2, 3, 4], "prompt": ASKED},
    "ShareGPT's turns": [{"from": "human", "value": ASKED}, {"from": "gpt", "value": SAID}],
    "one choice": chat()["choices"][0],
    "choices": chat()["choices"],
    "message": chat(reasoning=DRAFT)["choices"][0]["message"],
    "content beside reasoning": {"reasoning_content": DRAFT, "content": SAID},
    "completion": {"choices": [{"text": SAID, "index": 0, "prompt_token_ids": [1, 2, 3, 4]}]},
    "batch": {"status_code": 200, "body": chat()},
    "batch line": {"custom_id": "x", "response": {"status_code": 200, "body": chat()}, "error": None},
    "responses": responses(THOUGHT, OUTPUT),
    "responses' items": [THOUGHT, OUTPUT],
    "anthropic": {"type": "message", "role": "assistant", "content": BLOCKS, "stop_reason": "end_turn"},
    "anthropic batch": {"type": "succeeded", "message": {"role": "assistant", "content": BLOCKS}},
    "blocks round a tool": [{"type": "text", "text": DRAFT}, TOOL_USE, {"type": "text", "text": SAID}],
    "printed blocks": f"[ThinkingBlock(thinking='{DRAFT}', type='thinking'), TextBlock(text='{SAID}', type='text')]",
    "gemini": {
        "candidates": [
            {
                "content": {
                    "parts": [{"text": DRAFT, "thought": True}, {"text": SAID[:12]}, {"text": SAID[12:]}]
                }
            }
        ],
        "usageMetadata": {},
    },
    "bedrock": {
        "output": {"message": {"role": "assistant", "content": [{"text": SAID}]}},
        "stopReason": "end_turn",
    },
    "ollama chat": {"message": {"role": "assistant", "content": SAID, "thinking": DRAFT}, "done": True},
    "ollama generate": {"response": SAID, "done": True, "context": [1, 2, 3, 4]},
    "vllm": {"prompt": ASKED, "outputs": [{"index": 0, "text": SAID, "token_ids": [1, 2, 3, 4]}]},
    "pipeline": [{"input_text": ASKED, "generated_text": ASKED + SAID}],
    "pipeline with turns": [{"generated_text": TURNS}],
    "turns": TURNS,
    "one sample": [[SAID]],
    "one sample as text": str([SAID]),
    "equal samples": [SAID, SAID],
}
TEMPLATES = {
    "chatml": "<|im_start|>system\n{0}<|im_end|>\n<|im_start|>user\n{0}<|im_end|>\n<|im_start|>assistant\n{1}",
    "chatml, stripped": "system\n{0}\nuser\n{0}\nassistant\n{1}",
    "few shots": "user\n{0}\nassistant\n[1, 2, 3, 4]\nuser\n{0}\nassistant\n{1}",
    "llama": "<|start_header_id|>user<|end_header_id|>\n\n{0}<|eot_id|>"
    "<|start_header_id|>assistant<|end_header_id|>{1}",
    "llama, stripped": "user\n\n{0}assistant\n\n{1}",
    "gemma": "<bos><start_of_turn>user\n{0}<end_of_turn>\n<start_of_turn>model\n{1}",
    "gemma, stripped": "user\n\n\n{0}\nmodel\n{1}",
    "mistral": "<s>[SYSTEM_PROMPT]{0}[/SYSTEM_PROMPT][INST][IMG]{0}[/INST]{1}",
    "gpt-oss": "<|start|>user<|message|>{0}<|end|><|start|>assistant<|message|>{1}",
    "llava": "USER: <image>\n{0} ASSISTANT: {1}",
    "smolvlm": "User:{0}\nAssistant: {1}",
    "glm": "[gMASK]<sop><|user|>\n{0}<|assistant|>\n{1}<|user|>",
    "glm's end of turn": "{1}<|user|>",
    "kimi": "<|im_user|>user<|im_middle|>{0}<|im_end|><|im_assistant|>assistant<|im_middle|>{1}",
    "deepseek": "{0}<\uff5cUser\uff5c>{0}<\uff5cAssistant\uff5c>{1}",
    "deepseek-vl2": "<|User|>: {0}\n\n<|Assistant|>: {1}",
}


@pytest.mark.parametrize("kind", ENVELOPES)
def test_the_message_comes_out_of_its_envelope(kind):
    assert message_in(ENVELOPES[kind]) == Message(SAID)


@pytest.mark.parametrize("kind", TEMPLATES)
def test_an_echoed_prompt_is_left_out(kind):
    assert message_in(TEMPLATES[kind].format(ASKED, SAID)).text.strip() == SAID


def test_a_known_prompt_needs_no_template():
    assert message_in(f"{ASKED} {SAID}", prompt=ASKED).text.strip() == SAID
    assert message_in(SAID, prompt="It is").text == SAID


def test_turns_that_the_model_made_up_are_left_out():
    text = f"{SAID}<|im_end|>\n<|im_start|>user\nAnd that?<|im_end|>\n<|im_start|>assistant\n{DRAFT}"
    assert message_in(text).text == f"{SAID}<|im_end|>\n"


@pytest.mark.parametrize(
    "reply",
    [
        chat(finish="length"),
        chat(None, "length", reasoning_content=DRAFT),
        responses(THOUGHT, incomplete_details={"reason": "max_output_tokens"}),
        {"role": "assistant", "content": BLOCKS, "stop_reason": "max_tokens"},
        {"candidates": [{"content": {"role": "model"}, "finishReason": "MAX_TOKENS"}]},
        {"response": SAID, "done_reason": "length"},
        {"text": SAID, "meta_info": {"finish_reason": {"type": "length"}}},
    ],
)
def test_a_cut_is_noticed(reply):
    message = message_in(reply)
    assert (message.is_cut_short, message.fault) == (True, "")
    assert message.text in ("", SAID)


@pytest.mark.parametrize(
    ("reply", "fault"),
    [
        ([SAID, DRAFT], "several samples"),
        ([[SAID, DRAFT]], "several samples"),
        (str([SAID, DRAFT]), "several samples"),
        ({"choices": chat()["choices"] + chat(DRAFT)["choices"]}, "several samples"),
        ([{"generated_text": SAID}, {"generated_text": DRAFT}], "several samples"),
        ({"status_code": 429, "body": {"error": {"message": "Slow down"}}}, "failed: Slow down"),
        ({"error": {"message": "No such model"}}, "failed: No such model"),
        (chat("", "content_filter"), "content_filter"),
        (chat(None, refusal="I cannot"), "refused"),
        (chat(None, reasoning_content=DRAFT), "only reasoning"),
        ([TOOL_USE], "tool call"),
        (json.dumps(chat())[:-30], "reply object"),
        (f"<|im_start|>user\n{ASKED}<|im_end|>", "only echoes"),
        (f"system\n{ASKED}\nuser\nWhere?", "only echoes"),
        (TURNS[:1], "only echoes"),
    ],
)
def test_a_reply_without_one_message_says_why(reply, fault):
    assert fault in message_in(reply).fault


@pytest.mark.parametrize(
    "own",
    [
        {"text": "the tower", "bbox": [1, 2, 3, 4]},
        {"text": "the tower", "where": [1, 2, 3, 4]},
        {"reasoning": "It is red.", "answer": [1, 2, 3, 4]},
        [{"type": "text", "content": "a0", "bbox_2d": [1, 2, 3, 4]}],
        [{"role": "base", "bbox_2d": [1, 2, 3, 4]}, {"role": "top", "bbox_2d": [5, 6, 7, 8]}],
        {"role": "base", "error": "none", "where": [1, 2, 3, 4]},
        ["a0", "a1"],
    ],
)
def test_a_models_own_json_is_no_envelope(own):
    assert message_in(json.dumps(own)) == Message(json.dumps(own))
    assert not message_in(own).fault


KEYS = st.sampled_from(
    ["choices", "message", "content", "parts", "text", "type", "role", "error", "finish_reason"]
)
OBJECTS = st.recursive(
    st.none() | st.integers() | st.sampled_from(["text", "assistant", "length", SAID]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)


@given(OBJECTS)
def test_any_object_gives_a_message_or_a_fault(reply):
    message = message_in(reply)
    assert isinstance(message.text, str) and not (message.text and message.fault)


@given(st.text("abc [],0123\n", min_size=1).filter(str.strip), st.sampled_from([dict, json.dumps, repr]))
def test_any_message_survives_its_envelope(text, saved):
    assert message_in(saved({"status_code": 200, "body": chat(text, reasoning=DRAFT)})) == Message(text)


@pytest.mark.parametrize(
    "reply",
    [
        f"['{SAID}' '{DRAFT}']",
        f"[['{SAID}']\n ['{DRAFT}']]",
        str((SAID, DRAFT)),
        {"samples": [SAID, DRAFT]},
        [{"text": SAID, "score": 0.5}, {"text": DRAFT, "score": 0.4}],
    ],
)
def test_samples_are_not_merged_however_they_were_saved(reply):
    assert "several samples (2)" in message_in(reply).fault


def test_a_role_may_have_a_space_after_it():
    assert message_in(f"user \n{ASKED}assistant\n{SAID}").text.strip() == SAID


def test_a_last_line_that_says_assistant_hides_no_answer():
    assert message_in(f"{SAID}\nassistant\n").text.startswith(SAID)
