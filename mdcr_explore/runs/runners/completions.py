"""Parses the body of a chat server's response."""

import json
from dataclasses import dataclass
from typing import Any

from mdcr_explore.runs.finish_reasons import Finish, finish_of

_NOT_AS_EXPECTED = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


@dataclass(frozen=True, slots=True)
class Completion:
    finish: Finish
    text: str
    """The message without its reasoning, or the words in which the model declined or the server failed."""


def completion_in(body: str) -> Completion | None:
    try:
        return _completion_of(json.loads(body)["choices"][0])
    except _NOT_AS_EXPECTED:
        return None


def error_message_in(body: str) -> str:
    """Extracts the message of an error in OpenAI's form, preferring a gateway's upstream error, or returns the body."""
    try:
        error = json.loads(body)["error"]
        return str(error.get("metadata", {}).get("raw") or error["message"])
    except _NOT_AS_EXPECTED:
        return body


def reports_a_cut(body: str) -> bool:
    """Whether this is the 400 that OpenAI and Azure may send when reasoning has used up the token limit."""
    return "Could not finish the message because max_tokens" in body


def _completion_of(choice: dict[str, Any]) -> Completion:
    reason = choice.get("finish_reason")
    finish = finish_of(reason)
    if finish is Finish.FAILED or (choice.get("error") and not reason):
        return Completion(Finish.FAILED, error_message_in(json.dumps(choice)))
    message = choice["message"] if finish is Finish.COMPLETE else choice.get("message") or {}
    content = message.get("content") or ""
    parts = [{"text": content}] if isinstance(content, str) else content
    text = "".join(part.get("text", "") for part in parts)
    refusal = "".join(part.get("refusal") or "" for part in (message, *parts))
    if refusal and not text.strip():
        return Completion(Finish.DECLINED, refusal)
    return Completion(finish, text)
