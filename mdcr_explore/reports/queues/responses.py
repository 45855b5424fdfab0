"""Reads what a mention meant from what the Builder did about it.

Most mentions are landmarks, which the Builder leaves alone. So the response counts as evidence only where the
words before the mention say what was to be done with it.
"""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from mdcr_explore.corpus.blocks import Block
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.corpus.responses import Response, response_ends, response_to
from mdcr_explore.reports.queues.item import FROM_RESPONSE, QueueItem, named
from mdcr_explore.runs.boxes.resolver.description import Description
from mdcr_explore.runs.boxes.resolver.parsing import describe
from mdcr_explore.store.snapshot import Snapshot

Act = Literal["removed", "moved", "placed", "built on"]

_VERBS: dict[Act, str] = {
    "removed": "remove|delete|destroy|break|erase|cut|get rid of|(?:take|knock|punch) (?:away|out|off|down)",
    "moved": "move|shift|replace",
    "placed": "place|put|add|stack|build",
    "built on": "on top of|ontop of|atop",
}
_CUES = {
    act: re.compile(rf"(?<!n't )(?<!not )(?<!dont )\b(?:{words})(?: (?:all|both|each) of)?$")
    for act, words in _VERBS.items()
}
_EXCEPTION = re.compile(r"(?:, )?(?:except|but|besides)\b")


class Evidence(NamedTuple):
    act: Act
    labels: tuple[str, ...]
    fits: bool
    """Whether the number of blocks agrees with the phrase, if the phrase implies a number."""

    @property
    def sentence(self) -> str:
        return f"The Builder then {self.act} {named(self.labels)}."


def contradicted(published: Snapshot) -> Iterator[QueueItem]:
    for dialogue in published.corpus.annotated_dialogues():
        yield from contradictions(dialogue)


def contradictions(dialogue: Dialogue) -> Iterator[QueueItem]:
    for mention in dialogue.targets:
        evidence = evidence_of(dialogue, mention)
        if evidence and _contradicts(dialogue, mention, evidence):
            why = f"Gold is {named(sorted(mention.gold_labels))}. {evidence.sentence}"
            suggestion = evidence.labels if evidence.fits else None
            yield QueueItem(dialogue.id, mention.id, why, suggestion, FROM_RESPONSE if suggestion else "")


def suggestions(dialogue: Dialogue) -> Iterator[tuple[QueueItem, bool]]:
    """Yields each suggestion, and whether its blocks are standing when the mention is said."""
    for mention in dialogue.mentions:
        if mention.gold or not mention.refers:
            continue
        if (evidence := evidence_of(dialogue, mention)) and evidence.fits:
            stands = evidence.act != "placed"
            why = evidence.sentence + ("" if stands else " Not placed yet, so accepting makes no target.")
            yield QueueItem(dialogue.id, mention.id, why, evidence.labels, FROM_RESPONSE), stands


def evidence_of(dialogue: Dialogue, mention: Mention) -> Evidence | None:
    line = dialogue.line_of(mention)
    before = dialogue.text(line.start, mention.positions[0]).lower()
    act = next((act for act, cue in _CUES.items() if cue.search(before)), None)
    after = dialogue.text(mention.span[1] + 1, line.end).lower()
    if act is None or line.speaker != "architect" or _EXCEPTION.match(after):
        return None
    words = tuple(word.lower() for word in dialogue.words[line.start : line.end])
    said = describe(words, mention.span[0] - line.start, min(mention.span[1] + 1, line.end) - line.start)
    if act == "placed" and said.is_definite:
        # “Put it on the left” and “build that down” speak of blocks that are there already.
        return None
    response = response_to(dialogue, line, mention.frame)
    acted_on = _acted_on(act, response, dialogue.blocks_in(mention.frame))
    labels = tuple(block.label for block in acted_on if not said.colours or block.colour in said.colours)
    return Evidence(act, labels, _fits(said, len(labels))) if labels else None


def _acted_on(act: Act, response: Response, standing: list[Block]) -> list[Block]:
    if act == "built on":
        beneath = {(x, y - 1, z) for x, y, z in (block.cell for block in response.added)}
        return [block for block in standing if block.cell in beneath]
    return response.added if act == "placed" else response.removed


def _fits(said: Description, count: int) -> bool:
    if said.count:
        return count == said.count
    if said.kind == "block":
        return count == 1
    return count > 1 or said.kind not in ("blocks", "shape")


def _contradicts(dialogue: Dialogue, mention: Mention, evidence: Evidence) -> bool:
    gold = set(mention.gold_labels)
    if not gold or evidence.act == "placed":
        return False
    if gold.isdisjoint(evidence.labels):
        return True
    # Moving a shape, or building on one, need not touch all its blocks. Removing it must.
    return evidence.act == "removed" and not gold.isdisjoint(_left_standing(dialogue, mention))


def _left_standing(dialogue: Dialogue, mention: Mention) -> set[str]:
    """Returns the labels that remain after two responses, since Architects often interrupt the Builder."""
    ends = sorted({end for end in response_ends(dialogue) if end and end > mention.frame})
    return {block.label for block in dialogue.blocks_in(ends[:2][-1])}
