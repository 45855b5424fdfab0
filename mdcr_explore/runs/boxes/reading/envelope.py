"""Step 1: takes the model's message out of what a server, a client library or a harness put round it."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from mdcr_explore.runs.boxes.reading.echo import without_echo
from mdcr_explore.runs.finish_reasons import Finish, finish_of, reason_name
from mdcr_explore.runs.literals import literal_in
from mdcr_explore.runs.quoting import excerpt

# Outermost first: a batch result, then a reply, then one of its choices, then that choice's message.
_PAYLOADS = (
    *("body", "choices", "candidates", "generated_text", "outputs", "output", "response", "result"),
    *("message", "messages", "content", "parts", "text", "output_text", "completion", "parsed"),
    *("samples", "responses", "completions"),
)
_SAMPLE_KEYS = ("choices", "candidates", "samples", "responses", "completions")
_FINISH_KEYS = ("finish_reason", "finishReason", "stop_reason", "stopReason", "done_reason")
_REASONING_KEYS = ("reasoning", "reasoning_content", "thinking")
_ENVELOPE_KEYS = frozenset(
    {*_FINISH_KEYS, *_REASONING_KEYS, "role", "usage", "status_code", "logprobs", "done", "token_ids"}
    | {"generated_text", "prompt_token_ids", "response_metadata", "meta_info", "tool_calls", "custom_id"}
)
_BOX_KEY = re.compile(r"box|^(?:x_?(?:1|min)|left|position|coordinates|objects|answer)$", re.IGNORECASE)
_ROLES = ("system", "user", "assistant", "model")
_TEXT_BLOCKS = ("text", "output_text", "message")
_OTHER_BLOCKS = re.compile(r"reasoning|(?:redacted_)?thinking|refusal|image|\w*_(?:use|call|result|output)")
_OTHER_PARTS = ("thought", "reasoningContent", "toolUse", "functionCall", "function_call", "executableCode")
_SAVED_OBJECT = re.compile(
    r"""\s*+(?:\[\s*+){0,3}(?:\{\s*+["']|[A-Z]\w{2,60}\(\s*+\w++=)|\s*+[\[(]++\s*+["']|\w++=["']"""
)
_SAVED_REPLY = re.compile(r"""\b(?:choices|candidates|outputs)["']?\s?[:=]\s?\[\s*+(?:\{|[A-Z]\w++\()""")
_ONE_WORD = re.compile(r"\s*+[-+.\w]{1,12}\s*+")
_FOUR_NUMBERS = re.compile(r"\d(?:[\s,()]++[\d.]++){3}")
_MOST_LEVELS = 24
_NO_MESSAGE = "it holds only reasoning or a tool call"
_ONLY_ECHO = "it only echoes the prompt"


@dataclass(frozen=True, slots=True)
class Message:
    text: str = ""
    is_cut_short: bool = False
    fault: str = ""


def message_in(reply: object, prompt: str = "") -> Message:
    """Unwraps a reply, and removes any echo of `prompt`. A reply without an envelope is itself the message."""
    message = _opened(reply, 0)
    if message.fault:
        return message
    text = without_echo(message.text, prompt)
    if text is None:
        return replace(message, text="", fault=_ONLY_ECHO)
    return replace(message, text=text)


def is_envelope(value: object) -> bool:
    """Whether a value is a server's or a library's wrapper, and not JSON that the model wrote.

    A model's JSON may have a `text` or a `content` key too, so such a key beside unknown ones is not enough.
    """
    if isinstance(value, list):
        return bool(value) and all(map(is_envelope, value))
    if not isinstance(value, dict) or _states_a_box(value):
        return False
    payloads = [value[key] for key in _PAYLOADS if key in value]
    if not payloads:
        is_error = bool(value.get("error")) and not any(isinstance(item, list) for item in value.values())
        return is_error or value.get("role") in _ROLES or any(key in value for key in _FINISH_KEYS)
    return (
        len(payloads) == len(value)
        or not _ENVELOPE_KEYS.isdisjoint(value)
        or value.get("type") in _TEXT_BLOCKS
        or any(is_envelope(payload) or _is_blocks(payload) for payload in payloads)
        or any(isinstance(payload, str) and _FOUR_NUMBERS.search(payload) for payload in payloads)
    )


def says_cut_short(finish_reason: object) -> bool:
    return finish_of(finish_reason) is Finish.CUT_SHORT


def failure(error: object) -> str:
    while isinstance(error, dict) and (inner := error.get("message") or error.get("error")):
        error = inner
    return f"the request failed: {excerpt(str(error))}"


def as_text(value: object) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, list) and value and all(isinstance(item, str) for item in value):
        return "\n".join(value)
    return value.decode(errors="replace") if isinstance(value, bytes) else json.dumps(value, default=str)


def _opened(value: object, level: int) -> Message:
    if level > _MOST_LEVELS:
        return Message(fault="its message is nested too deeply")
    value = _with_usual_turns(value)
    if isinstance(value, str) and _SAVED_OBJECT.match(value):
        saved = _with_usual_turns(literal_in(value))
        if is_envelope(saved) or _is_blocks(saved) or _is_samples(saved):
            return _opened(saved, level + 1)
        if saved is None and _SAVED_REPLY.search(value):
            return Message(fault="it is a reply object that is cut short or cannot be read")
    if isinstance(value, dict) and is_envelope(value):
        return _from_object(value, level + 1)
    if isinstance(value, list) and value:
        if all(is_envelope(item) and "role" in item and "type" not in item for item in value):
            turns = [turn for turn in value if turn["role"] in ("assistant", "model")]
            return _opened(turns[-1], level + 1) if turns else Message(fault=_ONLY_ECHO)
        if _is_blocks(value):
            return _from_blocks(value, level + 1)
        if is_envelope(value) or _is_samples(value):
            return _only_sample([_opened(item, level + 1) for item in value])
    return Message(as_text(value))


def _with_usual_turns(value: object) -> object:
    """Converts ShareGPT's turns (`from` and `value`) to `role` and `content`. Other values are returned unchanged."""
    if not (
        isinstance(value, list) and all(isinstance(t, dict) and {"from", "value"} <= set(t) for t in value)
    ):
        return value
    return [{"role": "assistant" if t["from"] == "gpt" else t["from"], "content": t["value"]} for t in value]


def _from_object(envelope: Mapping[str, object], level: int) -> Message:
    if error := envelope.get("error"):
        return Message(fault=failure(error))
    if isinstance(status := envelope.get("status_code"), int) and status >= 400:
        return Message(fault=failure(envelope.get("body") or f"HTTP {status}"))
    key, payload = next(((key, envelope[key]) for key in _PAYLOADS if envelope.get(key)), ("", None))
    if isinstance(payload, list) and _is_parts(payload, envelope):
        message = _from_blocks(payload, level)
    elif (
        key in _SAMPLE_KEYS and isinstance(payload, list) and all(isinstance(item, list) for item in payload)
    ):
        message = _only_sample([_opened(item, level) for item in payload])
    else:
        message = _opened(payload, level)
    if isinstance(prompt := envelope.get("input_text") or envelope.get("prompt"), str):
        message = replace(message, text=message.text.removeprefix(prompt))
    reasons = _finish_reasons(envelope)
    if failed := [
        reason for reason in reasons if finish_of(reason) not in (Finish.COMPLETE, Finish.CUT_SHORT)
    ]:
        return Message(fault=f"the server ended it with '{min(failed)}'")
    if any(map(says_cut_short, reasons)):
        return Message(message.text, True, "" if message.fault == _NO_MESSAGE else message.fault)
    if message.fault or message.text.strip():
        return message
    if refusal := envelope.get("refusal"):
        return Message(fault=f"the model refused: {excerpt(str(refusal))}")
    if any(envelope.get(key) for key in ("tool_calls", "function_call", *_REASONING_KEYS)):
        return Message(fault=_NO_MESSAGE)
    return message


def _states_a_box(value: Mapping[str, object]) -> bool:
    return any(_BOX_KEY.search(str(key)) for key in value)


def _finish_reasons(envelope: Mapping[str, object]) -> set[str]:
    holders = [envelope, *(envelope.get(key) for key in ("response_metadata", "meta_info", "details"))]
    reasons = [holder.get(key) for holder in holders if isinstance(holder, Mapping) for key in _FINISH_KEYS]
    return {reason_name(reason) for reason in [*reasons, envelope.get("incomplete_details")]}


def _is_blocks(value: object) -> bool:
    """Whether this is one message in pieces, as Anthropic and OpenAI's Responses send it."""
    return isinstance(value, list) and bool(value) and all(_is_text(b) or _is_other(b) for b in value)


def _is_parts(payload: list[object], envelope: Mapping[str, object]) -> bool:
    """Whether a list is one message in untyped pieces, as Gemini and Bedrock send it, and not a list of samples."""
    is_in_place = any(payload is envelope.get(key) for key in ("parts", "content"))
    return is_in_place and any(
        isinstance(p, dict) and any(map(p.get, ("text", *_OTHER_PARTS))) for p in payload
    )


def _is_text(block: object) -> bool:
    if not isinstance(block, dict) or _states_a_box(block):
        return False
    return block.get("type") in _TEXT_BLOCKS and ("text" in block or "content" in block)


def _is_other(block: object) -> bool:
    if not isinstance(block, dict) or _states_a_box(block):
        return False
    return bool(_OTHER_BLOCKS.fullmatch(str(block.get("type"))[:40]))


def _from_blocks(blocks: list[object], level: int) -> Message:
    """Joins the last unbroken run of text blocks. Text before a tool call or reasoning only leads up to it."""
    runs: list[list[Message]] = [[]]
    for block in blocks:
        if _is_other(block) or (isinstance(block, dict) and any(map(block.get, _OTHER_PARTS))):
            runs.append([])
        elif isinstance(block, dict):
            runs[-1].append(_opened(block.get("text") or block.get("content"), level))
        else:
            runs[-1].append(_opened(block, level))
    pieces = next((run for run in reversed(runs) if run), [Message(fault=_NO_MESSAGE)])
    return next((p for p in pieces if p.fault), Message("".join(piece.text for piece in pieces)))


def _is_samples(value: object) -> bool:
    """Whether a list holds several replies. A list of labels or of quoted numbers is a single answer."""
    if not isinstance(value, list) or not value:
        return False
    if all(isinstance(item, str) for item in value):
        return not all(_ONE_WORD.fullmatch(item) for item in value)
    return all(is_envelope(item) or _is_samples(item) for item in value)


def _only_sample(samples: list[Message]) -> Message:
    if len(set(samples)) > 1:
        return Message(
            fault=f"it holds several samples ({len(samples)}) that differ; keep one for each target"
        )
    return samples[0]
