"""The leaderboard of box runs, its confidence slider, and the paper's figures."""

from collections.abc import Hashable
from typing import Any

import streamlit as st

from mdcr_explore.analysis.boxes.scoring import STATUSES
from mdcr_explore.analysis.boxes.summary import METRIC_GROUPS, METRICS
from mdcr_explore.export import leaderboard as wording
from mdcr_explore.export.tables import to_csv
from mdcr_explore.operations.manage_runs import set_threshold
from mdcr_explore.reports.leaderboard import SUBSETS, block_ceiling, leaderboard
from mdcr_explore.runs.run import RunInfo
from mdcr_explore.store.run_catalogue import RunCatalogue
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import feedback, run_choice, session, tables, url
from mdcr_explore.ui.text import plain

_DEFINITIONS = {
    "REC": "One merged box against the merged gold box. Acc@t is the share of targets whose IoU exceeds t.",
    "GREC": "Boxes are matched one to one with gold blocks. F1 is the mean over targets. GREC mIoU is the sum of "
    "the matched IoUs over the larger number of boxes. Pr@(F1=1) is gRefCOCO's own metric: the share of targets "
    "matched perfectly at GIoU 0.5 by boxes of confidence 0.7 or more.",
    "Blocks": "A box picks out a block when it holds half of the block's visible pixels, or is half filled by it. "
    "Each block counts once, however large it looks.",
}


def show(snapshot: Snapshot) -> None:
    controls = st.container(horizontal=True, vertical_alignment="bottom", gap="medium")
    with controls:
        group = url.segments("Metrics", "metrics", {name: name for name in METRIC_GROUPS})
        subset = url.segments("Targets", "subset", SUBSETS)
    metrics = METRIC_GROUPS[group]
    table_place = st.container()
    thresholds = _confidence_slider(snapshot)
    with table_place:
        with st.spinner("Scoring"):
            board = leaderboard(snapshot, subset=subset, thresholds=thresholds)
        rows = [_row(snapshot, row, metrics, subset) for row in board.to_dict("records")]
        if group == "Blocks":
            ceilings = (_figure(*estimate) for estimate in block_ceiling(snapshot, subset).values())
            rows.insert(
                0, [tables.with_small("Ceiling", "a perfect merged box; not a run"), *ceilings, *[""] * 5]
            )
        figures = [
            *(METRICS[metric] for metric in metrics),
            "Coverage",
            "Empty",
            "Unparsable",
            "Missing",
            "Clipped",
        ]
        tables.table(["Run", *figures], rows, dict.fromkeys(figures, "right tight"))
        for note in wording.block_notes(board, metrics):
            st.info(note)
        st.caption(plain(f"{board['targets'].iloc[0]:,} targets. {_DEFINITIONS[group]} {wording.FOOTNOTE}"))
    with controls:
        st.space("stretch")
        feedback.download("CSV", lambda: to_csv(board), "leaderboard.csv")
        feedback.download("LaTeX", lambda: wording.latex(snapshot, board, metrics), "leaderboard.tex")


def reported_figures() -> None:
    st.header("Reported in the paper", anchor=False)
    tables.dataframe_table(wording.reported_figures())
    st.caption(
        "Figures from print, on 423 targets of all 101 dialogues. The outputs are not public, so these are not runs."
    )


def _confidence_slider(snapshot: Snapshot) -> dict[str, float]:
    scored = [name for name, info in snapshot.box_runs.items() if info.has_scores]
    if not scored:
        for name in ("scored", "confidence"):
            if value := st.query_params.get(name):
                url.reject(name, value)
        return {}
    default = run_choice.followed("scored", RunCatalogue(map(snapshot.box_runs.named, scored)), scored[0])
    feedback.show_outcome("threshold")
    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium", border=True):
        with st.container(width=260):
            options = {name: name for name in scored}
            run = url.select("Run with confidences", "scored", options, default, resets=["confidence"])
        info = snapshot.box_runs[run]
        threshold = url.share("Confidence threshold", "confidence", info.threshold, scored=run)
        if not session.read_only():
            feedback.change_on_click(
                "Keep this threshold",
                f"keep-threshold-{info.id}",
                "threshold",
                lambda: set_threshold(session.workspace(), info.id, threshold),
                f"The threshold of {threshold:g} is saved.",
                help="Until it is kept, it holds for this leaderboard only.",
            )
    return {run: threshold}


def _row(snapshot: Snapshot, row: dict[Hashable, Any], metrics: tuple[str, ...], subset: str) -> list[object]:
    info = snapshot.box_runs[row["run"]]
    name = tables.link(
        info.name, url.href("errors", run=info.name, subset=None if subset == "all" else subset)
    )
    flag = f"{wording.WORLD_STATE_MARK} world state" if info.uses_world_state else None
    return [
        tables.with_small(tables.flagged(name, flag), _about(info, row["threshold"])),
        *(_figure(row[metric], row[f"{metric}_low"], row[f"{metric}_high"]) for metric in metrics),
        tables.with_small(wording.percent(row["coverage"]), f"{row['answered']} of {row['targets']}"),
        *(row[count] for count in (*STATUSES[1:], "clipped")),
    ]


def _figure(mean: float, low: float, high: float) -> tables.Html:
    return tables.with_small(wording.percent(mean), wording.interval(low, high))


def _about(info: RunInfo, threshold: float) -> str:
    facts = (
        info.source,
        info.images and f"saw {info.images}",
        info.has_scores and f"confidence ≥ {threshold:g}",
    )
    return " · ".join(fact for fact in facts if fact)
