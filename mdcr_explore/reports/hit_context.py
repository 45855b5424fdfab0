"""Reads the turns around a search hit and the scene at it, without loading the whole dialogue."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from mdcr_explore.analysis.filters import respelled
from mdcr_explore.corpus.action_wording import actions_in_words
from mdcr_explore.corpus.blocks import Block, Pose
from mdcr_explore.corpus.responses import Response, net_change
from mdcr_explore.corpus.world import parse_action
from mdcr_explore.reports.search import Place
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot

_MOST_SPOKEN_LINES = 3
_REACH = 2 * _MOST_SPOKEN_LINES + 1
"""A run of actions can lie on either side of each spoken line."""


class ShownLine(NamedTuple):
    number: int
    step: int
    speaker: str | None
    is_action: bool
    text: str
    """The words as they were typed, or a description of the actions."""
    frame_before: int
    frame_after: int


class Context(NamedTuple):
    before: list[ShownLine]
    own: list[ShownLine]
    after: list[ShownLine]


class HitScene(NamedTuple):
    blocks: list[Block]
    builder: Pose | None
    change: Response
    gold_labels: list[str]


def contexts(
    snapshot: Snapshot,
    places: Sequence[Place],
    follows: Collection[str] = (),
    relations: Collection[str] = (),
) -> list[Context]:
    """Returns the lines around each hit, as far as the other participant's turn on both sides.

    They run on to any sequel named in `follows`. They also reach back to the source of one of `relations`, such
    as the instruction that a question is about.
    """
    ends = [
        max([place.last_line, *(at for kind, at in place.sequel.items() if kind in follows)])
        for place in places
    ]
    lines = _read_lines(snapshot, places, ends)
    sources = _source_steps(snapshot, places, relations)
    found = []
    for index, (place, end) in enumerate(zip(places, ends, strict=True)):
        known = lines[place.dialogue_id]
        own = [known[at] for at in range(place.first_line, place.last_line + 1)]
        earlier, later = (
            [known[at] for at in numbers if at in known]
            for numbers in (
                range(place.first_line - 1, place.first_line - 1 - _REACH, -1),
                range(place.last_line + 1, end + 1 + _REACH),
            )
        )
        shown = max(_lines_to_a_turn(later, own[-1].speaker), end - place.last_line)
        # A step includes the actions after its line. Showing them makes a LaTeX example match the card.
        shown += shown < len(later) and later[shown].is_action
        recalled = max(_lines_to_a_turn(earlier, own[0].speaker), _lines_to_step(earlier, sources.get(index)))
        found.append(Context(earlier[:recalled][::-1], own, later[:shown]))
    return found


def scene_at(
    snapshot: Snapshot, dialogue_id: str, frame: int, until: int, mention_id: str | None
) -> HitScene:
    """Returns the world in `frame`, and how it has changed by the frame `until`."""
    parameters = {"dialogue": snapshot.corpus.dialogue_id(dialogue_id), "frame": frame, "mention": mention_id}
    ((rows, pose, labels),) = snapshot.tables.rows(QUERIES["hit_scene"], parameters)
    blocks = [Block(*row) for row in rows or ()]
    standing = [block for block in blocks if block.stands_in(frame)]
    return HitScene(standing, pose and Pose(*pose), net_change(blocks, frame, until), labels or [])


def _lines_to_a_turn(lines: Sequence[ShownLine], speaker: str | None) -> int:
    """Counts the lines up to the other participant's words or actions, so that the last line is a spoken one."""
    spoken, is_reached = 0, False
    for count, line in enumerate(lines, 1):
        spoken += not line.is_action
        is_reached |= line.speaker != speaker
        if not line.is_action and (is_reached or spoken == _MOST_SPOKEN_LINES):
            return count
    return len(lines)


def _lines_to_step(lines: Sequence[ShownLine], step: int | None) -> int:
    """Counts the lines up to a step's spoken line. Returns 0 if that line is not among them."""
    return next((count for count, line in enumerate(lines, 1) if line.step == step and not line.is_action), 0)


def _source_steps(snapshot: Snapshot, places: Sequence[Place], relations: Collection[str]) -> dict[int, int]:
    """Maps a place's index to the step of the nearest unit that is the source of one of the relations."""
    targets = [
        {"place": index, "dialogue_id": place.dialogue_id, "relation": name, "target_id": place.units[name]}
        for index, place in enumerate(places)
        for name in {respelled(relation, place.units) for relation in relations}.intersection(place.units)
    ]
    return dict(snapshot.tables.rows(QUERIES["sources_of_hits"], {"targets": targets})) if targets else {}


def _read_lines(
    snapshot: Snapshot, places: Sequence[Place], ends: Sequence[int]
) -> dict[str, dict[int, ShownLine]]:
    parameters = {
        "dialogues": [place.dialogue_id for place in places],
        "firsts": [place.first_line - _REACH for place in places],
        "lasts": [end + _REACH for end in ends],
    }
    lines: dict[str, dict[int, ShownLine]] = defaultdict(dict)
    for row in snapshot.tables.rows(QUERIES["lines_round_hits"], parameters) if places else ():
        dialogue_id, number, step, frame, speaker, is_action, text, words = row
        frame_before = frame
        if is_action:
            actions = [parse_action(*word) for word in words]
            text = actions_in_words(actions) or "; ".join(word for _, _, word in words)
            frame_before = max(actions[0].frame - 1, 0)
        lines[dialogue_id][number] = ShownLine(number, step, speaker, is_action, text, frame_before, frame)
    return lines
