"""A dialogue as rows of the tables in `schema.sql`, column for column."""

from collections import Counter
from collections.abc import Iterator

import msgspec

from mdcr_explore.analysis import facets, features
from mdcr_explore.analysis.boxes.scoring import ceiling
from mdcr_explore.corpus.model import Dialogue, Problem
from mdcr_explore.scene.grounding import targets_of
from mdcr_explore.scene.visibility import FrameView
from mdcr_explore.store.documents import pack

Row = tuple[str, tuple[object, ...]]
"""A table's name and the values of one row."""

_OPENING_CHARACTERS = 240


def dialogue_rows(number: int, dialogue: Dialogue, views: dict[int, FrameView]) -> Iterator[Row]:
    n_links = sum(len(mention.links) for mention in dialogue.mentions)
    counts = len(dialogue.utterances), len(dialogue.mentions), n_links, len(dialogue.targets)
    yield "dialogues", (dialogue.id, dialogue.annotated, bool(dialogue.poses), *counts)
    yield "internal.documents", (number, pack(dialogue), pack(views), pack(targets_of(dialogue, views)))
    yield "internal.previews", (dialogue.id, *_preview(dialogue))
    yield from _text_rows(dialogue)
    yield from _mention_rows(dialogue)
    yield from _world_rows(dialogue, views)
    yield from _target_rows(dialogue, views)
    for problem in dialogue.problems:
        yield problem_row(dialogue.id, problem, _step_of(dialogue, problem))


def problem_row(dialogue_id: str, problem: Problem, step: int | None = None) -> Row:
    return "problems", (dialogue_id, problem.kind, problem.message, problem.mention_id, step)


def _step_of(dialogue: Dialogue, problem: Problem) -> int | None:
    position = dialogue.mention(problem.mention_id).positions[0] if problem.mention_id else problem.position
    return None if position is None else dialogue.line_at(position).step


def _preview(dialogue: Dialogue) -> tuple[str, str]:
    said = [
        dialogue.text(line.start, line.end) for line in dialogue.spoken_lines if line.speaker == "architect"
    ]
    opening = " ".join(text for text in said if text.count(" ") > 3)[:_OPENING_CHARACTERS]
    blocks = dialogue.structure or [block for block in dialogue.blocks if block.removed is None]
    return opening, msgspec.json.encode([(*block.cell, block.colour) for block in blocks]).decode()


def _text_rows(dialogue: Dialogue) -> Iterator[Row]:
    words = dialogue.words
    for line in dialogue.lines:
        for position in range(line.start, line.end):
            yield "tokens", (dialogue.id, position, words[position], line.is_action, line.step)
    for utterance in dialogue.utterances:
        first, last = utterance.positions[0], utterance.positions[-1]
        text = " ".join(words[position] for position in utterance.positions)
        said = dialogue.id, utterance.id, utterance.speaker, utterance.dialogue_act, text
        yield (
            "utterances",
            (*said, utterance.frame, dialogue.line_at(first).step, first, last, utterance.has_image),
        )
    for action in dialogue.actions:
        yield "actions", (dialogue.id, action.position, action.frame, action.verb, words[action.position])


def _mention_rows(dialogue: Dialogue) -> Iterator[Row]:
    chain_sizes = Counter(mention.chain_id for mention in dialogue.mentions)
    for chain_id, size in chain_sizes.items():
        yield "chains", (dialogue.id, chain_id, size)
    step_of = {mention.id: dialogue.line_of(mention).step for mention in dialogue.mentions}
    facets_by_line = {
        line.start: facets.line_facets(line.speaker, line.dialogue_act) for line in dialogue.lines
    }
    for mention in dialogue.mentions:
        line, attributes = dialogue.line_of(mention), mention.attributes
        first, last = mention.positions[0], mention.positions[-1]
        distance = features.antecedent_distance(mention, step_of)
        yield (
            "mentions",
            (
                *(dialogue.id, mention.id, mention.text, attributes.get("reference"), mention.chain_id),
                *(attributes.get("category"), attributes.get("mark_type") == "segment", mention.is_ambiguous),
                *(
                    features.form_of(mention),
                    features.givenness_of(mention),
                    distance,
                    len(mention.gold_boxes),
                ),
                *(line.speaker, line.dialogue_act, line.utterance_id, line.step, mention.frame, first, last),
                msgspec.json.encode(attributes).decode(),
            ),
        )
        for link in mention.links:
            yield (
                "links",
                (dialogue.id, mention.id, link.antecedent_id, link.kind, link.relation, link.reading),
            )
        own = facets.mention_facets(mention, chain_sizes[mention.chain_id], distance)
        facets_by_line[line.start] |= own
        yield (
            "internal.passages",
            (
                *(True, dialogue.id, mention.id, line.step, dialogue.annotated),
                *(
                    dialogue.text(line.start, first),
                    mention.text,
                    dialogue.text(last + 1, dialogue.line_at(last).end),
                ),
                *(
                    line.speaker,
                    line.dialogue_act,
                    list(own | facets.line_facets(line.speaker, line.dialogue_act)),
                ),
            ),
        )
    for line in dialogue.spoken_lines:
        yield (
            "internal.passages",
            (
                *(
                    False,
                    dialogue.id,
                    None,
                    line.step,
                    dialogue.annotated,
                    "",
                    dialogue.text(line.start, line.end),
                    "",
                ),
                *(line.speaker, line.dialogue_act, list(facets_by_line[line.start])),
            ),
        )


def _world_rows(dialogue: Dialogue, views: dict[int, FrameView]) -> Iterator[Row]:
    for frame, pose in enumerate(dialogue.poses):
        yield "frames", (dialogue.id, frame, *pose)
    for block in dialogue.blocks:
        yield "blocks", (dialogue.id, block.label, block.colour, *block.cell, block.placed, block.removed)
    for frame, view in views.items():
        for seen in view.blocks:
            if seen.box:
                measures = seen.visible_share, seen.pixels, seen.cut_off_share
                yield "block_views", (dialogue.id, frame, seen.block.label, *seen.box, *measures)


def _target_rows(dialogue: Dialogue, views: dict[int, FrameView]) -> Iterator[Row]:
    pictured = {p for utterance in dialogue.utterances if utterance.has_image for p in utterance.positions}
    for mention, target in zip(dialogue.targets, targets_of(dialogue, views), strict=True):
        yield (
            "targets",
            (
                *(
                    dialogue.id,
                    mention.id,
                    mention.frame,
                    len(target.boxes),
                    not pictured.isdisjoint(mention.positions),
                ),
                *target.merged_box,
                *features.scene_features(mention, target.view),
                *features.history_of(dialogue, mention),
                *(ceiling(target) or (None, None, None)),
            ),
        )
        for block in mention.gold:
            if block.box:
                where = dialogue.id, mention.id, block.label, mention.frame
                yield "gold_boxes", (*where, *block.box, block.colour, block.box_is_projected)
