"""The viewer's data as JSON, which is the same from the app's routes and inside an exported file."""

from collections.abc import Iterable, Sequence
from typing import Any

from mdcr_explore.analysis.boxes.diagnosis import DIAGNOSES
from mdcr_explore.analysis.boxes.scoring import Score
from mdcr_explore.corpus.blocks import Block
from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.coreference import Link
from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.dialogue_ids import structure_id
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.corpus.problems import BROKEN_INPUT
from mdcr_explore.corpus.responses import response_ends
from mdcr_explore.corpus.sources.mmax.wording import reading_kinds, relation_in_words, traits_of
from mdcr_explore.runs.boxes.conventions import LABELS
from mdcr_explore.runs.run import BOXES, LINKS
from mdcr_explore.scene.palette import MOST_RUNS
from mdcr_explore.store.notes import Note
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.viewer.discourse_payload import discourse_payload

Json = dict[str, Any]

_DEFAULT_RUNS = ("last-placed", "whole-image")
"""The first of these that exists is shown when a URL names no run."""


def catalogue_payload(snapshot: Snapshot, *, read_only: bool, runs: Sequence[str] | None = None) -> Json:
    drawable = (name for name, info in snapshot.runs.items() if info.task in (BOXES, LINKS))
    names = list(drawable if runs is None else runs)
    usual = [name for name in _DEFAULT_RUNS if name in names][:1]
    correction = snapshot.correction
    return {
        "version": snapshot.version,
        "isDemo": snapshot.is_demo,
        "hasDiscourse": snapshot.corpus.has_discourse,
        "readOnly": read_only,
        "correction": correction and {"coder": correction.coder, "note": correction.note},
        "credit": snapshot.corpus_credit,
        "runs": [
            {
                "id": snapshot.runs[name].id,
                "name": name,
                "task": snapshot.runs[name].task,
                "goldMentions": snapshot.runs[name].gold_mentions,
                "usesWorldState": snapshot.runs[name].uses_world_state,
                "wasPrompted": snapshot.runs[name].was_prompted,
                "namesBlocks": snapshot.runs[name].convention == LABELS,
            }
            for name in names
        ],
        "defaultRuns": usual if runs is None or (usual and len(names) > MOST_RUNS) else names[:MOST_RUNS],
    }


def dialogue_payload(
    dialogue: Dialogue, screenshots: dict[int, list[bool]], visible: dict[int, dict[str, Box]] | None = None
) -> Json:
    """`screenshots` maps a frame to the kinds of screenshot that it has: True for labelled, False for blank."""
    return {
        "id": dialogue.id,
        "annotated": dialogue.annotated,
        "isLogOnly": dialogue.is_log_only,
        "words": dialogue.words,
        "joined": sorted(dialogue.joined),
        "lines": [
            {
                "start": line.start,
                "end": line.end,
                "step": line.step,
                "frame": line.frame,
                "isAction": line.is_action,
                "speaker": line.speaker,
                "act": line.dialogue_act,
                "utterance": line.utterance_id,
                "responseEnd": response_end,
            }
            for line, response_end in zip(dialogue.lines, response_ends(dialogue), strict=True)
        ],
        "actions": [
            {
                "position": action.position,
                "frame": action.frame,
                "verb": action.verb,
                "colours": [colour for colour, _ in action.blocks],
            }
            for action in dialogue.actions
        ],
        "mentions": [_mention(dialogue, mention) for mention in dialogue.mentions],
        "blocks": [
            {"label": b.label, "cell": b.cell, "colour": b.colour, "placed": b.placed, "removed": b.removed}
            for b in dialogue.blocks
        ],
        "poses": dialogue.poses,
        "structureId": structure_id(dialogue.id),
        "structure": coloured_cells(dialogue.structure),
        "discourse": discourse_payload(dialogue),
        "screenshots": screenshots,
        "visible": visible or {},
        "wordProblems": [
            {
                "positions": problem.positions,
                "message": dialogue.typed_message(problem),
                "mention": problem.mention_id,
            }
            for problem in dialogue.problems
            if problem.positions
        ],
    }


def score_payload(score: Score) -> Json:
    return {
        "iou": score.iou,
        "boxes": rounded(score.boxes),
        "picked": score.picked,
        "cause": DIAGNOSES[score.diagnosis],
        "explanation": score.explanation,
        "clipped": score.clipped,
        "output": score.output,
        "reason": score.reason,
    }


def note_payload(note: Note) -> Json:
    return {
        "run": note.run_id,
        "dialogue": note.dialogue_id,
        "mention": note.mention_id,
        "text": note.text,
        "tags": note.tags,
    }


def labelled_cells(blocks: Iterable[Block]) -> list[tuple[int, int, int, str, str]]:
    return [(*block.cell, block.colour, block.label) for block in blocks]


def coloured_cells(blocks: Iterable[Block]) -> list[tuple[int, int, int, str]]:
    return [(*block.cell, block.colour) for block in blocks]


def rounded(boxes: Sequence[Box]) -> list[list[float]]:
    return [[round(float(edge), 2) for edge in box] for box in boxes]


def _link(link: Link) -> Json:
    return {
        "to": link.antecedent.id,
        "kind": link.kind,
        "relation": link.relation,
        "relationInWords": link.relation and relation_in_words(link.relation),
        "reading": link.reading,
    }


def _mention(dialogue: Dialogue, mention: Mention) -> Json:
    return {
        "id": mention.id,
        "positions": mention.positions,
        "text": mention.typed_text,
        "attributes": mention.attributes,
        "isSegment": mention.is_segment,
        "traits": traits_of(mention),
        "readingKinds": reading_kinds(mention),
        "links": [_link(link) for link in dialogue.coreference.all_links_from(mention)],
        "chain": dialogue.coreference.entity_of(mention).id,
        "frame": mention.frame,
        "gold": [{"label": block.label, "box": block.box} for block in mention.gold],
        "secondReading": mention.second_reading_labels,
        # Messages about broken input name paths on this machine, which an export must not reveal.
        "problems": [
            dialogue.typed_message(problem)
            for problem in dialogue.problems
            if problem.mention_id == mention.id and problem.kind not in BROKEN_INPUT
        ],
    }
