"""Step 2: finds the final answer in a message, leaving out reasoning, tool calls and drafts."""

import re
from dataclasses import dataclass

from mdcr_explore.runs.boxes.reading.numbers import (
    WORD,
    is_nothing,
    prose_in,
    without_templates,
    without_wrapping,
)

_REASONING = (
    r"(?:seed:|re)?(?:think(?:ing)?|thoughts?|reason(?:ing)?)(?:_process)?|analysis|reflection|scratchpad"
)
_TOOLS = r"tool_(?:calls?|use|code|responses?|results?|outputs?)|function(?:_calls?|_results?)?"
# In both patterns, a match of `opens` starts a stretch that is left out, and any other match ends one.
_REASONING_MARK = re.compile(
    rf"(?P<opens>[<◁]\|?(?P<name>{_REASONING})[| ]?[>▷]|(?-i:\[THINK\])|<\|(?:begin_of_thought|start_thinking)\|>"
    r"|<\|channel\|>(?:analysis|commentary)|<\|channel>thought|<unused94>|(?-i:\A\s*+analysis(?=[A-Z]))"
    r"|\AThinking\.\.\.\n|\AHere is my thought process:|<details\b[^<>]{0,100}+>)"
    rf"|[<◁]\|?/(?P<closed>{_REASONING})[| ]?[>▷]|\[/THINK\]|<\|(?:end_of_thought|end_thinking)\|>"
    r"|<\|channel\|>final|assistantfinal|<channel\|>|<unused95>|\.\.\.done thinking\.|Here is my response:"
    r"|</details>",
    re.IGNORECASE,
)
_TOOL_MARK = re.compile(
    rf"(?P<opens><(?P<name>{_TOOLS})(?:[= ][^<>]{{0,100}})?>|<\|python_tag\|>|\[TOOL_CALLS\]|<\|tool_call>"
    r"|<[|\uff5c]tool[_▁](?:call|output)s?[_▁](?:section_)?(?:begin|start)[|\uff5c]>)"
    rf"|</(?P<closed>{_TOOLS})>|<\|eom_id\|>|\[/TOOL_RESULTS\]|<tool_call\|>"
    r"|<[|\uff5c]tool[_▁](?:call|output)s?[_▁](?:section_)?end[|\uff5c]>",
    re.IGNORECASE,
)
_TOOL_FENCE = re.compile(r"```tool_\w++[^`]*+(?:```)?")
_UNTAGGED_CALL = re.compile(
    r'\{\s*+"name":\s*+"[\w.-]++",\s*+"(?:arguments|parameters)":\s*+\{[^{}]*+\}\s*+\}'
)
_REASONING_FIELD = re.compile(
    rf"""["'](?:{_REASONING}|explanation|rationale)["']\s*+:\s*+(?:"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')""",
    re.IGNORECASE,
)
_ANSWER_TAGS = r"answer|final_answer|conclusion|solution"
_ANSWER_MARK = re.compile(
    rf"(?P<opens><(?:{_ANSWER_TAGS})>|<\|begin_of_solution\|>|\[BEGIN FINAL RESPONSE\])"
    rf"|</(?:{_ANSWER_TAGS})>|<\|end_of_solution\|>|\[END FINAL RESPONSE\]",
    re.IGNORECASE,
)
_GLM_MARK = re.compile(r"(?P<opens><\|begin_of_box\|>)|<\|end_of_box\|>")
_BOXED = re.compile(r"(?:\\b|\x08)oxed\s?\{")
_LATEX = re.compile(r"\\(?:left|right|q?quad|[,;:! ])|\\(?:text|math)\w{0,4}|\\(?=[][{}_])|[$~]")
_HEADING = re.compile(
    r"(?:\bfinal (?:answer|bounding box|bbox|box)(?: is)?|^[#* ]{0,8}answer|(?<= )(?-i:Answer)(?=\*{0,2}:))"
    r"\*{0,2}(?::|(?<= is)|\r?$)\*{0,2}",
    re.IGNORECASE | re.MULTILINE,
)
_PLACEHOLDER = re.compile(r"\s*+(?:\.\.\.|…|(?:your |final )*+answer(?: here)?)?\s*+", re.IGNORECASE)
_EXAMPLE = re.compile(
    r"(?:\be\.g\.|\bfor example\b|\bexample:)"
    r"""(?:[\s,:`\[{(]|json|"\w++"|<[^<>]{1,40}>){1,24}+\d(?:[^.\n]|\.(?=\d))*+""",
    re.IGNORECASE,
)
_LIST_OF_FOUR = re.compile(r"[\[(>][\d.]++(?:[\s,()]++[\d.]++){3}")
_ONLY_TAGS = re.compile(r"(?:\s|<[^<>]{1,40}>)*+")
_DIGITS = re.compile(r"\d++")
_NUMBER_ALONE = re.compile(r"\b\d")

