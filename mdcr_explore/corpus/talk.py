"""What was said and done, in the common form that every source is read into."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Turn:
    """An utterance as its source states it. Unlike an `Utterance`, it may lack a frame."""

    id: str
    positions: list[int]
    speaker: str | None = None
    dialogue_act: str | None = None
    frame: int | None = None


@dataclass(slots=True)
class Talk:
    words: list[str]
    is_action: list[bool]
    turns: list[Turn] = field(default_factory=list)
    action_frames: list[tuple[list[int], int]] = field(default_factory=list)
    """Each pair has the positions of some action words, and the frame that the source states for them."""


@dataclass(slots=True)
class ChatLine:
    speaker: str | None
    text: str
    frame: int
