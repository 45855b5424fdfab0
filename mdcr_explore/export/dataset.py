"""Writes the benchmark for boxes: images, prompts without gold, and COCO ground truth."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from mdcr_explore.corpus.box import IMAGE_HEIGHT, IMAGE_WIDTH, Box
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.errors import FileError, MdcrError
from mdcr_explore.files import cause_of, write_atomically
from mdcr_explore.operations.questions import questions_for
from mdcr_explore.progress import Progress, silent
from mdcr_explore.reports.selection import Selection
from mdcr_explore.runs.boxes.coco import image_id
from mdcr_explore.runs.boxes.conventions import convention_named
from mdcr_explore.runs.runners.prompts import dialogue_so_far, load_prompt
from mdcr_explore.runs.runners.protocol import Profile, Question
from mdcr_explore.store.snapshot import Snapshot

PROMPTS = "prompts.jsonl"
PER_BLOCK = "annotations.json"
MERGED = "annotations-merged.json"
_ANY_VISION_MODEL = Profile("a model that users run themselves", sees_images=True)
_OPENINGS = {
    PROMPTS: b'{"dialogue_id": ',
    PER_BLOCK: b'{"info": {"description": "MDC-R',
    MERGED: b'{"info": {"description": "MDC-R',
}


class _PromptRow(msgspec.Struct, forbid_unknown_fields=True):
    dialogue_id: str
    mention_id: str
    image_id: int
    image: str
    image_source: str
    mention: str
    dialogue: list[str]
    system: str
    prompt: str


def write_dataset(
    snapshot: Snapshot,
    folder: Path,
    *,
    dialogue_ids: list[str] | None = None,
    selection: Selection | None = None,
    labelled: bool = True,
    prompt: str = "box",
    boxes: str | None = None,
    progress: Progress = silent,
    warn: Callable[[str], None] | None = None,
) -> int:
    """Returns the number of targets written. `warn` is told how many were left out because they have no image."""
    template = load_prompt(prompt, convention_named(boxes) if boxes else None, labelled=labelled)
    questions, warnings = questions_for(
        snapshot, _ANY_VISION_MODEL, template, labelled=labelled, dialogue_ids=dialogue_ids
    )
    info: dict[str, object] = {"warnings": warnings}
    if selection:
        questions = [q for q in questions if (q.dialogue_id, q.mention_id) in selection.targets]
        if not questions:
            raise MdcrError(f"No target that can be exported passes the filters: {selection.description}.")
        info["filters"] = selection.description
    if snapshot.correction:
        info["gold"] = snapshot.correction.note
    _clear_earlier_export(folder)
    images = {_file_name(question): question.shown_image for question in questions}
    for done, (name, image) in enumerate(images.items(), 1):
        write_atomically(folder / name, image.png())
        progress("Writing images", done, len(images))
    for name, merged in ((PER_BLOCK, False), (MERGED, True)):
        write_atomically(folder / name, json.dumps(_ground_truth(questions, info, merged=merged)))
    write_atomically(folder / PROMPTS, "".join(map(_prompt_line, questions)))
    if warn:
        for warning in warnings:
            warn(warning)
    return len(questions)


def _clear_earlier_export(folder: Path) -> None:
    """Deletes an earlier export's JSON files. They are written again last, so a stopped export never looks complete."""
    try:
        earlier = [folder / name for name in _OPENINGS if (folder / name).exists()]
        for path in earlier:
            with path.open("rb") as file:
                if not file.read(100).startswith(_OPENINGS[path.name]):
                    raise FileError(path, "is not from an earlier export; choose another folder")
        if folder / PROMPTS in earlier and not _holds_only_prompts(folder / PROMPTS):
            raise FileError(folder / PROMPTS, "has been added to; move it, or choose another folder")
        for path in earlier:
            path.unlink()
    except OSError as error:
        raise FileError(folder, f"cannot be written: {cause_of(error)}") from error


def _holds_only_prompts(path: Path) -> bool:
    """Whether the file is as it was exported. Users may have added their model's outputs to its rows."""
    rows = msgspec.json.Decoder(_PromptRow)
    try:
        rows.decode_lines(path.read_bytes())
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return False
    return True


def _file_name(question: Question) -> str:
    return f"images/{question.dialogue_id}_{question.shown_image.frame}.png"


def _mention(question: Question) -> Mention:
    return question.shown_image.dialogue.mention(question.mention_id)


def _prompt_line(question: Question) -> str:
    row = _PromptRow(
        dialogue_id=question.dialogue_id,
        mention_id=question.mention_id,
        image_id=image_id(question.dialogue_id, question.mention_id),
        image=_file_name(question),
        image_source=question.shown_image.kind,
        mention=question.phrase,
        dialogue=dialogue_so_far(question.shown_image.dialogue, _mention(question)),
        system=question.system,
        prompt=question.user,
    )
    return json.dumps(msgspec.structs.asdict(row)) + "\n"


def _ground_truth(questions: list[Question], info: dict[str, object], *, merged: bool) -> dict[str, Any]:
    """Builds the COCO file. Each target is a COCO image, so two mentions in one frame share a file but not an id."""
    images: list[dict[str, Any]] = []
    annotations: list[dict[str, Any]] = []
    for question in questions:
        mention, number = _mention(question), image_id(question.dialogue_id, question.mention_id)
        images.append(
            {
                "id": number,
                "file_name": _file_name(question),
                "width": IMAGE_WIDTH,
                "height": IMAGE_HEIGHT,
                "dialogue_id": question.dialogue_id,
                "mention_id": question.mention_id,
                "caption": question.phrase,
            }
        )
        blocks = [(block.box, {"block_id": block.label}) for block in mention.gold if block.box]
        for box, more in [(mention.merged_box, {})] if merged else blocks:
            annotations.append({"id": len(annotations) + 1, "image_id": number, **_coco_box(box), **more})
    what = "one merged box for each target" if merged else "a box for each block of each target"
    return {
        "info": {"description": f"MDC-R: {what}", **info},
        "licenses": [],
        "categories": [{"id": 1, "name": "referent"}],
        "images": images,
        "annotations": annotations,
    }


def _coco_box(box: Box) -> dict[str, Any]:
    bbox = [box.x1, box.y1, box.x2 - box.x1, box.y2 - box.y1]
    return {"category_id": 1, "bbox": bbox, "area": box.area, "iscrowd": 0}
