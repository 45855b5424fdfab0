"""Reads one reply of a model, by the steps in `reading/`."""

import re

from mdcr_explore.runs.boxes.claims import Content
from mdcr_explore.runs.boxes.reading import sense
from mdcr_explore.runs.boxes.reading.boxes import content_in
from mdcr_explore.runs.boxes.reading.cuts import cut_in, ending_of
from mdcr_explore.runs.boxes.reading.envelope import message_in
from mdcr_explore.runs.boxes.reading.final_answer import CUT_BEFORE_ANSWER, CUT_IN_REASONING, final_answer_in
from mdcr_explore.runs.boxes.reading.stated_order import order_stated_in

# A reply that was captured from a terminal keeps its colour codes, whose brackets would look like open lists.
_TERMINAL_CODE = re.compile(r"\x1b\[[0-9;?]{0,40}[A-Za-z]")


def read_output(
    reply: object, *, as_labels: bool = False, is_cut_short: bool = False, prompt: str = ""
) -> Content:
    """Reads a reply, given as text or as a server's object. `answer_to` makes the checks that need the convention."""
    message = message_in(reply, prompt)
    is_cut_short = is_cut_short or message.is_cut_short
    if message.fault:
        return Content(fault=message.fault, is_cut_short=is_cut_short)

    text = _TERMINAL_CODE.sub("", message.text)
    answer = final_answer_in(text, as_labels=as_labels, is_cut_short=is_cut_short)
    if answer.fault:
        return Content(
            fault=answer.fault,
            is_cut_short=is_cut_short or answer.fault in (CUT_IN_REASONING, CUT_BEFORE_ANSWER),
        )
    if cut := cut_in(answer, is_cut_short):
        return Content(fault=cut, is_cut_short=True)

    content = sense.counted_once(content_in(answer.text, as_labels=as_labels))
    content.is_cut_short, content.ending = is_cut_short, ending_of(answer)
    if answer.doubt:
        content.doubts.append(answer.doubt)
    content.doubts += sense.doubts_about_text(content, answer.text)
    if content.numbers:
        content.stated_order = order_stated_in(answer.text) or order_stated_in(text)
    return content
