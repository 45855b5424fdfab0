"""Step 3: reads the boxes or the block labels of a final answer, in whichever notation it has them."""

import math
import re

from mdcr_explore.runs.boxes.claims import Content, Syntax
from mdcr_explore.runs.boxes.reading.named import (
    OUTLINE,
    add_confidences,
    named_boxes,
    without_confidence_lists,
)
from mdcr_explore.runs.boxes.reading.numbers import (
    FLAGS,
    NUMBER,
    NUMBERS,
    is_nothing,
    numbers_in,
    rows_in,
    without_templates,
    without_type_names,
    without_wrapping,
)
from mdcr_explore.runs.quoting import excerpt

_PAIR = rf"\(\s*+{NUMBER}\s*+,\s*+{NUMBER}\s*+\)"
_LISTS = r"""(?:[\[(]\s*+)++[^a-z{}"'`]*+(?:e[-+]?\d[^a-z{}"'`]*+)*+"""
_LABEL = r"(?:[a-z]\d++|\d[a-z])"

_PUNCTUATION = str.maketrans("\uff0c\uff1b\uff08\uff09\u3010\u3011\u2212\u00a0", ",;()[]- ")
_QUOTED_NUMBERS = re.compile(rf"""\[(?:\s*+["']{NUMBER}["']\s*+,?){{4}}\s*+\]""", FLAGS)
_UNBRACKETED = re.compile(
    rf"""(box(?:_2d)?["'*]{{0,2}}(?: is\b|\s?[:=])\*{{0,2}}\s?)(["']?)({NUMBER}(?:[ ,]++{NUMBER}){{3}})\2"""
    r"(?![ ,;]*+\d)",
    FLAGS,
)
_ANGLED = re.compile(rf"<({NUMBER}(?:[\s,]++{NUMBER}){{3}})\s*+>|((?:<{NUMBER}>\s?){{4}})", FLAGS)
_CHAIN_OF_PAIRS = re.compile(rf"{_PAIR}(?:\s*+,?+\s*+{_PAIR})++", FLAGS)
_BRACKETED = re.compile(rf"([\[(])({NUMBERS})[\])]", FLAGS)
_ELISION = re.compile(r"\],\s*+\.\.\.,?\s*+\[")
_QWEN_TOKENS = re.compile(r"<\|box_start\|>([^<]*+)")
_BOX_TAGS = re.compile(r"(?:<(?:b|bounding_?)?box>|<\|(?:det|begin_of_box)\|>)([^<]*+)", FLAGS)
_KEYED_2D = re.compile(rf"""\b(b?box_2d)["']?+\s*+[:=]\s*+({_LISTS})""", FLAGS)
_BOX_KEY = (
    r"(?!gt|gold)[\w ]{0,20}box(?:es)?(?:[_ ]?(?:\d{1,4}|xyxy|xywh|coord\w{0,6}|norm\w{0,6}|px))?"
    r"|xyxy|final_answer"
)
_KEYED = re.compile(rf"""["']({_BOX_KEY})["']\s*+:\s*+({_LISTS})""", FLAGS)
_OTHER_LISTS = re.compile(
    r"""\b(?:labels|class(?:es|_ids?)?|cls|logits|(?:token_)?logprobs|ids|colou?r|rgba|(?:gt|gold)_\w{1,20}+)(?:["']\s*+:|=)\s*+"""
    rf"\(?\[{NUMBERS}\]",
    FLAGS,
)
_OUTLINES = re.compile(
    r"<poly(?:gon)?>(?:<(?:loc_\d++|sep)>|[^<])*+|<quad>[^<]*+|<\|quad_start\|>[^<]*+"
    rf"""|["'](?:polygons?(?:_2d)?|segmentation|contours?|outline|quad_boxes)["']\s*+:\s*+(?!\[\s*+\]){_LISTS}""",
    FLAGS,
)
_POINTS = re.compile(
    rf"""<points?\b[^<]*+|["']points?(?:_2d)?["']\s*+:\s*+(?=[\s\[(]*+{NUMBER},\s*+{NUMBER}\s*+[\])]){_LISTS}""",
    FLAGS,
)
_END_OF_NOTATION = re.compile(rf"[}}>]|{_PAIR}", FLAGS)
_LOCATIONS = {
    Syntax.PALIGEMMA: re.compile(r"(?:<loc\d{4}>\s*+)++", FLAGS),
    Syntax.FLORENCE: re.compile(r"(?:<loc_\d{1,4}>\s*+)++", FLAGS),
}
_LABEL_WORD = re.compile(rf"\b{_LABEL}\b", FLAGS)
_LABEL_LIST = re.compile(rf"""(?:[\s,;|.\[\](){{}}"']|\band\b|\b{_LABEL}\b)++""", FLAGS)
_WORDS_LIKE_LABELS = ("2d", "3d")
_TAGGED_LABELS = re.compile(r"<blocks>([^<]*+)", FLAGS)
_NOTHING_FOUND = re.compile(
    r"""[\s\[]*+\{\s*+["'](?:objects|detections|predictions|b?box(?:es|_2d)?)["']\s*+:\s*+(?:\[\s*+\]|null|none)"""
    r"\s*+\}[\s\]]*+",
    FLAGS,
)