CUT_IN_REASONING = "it is cut short: its reasoning breaks off before any answer"
CUT_BEFORE_ANSWER = "it is cut short before any answer"
BEFORE_TOOL_CALL = "The reply ends in a tool call, so the box before it may be a draft"
SEVERAL_ANSWERS = "The reply has several different <answer> tags, of which the last is scored"
UNPAIRED_TAGS = "The reply's tags do not pair up; the answer that ends it is scored"
EXAMPLE = "The reply gives a box as an example, which is not scored"


@dataclass(slots=True)
class FinalAnswer:
    text: str = ""
    is_closed: bool = False
    """Whether a marker such as `</answer>` shows where the answer ends."""
    follows_reasoning: bool = False
    lacks_opening_tag: bool = False
    """Whether the reasoning has only its closing tag, as when the chat template opens it in the prompt."""
    doubt: str = ""
    fault: str = ""


def final_answer_in(message: str, *, as_labels: bool = False, is_cut_short: bool = False) -> FinalAnswer:
    found = _after_reasoning(message)
    if found.fault and not is_cut_short and (last := _answer_at_the_end(message)):
        found = FinalAnswer(last, is_closed=True, doubt=UNPAIRED_TAGS)
    if not found.fault:
        found.text = _REASONING_FIELD.sub('"": ""', found.text)
        _narrow(found, as_labels)
        _leave_out_examples(found)
    return found


def _after_reasoning(message: str) -> FinalAnswer:
    spoken, is_open, lacks_opening_tag = _outside(_REASONING_MARK, message)
    if is_open:
        return FinalAnswer(fault=CUT_IN_REASONING)
    follows_reasoning = len(spoken) > 1 or lacks_opening_tag
    found = FinalAnswer(follows_reasoning=follows_reasoning, lacks_opening_tag=lacks_opening_tag)
    parts, ends_in_tool_call = _outside_tool_calls(spoken)
    if answers := _marked(_ANSWER_MARK, "\n".join(parts)):
        found.text, found.is_closed = answers[-1]
        if not (found.is_closed or found.text.strip()):
            return FinalAnswer(fault=CUT_BEFORE_ANSWER)
        if len({"".join(text.split()) for text, _ in answers if _DIGITS.search(text)}) > 1:
            found.doubt = SEVERAL_ANSWERS
    else:
        # Some models answer first, and give their reasons afterwards.
        found.text = next((part for part in reversed(parts) if without_wrapping(part).strip()), parts[-1])
        if follows_reasoning and not (found.text.strip() or ends_in_tool_call):
            return FinalAnswer(fault=CUT_BEFORE_ANSWER)
        if ends_in_tool_call and not _DIGITS.search(found.text):
            return FinalAnswer(fault="it ends in a tool call, without an answer")
        found.doubt = BEFORE_TOOL_CALL * ends_in_tool_call
    return found


def _answer_at_the_end(message: str) -> str:
    """Rescues an `<answer>` that ends a reply whose reasoning was never closed, or returns "".

    Models that are trained to use tags sometimes forget a closing tag, or write an opening tag in its place.
    """
    match list(_ANSWER_MARK.finditer(message)):
        case [*_, start, end] if start["opens"] and _ONLY_TAGS.fullmatch(message, end.end()):
            text = message[start.end() : end.start()]
            # A second opening tag after prose starts an answer that is cut short.
            is_slip = not end["opens"] or not WORD.search(prose_in(text))
            return text if is_slip and not _is_placeholder(text, True) else ""
    return ""


def _leave_out_examples(found: FinalAnswer) -> None:
    """Removes boxes that follow "e.g." or "example:", unless the reply has no other box."""
    rest = _EXAMPLE.sub(" ", found.text)
    if rest != found.text and _LIST_OF_FOUR.search(rest):
        found.text, found.doubt = rest, EXAMPLE


