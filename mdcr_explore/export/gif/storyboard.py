"""Plans an animation: what is said, seen and for how long, picture by picture."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from mdcr_explore.corpus.blocks import Pose
from mdcr_explore.corpus.dialogue import Dialogue, Line
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.scene.camera import DEFAULT_POSE, Camera

_GLIDE_MS = 50
_MOST_GLIDE_SHOTS = 14
_DEGREES_PER_BLOCK = 14
_SHOTS_FOR_ONE_BLOCK = 5
_FOCUS_DISTANCE = 3.5
_PLACING_MS = 160
_MOST_PLACING_SHOTS = 16
_SETTLING_MS = 400
_GLANCE_MS, _WORD_MS, _LONGEST_READING_MS = 1000, 240, 9000
_TARGET_MS = 2200
_ENDING_MS = 1200


@dataclass(frozen=True)
class Shot:
    line: Line
    frame: int
    """The frame whose blocks are shown."""
    pose: Pose
    milliseconds: int
    target: Mention | None = None
    is_action: bool = False
    """True while the Builder moves and builds, after the line has been read."""


def storyboard(dialogue: Dialogue, first_step: int, last_step: int, *, outcome: bool = True) -> list[Shot]:
    """Plans the shots.

    Each line is read, its targets are shown, and then the Builder acts on it. The actions after the last line are
    shown only with `outcome`.
    """
    shots: list[Shot] = []
    for line in dialogue.spoken_lines[first_step : last_step + 1]:
        stops = [_stop(dialogue, line, line.frame, _reading_time(line))]
        targets = [target for target in dialogue.targets if dialogue.line_of(target).step == line.step]
        for target in sorted(targets, key=lambda target: target.positions[0]):
            stops.append(replace(_stop(dialogue, line, target.frame, _TARGET_MS), target=target))
        for stop in stops:
            shots += [*_travel(dialogue, shots[-1], stop), stop] if shots else [stop]
    last = shots[-1]
    built = [line.frame for line in dialogue.lines if line.is_action and line.step == last_step]
    if outcome and built and built[-1] > last.frame:
        ending = replace(_stop(dialogue, last.line, built[-1], _ENDING_MS), is_action=True)
        return [*shots, *_travel(dialogue, last, ending), ending]
    return [*shots[:-1], replace(last, milliseconds=last.milliseconds + _ENDING_MS)]


def pose_between(start: Pose, end: Pose, share: float) -> Pose:
    """Swings the eye about the point that it looks at, so that it goes round a structure, not through it."""
    yaw = start.yaw + _turn(start, end) * share
    pitch = start.pitch + (end.pitch - start.pitch) * share
    forward = Camera(Pose(0, 0, 0, yaw, pitch)).forward
    x, y, z = (
        before + (after - before) * share - ahead * _FOCUS_DISTANCE
        for before, after, ahead in zip(_focus(start), _focus(end), forward, strict=True)
    )
    return Pose(x, max(y, min(start.y, end.y)), z, yaw, pitch)


def _focus(pose: Pose) -> list[float]:
    camera = Camera(pose)
    return [at + ahead * _FOCUS_DISTANCE for at, ahead in zip(camera.eye, camera.forward, strict=True)]


def _turn(start: Pose, end: Pose) -> float:
    """Returns the change of yaw in degrees, the shortest way round."""
    return (end.yaw - start.yaw + 180) % 360 - 180


def _stop(dialogue: Dialogue, line: Line, frame: int, milliseconds: int) -> Shot:
    return Shot(line, frame, dialogue.pose_in(frame) or DEFAULT_POSE, milliseconds)


def _reading_time(line: Line) -> int:
    return min(_GLANCE_MS + _WORD_MS * (line.end - line.start), _LONGEST_READING_MS)


def _travel(dialogue: Dialogue, start: Shot, end: Shot) -> Iterator[Shot]:
    """Yields the shots between two stops.

    The camera moves before the blocks appear, which is easier to follow and compresses better.
    """
    degrees = math.hypot(_turn(start.pose, end.pose), end.pose.pitch - start.pose.pitch)
    distance = math.dist(start.pose[:3], end.pose[:3])
    effort = max(distance, degrees / _DEGREES_PER_BLOCK)
    count = min(int(_SHOTS_FOR_ONE_BLOCK * math.sqrt(effort)), _MOST_GLIDE_SHOTS)
    for index in range(1, count + 1):
        eased = (1 - math.cos(math.pi * index / (count + 1))) / 2
        yield Shot(
            start.line, start.frame, pose_between(start.pose, end.pose, eased), _GLIDE_MS, is_action=True
        )

    events = {
        frame for block in dialogue.blocks for frame in (block.placed, block.removed) if frame is not None
    }
    if changes := sorted(frame for frame in events if start.frame < frame <= end.frame):
        stride = math.ceil(len(changes) / _MOST_PLACING_SHOTS)
        for frame in [start.frame, *changes[:-1]][::stride]:
            yield Shot(start.line, frame, end.pose, _PLACING_MS, is_action=True)
        yield Shot(start.line, end.frame, end.pose, _SETTLING_MS, is_action=True)
