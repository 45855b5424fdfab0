"""Dialogues and targets, read from the tables. Several at once cost little more than one."""

import math
from collections import defaultdict
from typing import Any

import msgspec

from mdcr_explore.corpus.blocks import Block, Pose
from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.coreference import Coreference, Link
from mdcr_explore.corpus.dialogue import Dialogue, Layer, Line, Utterance
from mdcr_explore.corpus.mention import GoldBlock, Mention
from mdcr_explore.corpus.problems import Problem
from mdcr_explore.corpus.world import parse_action
from mdcr_explore.scene.grounding import Target, target_of
from mdcr_explore.scene.visibility import BlockView, FrameView
from mdcr_explore.store.queries import named_queries
from mdcr_explore.store.tables import Tables

_QUERIES = named_queries("stored_dialogues.sql")
_LAYER_COLUMNS: dict[Layer, str] = {"reference": "annotated", "log": "has_log"}

_Record = dict[str, Any]


class _Batch:
    """The rows of some dialogues. Each query runs once, for all of them."""

    def __init__(self, tables: Tables, ids: list[str]) -> None:
        self._tables, self._ids = tables, ids
        self._found: dict[str, dict[str, list[_Record]]] = {}

    def rows(self, query: str, dialogue_id: str) -> list[_Record]:
        if query not in self._found:
            self._found[query] = defaultdict(list)
            for row in self._tables.records(_QUERIES[query], {"ids": self._ids}):
                self._found[query][row["dialogue_id"]].append(row)
        return self._found[query][dialogue_id]


def read_dialogues(tables: Tables, ids: list[str]) -> list[Dialogue]:
    batch = _Batch(tables, ids)
    return [_dialogue(batch, dialogue_id) for dialogue_id in ids]


def read_targets(tables: Tables, ids: list[str]) -> list[Target]:
    batch, targets = _Batch(tables, ids), []
    for dialogue_id in ids:
        gold, views = _gold(batch, dialogue_id), _views(batch, dialogue_id)
        for row in batch.rows("target_mentions", dialogue_id):
            mention = Mention(row["mention_id"], [], row["text"], gold=gold[row["mention_id"]])
            targets.append(target_of(dialogue_id, mention, views.get(row["frame"])))
    return targets


def _dialogue(batch: _Batch, dialogue_id: str) -> Dialogue:
    def rows(query: str) -> list[_Record]:
        return batch.rows(query, dialogue_id)

    (summary,) = rows("dialogues")
    return Dialogue(
        id=dialogue_id,
        words=[word for row in rows("words") for word in row["words"]],
        utterances=list(map(_utterance, rows("utterances"))),
        actions=[parse_action(row["position"], row["frame"], row["text"]) for row in rows("actions")],
        lines=list(map(_line, rows("lines"))),
        coreference=_coreference(rows("mentions"), rows("links"), _gold(batch, dialogue_id)),
        blocks=list(map(_block, rows("blocks"))),
        poses=list(map(_pose, rows("frames"))),
        structure=[Block("", (row["x"], row["y"], row["z"]), row["colour"]) for row in rows("structures")],
        layers={layer for layer, column in _LAYER_COLUMNS.items() if summary[column]},
        problems=[Problem(row["kind"], row["message"], row["mention_id"]) for row in rows("problems")],
    )


def _utterance(row: _Record) -> Utterance:
    return Utterance(
        row["utterance_id"],
        _positions(row),
        row["speaker"],
        row["dialogue_act"],
        row["frame"],
        row["has_image"],
    )


def _line(row: _Record) -> Line:
    return Line(
        start=row["first_position"],
        end=row["last_position"] + 1,
        step=row["step"],
        frame=row["frame"],
        is_action=row["is_action"],
        speaker=row["speaker"],
        dialogue_act=row["dialogue_act"],
        utterance_id=row["utterance_id"],
    )


def _coreference(
    mention_rows: list[_Record], link_rows: list[_Record], gold: dict[str, list[GoldBlock]]
) -> Coreference:
    mentions = {row["mention_id"]: _mention(row, gold[row["mention_id"]]) for row in mention_rows}
    links = [
        Link(anaphor, antecedent, row["kind"], row["relation"], row["reading"])
        for row in link_rows
        if (anaphor := mentions.get(row["mention_id"])) and (antecedent := mentions.get(row["antecedent_id"]))
    ]
    return Coreference(mentions.values(), links, {row["mention_id"]: row["chain_id"] for row in mention_rows})


def _mention(row: _Record, gold: list[GoldBlock]) -> Mention:
    return Mention(
        id=row["mention_id"],
        positions=_positions(row),
        text=row["text"],
        attributes=msgspec.json.decode(row["attributes"]),
        reference=row["reference"],
        non_referring_kind=row["non_referring_kind"],
        category=row["category"],
        is_segment=row["is_segment"],
        is_ambiguous=row["ambiguous"],
        is_marked_bridging=bool(row["is_marked_bridging"]),
        head=row["head"] or [],
        frame=row["frame"],
        gold=gold,
        second_reading_labels=row["second_reading_labels"] or [],
    )


def _gold(batch: _Batch, dialogue_id: str) -> dict[str, list[GoldBlock]]:
    gold: dict[str, list[GoldBlock]] = defaultdict(list)
    for row in batch.rows("gold_boxes", dialogue_id):
        block = GoldBlock(row["block_id"], _box(row), colour=row["colour"], box_is_projected=row["projected"])
        gold[row["mention_id"]].append(block)
    for row in batch.rows("boxless_gold", dialogue_id):
        gold[row["mention_id"]].insert(row["place"], GoldBlock(row["block_id"], colour=row["colour"]))
    return gold


def _views(batch: _Batch, dialogue_id: str) -> dict[int, FrameView]:
    blocks = list(map(_block, batch.rows("blocks", dialogue_id)))
    seen = {(row["frame"], row["block_id"]): row for row in batch.rows("block_views", dialogue_id)}

    def block_view(block: Block, frame: int) -> BlockView:
        if row := seen.get((frame, block.label)):
            return BlockView(block, _box(row), row["pixels"], row["visible_share"], row["cut_off_share"])
        return BlockView(block, None, pixels=0, visible_share=0.0, cut_off_share=math.nan)

    views = {}
    for row in batch.rows("pixel_maps", dialogue_id):
        frame = row["frame"]
        standing = [block_view(block, frame) for block in blocks if block.stands_in(frame)]
        views[frame] = FrameView(_pose(row), standing, row["strips"])
    return views


def _positions(row: _Record) -> list[int]:
    gaps = row["gaps"] or ()
    return [at for at in range(row["first_position"], row["last_position"] + 1) if at not in gaps]


def _block(row: _Record) -> Block:
    cell = row["x"], row["y"], row["z"]
    return Block(row["block_id"], cell, row["colour"], row["placed_frame"], row["removed_frame"])


def _pose(row: _Record) -> Pose:
    return Pose(row["eye_x"], row["eye_y"], row["eye_z"], row["yaw"], row["pitch"])


def _box(row: _Record) -> Box:
    return Box(row["x1"], row["y1"], row["x2"], row["y2"])
