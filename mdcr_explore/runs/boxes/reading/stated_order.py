"""Part of step 3: finds the order that a reply itself gives its numbers, as in `[ymin, xmin, ymax, xmax] = [...]`."""

import re

from mdcr_explore.runs.boxes.reading.numbers import FLAGS

_LETTERS = {
    "cx": r"cx|x_?c|x[_ ]?cent(?:er|re)|cent(?:er|re)[_ ]?x",
    "cy": r"cy|y_?c|y[_ ]?cent(?:er|re)|cent(?:er|re)[_ ]?y",
    "x": r"x_?(?:[012]|min|max)?|(?:min|max)_?x|left|right",
    "y": r"y_?(?:[012]|min|max)?|(?:min|max)_?y|top|bottom",
    "w": r"w|width",
    "h": r"h|height",
}
_NAME = rf"\b({'|'.join(_LETTERS.values())})\b"
_STATEMENT = re.compile(
    r"""["')\]]{0,2},\s?["'(\[]{0,2}""".join([_NAME] * 4)
    + r"|(?<![a-z])(xyxy|xywh|yxyx|xxyy|cxcywh)(?![a-z])",
    FLAGS,
)
_BOX_ORDERS = frozenset({"xyxy", "yxyx", "xxyy", "yyxx", "xywh", "yxhw", "yxwh", "xyhw", "cxcywh", "cycxhw"})


def order_stated_in(text: str) -> str:
    """Returns the last order that the text states, such as `yxyx` or `cxcywh`, or "" if it states none."""
    orders = [
        shorthand.lower() or "".join(map(_letter_of, names)) for *names, shorthand in _STATEMENT.findall(text)
    ]
    return next((order for order in reversed(orders) if order in _BOX_ORDERS), "")


def _letter_of(name: str) -> str:
    return next(letter for letter, pattern in _LETTERS.items() if re.fullmatch(pattern, name, FLAGS))
