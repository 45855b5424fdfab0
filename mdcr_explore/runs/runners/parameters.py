"""The generation parameters of a chat request, and what is sent in place of one that a server refuses."""

import json
import re
from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from typing import Any

import msgspec

from mdcr_explore import limits
from mdcr_explore.errors import MdcrError
from mdcr_explore.files import nested_too_deeply

_REFUSABLE = ("max_tokens", "temperature")
_QUOTED_FROM_THE_REQUEST = re.compile(r"""\b\w+\\*["']\s*:\s*\d""")
_ABOUT_THE_NAME = re.compile(r"unsupported[ _]parameter|extra_forbidden")
_ABOUT_THE_SIZE = re.compile(
    r"too (large|big|high|long)|context[ _](length|size|window)|exceed|at most|less than|\brange\b|maximum|<="
)
_OUR_FIELDS = {
    "model": "MODEL names it",
    "messages": "use --prompt",
    "temperature": "use --temperature",
    "seed": "use --seed",
    "max_tokens": "use --max-tokens",
    "max_completion_tokens": "use --max-tokens",
    "stream": "replies are read whole",
}


@dataclass(frozen=True, slots=True)
class Sampling:
    """The sampling options that the user gave. They are never dropped, even if a server refuses them."""

    temperature: float | None = None
    seed: int | None = None
    extra_body: Mapping[str, Any] = field(default_factory=dict)


GREEDY = Sampling()


def extra_body_from(given: str | Mapping[str, Any]) -> dict[str, Any]:
    wanted = """--extra-body must be a JSON object, such as '{"top_p": 0.9}'"""
    try:
        text = given if isinstance(given, str) else json.dumps(dict(given), allow_nan=False)
        if len(text.encode()) > limits.SMALL_FILE_BYTES:
            raise ValueError(
                f"it is larger than the limit of {limits.SMALL_FILE_BYTES // limits.MEGABYTE} MB"
            )
        if nested_too_deeply(text):
            raise ValueError(f"it is nested more than {limits.NESTING} deep")
        body = msgspec.json.decode(text, type=dict[str, Any])
    except (msgspec.DecodeError, TypeError, ValueError, RecursionError) as error:
        raise MdcrError(f"{wanted}: {error}.") from None
    if ours := next((name for name in body if name in _OUR_FIELDS), None):
        raise MdcrError(
            f"--extra-body may only add to the request, and cannot set '{ours}': {_OUR_FIELDS[ours]}."
        )
    return body


def parameters_for(
    max_tokens: int, refused: Set[str] = frozenset(), sampling: Sampling = GREEDY
) -> dict[str, Any]:
    """Builds the parameters. `max_tokens` is tried first, since Ollama silently ignores `max_completion_tokens`."""
    parameters: dict[str, Any] = (
        {} if "temperature" in refused else {"temperature": sampling.temperature or 0}
    )
    parameters["max_completion_tokens" if "max_tokens" in refused else "max_tokens"] = max_tokens
    if sampling.seed is not None:
        parameters["seed"] = sampling.seed
    return {**parameters, **sampling.extra_body}


def refused_in(body: str) -> set[str]:
    """Returns the parameters that an error response refuses.

    OpenAI names one under `param`, a validator under `loc`, and a proxy somewhere in a message that wraps either,
    so the whole body is searched. An error that `max_tokens` is too large does not count, since the other name for
    it would fail too.
    """
    said = _QUOTED_FROM_THE_REQUEST.sub("", body.lower())
    named = {name for name in _REFUSABLE if name in said}
    if _ABOUT_THE_SIZE.search(said) and not _ABOUT_THE_NAME.search(said):
        named.discard("max_tokens")
    return named
