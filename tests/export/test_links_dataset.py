import json

import pytest

from mdcr_explore.errors import FileError
from mdcr_explore.export.links_dataset import write_links_dataset
from mdcr_explore.operations.importing import import_file
from mdcr_explore.reports.link_scores import link_leaderboard


def test_the_dataset_has_our_positions_and_imports_with_predictions_added(demo_workspace, tmp_path):
    dialogues = demo_workspace.snapshot().corpus.annotated_dialogues()
    path = write_links_dataset(dialogues, tmp_path / "out")
    rows = [json.loads(line) for line in path.read_text().splitlines()]
    for row, dialogue in zip(rows, dialogues, strict=True):
        assert [word for sentence in row["sentences"] for word in sentence] == dialogue.words
        assert list(map(len, row["speakers"])) == list(map(len, row["sentences"]))
    import_file(demo_workspace, path, "gold")
    path.write_text(
        "".join(json.dumps({**row, "predicted_clusters": row["clusters"][::2]}) + "\n" for row in rows)
    )
    import_file(demo_workspace, path, "half")
    board = link_leaderboard(demo_workspace.snapshot()).set_index("run")
    assert (
        board.loc["gold", ["conll_f1", "bridging_f1", "split_f1", "discourse_deixis_f1"]].tolist() == [1] * 4
    )
    assert board.loc["half", "conll_recall"] < board.loc["half", "conll_precision"] == 1
    assert board["bridging_f1"].isna()["half"]
    with pytest.raises(FileError, match="has had predictions added"):
        write_links_dataset(dialogues, path)
