"""One mention of a links run as a card: its line, and those of the antecedents that gold and the runs give it."""

from collections.abc import Sequence
from typing import NamedTuple

from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.reports.referents import referent_of
from mdcr_explore.reports.spans import mention_named
from mdcr_explore.store.notes import Note
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.viewer.cards import in_its_utterance
from mdcr_explore.viewer.payload import Json, labelled_cells, note_payload


class Side(NamedTuple):
    """The antecedent that gold or a run gives the mention."""

    run: str | None
    """None for gold."""
    antecedent: str | None
    otherwise: str
    """What to say where there is no antecedent."""
    verdict: str = ""
    reason: str = ""


def link_card(
    snapshot: Snapshot,
    note: Note,
    sides: Sequence[Side],
    *,
    title: str,
    detail: str,
    badges: Sequence[str],
    view: str,
) -> Json:
    """The note names the dialogue and the mention. `view` is the query string that it opens."""
    dialogue = snapshot.corpus.dialogue(note.dialogue_id)
    mention = mention_named(dialogue, note.mention_id)
    shown = [_side(dialogue, mention, side) for side in sides]
    meant = {label for side in shown for label in side["labels"]}
    standing = dialogue.blocks_in(mention.frame) if meant else []
    absent = [
        block for block in dialogue.blocks if block.label in meant and not block.stands_in(mention.frame)
    ]
    return {
        "dialogue": dialogue.id,
        "mention": mention.id,
        **_line(dialogue, mention),
        "sides": shown,
        "frame": mention.frame,
        "pose": dialogue.pose_in(mention.frame),
        "blocks": labelled_cells(standing),
        "absent": labelled_cells(absent),
        "before": [],
        "correction": None,
        "title": title,
        "detail": detail,
        "badges": list(badges),
        "view": view,
        "runIds": {side.run: snapshot.runs[side.run].id for side in sides if side.run},
        "note": note_payload(note),
        "bookmark": True,
    }


def _side(dialogue: Dialogue, mention: Mention, side: Side) -> Json:
    said = {"run": side.run, "verdict": side.verdict, "reason": side.reason}
    if side.antecedent is None:
        return said | {"place": side.otherwise, "line": None, "labels": [], "source": ""}
    antecedent = mention_named(dialogue, side.antecedent)
    referent = referent_of(dialogue, antecedent)
    # A block that was put back has a new label, and is the same block to the speakers.
    standing = {(block.cell, block.colour): block.label for block in dialogue.blocks_in(mention.frame)}
    back = dialogue.line_of(mention).step - dialogue.line_of(antecedent).step
    return said | {
        "place": f"{back} utterance{'s' * (back != 1)} back" if back else "same utterance",
        "line": _line(dialogue, antecedent),
        "labels": [standing.get((block.cell, block.colour), block.label) for block in referent.blocks],
        "source": referent.wording,
    }


def _line(dialogue: Dialogue, mention: Mention) -> Json:
    return {"speaker": dialogue.line_of(mention).speaker, "pieces": in_its_utterance(dialogue, mention)}
