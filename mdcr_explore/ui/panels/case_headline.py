"""The line under the Errors page's filters: how many cases pass them, and how the run scores."""

import streamlit as st

from mdcr_explore.analysis.bootstrap import Estimate, estimate
from mdcr_explore.analysis.links.summary import estimates
from mdcr_explore.export.score_notes import GOLD_MENTIONS_MARK
from mdcr_explore.export.score_text import interval, percent
from mdcr_explore.reports.case_selection import CaseQuery
from mdcr_explore.reports.case_tasks import task_of
from mdcr_explore.reports.cases import Cases, all_cases, all_targets
from mdcr_explore.reports.filter_wording import filter_title
from mdcr_explore.reports.link_scores import tally, unanswered
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui.panels.filter_links import narrow
from mdcr_explore.ui.text import count_of, first_few, plain

_MOST_DIALOGUES_NAMED = 3
_FITTED = "fitted on MDC-R"


def of_boxes(snapshot: Snapshot, query: CaseQuery, cases: Cases, options: list[str]) -> None:
    table, info = cases.table, snapshot.box_runs[query.run]
    answered = int((table["status"] == "answered").sum())
    facts = [
        f"**{count_of(len(table), 'case')}**",
        _score("mIoU", estimate(table["iou"], table["dialogue_id"])),
        _FITTED * info.is_fitted,
        f"coverage {percent(answered / max(len(table), 1))}",
        *(_asked(snapshot, run) for run in query.runs if snapshot.correction),
        f"confidence ≥ {info.threshold:g}" * info.has_scores,
        "**the paper's subset**" * (query.subset == "paper"),
        *(f"**{option}**" for option in options),
    ]
    if any(snapshot.box_runs[run].uses_world_state for run in query.runs):
        facts.append("† uses the world state, so it is not comparable with a vision model")
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(" · ".join(filter(None, facts)))
        if 0 < answered < len(table):
            label = f"Only the {answered:,} with a box"
            st.button(
                label,
                type="tertiary",
                icon=":material/filter_alt:",
                on_click=narrow,
                args=(["status:answered"],),
            )


def of_links(snapshot: Snapshot, query: CaseQuery, cases: Cases, options: list[str]) -> None:
    listed, errors = len(cases.table), int(cases.table["is_error"].sum())
    f1 = estimates(tally(snapshot, query.run, query.subset), "conll")["f1"]
    facts = [
        f"**{count_of(listed, 'mention')}**" * (listed > errors),
        f"**{count_of(errors, 'error')}**",
        _score("CoNLL F1" + " of concrete objects" * (query.subset == "concrete"), f1)
        + " without the filters" * bool(query.filters or query.note_text),
        _FITTED * snapshot.runs[query.run].is_fitted,
        *(f"**{option}**" for option in options),
    ]
    if given := [run for run in query.runs if snapshot.runs[run].gold_mentions]:
        facts.append(plain(f"{GOLD_MENTIONS_MARK} gold mentions were given to {' and '.join(given)}"))
    st.markdown(" · ".join(filter(None, facts)))
    for run in query.runs:
        if missing := unanswered(snapshot, run):
            named = first_few(missing, _MOST_DIALOGUES_NAMED)
            total = count_of(len(snapshot.corpus.annotated_ids), "annotated dialogue")
            st.warning(
                plain(f"{run} has no row for {len(missing):,} of {total}: {named}. Each counts as empty.")
            )


def _asked(snapshot: Snapshot, run: str) -> str:
    """Says how many targets the run was asked about, if a coder has added targets since it was made."""
    asked, total = len(all_cases(snapshot, run).table), len(all_targets(snapshot).table)
    return plain(f"{run} was asked about {asked:,} of {total:,} targets") * (asked < total)


def notes_for_files(snapshot: Snapshot, query: CaseQuery) -> list[str]:
    """The run, subset, filters and gold, for a downloaded chart, which is read without the page."""
    filters = [filter_title(text) or text for text in query.filters]
    filters += [f"notes that contain '{query.note_text}'"] * bool(query.note_text)
    return [
        f"Run: {query.run}.",
        f"{task_of(snapshot, query.run).subsets[query.subset]}." * (query.subset != "all" or not filters),
        f"Filters: {'; '.join(filters)}." * bool(filters),
        snapshot.correction.note if snapshot.correction else "",
    ]


def _score(name: str, score: Estimate) -> str:
    bounds = interval(score.low, score.high)
    return f"{name} **{percent(score.mean)}**" + (f" ({bounds})" if bounds else "")
