"""Renaming, grouping and deleting a run."""

from functools import partial

import streamlit as st

from mdcr_explore.operations.manage_runs import delete_run, rename_run, restore_run, set_group
from mdcr_explore.runs.run import RunInfo
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.tasks import is_baseline
from mdcr_explore.ui import feedback, session, visit
from mdcr_explore.ui.text import plain

_CHOSEN = "run-to-change"


def show(snapshot: Snapshot) -> None:
    """After a deletion no run is chosen, so that a second click cannot delete another."""
    infos = {info.id: info for name, info in snapshot.runs.items() if not is_baseline(name)}
    names = {run_id: info.name for run_id, info in infos.items()}
    feedback.show_outcome("runs")
    if names:
        memory = visit.memory()
        chosen = memory.setdefault(_CHOSEN, next(iter(names)))
        st.session_state[_CHOSEN] = chosen if chosen in names else None
        with st.container(horizontal=True, vertical_alignment="bottom"):
            st.selectbox(
                "Run",
                list(names),
                format_func=names.__getitem__,
                key=_CHOSEN,
                placeholder="Choose a run",
                on_change=lambda: memory.update({_CHOSEN: st.session_state[_CHOSEN]}),
            )
            if chosen in names:
                _actions_on(chosen, names[chosen])
        if chosen in names:
            _group_field(infos[chosen])
    feedback.show_deletions("runs")


def _group_field(info: RunInfo) -> None:
    # A message above both rows would move the Delete button under the pointer.
    feedback.show_outcome("run-group")
    # The key holds the group too, so that the field follows a change made elsewhere.
    field = f"group-{info.id}-{info.group}"
    with st.container(horizontal=True, vertical_alignment="bottom"):
        group = st.text_input(
            "Group",
            info.group or "",
            key=field,
            placeholder="None",
            help="Runs of one experiment, such as its seeds.",
        ).strip()
        feedback.change_on_click(
            "Set group",
            f"set-group-{info.id}",
            "run-group",
            partial(set_group, session.workspace(), info.id, group or None),
            f"The run is in the group {group}." if group else "The run is in no group.",
        )


def _actions_on(run_id: str, name: str) -> None:
    workspace, field = session.workspace(), f"new-name-{run_id}"

    def rename() -> None:
        rename_run(workspace, run_id, st.session_state[field])

    def delete() -> feedback.Deletion | None:
        if not workspace.runs.exists(run_id):
            return None
        delete_run(workspace, run_id, undoable=True)
        return feedback.Deletion(f"Deleted the run “{name}”.", restore)

    def restore() -> None:
        restore_run(workspace, run_id)
        visit.memory()[_CHOSEN] = run_id

    st.text_input("New name", key=field)
    st.button(
        "Rename",
        key=f"rename-{run_id}",
        on_click=feedback.change,
        args=("runs", rename, "The run is renamed."),
    )
    with st.popover("Delete", key=f"confirm-{run_id}"):
        st.markdown(plain("Its notes can still be exported.\nYou can undo this."))
        label = plain(f"Delete the run “{name}”")
        st.button(
            label, key=f"delete-{run_id}", type="primary", on_click=feedback.change, args=("runs", delete)
        )
