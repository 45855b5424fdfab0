"""Finds boxes or block labels in a model's text. Every pattern takes linear time."""

import re

from mdcr_explore.runs.boxes.claims import Content, Syntax, excerpt

_NUMBER = r"[-+]?+(?:(?:\d++\.?+\d*+|\.\d++)(?:e[-+]?+\d++)?+|nan\b|inf(?:inity)?+\b)"
_FLAGS = re.IGNORECASE | re.ASCII
_NUMBERS = rf"\s*+{_NUMBER}(?:[\s,;]++{_NUMBER})*+[\s,]*+"
_PAIR = rf"\(\s*+({_NUMBER})\s*+,\s*+({_NUMBER})\s*+\)"
_LABEL = r"(?:[a-z]\d++|\d[a-z])"

_ONE_NUMBER = re.compile(_NUMBER, _FLAGS)
_ONLY_NUMBERS = re.compile(_NUMBERS, _FLAGS)
_TWO_PAIRS = re.compile(rf"{_PAIR}\s*+,?+\s*+{_PAIR}", _FLAGS)
_BRACKETED = re.compile(rf"([\[(])({_NUMBERS})[\])]", _FLAGS)
_BOX_TOKENS = re.compile(r"<\|box_start\|>([^<]*+)")
_KEYED = re.compile(
    r"""\b(b?box_2d)["']?+\s*+[:=]\s*+((?:[\[(]\s*+)++[^a-z{}"'`]*+(?:e[-+]?\d[^a-z{}"'`]*+)*+)""", _FLAGS
)
_SCORE = re.compile(rf"""["'](?:score|confidence)["']\s*+:\s*+({_NUMBER})""", _FLAGS)
_LOCATIONS = {
    Syntax.PALIGEMMA: re.compile(r"<loc(\d{4})>", _FLAGS),
    Syntax.FLORENCE: re.compile(r"<loc_(\d{1,4})>", _FLAGS),
}
_WRAPPING = re.compile(r"<\|\w++\|>|</?(?:s|eos|pad|box|blocks|answer)>|```(?:json)?", _FLAGS)
_NOTHING = re.compile(r"[\s\[\](){}]*+(?:(?:none|null)\.?+\s*+)?+", _FLAGS)
_LABEL_WORD = re.compile(rf"\b{_LABEL}\b", _FLAGS)
_LABEL_LIST = re.compile(rf"""(?:[\s,;|.\[\](){{}}"']|\band\b|\b{_LABEL}\b)++""", _FLAGS)
_WORDS_LIKE_LABELS = ("2d", "3d")
_TAGGED_LABELS = re.compile(r"<blocks>([^<]*+)", _FLAGS)


def read_output(text: str, *, as_labels: bool = False) -> Content:
    """`as_labels` looks for labels in prose; otherwise only a bare list of them counts."""
    answer = text.rpartition("</think>")[2]
    if "<think>" in answer:
        return Content(fault="its reasoning breaks off before any answer")
    if tagged := _TAGGED_LABELS.findall(answer):
        answer, as_labels = tagged[-1], True
    bare = _WRAPPING.sub(" ", answer)
    if _NOTHING.fullmatch(bare):
        return Content()
    is_bare_list = _LABEL_LIST.fullmatch(bare)
    if as_labels or is_bare_list:
        found = dict.fromkeys(label.lower() for label in _LABEL_WORD.findall(bare))
        labels = [label for label in found if is_bare_list or label not in _WORDS_LIKE_LABELS]
        return Content(Syntax.LABEL_LIST, labels=labels) if labels else Content(fault="it names no block")
    return (
        _location_tokens(answer)
        or _between_box_tokens(answer)
        or _keyed_lists(answer)
        or _corner_pairs(answer)
        or _plain_numbers(bare)
        or Content(fault="it holds no box")
    )


def numbers_in(text: str) -> list[float] | None:
    """The numbers of a text that holds nothing else."""
    return [float(n) for n in _ONE_NUMBER.findall(text)] if _ONLY_NUMBERS.fullmatch(text) else None


def _location_tokens(text: str) -> Content | None:
    for syntax, pattern in _LOCATIONS.items():
        if found := [float(number) for number in pattern.findall(text)]:
            return Content(syntax, [found[at : at + 4] for at in range(0, len(found), 4)])
    return None


def _between_box_tokens(text: str) -> Content | None:
    spans = [span for span in _BOX_TOKENS.findall(text) if span.strip()]
    if not spans:
        return None
    content = Content(Syntax.CORNER_PAIRS)
    for span in spans:
        numbers = numbers_in(re.sub(r"[][()]", " ", span))
        if numbers is None or span.count("(") != span.count(")"):
            return Content(Syntax.CORNER_PAIRS, fault=f"'{excerpt(span)}' between the box tokens is no box")
        content.numbers += [numbers[at : at + 4] for at in range(0, len(numbers), 4)]
    return content


def _keyed_lists(text: str) -> Content | None:
    found = _KEYED.findall(text)
    if not found:
        return None
    keys = {key.lower() for key, _ in found}
    if len(keys) > 1:
        return Content(fault="it mixes bbox_2d and box_2d")
    content = Content(Syntax.BBOX_2D if keys == {"bbox_2d"} else Syntax.BOX_2D)
    for key, value in found:
        lists = [numbers_in(inner) or [] for _, inner in _BRACKETED.findall(value)]
        if not lists and not re.match(r"\[\s*+\]", value):
            return Content(content.syntax, fault=f"a {key} is cut short or is no list of numbers")
        content.numbers += lists
    scores = [float(score) for score in _SCORE.findall(text)]
    content.scores = scores if scores and len(scores) == len(content.numbers) else None
    return content


def _corner_pairs(text: str) -> Content | None:
    found = [[float(number) for number in box] for box in _TWO_PAIRS.findall(text)]
    return Content(Syntax.CORNER_PAIRS, found) if found else None


def _plain_numbers(text: str) -> Content | None:
    """Prose may hold other lists, such as a block's cell, so lists of four win."""
    if (alone := numbers_in(text)) is not None:
        groups = [("[", alone)]
    else:
        groups = [(bracket, numbers_in(inner) or []) for bracket, inner in _BRACKETED.findall(text)]
    boxes = [(bracket, numbers) for bracket, numbers in groups if len(numbers) == 4]
    is_prose = any(letter.isalpha() for letter in text)
    if not boxes:
        return Content(fault=f"a box needs four numbers, not {len(groups[0][1])}") if groups else None
    syntax = Syntax.TUPLES if all(bracket == "(" for bracket, _ in boxes) else Syntax.NUMBERS
    return Content(syntax, [numbers for _, numbers in (boxes if is_prose else groups)])