OTHER_BOX = "The reply has another box in a different notation, which is not scored"
SEVERAL_KEYS = "The reply has boxes under several different keys, all of which are scored"


def content_in(answer: str, *, as_labels: bool = False) -> Content:
    """Reads boxes or labels. With `as_labels` it finds labels in prose; otherwise only a bare list of labels counts."""
    if tagged := _TAGGED_LABELS.findall(answer):
        answer, as_labels = tagged[-1], True
    text = without_type_names(answer.translate(_PUNCTUATION))
    if is_nothing(text) or _NOTHING_FOUND.fullmatch(without_wrapping(text)):
        return Content()
    if as_labels:
        return _labels(text)
    filled = without_templates(text)
    if filled != text and not re.search(r"(?<![a-z_])\d|<loc", filled, FLAGS):
        return Content(fault="it only repeats the format that was asked for")
    if _LABEL_LIST.fullmatch(without_wrapping(text)):
        return _labels(text)
    content = _boxes(_in_square_brackets(filled))
    add_confidences(content, text)
    return content


def _labels(text: str) -> Content:
    bare = without_wrapping(text)
    is_bare_list = _LABEL_LIST.fullmatch(bare)
    found = dict.fromkeys(label.lower() for label in _LABEL_WORD.findall(bare))
    labels = [label for label in found if is_bare_list or label not in _WORDS_LIKE_LABELS]
    return Content(Syntax.LABEL_LIST, labels=labels) if labels else Content(fault="it names no block")


def _in_square_brackets(text: str) -> str:
    text = _QUOTED_NUMBERS.sub(lambda match: re.sub("[\"']", "", match[0]), text)
    text = _UNBRACKETED.sub(r"\1[\3]", re.sub(r"(?<=\d) ?px\b", "", text))
    return _ANGLED.sub(lambda match: f"[{match[1] or re.sub('[<>]', ' ', match[2])}]", text)


def _boxes(whole: str) -> Content:
    """Reads the most explicit notation in the text, since the prose round it may mention other places."""
    if _ELISION.search(whole):
        return Content(fault="it is an array that was printed with rows left out")
    text, outlines = _OUTLINES.subn(" ", _OTHER_LISTS.sub(" ", without_confidence_lists(whole)))
    text, points = _POINTS.subn(" ", text)
    found = (
        _location_tokens(text)
        or _between_qwen_tokens(text)
        or _under_2d_keys(text)
        or _between_box_tags(text)
        or _under_other_keys(text)
        or _unmarked(text)
    )
    if found and found.numbers and OTHER_BOX not in found.doubts and _ends_with_another_box(text, found):
        found.doubts.append(OTHER_BOX)
    if found and (found.numbers or found.fault):
        return found
    if outlines or points:
        return Content(fault=OUTLINE if outlines else "it holds points, not a box")
    return found or Content(fault="it holds no box")


def _ends_with_another_box(text: str, found: Content) -> bool:
    last = [row for _, row in _bracketed(_END_OF_NOTATION.split(text)[-1]) if len(row) == 4][-1:]
    return any(any(row) and all(map(math.isfinite, row)) and row not in found.numbers for row in last)


def _unmarked(text: str) -> Content | None:
    """Reads boxes that no tag or key marks as the answer. If two notations give different boxes, it adds a doubt."""
    pairs, plain, named = _corner_pairs(text), _plain_numbers(without_wrapping(text)), named_boxes(text)
    listed = pairs or plain
    found = listed if listed and listed.numbers else named or listed
    others = [other for other in (plain, named) if other and other.syntax is not Syntax.NAMED_SIZES]
    if found and any(any(box) and box not in found.numbers for other in others for box in other.numbers):
        found.doubts.append(OTHER_BOX)
    return found


def _in_fours(syntax: Syntax, runs: list[list[float]]) -> Content:
    """Splits runs of numbers into boxes. A run whose groups of four are not all valid boxes is taken for a polygon."""
    content = Content(syntax)
    for run in runs:
        fours = [run[at : at + 4] for at in range(0, len(run), 4)]
        if len(run) > 4 and len(run) % 2 == 0 and not all(map(_could_be_box, fours)):
            cut = ", or a list that is cut short" if len(run) % 4 else ""
            return Content(syntax, fault=OUTLINE + cut)
        content.numbers += fours
    return content


