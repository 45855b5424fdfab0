"""Wraps any Python callable as a model of boxes or of links."""

import inspect
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import PurePath
from typing import Any

from mdcr_explore.errors import FileError, MdcrError
from mdcr_explore.runs.boxes.returned import content_returned
from mdcr_explore.runs.links.answer import CONVENTION
from mdcr_explore.runs.links.readers.dialogues import Dialogues
from mdcr_explore.runs.links.returned import links_returned
from mdcr_explore.runs.quoting import excerpt, storable
from mdcr_explore.runs.run import BOXES, LINKS
from mdcr_explore.runs.runners.asking import NoReplyError
from mdcr_explore.runs.runners.code_digest import code_digest
from mdcr_explore.runs.runners.function_questions import BoxQuestion, LinksQuestion
from mdcr_explore.runs.runners.protocol import (
    CONTEXT_OPTIONS,
    FunctionRunner,
    Profile,
    Question,
    Reply,
    Runner,
)
from mdcr_explore.runs.runners.values import plain_value, shown_value

Function = Callable[[Any], object]

_SHOWN_OF_A_FAULT = 1000
_OPTIONS = {
    BOXES: CONTEXT_OPTIONS
    | {"labelled", "prompt", "boxes", "threshold", "min_pixels", "max_pixels", "concurrency"},
    LINKS: frozenset({"concurrency"}),
}


def function_model(function: Function, task: str, corpus: Dialogues, concurrency: int) -> Runner:
    _check(function)
    profile = Profile(
        f"the Python function {name_of(function)}",
        CONVENTION if task == LINKS else None,
        sees_images=task == BOXES,
        threshold=0.0,
        is_slow=True,
        is_function=True,
        concurrency=concurrency,
        settings={"code": code_digest(function)},
        options=_OPTIONS[task],
        task=task,
    )
    return FunctionRunner(
        profile, partial(_links, function, corpus) if task == LINKS else partial(_boxes, function)
    )


def name_of(function: Function) -> str:
    while isinstance(function, partial):
        function = function.func
    return storable(str(getattr(function, "__name__", type(function).__name__)))


def _check(function: Function) -> None:
    """Refuses a function at once if it would fail on every target."""
    if inspect.iscoroutinefunction(function):
        raise MdcrError(
            f"{name_of(function)} is async. Give a plain function, with concurrency=N if it waits much."
        )
    try:
        inspect.signature(function, follow_wrapped=False).bind(None)
    except TypeError as error:
        raise MdcrError(f"{name_of(function)} must take one argument, the question: {error}.") from None
    except ValueError:
        return  # Some callables that are written in C have no signature.


def _boxes(function: Function, question: Question) -> Reply:
    used: set[str] = set()
    value = _value_from(function, BoxQuestion(question, used.add))
    if isinstance(value, str):
        return Reply(value, used=frozenset(used))
    content, text = content_returned(value), shown_value(value)
    return Reply(excerpt(text, _SHOWN_OF_A_FAULT) if content.fault else text, content, used=frozenset(used))


def _links(function: Function, corpus: Dialogues, question: Question) -> Reply:
    used: set[str] = set()
    value = _value_from(function, LinksQuestion(question, used.add))
    try:
        return Reply(links=links_returned(value, corpus.dialogue(question.dialogue_id)), used=frozenset(used))
    except FileError as error:
        raise NoReplyError(error.cause) from error


def _value_from(function: Function, question: object) -> object:
    """Calls the function. Its result is converted inside the `try`, since a generator only raises as it is read."""
    try:
        return plain_value(function(question))
    except Exception as error:
        raise NoReplyError(_described(error)) from error


def _described(error: Exception) -> str:
    """Describes an exception, with the line of the user's own code where it arose."""
    said = excerpt(traceback.format_exception_only(error)[0].strip(), 300)
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if {"site-packages", "dist-packages", "mdcr_explore"}.isdisjoint(PurePath(frame.filename).parts)
    ]
    return f"{said} (in {frames[0].name}, line {frames[0].lineno})" if frames else said
