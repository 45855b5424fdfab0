"""Reads dialogues and targets from the tables. Reading several at once costs little more than reading one."""

import math
from base64 import b64decode
from collections import defaultdict
from collections.abc import Iterator
from operator import itemgetter
from typing import Any

import msgspec

from mdcr_explore.corpus.blocks import Block, Cell, Pose
from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.coreference import Coreference, Link
from mdcr_explore.corpus.dialogue import Dialogue, Layer, Line, Utterance
from mdcr_explore.corpus.discourse import Discourse, Unit, own_words
from mdcr_explore.corpus.mention import GoldBlock, Mention
from mdcr_explore.corpus.problems import Problem
from mdcr_explore.corpus.world import parse_action
from mdcr_explore.scene.frame_view import BlockView, FrameView
from mdcr_explore.scene.target import Target, target_of
from mdcr_explore.store.tables import Tables

_LAYER_COLUMNS: dict[Layer, str] = {"reference": "annotated", "log": "has_log", "discourse": "has_discourse"}
_GOLD = {"gold_boxes": "*", "internal.boxless_gold": "*"}
_OF_DIALOGUES = {
    "dialogues": "*",
    "tokens": "text",
    "internal.lines": "*",
    "internal.joined_words": "positions",
    "utterances": "* EXCLUDE (text, typed_text)",
    "internal.utterance_gaps": "*",
    "actions": "*",
    "mentions": "*",
    "internal.mention_details": "*",
    "chains": "chain_id",
    "links": "*",
    "blocks": "*",
    "frames": "*",
    "internal.structures": "*",
    "problems": "*",
    "internal.problem_words": "*",
    "discourse_units": "* EXCLUDE (step)",
    "discourse_relations": "*",
    **_GOLD,
}
_OF_LINKS = {
    "dialogues": "*",
    "tokens": "text",
    "internal.lines": "*",
    "internal.joined_words": "positions",
    "mentions": "mention_id, text, typed_text, reference, chain_id, category, is_segment, ambiguous, frame, "
    "first_position, last_position, NULL AS attributes",
    "chains": "chain_id",
    "links": "*",
}
_OF_VIEWS = {
    "blocks": "*",
    "frames": "*",
    "block_views": "*",
    "internal.pixel_maps": "frame, to_base64(strips) AS strips",
}
_OF_TARGETS = {"mentions": "mention_id, text, frame", **_OF_VIEWS, **_GOLD}
_ONLY_OF_TARGETS = {
    "mentions": "n_blocks > 0",
    "frames": "(dialogue_id, frame) IN (SELECT (dialogue_id, frame) FROM corpus.internal.pixel_maps)",
}
_DIALOGUES_AT_ONCE = 100

_Record = dict[str, Any]
_RowsByTable = dict[str, list[_Record]]


def read_dialogues(tables: Tables, ids: list[str]) -> list[Dialogue]:
    return [_dialogue(dialogue_id, rows) for dialogue_id, rows in _read(tables, _OF_DIALOGUES, ids)]


def read_for_links(tables: Tables, ids: list[str]) -> list[Dialogue]:
    """Reads only the words, lines and coreference that scoring links needs, which is much quicker."""
    return [_dialogue(dialogue_id, rows) for dialogue_id, rows in _read(tables, _OF_LINKS, ids)]


def read_targets(tables: Tables, ids: list[str]) -> list[Target]:
    targets = []
    for dialogue_id, rows in _read(tables, _OF_TARGETS, ids, _ONLY_OF_TARGETS):
        gold, views = _gold(rows), _views(rows)
        for row in rows["mentions"]:
            if any(block.box for block in gold[row["mention_id"]]):
                mention = Mention(row["mention_id"], [], row["text"], gold=gold[row["mention_id"]])
                targets.append(target_of(dialogue_id, mention, views.get(row["frame"])))
    return targets


def read_views(tables: Tables, dialogue_id: str) -> dict[int, FrameView]:
    ((_, rows),) = _read(tables, _OF_VIEWS, [dialogue_id])
    return _views(rows)


def _read(
    tables: Tables, columns: dict[str, str], ids: list[str], conditions: dict[str, str] | None = None
) -> Iterator[tuple[str, _RowsByTable]]:
    """Yields each dialogue's rows in build order. One query for all the tables takes half the time of one each."""
    conditions = conditions or {}
    sql = " UNION ALL ".join(
        f"SELECT '{table}', to_json(list(t)) FROM (SELECT dialogue_id AS owner, rowid AS written, {wanted} "
        f"FROM corpus.{table} WHERE dialogue_id IN $ids AND {conditions.get(table, 'true')}) t"
        for table, wanted in columns.items()
    )
    for start in range(0, len(ids), _DIALOGUES_AT_ONCE):
        found: dict[str, _RowsByTable] = {id_: defaultdict(list) for id_ in ids[start:][:_DIALOGUES_AT_ONCE]}
        for table, text in tables.rows(sql, {"ids": list(found)}):
            for row in sorted(msgspec.json.decode(text or "[]"), key=itemgetter("written")):
                found[row["owner"]][table].append(row)
        yield from found.items()


