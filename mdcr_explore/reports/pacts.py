"""Finds the names that each pair gave one structure and its parts, and the blocks that they meant."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from mdcr_explore.corpus.blocks import COLOURS, Block
from mdcr_explore.corpus.dialogue import Dialogue, Line
from mdcr_explore.corpus.dialogue_ids import structure_id
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.corpus.responses import response_to
from mdcr_explore.errors import NotFoundError
from mdcr_explore.reports.naming import (
    announces_the_whole,
    are_one_word,
    is_comparison,
    is_likeness,
    is_request,
    name_in,
)
from mdcr_explore.reports.referents import referent_of
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot

if TYPE_CHECKING:
    import pandas as pd

Source = Literal["gold", "chain", "response", "final build", "none"]
"""Where a name's blocks come from. The first two are annotation, and the next two are guesses."""

Extent = Literal["whole", "part"]
_Visible = set[tuple[int, str]]
"""Holds `(frame, label)` for each block that the Builder can see in a frame."""

_COLUMNS = [
    *("structure_id", "dialogue_id", "name", "noun", "extent", "introduced_by", "step"),
    *("architect_reuses", "builder_reuses", "texts", "mention_ids", "blocks", "blocks_source"),
]
_WHOLE_SHARE = 0.9
_LEAST_BLOCKS = 2
"""A response of one block is too little to be the thing that was named."""
_LINES_TO_MEND = 3
_OPENING_WORDS = 6
_OPENING_LINES = 3


@dataclass(frozen=True, slots=True)
class Name:
    noun: str | None
    """None if these are the mentions of a chain that name nothing."""
    uses: list[Mention]
    """In text order, so the first introduces it."""
    blocks: list[Block]
    source: Source
    extent: Extent | None


def structures(snapshot: Snapshot) -> dict[str, list[str]]:
    """Maps each structure to its dialogues, annotated ones first. C2 comes before C10."""
    rows = snapshot.tables.rows(QUERIES["structures"])
    return dict(sorted(rows, key=lambda row: (len(row[0]), row[0])))


def names_of(snapshot: Snapshot, dialogue: Dialogue, everything: bool = False) -> list[Name]:
    """Lists the dialogue's names in order of first use.

    A shape, such as "row", is a separate name in each chain. A likeness, such as "bell", is one name in all.

    `everything` adds the other referring mentions, by chain. Placeholder mentions never count.
    """
    if not dialogue.annotated:
        return []
    groups: dict[tuple[str | None, str | None], list[Mention]] = {}
    for mention in sorted(dialogue.mentions, key=lambda mention: (mention.span[0], -mention.span[1])):
        noun = name_in(dialogue, mention)
        if noun:
            noun = next((earlier for earlier, _ in groups if earlier and are_one_word(noun, earlier)), noun)
        elif not (everything and mention.refers):
            continue
        chain = None if is_likeness(noun) else dialogue.coreference.entity_of(mention).id
        uses = groups.setdefault((noun, chain), [])
        # A phrase that was marked both with and without its ending is one use.
        if noun is None or not any(_is_within(mention, use) for use in uses):
            uses.append(mention)
    visible = set(snapshot.tables.rows(QUERIES["visible_blocks"], {"dialogue": dialogue.id}))
    return [_name(dialogue, noun, uses, visible) for (noun, _), uses in groups.items()]


def final_build(dialogue: Dialogue) -> list[Block]:
    return [block for block in dialogue.blocks if block.removed is None]


def opening_of(dialogue: Dialogue) -> list[Line]:
    """Returns the Architect's first few lines, skipping greetings if there are longer lines."""
    lines = [line for line in dialogue.spoken_lines if line.speaker == "architect"]
    return ([line for line in lines if line.end - line.start >= _OPENING_WORDS] or lines)[:_OPENING_LINES]


def names_table(snapshot: Snapshot, structure: str | None = None, everything: bool = False) -> "pd.DataFrame":
    """Returns a row for each name in the dialogues of one structure, or of all structures."""
    import pandas as pd

    known = structures(snapshot)
    if structure is not None and structure.strip().upper() not in known:
        raise NotFoundError(f"There is no structure '{structure[:80]}' in this corpus.")
    wanted = known.values() if structure is None else [known[structure.strip().upper()]]
    annotated = set(snapshot.corpus.annotated_ids)
    dialogues = snapshot.corpus.dialogues(name for names in wanted for name in names if name in annotated)
    rows = [
        _row(dialogue, name) for dialogue in dialogues for name in names_of(snapshot, dialogue, everything)
    ]
    return pd.DataFrame(rows, columns=_COLUMNS)