def _outside(marks: re.Pattern[str], text: str) -> tuple[list[str], bool, bool]:
    """Removes the marked stretches.

    Returns the remaining parts, whether the last stretch is never closed, and whether any lacks its opening mark.
    """
    parts: list[str] = []
    opened: set[str] = set()
    start, lacks_start = 0, False
    for mark in marks.finditer(text):
        if mark["opens"]:
            if not opened:
                parts.append(text[start : mark.start()])
            opened.add((mark["name"] or "").lower())
            continue
        if not opened:
            parts, lacks_start = [], True
        name = (mark["closed"] or "").lower()
        opened = opened - {name} if name in opened else set()
        start = mark.end()
    return parts if opened else [*parts, text[start:]], bool(opened), lacks_start


def _outside_tool_calls(texts: list[str]) -> tuple[list[str], bool]:
    """Removes tool calls and their results. Returns the remaining parts, and whether the text ends in a call."""
    parts, ends_in_call = [], False
    for text in texts:
        # A call without tags is dropped only if numbers follow it. Otherwise it may be the answer, in a requested
        # format.
        if _DIGITS.search(after := _UNTAGGED_CALL.split(text)[-1]):
            text = after
        outside, is_open, _ = _outside(_TOOL_MARK, _TOOL_FENCE.sub("<tool_use></tool_use>", text))
        is_blank_after = not without_wrapping(outside[-1]).strip()
        ends_in_call = is_open or (is_blank_after and (len(outside) > 1 or ends_in_call))
        parts += outside
    return parts, ends_in_call


def _marked(marks: re.Pattern[str], text: str) -> list[tuple[str, bool]]:
    """Returns each marked stretch and whether it is closed, skipping those that only repeat the requested format."""
    found = list(marks.finditer(text))
    stretches = [
        (text[mark.end() : after.start() if after else None], after is not None)
        for mark, after in zip(found, [*found[1:], None], strict=False)
        if mark["opens"] and not (after and after["opens"])
    ]
    filled = [stretch for stretch in stretches if not _is_placeholder(*stretch)]
    if filled or not stretches:
        return filled
    return [] if _DIGITS.search(text, found[-1].end()) else stretches[-1:]


def _is_placeholder(text: str, is_closed: bool) -> bool:
    rest = without_templates(text)
    return is_closed and bool(
        _PLACEHOLDER.fullmatch(text) or (rest != text and not _NUMBER_ALONE.search(rest))
    )


def _narrow(found: FinalAnswer, as_labels: bool) -> None:
    """Narrows the answer to what GLM's box tokens, a LaTeX box or a heading such as "Final answer:" marks."""
    if boxes := _marked(_GLM_MARK, found.text):
        found.is_closed = boxes[-1][1]
        if len(boxes) == 1:
            marked, after = boxes[0][0], found.text.rpartition("<|end_of_box|>")[2]
            # GLM marks any final answer in this way, so it may mark a phrase and then give its box.
            is_phrase = not (_DIGITS.search(marked) or is_nothing(marked))
            found.text = after if is_phrase and found.is_closed and _LIST_OF_FOUR.search(after) else marked
        else:
            # The words between several are kept, since they may show that one is a draft.
            first, last = found.text.index("<|begin_of_box|>"), found.text.rindex(boxes[-1][0])
            found.text = found.text[first : last + len(boxes[-1][0])] + "<|end_of_box|>" * found.is_closed
    if boxed := _last_boxed(found.text):
        found.text, found.is_closed = boxed
    elif headings := list(_HEADING.finditer(found.text)):
        rest = found.text[headings[-1].end() :].strip().removesuffix(".")
        if is_nothing(rest) or len(_DIGITS.findall(rest)) >= (1 if as_labels else 4):
            found.text, found.follows_reasoning = rest, True


def _last_boxed(text: str) -> tuple[str, bool] | None:
    starts = list(_BOXED.finditer(text))
    ends = [start.start() for start in starts[1:]]
    boxed = [_braced(text[start.end() : end]) for start, end in zip(starts, [*ends, None], strict=False)]
    return next((each for each in reversed(boxed) if not _is_placeholder(*each)), None)


def _braced(text: str) -> tuple[str, bool]:
    """Returns the text up to the first unmatched closing brace, without LaTeX, and whether that brace was found."""
    depth = 1
    for brace in re.finditer("[{}]", text):
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            return _LATEX.sub("", text[: brace.start()].replace("\\ ", " ")), True
    return "{" + text, False
