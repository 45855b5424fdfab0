"""The one switch that leaves unannotated dialogues out, and the flags that mark them."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from mdcr_explore.reports.statistics import annotation_flag, unannotated_dialogues
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.ui import components, tables, url, visit
from mdcr_explore.ui.binding import bound
from mdcr_explore.ui.text import count_of

_REMEMBERED = "annotated-only"


def switch(snapshot: Snapshot, *, mdcr_only: bool = False, place: DeltaGenerator | None = None) -> bool:
    """If the URL does not say, the switch is as it was when the page was opened, so that Back undoes a change.

    `mdcr_only` is for a page that never counts the dialogues that have only a log. Only the switch itself goes
    in `place`, since a closed menu would neither show a warning nor write the URL.
    """
    placeholders = len(unannotated_dialogues(snapshot) - snapshot.corpus.log_only_ids)
    logs = 0 if mdcr_only else len(snapshot.corpus.log_only_ids)
    if not placeholders + logs:
        return False
    is_stated = url.ANNOTATED in st.query_params
    on_entry = visit.memory().setdefault(
        f"annotated-{visit.number()}", not is_stated and st.session_state.get(_REMEMBERED, False)
    )
    is_on = url.read(url.ANNOTATED, {"0": "", "1": ""}, str(int(on_entry))) == "1"
    st.session_state[_REMEMBERED] = is_on
    (place or st).toggle(
        f"Leave out the {count_of(placeholders + logs, 'unannotated dialogue')}",
        wrap=True,
        help=f"{_what_they_hold(placeholders, logs)} This switch applies to every page.",
        **bound(url.ANNOTATED, is_on, lambda turned_on: url.write(annotated="1" if turned_on else "0")),
    )
    if is_on and not is_stated:
        components.add_to_the_url(url.ANNOTATED, "1")
    return is_on


def dialogue_label(snapshot: Snapshot, dialogue_id: str, label: object = None) -> tables.Html:
    return tables.flagged(label or dialogue_id, annotation_flag(snapshot, dialogue_id))


def dialogue_option(snapshot: Snapshot, dialogue_id: str) -> str:
    """The label as plain text, for a select box."""
    flag = annotation_flag(snapshot, dialogue_id)
    return f"{dialogue_id} ({flag})" if flag else dialogue_id


def _what_they_hold(placeholders: int, logs: int) -> str:
    if not logs:
        return "They hold only automatic placeholder mentions, and no targets. The paper counts them."
    if not placeholders:
        return "They have only a game log, and no mentions."
    return f"With only automatic placeholder mentions: {placeholders:,}. With only a game log: {logs:,}."