def _could_be_box(numbers: list[float]) -> bool:
    return len(numbers) == 4 and numbers[0] <= numbers[2] and numbers[1] <= numbers[3]


def _all_numbers(text: str) -> list[float] | None:
    return numbers_in(re.sub(r"[][()]", " ", text))


def _location_tokens(text: str) -> Content | None:
    for syntax, pattern in _LOCATIONS.items():
        if runs := pattern.findall(text):
            return _in_fours(syntax, [[float(n) for n in re.findall(r"\d++", run)] for run in runs])
    return None


def _between_qwen_tokens(text: str) -> Content | None:
    runs = []
    for span in filter(str.strip, _QWEN_TOKENS.findall(text)):
        numbers = _all_numbers(span)
        if numbers is None or span.count("(") != span.count(")"):
            return Content(Syntax.CORNER_PAIRS, fault=f"'{excerpt(span)}' between the box tokens is no box")
        runs.append(numbers)
    return _in_fours(Syntax.CORNER_PAIRS, runs) if runs else None


def _under_2d_keys(text: str) -> Content | None:
    found = _KEYED_2D.findall(text)
    if not found:
        return None
    keys = {key.lower() for key, _ in found}
    if len(keys) > 1:
        return Content(fault="it mixes bbox_2d and box_2d")
    content = Content(Syntax.BBOX_2D if keys == {"bbox_2d"} else Syntax.BOX_2D)
    for key, value in found:
        lists = _joined_corners([row for _, row in _bracketed(value)])
        if not lists and not re.match(r"\[\s*+\]", value):
            return Content(content.syntax, fault=f"a {key} is cut short or is no list of numbers")
        content.numbers += lists
    return content


def _between_box_tags(text: str) -> Content | None:
    return _from_spans([span for span in _BOX_TAGS.findall(text) if _all_numbers(span)])


def _under_other_keys(text: str) -> Content | None:
    found = _KEYED.findall(text)
    filled = [(key.lower(), value) for key, value in found if re.search(r"\d", value)]
    if found and not filled and all(re.match(r"\(?\[\s*+\]", value) for _, value in found):
        return Content()
    content = _from_spans([value for _, value in filled])
    if content and len({key for key, _ in filled}) > 1 and len(set(map(tuple, content.numbers))) > 1:
        content.doubts.append(SEVERAL_KEYS)
    return content


def _from_spans(spans: list[str]) -> Content | None:
    """Reads spans of text that are marked as holding boxes. A span that holds anything else is a fault."""
    if not spans:
        return None
    if pairs := _corner_pairs(" | ".join(spans)):
        return pairs
    content = Content(
        Syntax.NUMBERS if any("[" in span or "(" not in span for span in spans) else Syntax.TUPLES
    )
    for span in spans:
        rows = _joined_corners(rows_in(span) or [row for _, row in _bracketed(span)])
        if not rows:
            return Content(fault=f"'{excerpt(span)}' is no box")
        fours = _in_fours(Syntax.NUMBERS, rows) if numbers_in(span) else Content(numbers=rows)
        if fours.fault:
            return fours
        content.numbers += fours.numbers
    return content


def _joined_corners(rows: list[list[float]]) -> list[list[float]]:
    return [rows[0] + rows[1]] if [len(row) for row in rows] == [2, 2] else rows


def _corner_pairs(text: str) -> Content | None:
    chains = [_all_numbers(chain) or [] for chain in _CHAIN_OF_PAIRS.findall(text)]
    return _in_fours(Syntax.CORNER_PAIRS, chains) if chains else None


def _bracketed(text: str) -> list[tuple[str, list[float]]]:
    return [(bracket, row) for bracket, inner in _BRACKETED.findall(text) for row in rows_in(inner) or []]


def _plain_numbers(text: str) -> Content | None:
    """Reads bare lists of numbers. In prose only lists of four count, since others may be a block's cell."""
    groups = [("[", row) for row in rows_in(text.strip().strip("{}*`")) or []] or _bracketed(text)
    boxes = [(bracket, numbers) for bracket, numbers in groups if len(numbers) == 4]
    if not groups:
        return None
    if not boxes:
        sizes = [len(numbers) for _, numbers in groups]
        is_outline = (len(sizes) > 2 and set(sizes) == {2}) or (sizes[0] >= 8 and sizes[0] % 2 == 0)
        return Content(
            fault=f"a box needs four numbers, not {sizes[0]}" + "; it may be a polygon" * is_outline
        )
    is_prose = any(letter.isalpha() for letter in text)
    syntax = Syntax.TUPLES if all(bracket == "(" for bracket, _ in boxes) else Syntax.NUMBERS
    return Content(syntax, [numbers for _, numbers in (boxes if is_prose else groups)])
