"""Objects that were saved as text: JSON, or what Python prints for a dict or for a client library's object."""

import ast
import json
import re
import warnings
from contextlib import suppress

from mdcr_explore import limits
from mdcr_explore.files import nested_too_deeply

_PRINTED_ENUM = re.compile(r"<\w{1,40}\.(\w{1,40}): [^<>]{1,40}>")


def literal_in(text: str) -> object:
    """None if the text is neither. `Choice(index=0)` gives a dict, and nothing is evaluated."""
    if nested_too_deeply(text):
        return None
    with suppress(ValueError, RecursionError):
        return json.loads(text, strict=False)
    if len(text) > limits.OUTPUT_CHARACTERS:
        return None
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return _value(ast.parse(_PRINTED_ENUM.sub(r"\1", text.strip()), mode="eval").body)
    return None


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
