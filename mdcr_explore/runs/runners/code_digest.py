"""Fingerprints a user's function, so that a run is only resumed with the same version of it."""

import dis
import hashlib
import inspect
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from types import CodeType, FunctionType

_PLAIN = (str, bytes, int, float, complex, type(None))


def code_digest(function: object) -> str:
    """Hashes a function's code. Moving the function or editing its comments does not change the hash."""
    return hashlib.sha256(repr(list(_parts(function, set()))).encode()).hexdigest()[:12]


def _parts(function: object, seen: set[int]) -> Iterator[object]:
    if id(function) in seen:
        return
    seen.add(id(function))
    if isinstance(function, partial):
        yield _constant(function.args), _constant(tuple(sorted(function.keywords.items())))
        yield from _parts(function.func, seen)
    elif inspect.ismethod(function):
        yield from _parts(function.__func__, seen)
        yield from _parts(function.__self__, seen)
    elif isinstance(function, FunctionType):
        yield from _function_parts(function, seen)
    else:
        kind = function if isinstance(function, type) else type(function)
        yield kind.__qualname__
        for member in (member for base in kind.__mro__ for member in vars(base).values()):
            if isinstance(member, FunctionType) and member.__module__ == kind.__module__:
                yield from _parts(member, seen)
    if wrapped := inspect.getattr_static(function, "__wrapped__", None):
        yield from _parts(wrapped, seen)


def _function_parts(function: FunctionType, seen: set[int]) -> Iterator[object]:
    """Yields a function's code and defaults, and the strings, floats and same-module functions that it reads.

    Other variables are left out. They are often counters, switches or caches, which would stop a run from ever
    resuming.
    """
    yield _constant(function.__code__)
    yield _constant(function.__defaults__), _constant(tuple((function.__kwdefaults__ or {}).items()))
    outside = dict(function.__globals__)
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):
            outside[name] = cell.cell_contents
    steps = list(_instructions(function.__code__))
    read = {step.argval for step in steps if step.opname == "LOAD_GLOBAL"} | {*function.__code__.co_freevars}
    assigned = {step.argval for step in steps if step.opname in ("STORE_GLOBAL", "STORE_DEREF")}
    for name in sorted(read - assigned):
        value = outside.get(name)
        if isinstance(value, str | float):
            yield name, value
        elif callable(value) and getattr(value, "__module__", None) == function.__module__:
            yield from _parts(value, seen)


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _instructions(inner)


def _constant(value: object) -> object:
    """Returns a stable form of a value. A mutable value, or one whose repr holds an address, gives only its type."""
    if isinstance(value, CodeType):
        return value.co_code, value.co_names, value.co_freevars, _constant(value.co_consts)
    if isinstance(value, tuple):
        return list(map(_constant, value))
    if isinstance(value, frozenset):
        return sorted(repr(_constant(item)) for item in value)
    return value if isinstance(value, _PLAIN) else type(value).__qualname__
