"""What earlier lines called things, and what the Builder built when asked for them."""

import numpy as np

from mdcr_explore.runs.boxes.resolver import vocabulary as known
from mdcr_explore.runs.boxes.resolver.situation import Phrase, Situation
from mdcr_explore.runs.boxes.resolver.stage import Values, is_instruction

_LONGEST_NAME = 5


def namesake(situation: Situation, phrase: Phrase) -> Phrase | None:
    """Finds the latest phrase in an earlier line that has the same noun and no conflicting colour."""
    said = situation.description_of(phrase)
    for line in reversed(range(phrase.line if said.noun else 0)):
        words = situation.lines[line].words
        for end in range(len(words), 0, -1):
            if known.singular(words[end - 1]) == said.noun:
                near = range(end - 1, max(end - _LONGEST_NAME, 0) - 1, -1)
                start = next((i for i in near if words[i] in known.DETERMINERS), end - 1)
                colours = situation.description_of(earlier := Phrase(line, start, end)).colours
                if not (colours and said.colours) or colours & said.colours:
                    return earlier
    return None


def is_request(situation: Situation, phrase: Phrase) -> bool:
    """Whether the phrase refers to something that is yet to be built."""
    line, said = situation.lines[phrase.line], situation.description_of(phrase)
    if said.is_demonstrative or said.kind == "pointer":
        return False
    if said.is_definite:
        return said.noun is not None and not known.MAKING.isdisjoint(line.words[: phrase.start][-1:])
    return not _is_naming(situation, phrase)


def _is_naming(situation: Situation, phrase: Phrase) -> bool:
    """Whether the phrase names something already built, as in “that is the head” and “we have a heart”."""
    line = situation.lines[phrase.line]
    has_blocks = any(block.placed <= line.frame for block in situation.blocks)
    return (
        has_blocks
        and not known.BEING.isdisjoint(line.words[: phrase.start][-1:])
        and "there" not in line.words
    )


def built_for(situation: Situation, request: Phrase) -> Values:
    """Marks with 1 the blocks that were built for a request.

    They are the standing blocks placed after it, up to the first instruction given once building had begun.
    """
    lines, said = situation.lines, situation.description_of(request)
    built = [
        (index, block)
        for index, block in enumerate(situation.blocks)
        if block.placed > lines[request.line].frame
        and block.removed is None
        and (block.colour in said.colours or not said.colours)
    ]
    shares = np.zeros(len(situation.blocks))
    if built:
        ends = (line.frame for line in lines if is_instruction(line) and line.frame >= built[0][1].placed)
        end = next(ends, lines[-1].frame)
        shares[[index for index, block in built if block.placed <= end]] = 1
    return shares
