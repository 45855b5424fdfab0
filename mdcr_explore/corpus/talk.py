"""What was said and done, in the form that every source gives it to the transcript."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Turn:
    """An utterance as its source states it, which may be without a frame."""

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
    """The positions of some action words, and the frame that the source states for them."""


@dataclass(slots=True)
class ChatLine:
    speaker: str | None
    text: str
    frame: int
