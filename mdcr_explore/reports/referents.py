"""Finds the blocks that a mention stands for, even if it has no gold of its own."""

from typing import Literal, NamedTuple

from mdcr_explore.analysis.forms import form_of
from mdcr_explore.corpus.blocks import COLOURS, Block
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.corpus.responses import response_to

_DEFINITE = frozenset({"the", "your", "its", "each", "both"})
BlockSource = Literal["gold", "chain", "response", "none"]


class Referent(NamedTuple):
    """The blocks that a mention stands for. They may be removed or not yet placed, which `Block.stands_in` tells."""

    source: BlockSource
    blocks: list[Block]
    through: Mention | None
    """The mention whose gold or response gave the blocks."""
    wording: str
    """Says where the blocks come from. Show it wherever they are shown."""


def referent_of(dialogue: Dialogue, mention: Mention) -> Referent:
    """Finds the mention's blocks.

    It tries its own gold, then the nearest grounded mention of its chain, then the Builder's response.
    """
    is_annotated = any(mention.id == other.id for other in dialogue.mentions)
    chain = dialogue.coreference.entity_of(mention).mentions if is_annotated else [mention]
    if grounded := [other for other in chain if other.gold_labels]:
        nearest = min(
            grounded, key=lambda other: (other.id != mention.id, abs(other.span[0] - mention.span[0]))
        )
        blocks = [block for block in dialogue.blocks if block.label in nearest.gold_labels]
        if nearest.id == mention.id:
            return Referent("gold", blocks, nearest, "its gold blocks")
        return Referent("chain", blocks, nearest, "gold blocks of its chain")
    for other in chain:
        if blocks := _built_for(dialogue, other, is_annotated):
            return Referent("response", blocks, other, "the Builder’s response, not gold")
    return Referent("none", [], None, "no blocks known")


def _built_for(dialogue: Dialogue, mention: Mention, is_annotated: bool) -> list[Block]:
    """Returns the blocks that the Builder's response shows a mention to mean.

    What is built after "two red blocks" is what the phrase means. After "the tower" or "it", it is something
    else.
    """
    words = mention.text.lower().split()
    is_new_object = (
        (mention.category == "concrete" or not is_annotated)
        and form_of(mention) == "full phrase"
        and _DEFINITE.isdisjoint(words[:1])
    )
    if not (is_new_object or mention.is_segment):
        return []
    added, removed = response_to(dialogue, dialogue.line_of(mention), mention.frame)
    colours = [colour for colour in COLOURS if colour in words] or COLOURS
    return [block for block in added or removed if block.colour in colours]
