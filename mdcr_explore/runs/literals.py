"""Parses objects that were saved as text: JSON, or what Python prints for a dict or a client library's object."""

import ast
import json
import re
import warnings
from contextlib import suppress

from mdcr_explore import limits
from mdcr_explore.files import nested_too_deeply

_PRINTED_ENUM = re.compile(r"<\w{1,40}\.(\w{1,40}): [^<>]{1,40}>")
_STRING = r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')"""
_STRINGS_WITHOUT_COMMAS = re.compile(rf"\[++(?:{_STRING}[\s\]\[]*+)++")
_STRING_OR_GAP = re.compile(rf"""({_STRING}|["'].*+)|(?<=[^\s,:(])\s++(?=\w++=|["'\[])""", re.DOTALL)
_ARRAY_SYNTAX = re.compile(
    rf"""(?P<string>{_STRING}|["'].*+)|(?P<gap>(?<=[\d.\])"'])\s++(?=[\w.\["'-]))"""
    r"|\b(?:array|tensor|list|(?:np|numpy)\.\w++)(?=\()"
    r"|,\s*+(?:shape=\([\d, ]*+\)|(?:dtype|device)=[\w.:<']++)",
    re.DOTALL,
)


def arrays_as_lists(text: str) -> str:
    """Rewrites what NumPy or torch prints, such as `[array([0, 1], dtype=int32) array([2, 3])]`, for `literal_in`."""
    return _ARRAY_SYNTAX.sub(lambda match: match["string"] or ("," if match["gap"] else ""), text)


def literal_in(text: str) -> object:
    """Parses JSON or a printed Python value, or returns None. `Choice(index=0)` gives a dict. No code is run."""
    if nested_too_deeply(text):
        return None
    with suppress(ValueError, RecursionError):
        return json.loads(text, strict=False)
    if len(text) > limits.OUTPUT_CHARACTERS:
        return None
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return _value(ast.parse(_as_python(text.strip()), mode="eval").body)
    return None


def _as_python(text: str) -> str:
    """Adds the commas that pydantic (`a='x' b='y'`) and NumPy (`['x' 'y']`) leave out when they print."""
    text = _PRINTED_ENUM.sub(r"\1", text)
    if _STRINGS_WITHOUT_COMMAS.fullmatch(text):
        return _STRING_OR_GAP.sub(lambda match: match[1] or ", ", text)
    if re.match(r"\w++=", text):
        return f"Printed({_STRING_OR_GAP.sub(lambda match: match[1] or ', ', text)})"
    return text


def _value(node: ast.expr | None) -> object:
    match node:
        case ast.Constant(value):
            return value
        case ast.Name(name):
            return name
        case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as number)):
            return -number
        case ast.List(items) | ast.Tuple(items):
            return [_value(item) for item in items]
        case ast.Dict(keys, values):
            return {str(_value(key)): _value(value) for key, value in zip(keys, values, strict=True)}
        case ast.Call(keywords=keywords):
            return {str(keyword.arg): _value(keyword.value) for keyword in keywords}
    raise ValueError("not a literal")
