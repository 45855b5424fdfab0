"""Suggests blocks for a mention with no gold, from a target in its chain."""

from collections.abc import Iterator

from mdcr_explore.corpus.blocks import Block
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.reports.queues.item import FROM_CHAIN, QueueItem, named


def suggestions(dialogue: Dialogue) -> Iterator[tuple[QueueItem, bool]]:
    """Yields each suggestion, and whether its blocks are standing when the mention is said."""
    for mention in dialogue.mentions:
        if mention.gold or not mention.refers:
            continue
        chain = dialogue.coreference.entity_of(mention).mentions
        sources = [(other, blocks) for other in chain if (blocks := _gold_blocks(dialogue, other))]
        if sources:
            source, blocks = min(sources, key=lambda pair: _remoteness(mention, *pair))
            yield _suggestion(dialogue, mention, source, blocks)


def _gold_blocks(dialogue: Dialogue, mention: Mention) -> list[Block]:
    labels = set(mention.gold_labels)
    return [block for block in dialogue.blocks if block.label in labels] if labels else []


def _remoteness(mention: Mention, source: Mention, blocks: list[Block]) -> tuple[bool, int, int]:
    """Ranks a source. A moved thing gets new labels, so a source whose blocks are standing beats a nearer one."""
    is_gone = not any(block.stands_in(mention.frame) for block in blocks)
    return is_gone, abs(source.frame - mention.frame), abs(source.positions[0] - mention.positions[0])


def _suggestion(
    dialogue: Dialogue, mention: Mention, source: Mention, blocks: list[Block]
) -> tuple[QueueItem, bool]:
    standing = [block for block in blocks if block.stands_in(mention.frame)]
    labels = tuple(block.label for block in standing or blocks)
    when = "earlier" if source.positions[0] < mention.positions[0] else "later"
    why = f"In one chain with the {when} “{source.typed_text}”, which is {named([b.label for b in blocks])}."
    if not standing:
        is_to_come = any(block.placed > mention.frame for block in blocks)
        why += f" {'Not placed yet' if is_to_come else 'Removed by now'}, so accepting makes no target."
    elif len(standing) < len(blocks):
        why += f" Standing now: {named(labels)}."
    return QueueItem(dialogue.id, mention.id, why, labels, FROM_CHAIN), bool(standing)
