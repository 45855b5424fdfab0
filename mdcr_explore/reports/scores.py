"""Reads a box run's score on each target."""

from mdcr_explore.analysis.boxes.scoring import Score, paired, score
from mdcr_explore.corpus.box import Box
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot


def scores_in(snapshot: Snapshot, dialogue_id: str, run: str) -> list[Score]:
    which = {"run": snapshot.box_runs.named(run).name, "dialogue": snapshot.corpus.dialogue_id(dialogue_id)}
    rows = snapshot.tables.records(QUERIES["scores_in"], which)
    return [Score(**row)._replace(boxes=[Box(*box) for box in row["boxes"]]) for row in rows]


def scores_at(snapshot: Snapshot, run: str, threshold: float) -> list[Score]:
    """Scores the run again with another confidence threshold. Nothing is stored."""
    answers = snapshot.load_run(snapshot.box_runs.named(run).name).answers
    return [
        score(run, target, answer, threshold) for target, answer in paired(snapshot.corpus.targets, answers)
    ]


def visible_boxes(snapshot: Snapshot, dialogue_id: str) -> dict[int, dict[str, Box]]:
    """Returns each block's visible box in each frame that has a target.

    An answer that names a block is given this box.
    """
    boxes: dict[int, dict[str, Box]] = {}
    sql = "SELECT frame, block_id, x1, y1, x2, y2 FROM block_views WHERE dialogue_id = $id AND x1 IS NOT NULL"
    for frame, label, *edges in snapshot.tables.rows(sql, {"id": dialogue_id}):
        boxes.setdefault(frame, {})[label] = Box(*edges)
    return boxes


def count_statuses(snapshot: Snapshot, run_id: str) -> dict[str, int]:
    return dict(snapshot.tables.rows(QUERIES["status_counts"], {"run_id": run_id}))
