"""One structure's dialogues as columns of names: all that the browser needs to paint them."""

from collections.abc import Callable

from mdcr_explore.corpus.blocks import Block
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.dialogue_ids import participant_of
from mdcr_explore.reports.chains import shortened
from mdcr_explore.reports.naming import is_likeness
from mdcr_explore.reports.pacts import Name, final_build, names_of, opening_of
from mdcr_explore.reports.statistics import annotation_flag
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.viewer.payload import Json, coloured_cells

ViewerHref = Callable[[str, str | None, int | None], str]
"""The address of a dialogue, at a mention or else at a step."""

_NAME_CHARACTERS = 56
_OPENING_CHARACTERS = 160


def pacts_payload(
    snapshot: Snapshot, dialogue_ids: list[str], href: ViewerHref, everything: bool = False
) -> Json:
    dialogues = snapshot.corpus.dialogues(dialogue_ids)
    target = next((dialogue.structure for dialogue in dialogues if dialogue.structure), [])
    pairs = [_pair(snapshot, dialogue, href, everything) for dialogue in dialogues]
    return {"target": coloured_cells(target), "pairs": pairs}


def _pair(snapshot: Snapshot, dialogue: Dialogue, href: ViewerHref, everything: bool) -> Json:
    names = names_of(snapshot, dialogue, everything)
    opening = [
        {
            "text": shortened(dialogue.typed_text(range(line.start, line.end)), _OPENING_CHARACTERS),
            "speaker": line.speaker,
            "step": line.step,
            "href": href(dialogue.id, None, line.step),
        }
        for line in ([] if names else opening_of(dialogue))
    ]
    return {
        "dialogue": dialogue.id,
        "architect": participant_of(dialogue.id, "architect"),
        "builder": participant_of(dialogue.id, "builder"),
        "flag": annotation_flag(snapshot, dialogue.id),
        "utterances": len(dialogue.spoken_lines),
        "href": href(dialogue.id, None, None),
        "built": coloured_cells(final_build(dialogue)),
        "names": [_name(dialogue, name, href) for name in names],
        "opening": opening,
    }


def _name(dialogue: Dialogue, name: Name, href: ViewerHref) -> Json:
    uses = [
        {
            "text": shortened(use.typed_text.rstrip(",. "), _NAME_CHARACTERS),
            "speaker": dialogue.line_of(use).speaker,
            "step": dialogue.line_of(use).step,
            "href": href(dialogue.id, use.id, None),
        }
        for use in name.uses
    ]
    return {
        "noun": name.noun,
        "isLikeness": is_likeness(name.noun),
        "isWhole": name.extent == "whole",
        "source": name.source,
        "uses": uses,
        "blocks": coloured_cells(name.blocks),
        "among": _earlier_scene(dialogue, name.blocks),
    }


def _earlier_scene(dialogue: Dialogue, blocks: list[Block]) -> list[tuple[int, int, int, str]] | None:
    """The world when the last of these blocks was placed, or None if the final build still has them all."""
    if set(coloured_cells(blocks)) <= set(coloured_cells(final_build(dialogue))):
        return None
    return coloured_cells(dialogue.blocks_in(max(block.placed for block in blocks)))
