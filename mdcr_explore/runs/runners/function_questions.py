"""What a user's function is given. Both kinds hold plain copies, so that nothing leads back to the gold."""

from collections.abc import Callable
from functools import cached_property

from PIL import Image

from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.mention import Span
from mdcr_explore.errors import MdcrError
from mdcr_explore.runs.runners.protocol import Question


class BoxQuestion:
    """The question about one target that a user's function gets."""

    def __init__(self, question: Question, note_use: Callable[[str], None]) -> None:
        self.dialogue_id, self.mention_id = question.dialogue_id, question.mention_id
        self.mention = question.phrase
        self.dialogue = list(question.lines)
        self.system, self.prompt = question.system, question.user
        self._paint = question.image.painter() if question.image else None
        self._blocks = dict(question.blocks)
        self._note_use = note_use

    @cached_property
    def image(self) -> Image.Image | None:
        """The Builder's view. None under `no_image`, or with neither a screenshot nor a game log."""
        self._note_use("image")
        return self._paint() if self._paint else None

    @property
    def blocks(self) -> dict[str, Box]:
        """The box of each visible block, by label and in order of placement.

        Reading it marks the run as using world state.
        """
        self._note_use("blocks")
        return self._blocks

    def __repr__(self) -> str:
        return f"BoxQuestion({self.dialogue_id!r}, {self.mention_id!r}, {self.mention!r})"


class LinksQuestion:
    """The question about one dialogue that a user's function gets."""

    def __init__(self, question: Question, note_use: Callable[[str], None]) -> None:
        if (conversation := question.conversation) is None:
            raise MdcrError("A links model must be asked about a whole dialogue.")
        self.dialogue_id = question.dialogue_id
        self.words = conversation.words
        self.lines = list(conversation.rows)
        self._spans = list(conversation.spans)
        self._note_use = note_use

    @property
    def mentions(self) -> list[Span]:
        """The first and last position in `words` of each gold mention."""
        self._note_use("mentions")
        return self._spans

    def __repr__(self) -> str:
        return f"LinksQuestion({self.dialogue_id!r})"
