"""What follows a spoken line: a Builder's question, a removal or a correction.

A line's sequel runs to the end of the Builder's response to it. That of a Builder's question runs to the end of the
response to its answer, even if the Builder did not wait for it. A new instruction ends a sequel early,
unless it is the answer to a clarification question.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict

from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.discourse import CLARIFICATION_QUESTION, CORRECTION
from mdcr_explore.corpus.responses import last_actions, net_change

FOLLOWS = {"question": "A Builder's question", "removal": "A removal", "correction": "A correction"}

_QUESTIONS = (CLARIFICATION_QUESTION, "Confirmation_question", "Q-Elab")
_NEW_INSTRUCTION = "Narration"

Sequel = dict[str, int]
"""Maps each kind in `FOLLOWS` that follows a line to the index of the first line where it happens."""


def sequels(dialogue: Dialogue) -> list[Sequel]:
    """Returns the sequel of each line. A run of actions has an empty one."""
    index = _LineIndex(dialogue)
    return [{} if line.is_action else index.sequel_of(at) for at, line in enumerate(dialogue.lines)]


class _LineIndex:
    """Sorted indexes of the lines that can end a sequel or be found in one."""

    def __init__(self, dialogue: Dialogue) -> None:
        lines = list(enumerate(dialogue.lines))
        targets = _spoken_targets(dialogue)
        asking = set().union(*(targets[name] for name in _QUESTIONS))
        self._dialogue = dialogue
        self._last_actions = last_actions(dialogue.lines)
        self._actions = [at for at, line in lines if line.is_action]
        self._architect = [at for at, line in lines if line.speaker == "architect"]
        self._builder = [at for at, line in lines if line.speaker == "builder"]
        self._instructions = sorted(targets[_NEW_INSTRUCTION].intersection(self._architect))
        self._clarifications = targets[CLARIFICATION_QUESTION].intersection(self._builder)
        self._corrections = sorted(targets[CORRECTION])
        self._questions = [
            at
            for at, line in lines
            if line.speaker == "builder"
            and (
                at in asking or line.dialogue_act == "question" or "?" in dialogue.text(line.start, line.end)
            )
        ]
        self._removed_frames = sorted(block.removed for block in dialogue.blocks if block.removed is not None)

    def sequel_of(self, at: int) -> Sequel:
        end = len(self._dialogue.lines)
        answer = self._next(self._architect, at)
        responded_to = [at, answer] if at in self._questions and answer < end else [at]
        last_action = self._last_actions[responded_to[-1]]
        reaction = end if last_action is None else self._next(self._architect, last_action)
        # "Which should I take out?" is answered by an instruction, while "like this?" only makes way for one.
        instruction = self._next(self._instructions, answer if at in self._clarifications else at)
        found = {
            "question": (self._next(self._questions, at), reaction),
            "removal": (min(map(self._removal_after, responded_to)), reaction),
            # The Architect can only correct a response in the turn that ends it.
            "correction": (self._next(self._corrections, at), self._next(self._builder, reaction)),
        }
        return {kind: first for kind, (first, stop) in found.items() if first < stop and first < instruction}

    def _next(self, indexes: list[int], at: int) -> int:
        """Returns the first of `indexes` after `at`, or the number of lines if there is none."""
        place = bisect_right(indexes, at)
        return indexes[place] if place < len(indexes) else len(self._dialogue.lines)

    def _removal_after(self, at: int) -> int:
        """Finds the first run of actions that removes a block for good in the response to line `at`.

        Returns the number of lines if there is none.
        """
        lines, last = self._dialogue.lines, self._last_actions[at]
        if last is None:
            return len(lines)
        done = bisect_left(self._actions, at)
        start, end = lines[self._actions[done - 1]].frame if done else -1, lines[last].frame
        if bisect_right(self._removed_frames, start) == bisect_right(self._removed_frames, end):
            return len(lines)
        frames = [block.removed or 0 for block in net_change(self._dialogue.blocks, start, end).removed]
        if not frames:
            return len(lines)
        return next(run for run in self._actions[done:] if lines[run].frame >= min(frames))


def _spoken_targets(dialogue: Dialogue) -> dict[str, set[int]]:
    """Maps each discourse relation to the lines where its target units begin, leaving out actions."""
    starts = [line.start for line in dialogue.lines]
    targets: dict[str, set[int]] = defaultdict(set)
    for relation in dialogue.discourse.relations:
        if relation.target.positions and not relation.target.is_action:
            targets[relation.name].add(bisect_right(starts, relation.target.positions[0]) - 1)
    return targets
