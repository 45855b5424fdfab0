"""Decisions whose mention a rebuild has changed, to confirm or withdraw."""

from collections.abc import Callable
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from mdcr_explore.operations.flags import confirm, withdraw
from mdcr_explore.reports.coders import Flag, described, flags
from mdcr_explore.store.decisions import Entry
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace
from mdcr_explore.ui import feedback, session, tables, url, visit
from mdcr_explore.ui.text import count_of

_PLACE = "flags"
_SHOWN = 30


def announce(snapshot: Snapshot, coder: str, slot: DeltaGenerator) -> None:
    if found := flags(session.workspace(), snapshot, coder):
        slot.warning(f"A rebuild has flagged {len(found):,} of your decisions. See **Your decisions**.")


def show(snapshot: Snapshot, coder: str) -> None:
    """A decision that has been dealt with keeps its row, or the next would move up under a second click."""
    found = {flag.entry.id: flag for flag in flags(session.workspace(), snapshot, coder)}
    shown: set[int] = visit.memory().setdefault(f"flags-{coder}", set())
    shown.update(list(found)[:_SHOWN])
    if not shown:
        return
    st.header(f"Flagged after a rebuild: {count_of(len(found), 'decision')}", anchor=False)
    for entry_id in sorted(shown):
        with st.container(gap="xsmall", key=f"flag-{entry_id}"):
            feedback.show_outcome(f"{_PLACE}-{entry_id}")
            if entry_id in found:
                _row(found[entry_id])
            else:
                feedback.show_deletions(f"{_PLACE}-{entry_id}")


def _row(flag: Flag) -> None:
    entry, decision = flag.entry, flag.entry.decision
    href = url.href("dialogue", id=decision.dialogue_id, mention=decision.mention_id, coder=entry.coder)
    phrase = tables.link(f"“{entry.seen.text}”", href) if flag.can_be_confirmed else f"“{entry.seen.text}”"
    effect = "It still applies." if flag.drift.still_applies else "It is set aside."
    text = tables.with_small(
        tables.joined([phrase, f"in {decision.dialogue_id}: {described(decision)}"]),
        f"{flag.drift.message} {effect}",
    )
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        st.html(f'<div class="mdcr-table">{text}</div>')
        if flag.can_be_confirmed:
            _button("Confirm", "Confirmed", confirm, entry)
        _button("Withdraw", "Withdrew", withdraw, entry)


def _button(label: str, done: str, change: Callable[[Workspace, Entry], Entry], entry: Entry) -> None:
    def act() -> feedback.Deletion:
        workspace = session.workspace()
        undo = partial(workspace.decisions.undo, entry.coder, change(workspace, entry).id)
        return feedback.Deletion(f"{done} the decision on “{entry.seen.text}”.", undo)

    st.button(label, key=f"{label}-{entry.id}", on_click=feedback.change, args=(f"{_PLACE}-{entry.id}", act))
