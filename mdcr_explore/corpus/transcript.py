"""Gives utterances and actions their frames, and cuts the words into the lines of a transcript."""

from itertools import groupby

from mdcr_explore.corpus.dialogue import Action, Line, Utterance
from mdcr_explore.corpus.problems import Problem
from mdcr_explore.corpus.talk import ChatLine, Talk
from mdcr_explore.corpus.world import parse_action


class Timeline:
    """Gives every word a frame: the one stated for it, else its chat line's, else one counted on from the last."""

    def __init__(self, talk: Talk, chat_at: dict[int, ChatLine]) -> None:
        self.chat_at = chat_at
        self._stated: dict[int, int] = {}
        self._chat_frames: dict[int, int] = {}
        for positions, frame in [*((turn.positions, turn.frame) for turn in talk.turns), *talk.action_frames]:
            if frame is not None:
                self._stated.update(dict.fromkeys(positions, frame))
                if line := chat_at.get(positions[0]):
                    self._chat_frames.setdefault(id(line), frame)
        self._frames: list[int] = []
        for position, is_action in enumerate(talk.is_action):
            self._frames.append(self._work_out(position, is_action))

    def frame_at(self, position: int) -> int:
        return self._frames[position]

    def _work_out(self, position: int, is_action: bool) -> int:
        if position in self._stated:
            return self._stated[position]
        if line := self.chat_at.get(position):
            # The corpus often gives a line the frame before the log's. All the words of the line take that frame.
            return self._chat_frames.get(id(line), line.frame)
        return (self._frames[-1] if self._frames else 0) + is_action


def read_utterances(talk: Talk, timeline: Timeline) -> list[Utterance]:
    return [
        Utterance(
            turn.id,
            turn.positions,
            turn.speaker,
            turn.dialogue_act,
            frame=timeline.frame_at(turn.positions[0]) if turn.frame is None else turn.frame,
            has_image=turn.frame is not None,
        )
        for turn in talk.turns
    ]


def read_actions(talk: Talk, timeline: Timeline) -> list[Action]:
    return [
        parse_action(position, timeline.frame_at(position), talk.words[position])
        for position, is_action in enumerate(talk.is_action)
        if is_action
    ]


def cut_lines(
    talk: Talk, utterances: list[Utterance], timeline: Timeline, problems: list[Problem]
) -> list[Line]:
    """Puts every word in exactly one line. A word that is in two utterances goes to the shorter."""
    owners: list[Utterance | None] = [None] * len(talk.words)
    for utterance in sorted(utterances, key=lambda utterance: -len(utterance.positions)):
        for position in utterance.positions:
            owners[position] = utterance
    _adopt_loose_words(talk, owners, timeline, problems)

    def line_key(position: int) -> int | None:
        return None if talk.is_action[position] else id(owners[position] or timeline.chat_at.get(position))

    lines: list[Line] = []
    steps = 0
    for key, group in groupby(range(len(owners)), line_key):
        positions = list(group)
        start, end = positions[0], positions[-1] + 1
        if key is None:
            lines.append(Line(start, end, max(steps - 1, 0), timeline.frame_at(end - 1), True, "builder"))
            continue
        if owner := owners[start]:
            lines.append(
                Line(start, end, steps, owner.frame, False, owner.speaker, owner.dialogue_act, owner.id)
            )
        else:
            chat = timeline.chat_at.get(start)
            lines.append(
                Line(start, end, steps, timeline.frame_at(start), False, chat.speaker if chat else None)
            )
        steps += 1
    return lines


def _adopt_loose_words(
    talk: Talk, owners: list[Utterance | None], timeline: Timeline, problems: list[Problem]
) -> None:
    """Gives words that are in no utterance to a neighbour, so that a stray full stop does not become a step."""
    chat_at = timeline.chat_at
    loose = [p for p, owner in enumerate(owners) if owner is None and not talk.is_action[p]]
    for _, group in groupby(enumerate(loose), lambda pair: (pair[1] - pair[0], id(chat_at.get(pair[1])))):
        run = [position for _, position in group]
        text = " ".join(talk.words[position] for position in run)
        problems.append(Problem("words_in_no_utterance", f"“{text}” is in no utterance", positions=run))
        if chat := chat_at.get(run[0]):
            neighbours = [p for p in (run[0] - 1, run[-1] + 1) if chat_at.get(p) is chat]
        else:
            neighbours = [run[0] - 1] if run[0] and not any(map(str.isalnum, text)) else []
        host = next(filter(None, (owners[position] for position in neighbours)), None)
        for position in run:
            owners[position] = host
