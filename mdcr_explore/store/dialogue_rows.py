"""A dialogue as rows of the tables that `dialogue_columns.py` does not fill. `stored_dialogues.py` reads them back."""

from collections.abc import Iterator

from mdcr_explore.analysis import features
from mdcr_explore.analysis.boxes.scoring import ceiling
from mdcr_explore.analysis.forms import form_of
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.dialogue_ids import participant_of, structure_id
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.corpus.problems import Problem
from mdcr_explore.scene.frame_view import FrameView
from mdcr_explore.scene.target import target_of
from mdcr_explore.store.records import Record, json_text
from mdcr_explore.store.search_rows import search_rows

TableRow = tuple[str, Record]
"""A table's name and one row for it."""

_OPENING_CHARACTERS = 240


def dialogue_rows(dialogue: Dialogue, views: dict[int, FrameView]) -> Iterator[TableRow]:
    yield from gold_rows(dialogue, views)
    for rows in (_spacing_rows(dialogue), search_rows(dialogue)):
        for table, row in rows:
            yield table, {"dialogue_id": dialogue.id, **row}
    for place, problem in enumerate(dialogue.problems):
        yield problem_row(dialogue.id, problem, _step_of(dialogue, problem))
        key: Record = {"dialogue_id": dialogue.id, "place": place}
        if problem.positions:
            yield "internal.problem_words", {**key, "positions": problem.positions}
        if (message := dialogue.typed_message(problem)) != problem.message:
            yield "internal.typed_messages", {**key, "typed_message": message}


def gold_rows(dialogue: Dialogue, views: dict[int, FrameView]) -> Iterator[TableRow]:
    """Yields the rows that a coder's decisions can change."""
    for rows in (
        _summary_rows(dialogue),
        _coreference_rows(dialogue),
        _view_rows(views),
        _gold_block_rows(dialogue),
        _target_rows(dialogue, views),
    ):
        for table, row in rows:
            yield table, {"dialogue_id": dialogue.id, **row}


def problem_row(dialogue_id: str | None, problem: Problem, step: int | None = None) -> TableRow:
    return "problems", {
        "dialogue_id": dialogue_id,
        "kind": problem.kind,
        "message": problem.message,
        "mention_id": problem.mention_id,
        "step": step,
    }


def _step_of(dialogue: Dialogue, problem: Problem) -> int | None:
    positions = dialogue.mention(problem.mention_id).positions if problem.mention_id else problem.positions
    return dialogue.line_at(positions[0]).step if positions else None


def _summary_rows(dialogue: Dialogue) -> Iterator[TableRow]:
    summary = {
        "annotated": dialogue.annotated,
        "has_log": "log" in dialogue.layers,
        "n_utterances": len(dialogue.utterances),
        "n_mentions": len(dialogue.mentions),
        "n_links": len(dialogue.coreference.all_links),
        "n_targets": len(dialogue.targets),
        "structure_id": structure_id(dialogue.id),
        "architect": participant_of(dialogue.id, "architect"),
        "builder": participant_of(dialogue.id, "builder"),
        "split": dialogue.split,
        "has_discourse": "discourse" in dialogue.layers,
        "log_only": dialogue.is_log_only,
    }
    yield "dialogues", summary
    # A line may start with a comma, as MDC-R cuts "hello, we will…" into two utterances before it.
    said = [
        dialogue.typed_text(range(line.start, line.end)).lstrip(",.;:!? ")
        for line in dialogue.spoken_lines
        if line.speaker == "architect" and line.end - line.start > 4
    ]
    opening = " ".join(said)[:_OPENING_CHARACTERS]
    blocks = dialogue.structure or [block for block in dialogue.blocks if block.removed is None]
    structure = json_text([(*block.cell, block.colour) for block in blocks])
    yield "internal.previews", {"opening": opening, "structure": structure}


def _spacing_rows(dialogue: Dialogue) -> Iterator[TableRow]:
    yield "internal.joined_words", {"positions": sorted(dialogue.joined)}
    for utterance in dialogue.utterances:
        if gaps := _gaps_in(utterance.positions):
            yield "internal.utterance_gaps", {"utterance_id": utterance.id, "gaps": gaps}


