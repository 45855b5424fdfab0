"""The resolver's answer to any phrase, at any point of a dialogue. Nothing is stored."""

from mdcr_explore import limits
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.errors import MdcrError, NotFoundError
from mdcr_explore.runs.boxes.resolver import Resolution, resolve, situation_of_phrase
from mdcr_explore.scene.visibility import view_frame


def resolve_phrase(dialogue: Dialogue, position: int, frame: int, phrase: str) -> Resolution:
    """`position` is that of a word in the line whose place the phrase takes."""
    if not phrase.strip() or len(phrase) > limits.PATTERN_CHARACTERS:
        raise MdcrError(f"A phrase must have from 1 to {limits.PATTERN_CHARACTERS} characters.")
    if not dialogue.poses:
        raise MdcrError("The resolver needs the Builder's view, and this dialogue has no game log.")
    pose = dialogue.pose_in(frame)
    if pose is None or not 0 <= position < len(dialogue.words):
        raise NotFoundError(f"Dialogue {dialogue.id} has no word {position}, or its log no frame {frame}.")
    view = view_frame(pose, dialogue.blocks_in(frame))
    return resolve(situation_of_phrase(dialogue, dialogue.line_at(position), frame, phrase, view))
