"""Part of step 3: coordinates and confidences that are given by name, in JSON, XML or prose."""

import re
from collections import defaultdict

from mdcr_explore.runs.boxes.claims import Content, Syntax
from mdcr_explore.runs.boxes.reading.numbers import FLAGS, NUMBER, NUMBERS, numbers_in

_OTHER_NAMES = {
    "x1": "xmin minx left topleftx",
    "y1": "ymin miny top toplefty",
    "x2": "xmax maxx right bottomrightx",
    "y2": "ymax maxy bottom bottomrighty",
    "cx": "xc xcenter xcentre centerx centrex",
    "cy": "yc ycenter ycentre centery centrey",
    "w": "width",
    "h": "height",
    **dict.fromkeys(("x", "y", "x0", "y0", "x3", "y3"), ""),
}
_COORDINATES = {
    spelling: name for name, others in _OTHER_NAMES.items() for spelling in [name, *others.split()]
}
_IS = r"""["'*]{0,2}\s*+[:=>]\*{0,2}\s*+["']?"""
_NAMED_NUMBER = re.compile(rf"[{{}}]|\b(?:b?box_)?([a-z]\w{{0,14}}+){_IS}({NUMBER})", FLAGS)
_SUBSCRIPT = re.compile(r"\b([xy])(?:-(min|max)|_\{(min|max|\d)\})", FLAGS)
_NAMED_CORNER = re.compile(
    r"(?:(\b(?:top|upper)[-_ ]?left|\(x1, ?y1\))|\b(?:bottom|lower)[-_ ]?right|\(x2, ?y2\))"
    r"""(?: corner)?(?: is)?(?: at)?["'*:= ]{0,6}"""
    rf"""[\[({{]\s*+(?:"x":\s*+)?({NUMBER})\s*+,\s*+(?:"y":\s*+)?({NUMBER})\s*+[\])}}]""",
    FLAGS,
)
_CONFIDENCE = (
    r"(?:(?:(?:det|detection|box|bbox|pred|class|confidence|conf)[_ ]?)?"
    r"(?:score|confidence|conf|prob|probability|probabilitie|certainty|likelihood)(?:[_ ]?level)?"
    r"|logit(?=\W{1,3}0\.))"  # Grounding DINO's name for a confidence from 0 to 1.
)
_ONE_CONFIDENCE = re.compile(
    rf"\b({_CONFIDENCE})(?:{_IS}|(?: of| is)? (?=0\.|\d++%))({NUMBER})(\s?%)?", FLAGS
)
_CONFIDENCE_LIST = re.compile(rf"""\b({_CONFIDENCE}(?:s?["']\s*+:|s?=|s:))\s*+\(?\[({NUMBERS})\]\)?""", FLAGS)

OUTLINE = "it holds a polygon or outline, not a box"
CENTRED = "The objects look like Roboflow's, so x and y are read as a box's centre"
UNMATCHED_CONFIDENCES = (
    "The reply's confidences and boxes differ in number, so it is read without confidences"
)


def named_boxes(text: str) -> Content | None:
    """Reads coordinates such as `x1: 10`. Their names fix the order, so the run's convention gives only the scale."""
    text = _SUBSCRIPT.sub(r"\1\2\3", text)
    text = _NAMED_CORNER.sub(lambda m: " x{0}={1} y{0}={2} ".format(1 if m[1] else 2, m[2], m[3]), text)
    groups: list[dict[str, float]] = [{}]
    for match in _NAMED_NUMBER.finditer(text):
        name = _COORDINATES.get((match[1] or "").lower().replace("_", ""))
        if not match[1] or name in groups[-1]:
            groups.append({})
        if name:
            groups[-1][name] = float(match[2])
    if any({"x3", "y3"} <= group.keys() for group in groups):
        return Content(fault=OUTLINE)
    is_centred = "detection_id" in text and any("x" in group for group in groups)
    read = [(group, _box(group, is_centred)) for group in groups if group]
    boxes = [box for _, box in read if box]
    if not boxes:
        return None
    if any(not box and group.keys() & {"x1", "y1", "x2", "y2"} for group, box in read):
        return Content(fault="a box lacks one of its named coordinates")
    if len({syntax for syntax, _ in boxes}) > 1:
        return Content(fault="it names its coordinates in different ways")
    return Content(boxes[0][0], [numbers for _, numbers in boxes], doubts=[CENTRED] * is_centred)


def _box(named: dict[str, float], is_centred: bool) -> tuple[Syntax, list[float]] | None:
    match named:
        case {"x1": a, "y1": b, "x2": c, "y2": d} | {"x0": a, "y0": b, "x1": c, "y1": d}:
            return Syntax.NAMED_CORNERS, [a, b, c, d]
        case {"x1": x, "y1": y, "w": width, "h": height}:
            return Syntax.NAMED_CORNERS, [x, y, x + width, y + height]
        case {"cx": x, "cy": y, "w": width, "h": height}:
            return Syntax.NAMED_CORNERS, [x - width / 2, y - height / 2, x + width / 2, y + height / 2]
        case {"x": x, "y": y, "w": width, "h": height} if is_centred:
            return _box({"cx": x, "cy": y, "w": width, "h": height}, is_centred)
        case {"x": x, "y": y, "w": width, "h": height}:
            return Syntax.NAMED_SIZES, [x, y, width, height]
    return None


def without_confidence_lists(text: str) -> str:
    """Removes lists of confidences, since a list of four would be mistaken for a box."""
    return _CONFIDENCE_LIST.sub(" ", text)


def add_confidences(content: Content, text: str) -> None:
    """Sets the content's scores from the first key that has one confidence for each box, or else adds a doubt."""
    by_key: dict[str, list[float]] = defaultdict(list)
    for key, number, percent in _ONE_CONFIDENCE.findall(text):
        by_key[key.lower()].append(float(number) / (100 if percent else 1))
    for key, numbers in _CONFIDENCE_LIST.findall(text):
        by_key[key.lower()] += numbers_in(numbers) or []
    if not by_key or not content.numbers:
        return
    choices = [*by_key.values()]
    if len(choices) > 1 and all(len(choice) < len(content.numbers) for choice in choices):
        choices = [[float(n) / (100 if percent else 1) for _, n, percent in _ONE_CONFIDENCE.findall(text)]]
    content.scores = next((choice for choice in choices if len(choice) == len(content.numbers)), None)
    if content.scores is None:
        content.doubts.append(UNMATCHED_CONFIDENCES)