def _coreference_rows(dialogue: Dialogue) -> Iterator[TableRow]:
    for entity in dialogue.coreference.entities:
        yield "chains", {"chain_id": entity.id, "size": len(entity.mentions)}
    for mention in dialogue.mentions:
        yield "mentions", _mention_row(dialogue, mention)
        row: Record = {
            "mention_id": mention.id,
            "gaps": _gaps_in(mention.positions),
            "head": mention.head,
            "non_referring_kind": mention.non_referring_kind,
            "is_marked_bridging": mention.is_marked_bridging,
            "second_reading_labels": mention.second_reading_labels,
        }
        yield "internal.mention_details", row
    for link in dialogue.coreference.all_links:
        ends = {"mention_id": link.anaphor.id, "antecedent_id": link.antecedent.id}
        yield "links", {**ends, "kind": link.kind, "relation": link.relation, "reading": link.reading}


def _mention_row(dialogue: Dialogue, mention: Mention) -> Record:
    line = dialogue.line_of(mention)
    return {
        "mention_id": mention.id,
        "text": mention.text,
        "reference": mention.reference,
        "chain_id": dialogue.coreference.entity_of(mention).id,
        "category": mention.category,
        "is_segment": mention.is_segment,
        "ambiguous": mention.is_ambiguous,
        "form": form_of(mention),
        "givenness": features.givenness_of(mention),
        "antecedent_distance": features.antecedent_distance(dialogue, mention),
        "n_blocks": len(mention.gold_boxes),
        "speaker": line.speaker,
        "dialogue_act": line.dialogue_act,
        "utterance_id": line.utterance_id,
        "step": line.step,
        "frame": mention.frame,
        "first_position": mention.positions[0],
        "last_position": mention.positions[-1],
        "attributes": json_text(mention.attributes),
        "typed_text": mention.typed_text,
    }


def _view_rows(views: dict[int, FrameView]) -> Iterator[TableRow]:
    for frame, view in views.items():
        yield "internal.pixel_maps", {"frame": frame, "strips": view.packed_strips}
        for seen in view.blocks:
            if seen.box:
                row = {
                    "frame": frame,
                    "block_id": seen.block.label,
                    **seen.box._asdict(),
                    "visible_share": seen.visible_share,
                    "pixels": seen.pixels,
                    "cut_off_share": seen.cut_off_share,
                }
                yield "block_views", row


def _gold_block_rows(dialogue: Dialogue) -> Iterator[TableRow]:
    for mention in dialogue.mentions:
        for place, block in enumerate(mention.gold):
            row = {"mention_id": mention.id, "block_id": block.label, "colour": block.colour}
            if block.box:
                box = {"frame": mention.frame, **block.box._asdict(), "projected": block.box_is_projected}
                yield "gold_boxes", row | box
            else:
                yield "internal.boxless_gold", {**row, "place": place}


def _target_rows(dialogue: Dialogue, views: dict[int, FrameView]) -> Iterator[TableRow]:
    pictured = {p for utterance in dialogue.utterances if utterance.has_image for p in utterance.positions}
    for mention in dialogue.targets:
        target = target_of(dialogue.id, mention, views.get(mention.frame))
        precision, recall, f1 = ceiling(target) or (None, None, None)
        row = {
            "mention_id": mention.id,
            "frame": mention.frame,
            "n_blocks": len(target.boxes),
            "in_paper_subset": not pictured.isdisjoint(mention.positions),
            **target.merged_box._asdict(),
            **features.scene_features(mention, target.view)._asdict(),
            **features.history_of(dialogue, mention)._asdict(),
            "ceiling_precision": precision,
            "ceiling_recall": recall,
            "ceiling_f1": f1,
        }
        yield "targets", row


def _gaps_in(positions: list[int]) -> list[int]:
    extent = range(positions[0], positions[-1] + 1)
    return [] if len(extent) == len(positions) else sorted(set(extent).difference(positions))
