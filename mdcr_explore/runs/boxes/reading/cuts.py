"""Part of step 2: detects a final answer that was cut short."""

import re
from collections import Counter

from mdcr_explore.runs.boxes.claims import Ending
from mdcr_explore.runs.boxes.reading.final_answer import CUT_BEFORE_ANSWER, FinalAnswer
from mdcr_explore.runs.boxes.reading.numbers import FLAGS, WORD, prose_in, without_wrapping

_OPENER_OF = {"]": "[", "}": "{"}
_BRACKET = re.compile(r"[][{}]")
_STARTS_DATA = re.compile(r"""[\[{]\s*+(?:[\[{("']|[-.]?\d|\Z)""")
_INTERVAL = re.compile(r"\[[\d\s,.]*+\)")
_OPEN_TUPLE = re.compile(r"(?:\(\s?\d[\d\s.,]*+|\),?\s?\(|<\d++[\s,][\d\s.,]*+)\Z")
_OPEN_TAG = re.compile(
    r"(?:<loc_?\d{0,4}|(?:<\|(?:box_start|det)\|>|<b?box>)(?:\([\d\s.,]*+\),?)?[^<\])]*+"
    r"|(?:<\|(?:object_ref_start|ref)\|>|<ref>)[^<\])]*+(?:<\|(?:object_ref_end|/ref)\|>|</ref>)?)\Z",
    FLAGS,
)
_END_OF_BOX = re.compile(r"\d\.?\s?[\])>}]|\d</")
_GOES_ON = re.compile(r"(?:[,;]|\band|\d\.?|<[|/\w]*+)\Z", FLAGS)
_SET_APART = re.compile(r"```[^`]*+```|<\|(?:box_end|/det)\|>|</(?:b?box|blocks)>|<loc_?\d", FLAGS)

CUT_IN_A_LIST = "it is cut short in a list"
CUT_IN_A_TAG = "it is cut short among its box tokens"
CUT_IN_PROSE = "it is cut short in what may be its reasoning"


def cut_in(answer: FinalAnswer, is_cut_short: bool) -> str:
    """Says how the answer was cut, or returns "" if it is whole. `is_cut_short` is what the server or runner said."""
    text = answer.text.strip()
    if answer.is_closed:
        return ""
    if _OPEN_TAG.search(text):
        return CUT_IN_A_TAG
    if has_open_list(text) or _OPEN_TUPLE.search(text):
        return CUT_IN_A_LIST
    if not is_cut_short:
        return ""
    if not any(map(str.isdigit, text)):
        return CUT_BEFORE_ANSWER
    if _goes_on(text):
        return CUT_IN_A_LIST
    return CUT_IN_PROSE if _may_be_reasoning(answer) else ""


def ending_of(answer: FinalAnswer) -> Ending:
    if answer.lacks_opening_tag:
        return Ending.AFTER_CLOSING_TAG
    if answer.follows_reasoning or answer.is_closed or not WORD.search(prose_in(answer.text)):
        return Ending.PLAIN
    is_finished = without_wrapping(answer.text).rstrip(" \r\n*`").endswith((*".!])}>。",))
    return Ending.PROSE if is_finished else Ending.BROKEN_PROSE


def _may_be_reasoning(answer: FinalAnswer) -> bool:
    """Whether a box has prose on both sides and so may be a draft. A box in tags or a code fence is never one."""
    if answer.follows_reasoning or _SET_APART.search(answer.text):
        return False
    before, *rest = _END_OF_BOX.split(prose_in(answer.text))
    return bool(rest and WORD.search(before) and (WORD.search(rest[-1]) or "." in rest[-1]))


def _after_last_box(text: str) -> str:
    ends = [end.end() for end in _END_OF_BOX.finditer(text)]
    return text[ends[-1] :] if ends else text


def _goes_on(text: str) -> bool:
    """Whether the text stops at a point where a list of boxes or labels could have continued."""
    if not _END_OF_BOX.search(text):
        return "</blocks>" not in text
    tail = without_wrapping(_after_last_box(text)).strip(" \n]})")
    if len(WORD.findall(tail)) <= 1 and _GOES_ON.search(tail[-20:]):
        return True
    is_enclosed = without_wrapping(text).rstrip().endswith(("]]", "}", "}]", "\n]", ")]"))
    return not tail and not is_enclosed and len(re.findall(r"\d\s?\]|\)\s?,\s?\(", text)) > 1


def has_open_list(text: str) -> bool:
    """Whether a list or an object is never closed.

    A wrong or missing bracket does not count if an outer list, or a code fence, closes after it.
    """
    text = _INTERVAL.sub("", text)
    opened: list[int] = []
    counts: Counter[str] = Counter()
    for bracket in _BRACKET.finditer(text):
        if bracket[0] not in _OPENER_OF:
            opened.append(bracket.start())
            counts[bracket[0]] += 1
        elif counts[wanted := _OPENER_OF[bracket[0]]]:
            while True:
                counts[popped := text[opened.pop()]] -= 1
                if popped == wanted:
                    break
    fence = text.rfind("```")
    return any(at > fence and _STARTS_DATA.match(text, at) for at in opened)
