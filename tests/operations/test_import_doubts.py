import json

from mdcr_explore.operations.importing import import_file
from mdcr_explore.operations.opening import open_snapshot


def imported(workspace, replies):
    """`replies` gives the output for a target's number and its gold box, from 0 to 1000."""
    rows = [
        {"dialogue_id": target.dialogue_id, "mention_id": target.mention_id, "output": replies(at, box)}
        for at, target in enumerate(open_snapshot(workspace).corpus.targets)
        for box in [[round(n / side) for n, side in zip(target.merged_box, (1.366, 0.745) * 2, strict=True)]]
    ]
    return import_file(workspace, ("f.json", json.dumps(rows).encode()), "r", boxes="qwen3-vl")


def test_a_doubt_is_the_reason_of_its_case_alone(demo_workspace):
    imported(demo_workspace, lambda at, box: "[5, 5, 90, 90]" if at else "[5, 5, 5, 90]")
    query = "SELECT reason FROM scores WHERE run = 'r' AND reason <> ''"
    assert open_snapshot(demo_workspace).tables.rows(query) == [
        ("A box has no area, so it can match nothing.",)
    ]


def test_a_column_of_gold_written_as_replies_is_noticed(demo_workspace):
    assert "The boxes equal gold" in imported(demo_workspace, lambda at, box: str(box)).warnings[0]
