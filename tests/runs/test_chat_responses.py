"""How servers word their replies and refusals."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore.runs.finish_reasons import Finish
from mdcr_explore.runs.runners.completions import Completion, completion_in, error_message_in
from mdcr_explore.runs.runners.parameters import refused_in

RENAMED = "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead."
REQUEST = {"model": "m", "messages": [], "temperature": 0, "max_tokens": 256}
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from(["", "x", "error", "length", "refusal"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(
            st.sampled_from(["text", "refusal", "message", "metadata", "raw"]), inner, max_size=2
        )
    ),
    max_leaves=4,
)


def error(message, **more):
    return json.dumps({"error": {"message": message, **more}})


@pytest.mark.parametrize(
    ("body", "refused"),
    [
        (error(RENAMED, param="max_tokens", code="unsupported_parameter"), {"max_tokens"}),
        (error("Only the default (1) value is supported.", param="temperature"), {"temperature"}),
        (error("Unrecognized request argument supplied: max_tokens", param=None), {"max_tokens"}),
        (error(f"litellm.BadRequestError: AzureException - {RENAMED} Maximum fallbacks: 0"), {"max_tokens"}),
        (
            error("litellm.UnsupportedParamsError: O-series models don't support temperature=0."),
            {"temperature"},
        ),
        (error("Provider returned error", code=400, metadata={"raw": error(RENAMED)}), {"max_tokens"}),
        (error(RENAMED).replace("'", "\\u0027"), {"max_tokens"}),
        ("Temperature must be strictly positive, and at most 2", {"temperature"}),
        (json.dumps({"detail": [{"loc": ["body", "max_tokens"], "input": 256}]}), {"max_tokens"}),
        (error("Not allowed: temperature, max_tokens"), {"temperature", "max_tokens"}),
        (error("'max_tokens' or 'max_completion_tokens' is too large: 9000.", param="max_tokens"), set()),
        (error("max_tokens must be less than or equal to the model's context length."), set()),
        (error("Unrecognized request argument supplied: max_completion_tokens"), set()),
        (json.dumps({"detail": [{"loc": ["body", "user"], "input": REQUEST}]}), set()),
        (error(f"1 validation error: {REQUEST}"), set()),
        (error(f"Bad request: {json.dumps(REQUEST)}"), set()),
        (error("This model takes no images.", param="messages"), set()),
    ],
)
def test_which_parameters_an_error_refuses(body, refused):
    assert refused_in(body) == refused


@pytest.mark.parametrize(
    ("finish_reason", "message", "ending", "text"),
    [
        ("stop", {"content": "a", "reasoning_content": "b", "refusal": None}, Finish.COMPLETE, "a"),
        ("eos", {"content": None}, Finish.COMPLETE, ""),
        (None, {"content": [{"type": "thinking", "thinking": "b"}, {"text": "a"}]}, Finish.COMPLETE, "a"),
        ("length", {"content": None, "reasoning": "b"}, Finish.CUT_SHORT, ""),
        ("MAX_TOKENS", None, Finish.CUT_SHORT, ""),
        ("model_length", {"content": "a"}, Finish.CUT_SHORT, "a"),
        ("content_filter", {"content": "a"}, Finish.FILTERED, "a"),
        ("content_filter: RECITATION", None, Finish.FILTERED, ""),
        ("stop", {"content": None, "refusal": "No."}, Finish.DECLINED, "No."),
        ("stop", {"content": [{"type": "refusal", "refusal": "No."}]}, Finish.DECLINED, "No."),
    ],
)
def test_how_a_reply_ended(finish_reason, message, ending, text):
    body = json.dumps({"choices": [{"finish_reason": finish_reason, "message": message}]})
    assert completion_in(body) == Completion(ending, text)


@pytest.mark.parametrize(
    "choice",
    [{"finish_reason": "error"}, {"finish_reason": "abort"}, {"finish_reason": None, "error": {"code": 502}}],
)
def test_a_failure_is_no_reply_whatever_text_came_first(choice):
    body = json.dumps({"choices": [{"message": {"content": "(1,2),(3,4)"}, **choice}]})
    assert completion_in(body).finish is Finish.FAILED


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (error("Why", code=400), "Why"),
        (error("Provider returned error", metadata={"raw": "Why"}), "Why"),
        ('{"detail": "Why"}', '{"detail": "Why"}'),
        ("<html>", "<html>"),
    ],
)
def test_what_is_quoted_of_an_error(body, message):
    assert error_message_in(body) == message


@given(JSON, JSON, JSON, JSON)
def test_any_json_is_a_completion_with_text_or_none(finish_reason, content, refusal, fault):
    choice = {
        "finish_reason": finish_reason,
        "message": {"content": content, "refusal": refusal},
        "error": fault,
    }
    completion = completion_in(json.dumps({"choices": [choice]}))
    assert completion is None or isinstance(completion.text, str)
    assert isinstance(error_message_in(json.dumps(choice)), str)
