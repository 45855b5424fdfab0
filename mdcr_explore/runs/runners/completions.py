"""What the body of a chat server's response says."""

import json
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any


class Ending(Enum):
    FINISHED = auto()
    CUT_SHORT = auto()
    FAILED = auto()
    FILTERED = auto()
    DECLINED = auto()


# OpenAI's values of `finish_reason`, and those that other servers and gateways use for the same things.
_ENDINGS = {
    **dict.fromkeys(
        ("length", "max_tokens", "model_length", "model_context_window_exceeded"), Ending.CUT_SHORT
    ),
    **dict.fromkeys(("error", "abort", "network_error", "insufficient_system_resource"), Ending.FAILED),
    **dict.fromkeys(("content_filter", "safety", "sensitive"), Ending.FILTERED),
    "refusal": Ending.DECLINED,
}
_NOT_AS_EXPECTED = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


@dataclass(frozen=True, slots=True)
class Completion:
    ending: Ending
    text: str
    """The message without its reasoning, or the words in which the model declined or the server failed."""


def completion_in(body: str) -> Completion | None:
    try:
        return _completion_of(json.loads(body)["choices"][0])
    except _NOT_AS_EXPECTED:
        return None


def error_message_in(body: str) -> str:
    """The whole body, unless it is an error in OpenAI's form with no upstream error beside the message."""
    try:
        error = json.loads(body)["error"]
        return str(error.get("metadata", {}).get("raw") or error["message"])
    except _NOT_AS_EXPECTED:
        return body


def reports_a_cut(body: str) -> bool:
    """OpenAI and Azure may answer 400, not 200, when reasoning has used up the limit."""
    return "Could not finish the message because max_tokens" in body


def _completion_of(choice: dict[str, Any]) -> Completion:
    # Gemini adds the cause, as in "content_filter: RECITATION".
    reason = str(choice.get("finish_reason") or "").partition(":")[0].lower()
    if _ENDINGS.get(reason) is Ending.FAILED or (choice.get("error") and not reason):
        return Completion(Ending.FAILED, error_message_in(json.dumps(choice)))
    ending = _ENDINGS.get(reason, Ending.FINISHED)
    message = choice["message"] if ending is Ending.FINISHED else choice.get("message") or {}
    content = message.get("content") or ""
    parts = [{"text": content}] if isinstance(content, str) else content
    text = "".join(part.get("text", "") for part in parts)
    refusal = "".join(part.get("refusal") or "" for part in (message, *parts))
    if refusal and not text.strip():
        return Completion(Ending.DECLINED, refusal)
    return Completion(ending, text)
