"""Interprets a server's `finish_reason`, for imported replies and live ones alike."""

from enum import Enum, auto


class Finish(Enum):
    COMPLETE = auto()
    CUT_SHORT = auto()
    FAILED = auto()
    FILTERED = auto()
    DECLINED = auto()


# OpenAI's values, and those that other servers and gateways use for the same things.
_FINISHES = {
    **dict.fromkeys(
        ("length", "max_tokens", "max_output_tokens", "model_length", "model_context_window_exceeded"),
        Finish.CUT_SHORT,
    ),
    **dict.fromkeys(("error", "abort", "network_error", "insufficient_system_resource"), Finish.FAILED),
    **dict.fromkeys(("content_filter", "safety", "sensitive", "recitation"), Finish.FILTERED),
    "refusal": Finish.DECLINED,
}


def finish_of(reason: object) -> Finish:
    """Treats a missing or unknown reason as a complete reply."""
    return _FINISHES.get(reason_name(reason), Finish.COMPLETE)


def reason_name(reason: object) -> str:
    """Reduces `{"type": "length"}`, `FinishReason.MAX_TOKENS` or `content_filter: RECITATION` to a bare name."""
    if isinstance(reason, dict):
        reason = reason.get("reason") or reason.get("type")
    return reason.partition(":")[0].strip().lower().rpartition(".")[2] if isinstance(reason, str) else ""
