"""Parses lists of numbers as JSON, Python, NumPy, torch and people write them, and strips what surrounds them."""

import re

FLAGS = re.IGNORECASE | re.ASCII
NUMBER = r"[-+]?+(?:(?:\d++\.?+\d*+|\.\d++)(?:e[-+]?+\d++)?+|nan\b|inf(?:inity)?+\b)"
NUMBERS = rf"\s*+{NUMBER}(?:[\s,;]++{NUMBER})*+[\s,;]*+"
WORD = re.compile(r"[^\W\d_]++")

_ONE_NUMBER = re.compile(NUMBER, FLAGS)
_ONLY_NUMBERS = re.compile(NUMBERS, FLAGS)
_ARRAY_DETAIL = re.compile(
    r"(?:,\s{0,40})?\b(?:device|dtype|grad_fn|requires_grad|size|shape)="
    r"""(?:["'][\w:]{0,40}["']|<[^<>]{0,80}>|\(\d{1,9}(?:, ?\d{0,9}){0,2}\)|[\w.:]++)""",
    FLAGS,
)
_TYPED_NUMBER = re.compile(rf"\b(?:(?:np|numpy)\.\w{{1,10}}|tensor|array)\(\s*+({NUMBER})\s*+\)", FLAGS)
_ARRAY_NAME = re.compile(
    r"\b(?:(?:np|numpy|torch)\.)?(?:array|tensor)(?=\s?[(\[])|(?-i:\bBoxes(?=\())", FLAGS
)
_WRAPPING = re.compile(
    r"<[|\uff5c]/?[\w▁]++[|\uff5c]>|</?(?:s|eos|pad|b?box|blocks|answer|end_of_turn)>|```(?:json)?",
    re.IGNORECASE,
)
_QUOTED_OR_TAGGED = re.compile(
    r""""[^"\n]*+"|(?<=[{:,])\s?'[^'\n]*+'|<(?:ref|p|\|ref\||\|object_ref_start\|)>[^<]*+|<[^<>]*+>|```\w*+"""
)
_NOTHING = re.compile(r"[\s\[\](){}]*+(?:(?:none|null)\.?+[\s\])}]*+)?+", FLAGS)
_NAME = r"""\s*+["'<]?(?:[xy]_?(?:[012]|min|max)|left|top|right|bottom|width|height|c?[xy]|[wh])["'>]?\s*+"""
_TEMPLATE = re.compile(
    rf"\[?[\[(]{_NAME}(?:,{_NAME}){{3}}[\])]\]?|\({_NAME},{_NAME}\),?\s?\({_NAME},{_NAME}\)"
    r"|\bx1,? ?y1,? ?x2,? ?y2\b|\[\.\.\.\]|(?<=>)\.\.\.(?=<)",
    FLAGS,
)


def numbers_in(text: str) -> list[float] | None:
    """Returns the numbers in a text, or None if it holds anything else."""
    return [float(n) for n in _ONE_NUMBER.findall(text)] if _ONLY_NUMBERS.fullmatch(text) else None


def rows_in(text: str) -> list[list[float]] | None:
    """Like `numbers_in`, but starts a new row at each semicolon or line end that separates groups of four."""
    if (numbers := numbers_in(text)) is None:
        return None
    for separator in ";\n":
        rows = [numbers_in(part) or [] for part in text.split(separator) if part.strip(" \t\r\n,;")]
        if any(len(row) == 4 for row in rows) and (separator == ";" or all(len(row) == 4 for row in rows)):
            return rows
    return [numbers]


def without_type_names(text: str) -> str:
    """`tensor([np.float32(1.5)], device='cuda:0')` becomes `([1.5])`."""
    return _ARRAY_NAME.sub("", _TYPED_NUMBER.sub(r"\1", _ARRAY_DETAIL.sub("", text)))


def without_wrapping(text: str) -> str:
    """Removes special tokens, answer tags and code fences."""
    return _WRAPPING.sub(" ", text)


def without_templates(text: str) -> str:
    """Removes repeats of the requested format, such as `[x1, y1, x2, y2]`."""
    return _TEMPLATE.sub(" ", text)


def prose_in(text: str) -> str:
    """Keeps only the prose, by removing JSON's keys and strings, tags, and the tagged phrases that label boxes."""
    return _QUOTED_OR_TAGGED.sub("", without_type_names(text))


def is_nothing(text: str) -> bool:
    return bool(_NOTHING.fullmatch(without_wrapping(text)))
