import json

import pytest

from mdcr_explore.errors import FileError, MdcrError
from mdcr_explore.operations.importing import import_file
from mdcr_explore.operations.prediction_files import read_predictions
from mdcr_explore.operations.targets import target_mentions
from mdcr_explore.reports.scores import scores_in
from tests.support.needs import BELL_DIALOGUE


def rows_for(workspace, *answers):
    targets = target_mentions(workspace.snapshot())
    rows = [
        {"dialogue_id": d.id, "mention_id": m.id, **a} for (d, m), a in zip(targets, answers, strict=False)
    ]
    return "\n".join(map(json.dumps, rows))


def test_the_authors_five_ious(real_workspace, real_data):
    imported = import_file(real_workspace, real_data / "qwen2-vl-five.jsonl", "qwen")
    ious = {s.mention_id: s.iou for s in scores_in(real_workspace.snapshot(), BELL_DIALOGUE, "qwen")}
    assert [round(ious[a.mention_id], 6) for a in imported.run.answers] == [0, 0.818547, 0, 0, 0.069594]
    assert (imported.run.info.convention, imported.warnings) == ("qwen2-vl", [])


def test_a_preview_warns_and_saves_nothing(demo_workspace):
    answers = [
        {"output": "(0,0),(1200,900)"},
        {"output": ""},
        {"output": "?"},
        {"mention_id": "x", "output": ""},
    ]
    content = rows_for(demo_workspace, *answers).encode()
    imported = read_predictions(demo_workspace.snapshot(), "r", "f.jsonl", content)
    assert [a.status for a in imported.run.answers] == ["answered", "empty", "unparsable", "empty"]
    assert [w.split("): ")[1][:6] for w in imported.warnings] == ["line 4", "line 3", "line 1"]
    assert not demo_workspace.runs.find("r")


def test_settings_are_saved_and_a_run_is_replaced_only_on_request(demo_workspace, tmp_path):
    path = tmp_path / "f.jsonl"
    path.write_text(rows_for(demo_workspace, {"boxes": [[1, 2, 3, 4]], "scores": [0.7], "output": "\ud83d"}))
    import_file(demo_workspace, path, "r", boxes="xyxy", threshold=0.5, uses_world_state=True)
    with pytest.raises(MdcrError, match="--replace"):
        import_file(demo_workspace, path, "r", boxes="xywh")
    info = demo_workspace.snapshot().load_run("r").info
    assert (info.source, info.threshold, info.has_scores, info.uses_world_state) == (
        "f.jsonl",
        0.5,
        True,
        True,
    )
    import_file(demo_workspace, path, "r", boxes="xywh", replace=True)
    assert demo_workspace.snapshot().load_run("r").answers[0].boxes == [(1, 2, 4, 6)]


def test_real_predictions_in_the_demo_point_to_the_corpus(demo_workspace):
    with pytest.raises(FileError, match="only the demo"):
        read_predictions(demo_workspace.snapshot(), "r", "f", b"dialogue_id,mention_id,output\nB1,85,")


def test_the_authors_format_joins_every_target_in_text_order(real_workspace):
    results = {}
    targets = target_mentions(real_workspace.snapshot())
    for number, (dialogue, mention) in enumerate(targets):
        label = {
            "alphabet_digit": mention.gold_labels[::-1],
            "img_name": [f"{dialogue.id.lower()}_{mention.frame}.png"],
        }
        entry = {"label": {"mentions": [label]}, "output_dict": [f"(0,0),({number},9)"]}
        results.setdefault(dialogue.id, []).append(entry)
    results[dialogue.id].append(entry)
    imported = read_predictions(real_workspace.snapshot(), "r", "f.json", json.dumps(results).encode())
    assert [(a.dialogue_id, a.mention_id, a.output) for a in imported.run.answers] == [
        (d.id, m.id, f"(0,0),({number},9)") for number, (d, m) in enumerate(targets)
    ]
    assert "match no target, left out (1)" in imported.warnings[0]


@pytest.mark.parametrize(
    ("row", "count", "is_warned"),
    [
        (lambda target: {"boxes": target.boxes}, 1, True),
        (lambda target: {"output": str(list(target.merged_box))}, 1, True),
        (lambda target: {"bbox": [edge + 0.6 for edge in target.merged_box]}, 5, True),
        (lambda target: {"bbox": [edge + 0.6 for edge in target.merged_box]}, 1, False),
        (lambda target: {"bbox": [edge + 3 for edge in target.merged_box]}, 5, False),
    ],
)
def test_boxes_that_equal_gold_are_reported(demo_workspace, row, count, is_warned):
    snapshot = demo_workspace.snapshot()
    targets = snapshot.corpus.targets[:count]
    rows = [{"dialogue_id": t.dialogue_id, "mention_id": t.mention_id, **row(t)} for t in targets]
    made = read_predictions(snapshot, "r", "f", json.dumps(rows).encode(), boxes="xyxy")
    assert ("equal gold" in "".join(made.warnings), made.doubts_columns) == (is_warned, is_warned)


def test_a_cut_is_saved_with_the_run(demo_workspace):
    rows = [{"output": text, "finish_reason": "length"} for text in ("(1,2),(3,4) since", "<think>Hm")]
    content = rows_for(demo_workspace, *rows, {"output": "(1,2),(3,4)"}).encode()
    made = import_file(demo_workspace, ("f", content), "r")
    saved = demo_workspace.snapshot().load_run("r").answers
    assert [(a.status, a.is_cut_short) for a in saved] == [
        ("answered", True),
        ("unparsable", True),
        ("answered", False),
    ]
    assert ["cut short" in warning for warning in made.warnings] == [True, True]
