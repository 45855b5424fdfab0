import json
import shutil

import pytest
from PIL import Image
from pycocotools.coco import COCO

from mdcr_explore.corpus.origin import DEMO_ROOT
from mdcr_explore.errors import MdcrError
from mdcr_explore.export.dataset import write_dataset
from mdcr_explore.operations.build import build_corpus
from mdcr_explore.operations.prediction_files import read_predictions
from mdcr_explore.operations.targets import target_mentions
from mdcr_explore.runs.boxes.coco import image_id


def test_image_ids_never_change():
    assert image_id("B1-A3-C1-1522435497386", "markable_85") == 133152060240010


def test_ground_truth_loads_and_comes_back_as_a_perfect_run(demo_workspace, tmp_path):
    snapshot, folder = demo_workspace.snapshot(), tmp_path / "out"
    dialogue = snapshot.corpus.dialogue(snapshot.corpus.default_dialogue_id)
    assert write_dataset(snapshot, folder, dialogue_ids=[dialogue.id.lower(), dialogue.id]) == len(
        dialogue.targets
    )
    truth, merged = COCO(folder / "annotations.json"), COCO(folder / "annotations-merged.json")
    assert len(truth.imgs) == len(merged.anns) == len(dialogue.targets)
    rows = [json.loads(line) for line in (folder / "prompts.jsonl").read_text().splitlines()]
    assert [truth.imgs[row["image_id"]]["file_name"] for row in rows] == [row["image"] for row in rows]
    with Image.open(folder / rows[0]["image"]) as image:
        assert image.size == (1366, 745)
    results = [
        {"image_id": a["image_id"], "category_id": 1, "bbox": a["bbox"], "score": 1}
        for a in truth.anns.values()
    ]
    run = read_predictions(snapshot, "r", "results.json", json.dumps(results).encode()).run
    assert {a.mention_id: a.boxes for a in run.answers} == {m.id: m.gold_boxes for m in dialogue.targets}
    assert len(truth.loadRes(results).anns) == len(results)


def test_without_logs_only_screenshots_are_used(demo_workspace, tmp_path):
    dialogue, mention = target_mentions(demo_workspace.snapshot())[0]
    corpus = shutil.copytree(DEMO_ROOT / "corpus", tmp_path / "copy" / "corpus")
    build_corpus(demo_workspace, corpus, None)
    with pytest.raises(MdcrError, match="--logs"):
        write_dataset(demo_workspace.snapshot(), tmp_path / "out")
    screenshot = corpus / "basedata" / "images" / f"{dialogue.id}_{mention.frame}.png"
    screenshot.parent.mkdir()
    Image.new("RGB", (1366, 745), "pink").save(screenshot)
    build_corpus(demo_workspace, corpus, None)
    warnings = []
    written = write_dataset(demo_workspace.snapshot(), tmp_path / "out", warn=warnings.append)
    assert written == sum(target.frame == mention.frame for target in dialogue.targets)
    assert warnings[0].startswith(f"Left out {len(target_mentions(demo_workspace.snapshot())) - written} of")
    assert [path.read_bytes() for path in (tmp_path / "out" / "images").iterdir()] == [
        screenshot.read_bytes()
    ]
    assert write_dataset(demo_workspace.snapshot(), tmp_path / "out") == written


def test_outputs_added_to_the_prompts_are_not_overwritten(demo_workspace, tmp_path):
    snapshot, folder = demo_workspace.snapshot(), tmp_path / "out"
    write_dataset(snapshot, folder, dialogue_ids=["demo-C903-tree"])
    answered = (folder / "prompts.jsonl").read_text().removesuffix("}\n") + ', "output": "a0"}\n'
    (folder / "prompts.jsonl").write_text(answered)
    with pytest.raises(MdcrError, match="added to"):
        write_dataset(snapshot, folder)
    assert (folder / "prompts.jsonl").read_text() == answered
    assert (folder / "annotations.json").exists()


def test_other_peoples_files_are_not_overwritten(demo_workspace, tmp_path):
    (tmp_path / "annotations.json").write_text("{}")
    with pytest.raises(MdcrError, match="another folder"):
        write_dataset(demo_workspace.snapshot(), tmp_path)
    assert (tmp_path / "annotations.json").read_text() == "{}"
