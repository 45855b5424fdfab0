"""Asks the resolver about any phrase, at any point of a dialogue. Nothing is stored."""

from dataclasses import replace

from mdcr_explore import limits
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.errors import MdcrError, NotFoundError
from mdcr_explore.runs.boxes.resolver import Resolution, Situation, resolve, situation_of_phrase
from mdcr_explore.runs.boxes.resolver.memory import namesake
from mdcr_explore.scene.visibility import view_frame


def resolve_phrase(dialogue: Dialogue, position: int, frame: int, phrase: str) -> Resolution:
    """Resolves the phrase as if it were said in place of the line that holds the word at `position`."""
    if not phrase.strip() or len(phrase) > limits.PATTERN_CHARACTERS:
        raise MdcrError(f"A phrase must have from 1 to {limits.PATTERN_CHARACTERS} characters.")
    if not dialogue.poses:
        raise MdcrError("The resolver needs the Builder's view, and this dialogue has no game log.")
    pose = dialogue.pose_in(frame)
    if pose is None or not 0 <= position < len(dialogue.words):
        raise NotFoundError(f"Dialogue {dialogue.id} has no word {position}, or its log no frame {frame}.")
    view = view_frame(pose, dialogue.blocks_in(frame))
    situation = situation_of_phrase(dialogue, dialogue.line_at(position), frame, phrase, view)
    resolution = resolve(situation)
    return (
        replace(resolution, reason=_caveat(situation) + resolution.reason)
        if resolution.labels
        else resolution
    )


def _caveat(situation: Situation) -> str:
    """Says when the answer is a guess.

    The resolver always answers, but a phrase that a user tries may refer to nothing.
    """
    said = situation.description_of(situation.phrase)
    if said.colours and said.colours.isdisjoint(block.colour for block in situation.blocks if block.box):
        return f"A guess, as the Builder sees no {' or '.join(sorted(said.colours))} block. "
    is_bare_name = (
        said.kind == "shape" and said.is_plain and not (said.shape or said.colours or said.is_recent)
    )
    if is_bare_name and not namesake(situation, situation.phrase):
        return "A guess, as it does not know what this names. "
    return ""
