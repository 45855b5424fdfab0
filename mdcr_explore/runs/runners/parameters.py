"""The generation parameters of a chat request, and what is sent in place of one that a server refuses."""

import re
from collections.abc import Set
from typing import Any

_REFUSABLE = ("max_tokens", "temperature")
_QUOTED_FROM_THE_REQUEST = re.compile(r"""\b\w+\\*["']\s*:\s*\d""")
_ABOUT_THE_NAME = re.compile(r"unsupported[ _]parameter|extra_forbidden")
_ABOUT_THE_SIZE = re.compile(
    r"too (large|big|high|long)|context[ _](length|size|window)|exceed|at most|less than|\brange\b|maximum|<="
)


def parameters_for(max_tokens: int, refused: Set[str] = frozenset()) -> dict[str, Any]:
    """`max_tokens` is tried first, since Ollama and others ignore `max_completion_tokens` without a word."""
    greedy = {} if "temperature" in refused else {"temperature": 0}
    return greedy | {"max_completion_tokens" if "max_tokens" in refused else "max_tokens": max_tokens}


def refused_in(body: str) -> set[str]:
    """The parameters that an error names.

    OpenAI names one under `param`, a validator under `loc`, and a proxy somewhere in a message that wraps
    either, so the whole body is searched. A limit that is too large is so under any name.
    """
    said = _QUOTED_FROM_THE_REQUEST.sub("", body.lower())
    named = {name for name in _REFUSABLE if name in said}
    if _ABOUT_THE_SIZE.search(said) and not _ABOUT_THE_NAME.search(said):
        named.discard("max_tokens")
    return named