def _dialogue(dialogue_id: str, rows: _RowsByTable) -> Dialogue:
    (summary,) = rows["dialogues"]
    gaps = {row["utterance_id"]: row for row in rows["internal.utterance_gaps"]}
    return Dialogue(
        id=dialogue_id,
        words=[row["text"] for row in rows["tokens"]],
        utterances=[_utterance(gaps.get(row["utterance_id"], {}) | row) for row in rows["utterances"]],
        actions=[parse_action(row["position"], row["frame"], row["text"]) for row in rows["actions"]],
        lines=list(map(_line, rows["internal.lines"])),
        coreference=_coreference(rows),
        blocks=list(map(_block, rows["blocks"])),
        poses=list(map(_pose, rows["frames"])),
        structure=[Block("", _cell(row), row["colour"]) for row in rows["internal.structures"]],
        layers={layer for layer, column in _LAYER_COLUMNS.items() if summary[column]},
        problems=_problems(rows),
        joined={position for row in rows["internal.joined_words"] for position in row["positions"]},
        discourse=_discourse(rows),
        is_log_only=summary["log_only"],
        split=summary["split"],
    )


def _discourse(rows: _RowsByTable) -> Discourse:
    acted = {row["position"] for row in rows["actions"]}
    units = []
    for row in rows["discourse_units"]:
        positions = (
            () if row["first_position"] is None else own_words(_positions(row), row["is_action"], acted)
        )
        units.append(Unit(row["unit_id"], row["speaker"], row["text"], row["is_action"], positions))
    return Discourse.of(
        units, ((row["source_id"], row["target_id"], row["relation"]) for row in rows["discourse_relations"])
    )


def _problems(rows: _RowsByTable) -> list[Problem]:
    words = {row["place"]: row["positions"] for row in rows["internal.problem_words"]}
    return [
        Problem(row["kind"], row["message"], row["mention_id"], words.get(place, []))
        for place, row in enumerate(rows["problems"])
    ]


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


def _coreference(rows: _RowsByTable) -> Coreference:
    gold, details = _gold(rows), {row["mention_id"]: row for row in rows["internal.mention_details"]}
    mentions = {
        row["mention_id"]: _mention(details.get(row["mention_id"], {}) | row, gold[row["mention_id"]])
        for row in rows["mentions"]
    }
    links = [
        Link(anaphor, antecedent, row["kind"], row["relation"], row["reading"])
        for row in rows["links"]
        if (anaphor := mentions.get(row["mention_id"])) and (antecedent := mentions.get(row["antecedent_id"]))
    ]
    chains = {row["chain_id"] for row in rows["chains"]}
    chain_ids = {row["mention_id"]: row["chain_id"] for row in rows["mentions"] if row["chain_id"] in chains}
    return Coreference(mentions.values(), links, chain_ids)


def _mention(row: _Record, gold: list[GoldBlock]) -> Mention:
    return Mention(
        id=row["mention_id"],
        positions=_positions(row),
        text=row["text"],
        attributes=row["attributes"] or {},
        reference=row["reference"],
        non_referring_kind=row.get("non_referring_kind"),
        category=row["category"],
        is_segment=row["is_segment"],
        is_ambiguous=row["ambiguous"],
        is_marked_bridging=row.get("is_marked_bridging", False),
        head=row.get("head", []),
        frame=row["frame"],
        gold=gold,
        second_reading_labels=row.get("second_reading_labels", []),
        typed_text=row["typed_text"],
    )


def _gold(rows: _RowsByTable) -> dict[str, list[GoldBlock]]:
    gold: dict[str, list[GoldBlock]] = defaultdict(list)
    for row in rows["gold_boxes"]:
        block = GoldBlock(row["block_id"], _box(row), colour=row["colour"], box_is_projected=row["projected"])
        gold[row["mention_id"]].append(block)
    for row in rows["internal.boxless_gold"]:
        gold[row["mention_id"]].insert(row["place"], GoldBlock(row["block_id"], colour=row["colour"]))
    return gold


def _views(rows: _RowsByTable) -> dict[int, FrameView]:
    blocks = list(map(_block, rows["blocks"]))
    seen = {(row["frame"], row["block_id"]): row for row in rows["block_views"]}

    poses = {row["frame"]: row for row in rows["frames"]}

    def block_view(block: Block, frame: int) -> BlockView:
        if row := seen.get((frame, block.label)):
            return BlockView(block, _box(row), row["pixels"], row["visible_share"], row["cut_off_share"])
        return BlockView(block, None, pixels=0, visible_share=0.0, cut_off_share=math.nan)

    views = {}
    for row in rows["internal.pixel_maps"]:
        frame = row["frame"]
        standing = [block_view(block, frame) for block in blocks if block.stands_in(frame)]
        views[frame] = FrameView(_pose(poses[frame]), standing, b64decode(row["strips"]))
    return views


def _positions(row: _Record) -> list[int]:
    gaps = row.get("gaps", ())
    return [at for at in range(row["first_position"], row["last_position"] + 1) if at not in gaps]


def _block(row: _Record) -> Block:
    return Block(row["block_id"], _cell(row), row["colour"], row["placed_frame"], row["removed_frame"])


def _cell(row: _Record) -> Cell:
    return row["x"], row["y"], row["z"]


def _pose(row: _Record) -> Pose:
    return Pose(row["eye_x"], row["eye_y"], row["eye_z"], row["yaw"], row["pitch"])


def _box(row: _Record) -> Box:
    return Box(row["x1"], row["y1"], row["x2"], row["y2"])
