"""Checks the API's arguments against their annotations, and converts look-alikes such as NumPy numbers."""

import inspect
import os
import reprlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import wraps
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, ParamSpec, TypeVar, Union, get_args, get_origin

import numpy as np

from mdcr_explore.errors import FileError, MdcrError
from mdcr_explore.files import cause_of

_Parameters = ParamSpec("_Parameters")
_Result = TypeVar("_Result")
_LARGEST_WHOLE_NUMBER = 2**63 - 1
_WORDING = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "True or False",
    NoneType: "None",
    Path: "a path",
    Sequence: "a list of texts",
    Mapping: "a dict of texts",
}


class _MisfitError(Exception):
    pass


def checked(function: Callable[_Parameters, _Result]) -> Callable[_Parameters, _Result]:
    """Decorates a function so that it gets plain values of the annotated types, or else raises `MdcrError`."""
    signature = inspect.signature(function)
    name = function.__qualname__.removesuffix(".__init__").rpartition(".")[2]

    @wraps(function)
    def call(*args: _Parameters.args, **kwargs: _Parameters.kwargs) -> _Result:
        try:
            bound = signature.bind(*args, **kwargs)
        except TypeError as error:
            raise MdcrError(f"{name}: {error}.") from None
        for key, value in bound.arguments.items():
            parameter = signature.parameters[key]
            if parameter.kind is parameter.VAR_POSITIONAL:
                what = f"{name}: each of {key}"
                bound.arguments[key] = tuple(converted(what, item, parameter.annotation) for item in value)
            elif parameter.annotation not in (parameter.empty, Any):
                bound.arguments[key] = converted(f"{name}: {key}", value, parameter.annotation)
        try:
            return function(*bound.args, **bound.kwargs)
        except OSError as error:
            raise FileError(error.filename or name, cause_of(error)) from error

    return call


def converted(what: str, value: object, annotation: Any) -> Any:
    """Converts a value to the annotated type, or raises an `MdcrError` that calls the argument `what`."""
    kinds = get_args(annotation) if get_origin(annotation) in (Union, UnionType) else (annotation,)
    if isinstance(value, np.generic) or (isinstance(value, np.ndarray) and not value.ndim):
        value = value.item()
    if value is None and NoneType in kinds:
        return None
    for kind in kinds:
        try:
            return _as(kind, value)
        except _MisfitError:
            continue
    wanted = " or ".join(map(_wording, kinds))
    shown = " ".join(reprlib.repr(value).split())
    raise MdcrError(f"{what} must be {wanted}, not {shown} ({type(value).__name__}).")


def _as(kind: Any, value: object) -> object:
    origin = get_origin(kind) or kind
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    if kind is str and isinstance(value, str) and _is_text(value):
        return str(value)
    if kind is Path and isinstance(value, os.PathLike) and "\0" not in os.fsdecode(value):
        return Path(os.fsdecode(value))
    if kind is bool and (value is None or (isinstance(value, int) and value in (0, 1))):
        return bool(value)
    if kind in (int, float) and is_number:
        return _as_number(kind, value)
    if origin is Literal and isinstance(value, str) and value in get_args(kind):
        return value
    if kind == Sequence[str] and isinstance(value, Iterable) and not isinstance(value, Mapping | bytes | str):
        return tuple(_as(str, item) for item in value)
    if kind == Mapping[str, str] and isinstance(value, Mapping):
        return {_as(str, key): _as(str, item) for key, item in value.items()}
    if origin not in _WORDING and isinstance(origin, type) and isinstance(value, origin):
        return value
    raise _MisfitError


def _as_number(kind: type, value: Any) -> object:
    """Accepts a whole float for an int, since a row of a DataFrame may hold whole numbers as floats."""
    if not abs(value) <= _LARGEST_WHOLE_NUMBER or (kind is int and value != int(value)):
        raise _MisfitError
    return kind(value)


def _is_text(value: str) -> bool:
    return "\0" not in value and value == value.encode(errors="replace").decode()


def _wording(kind: Any) -> str:
    if get_origin(kind) is Literal:
        return " or ".join(map(repr, get_args(kind)))
    return _WORDING.get(get_origin(kind) or kind) or f"a {kind.__name__}"