def _row(dialogue: Dialogue, name: Name) -> tuple[object, ...]:
    first, *later = (dialogue.line_of(use) for use in name.uses)
    return (
        structure_id(dialogue.id),
        dialogue.id,
        name.uses[0].typed_text,
        name.noun,
        name.extent,
        first.speaker,
        first.step,
        sum(line.speaker == "architect" for line in later),
        sum(line.speaker == "builder" for line in later),
        [use.typed_text for use in name.uses],
        [use.id for use in name.uses],
        [block.label for block in name.blocks],
        name.source,
    )


def _name(dialogue: Dialogue, noun: str | None, uses: list[Mention], visible: _Visible) -> Name:
    final = final_build(dialogue)
    is_announced = noun is not None and any(announces_the_whole(dialogue, use) for use in uses)
    if grounded := _best_grounded(dialogue, uses):
        blocks = [block for block in dialogue.blocks if block.label in grounded.gold_labels]
        extent = _extent_of_gold(dialogue, blocks, grounded.frame, visible)
        if blocks and (extent == "whole" or not is_announced):
            return Name(noun, uses, blocks, "gold" if grounded in uses else "chain", extent)
    if is_announced:
        return Name(noun, uses, final, "final build" if final else "none", "whole")
    if blocks := _built_next(dialogue, noun, uses):
        return Name(noun, uses, blocks, "response", "whole" if _covers(blocks, final) else "part")
    return Name(noun, uses, [], "none", None)


def _best_grounded(dialogue: Dialogue, uses: list[Mention]) -> Mention | None:
    """Picks the use with the most gold blocks, since gold holds only what is in view.

    If no use has gold, it picks from the uses' chains.
    """
    chains = [other for use in uses for other in dialogue.coreference.entity_of(use).mentions]
    fullest = (max(mentions, key=lambda mention: len(mention.gold_labels)) for mentions in (uses, chains))
    return next((mention for mention in fullest if mention.gold_labels), None)


def _extent_of_gold(dialogue: Dialogue, gold: list[Block], frame: int, visible: _Visible) -> Extent | None:
    """Says whether the gold is the whole structure or a part.

    It returns None if it could be the whole, but most of that was out of view.
    """
    final = final_build(dialogue)
    unseen = [block for block in dialogue.blocks_in(frame) if (frame, block.label) not in visible]
    if not _covers(gold + unseen, final):
        return "part"
    return "whole" if _covers(gold, final) or len(gold) > len(unseen) else None


def _built_next(dialogue: Dialogue, noun: str | None, uses: list[Mention]) -> list[Block]:
    """Returns the blocks that the Builder placed in response to a use of the name.

    It skips a use inside another phrase, as in "the corners of a square", and a likeness that is only a remark.
    """
    for use in uses:
        _, blocks, asked, _ = referent_of(dialogue, use)
        if asked is None and is_request(dialogue, use):
            blocks, asked = _built_on_request(dialogue, use), use
        if asked is None or asked.is_segment or len(blocks) < _LEAST_BLOCKS:
            continue
        is_nested = any(not other.is_segment and _is_within(asked, other) for other in dialogue.mentions)
        is_remark = is_comparison(dialogue, asked) or (is_likeness(noun) and not is_request(dialogue, asked))
        if not is_nested and not is_remark:
            return blocks
    return []


def _built_on_request(dialogue: Dialogue, request: Mention) -> list[Block]:
    """Returns the blocks placed after a request.

    If it names a colour, the next few responses are tried too, in case the Builder first takes the wrong one.
    """
    line = dialogue.line_of(request)
    colours = set(COLOURS).intersection(request.text.lower().split())
    later = [
        other
        for other in dialogue.spoken_lines
        if other.start >= line.start and other.speaker == line.speaker
    ]
    for said in later[: _LINES_TO_MEND if colours else 1]:
        added = response_to(dialogue, said, said.frame).added
        if blocks := [block for block in added if not colours or block.colour in colours]:
            return blocks
    return []


def _is_within(inner: Mention, outer: Mention) -> bool:
    return set(inner.positions) < set(outer.positions)


def _covers(blocks: Iterable[Block], final: list[Block]) -> bool:
    cells = {block.cell for block in blocks}
    return bool(final) and sum(block.cell in cells for block in final) >= _WHOLE_SHARE * len(final)
