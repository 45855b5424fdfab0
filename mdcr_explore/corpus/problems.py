"""The problems that a build can find in its sources."""

from dataclasses import dataclass, field

PROBLEM_KINDS = {
    "broken_file": "A file that cannot be read",
    "missing_log": "A dialogue with no game log",
    "bad_markable": "A markable whose id or span cannot be used",
    "bad_gold": "Gold blocks that cannot be read",
    "bad_relation": "A discourse relation to a unit that does not exist",
    "unannotated": "A dialogue that was never annotated",
    "empty_pointer": "A link that points at 'empty'",
    "dangling_pointer": "A link to a mention that does not exist",
    "head_outside_span": "A head that is not among its mention's words",
    "words_in_no_utterance": "Words that belong to no utterance",
    "missing_chat_line": "A chat line that the log has and the corpus lacks",
    "unplaced_unit": "A discourse unit that is not among the dialogue's words or actions",
    "inflated_gold_box": "A gold box whose IoU with its block's visible part is under 0.5",
    "hidden_gold_box": "A gold block that cannot be seen at all",
    "incomplete_gold": "Gold blocks whose box or frame is missing, or whose two lists differ",
}

BROKEN_INPUT = frozenset({"broken_file", "missing_log", "bad_markable", "bad_gold", "bad_relation"})
"""The kinds that stop a strict build. The rest are found in the corpus as published."""


@dataclass(slots=True)
class Problem:
    kind: str
    message: str
    mention_id: str | None = None
    positions: list[int] = field(default_factory=list)
    """The words that the problem is about, if they are not simply the mention's."""
