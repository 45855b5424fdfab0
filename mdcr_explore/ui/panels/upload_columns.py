"""The choice of columns for an upload, which is `--column` on the command line."""

import re

import streamlit as st

from mdcr_explore.runs.run import LINKS

_BOX_FORMS = {
    "Text or a reply": {"output": "Answer column"},
    "A list of boxes": {"boxes": "Answer column"},
    "One box in each row": {"bbox": "Answer column"},
    "Block labels": {"blocks": "Answer column"},
    "Four columns of corners": {"x1": "Left", "y1": "Top", "x2": "Right", "y2": "Bottom"},
    "Four columns of position and size": {"x": "Left", "y": "Top", "width": "Width", "height": "Height"},
}
_LINK_FORMS = {
    "Clusters": {"clusters": "Answer column"},
    "Clusters, exclusive ends": {"span_clusters": "Answer column"},
}
_FORMS = {**_BOX_FORMS, **_LINK_FORMS}
_LEFT_OUT = ""
_WIDTH = 205


def reworded_for_the_page(warning: str) -> str:
    """Replaces advice to use `--column` with advice to use the choosers below."""
    warning = warning.replace("--column span_clusters=HEADING", "the choice “Clusters, exclusive ends” below")
    return re.sub(r"with --column(?: score=)?(?! text=)", "below", warning)


def chosen(file_id: str) -> dict[str, str]:
    """The heading chosen for each field. Reading the file needs it, so it is called before `show`."""
    labels = _labels(file_id)
    headings = {name: st.session_state.get(_key(file_id, label)) for name, label in labels.items()}
    return {name: heading for name, heading in headings.items() if heading is not None}


def show(file_id: str, headings: list[str], task: str, *, is_needed: bool) -> None:
    """Keeps offering the headings that were first read from the file, and stays open once it has been needed."""
    headings = st.session_state[f"headings-{file_id}"] = (
        st.session_state.get(f"headings-{file_id}") or headings
    )
    was_needed = st.session_state[f"needed-{file_id}"] = is_needed or st.session_state.get(
        f"needed-{file_id}", False
    )
    if not headings:
        return
    forms = st.session_state.setdefault(
        _key(file_id, "forms"), list(_LINK_FORMS if task == LINKS else _FORMS)
    )
    with st.expander("Choose columns", expanded=was_needed), st.container(horizontal=True, gap="medium"):
        for name, label in _labels(file_id).items():
            if name == next(iter(_answer_labels(file_id))):
                st.selectbox("The answer is", forms, key=_key(file_id, "form"), width=_WIDTH)
            st.selectbox(
                label,
                [_LEFT_OUT, *headings] if name == "score" else headings,
                index=None,
                key=_key(file_id, label),
                format_func=lambda heading: heading or "(no confidences)",
                placeholder="Detect automatically",
                width=_WIDTH,
            )


def _answer_labels(file_id: str) -> dict[str, str]:
    forms = st.session_state.get(_key(file_id, "forms"), list(_FORMS))
    return _FORMS[st.session_state.get(_key(file_id, "form")) or forms[0]]


def _labels(file_id: str) -> dict[str, str]:
    dialogue, answer = {"dialogue_id": "Dialogue column"}, _answer_labels(file_id)
    if answer in _LINK_FORMS.values():
        return {**dialogue, **answer}
    return {**dialogue, "mention_id": "Mention column", **answer, "score": "Confidence column"}


def _key(file_id: str, label: str) -> str:
    return f"column-{file_id}-{label}"
