"""A dialogue's words, world and discourse as columns of their tables.

These tables hold nine in ten of a corpus's rows, and a list for each column is much quicker to make than a record for
each row. The others are in `dialogue_rows.py`.
"""

from collections.abc import Iterator, Sequence

from mdcr_explore.corpus.blocks import Block
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.store.records import Columns


def dialogue_columns(dialogue: Dialogue) -> Iterator[tuple[str, Columns]]:
    steps = [line.step for line in dialogue.lines for _ in range(line.start, line.end)]
    tables = {
        **_text_tables(dialogue, steps),
        **_world_tables(dialogue),
        **_discourse_tables(dialogue, steps),
    }
    for table, columns in tables.items():
        rows = len(next(iter(columns.values())))
        yield table, {"dialogue_id": [dialogue.id] * rows, **columns}


def _text_tables(dialogue: Dialogue, steps: list[int]) -> dict[str, Columns]:
    words, lines, utterances, actions = dialogue.words, dialogue.lines, dialogue.utterances, dialogue.actions
    return {
        "tokens": {
            "position": range(len(words)),
            "text": words,
            "is_action": [line.is_action for line in lines for _ in range(line.start, line.end)],
            "step": steps,
        },
        "internal.lines": {
            "first_position": [line.start for line in lines],
            "last_position": [line.end - 1 for line in lines],
            "step": [line.step for line in lines],
            "frame": [line.frame for line in lines],
            "is_action": [line.is_action for line in lines],
            "speaker": [line.speaker for line in lines],
            "dialogue_act": [line.dialogue_act for line in lines],
            "utterance_id": [line.utterance_id for line in lines],
        },
        "utterances": {
            "utterance_id": [utterance.id for utterance in utterances],
            "speaker": [utterance.speaker for utterance in utterances],
            "dialogue_act": [utterance.dialogue_act for utterance in utterances],
            "text": [" ".join([words[at] for at in utterance.positions]) for utterance in utterances],
            "frame": [utterance.frame for utterance in utterances],
            "step": [steps[utterance.positions[0]] for utterance in utterances],
            "first_position": [utterance.positions[0] for utterance in utterances],
            "last_position": [utterance.positions[-1] for utterance in utterances],
            "has_image": [utterance.has_image for utterance in utterances],
            "typed_text": [dialogue.typed_text(utterance.positions) for utterance in utterances],
        },
        "actions": {
            "position": [action.position for action in actions],
            "frame": [action.frame for action in actions],
            "verb": [action.verb for action in actions],
            "text": [words[action.position] for action in actions],
        },
    }


def _world_tables(dialogue: Dialogue) -> dict[str, Columns]:
    poses, blocks = dialogue.poses, dialogue.blocks
    return {
        "frames": {
            "frame": range(len(poses)),
            "eye_x": [pose.x for pose in poses],
            "eye_y": [pose.y for pose in poses],
            "eye_z": [pose.z for pose in poses],
            "yaw": [pose.yaw for pose in poses],
            "pitch": [pose.pitch for pose in poses],
        },
        "blocks": {
            "block_id": [block.label for block in blocks],
            **_cubes(blocks),
            "placed_frame": [block.placed for block in blocks],
            "removed_frame": [block.removed for block in blocks],
        },
        "internal.structures": _cubes(dialogue.structure),
    }


def _cubes(blocks: Sequence[Block]) -> Columns:
    cells = {axis: [block.cell[at] for block in blocks] for at, axis in enumerate("xyz")}
    return {**cells, "colour": [block.colour for block in blocks]}


def _discourse_tables(dialogue: Dialogue, steps: list[int]) -> dict[str, Columns]:
    units, relations = dialogue.discourse.units, dialogue.discourse.relations
    return {
        "discourse_units": {
            "unit_id": [unit.id for unit in units],
            "speaker": [unit.speaker for unit in units],
            "text": [unit.text for unit in units],
            "is_action": [unit.is_action for unit in units],
            "first_position": [unit.positions[0] if unit.positions else None for unit in units],
            "last_position": [unit.positions[-1] if unit.positions else None for unit in units],
            "step": [steps[unit.positions[0]] if unit.positions else None for unit in units],
        },
        "discourse_relations": {
            "source_id": [relation.source.id for relation in relations],
            "target_id": [relation.target.id for relation in relations],
            "relation": [relation.name for relation in relations],
        },
    }
