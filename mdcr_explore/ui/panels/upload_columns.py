"""The choice of columns for an upload, which is `--column` on the command line."""

import re

import streamlit as st

_ANSWER_FORMS = {
    "Text or a reply": {"output": "Answer column"},
    "A list of boxes": {"boxes": "Answer column"},
    "One box in each row": {"bbox": "Answer column"},
    "Block labels": {"blocks": "Answer column"},
    "Four columns of corners": {"x1": "Left", "y1": "Top", "x2": "Right", "y2": "Bottom"},
    "Four columns of position and size": {"x": "Left", "y": "Top", "width": "Width", "height": "Height"},
}
_IDS = {"dialogue_id": "Dialogue column", "mention_id": "Mention column"}
_LEFT_OUT = ""
_WIDTH = 205


def pointing_here(warning: str) -> str:
    return re.sub(r"with --column(?: score=)?", "below", warning)


def chosen(file_id: str) -> dict[str, str]:
    """The heading for each field. It is needed before the file is read, and so before `show` can be called."""
    labels = _labels(file_id)
    headings = {name: st.session_state.get(_key(file_id, label)) for name, label in labels.items()}
    return {name: heading for name, heading in headings.items() if heading is not None}


def show(file_id: str, headings: list[str], *, is_needed: bool) -> None:
    """The first reading's headings stay on offer, and the choice stays open once it was needed."""
    headings = st.session_state[f"headings-{file_id}"] = (
        st.session_state.get(f"headings-{file_id}") or headings
    )
    was_needed = st.session_state[f"needed-{file_id}"] = is_needed or st.session_state.get(
        f"needed-{file_id}", False
    )
    if not headings:
        return
    with st.expander("Choose columns", expanded=was_needed), st.container(horizontal=True, gap="medium"):
        for name, label in _labels(file_id).items():
            if name == next(iter(_answer_labels(file_id))):
                st.selectbox("The answer is", list(_ANSWER_FORMS), key=_key(file_id, "form"), width=_WIDTH)
            st.selectbox(
                label,
                [_LEFT_OUT, *headings] if name == "score" else headings,
                index=None,
                key=_key(file_id, label),
                format_func=lambda heading: heading or "(no confidences)",
                placeholder="Tell from the headings",
                width=_WIDTH,
            )


def _answer_labels(file_id: str) -> dict[str, str]:
    return _ANSWER_FORMS[st.session_state.get(_key(file_id, "form")) or next(iter(_ANSWER_FORMS))]


def _labels(file_id: str) -> dict[str, str]:
    return {**_IDS, **_answer_labels(file_id), "score": "Confidence column"}


def _key(file_id: str, label: str) -> str:
    return f"column-{file_id}-{label}"
