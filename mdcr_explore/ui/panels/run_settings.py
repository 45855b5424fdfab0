"""The settings and the prompts that the user's runs were made with."""

from collections import defaultdict

import streamlit as st

from mdcr_explore.reports.run_details import setting_text
from mdcr_explore.runs.run import RunInfo
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.tasks import is_baseline
from mdcr_explore.ui import tables
from mdcr_explore.ui.text import plain

_PROMPT_PARTS = ("system_prompt", "user_prompt", "answer_format")


def show(snapshot: Snapshot, task: str) -> None:
    infos = [info for name, info in snapshot.runs.of_task(task).items() if not is_baseline(name)]
    if not infos:
        st.caption(f"No run of {task} has been added yet.")
        return
    rows = [(info.name, info.group or "–", info.source, _settings(info) or "–") for info in infos]
    tables.table(["Run", "Group", "Source", "Settings"], rows, {"Run": "tight"})
    _prompts(infos)


def _settings(info: RunInfo) -> str:
    shown = {"convention": info.convention, "images": info.images, **info.settings}
    if shown.get("no_image"):
        shown.pop("labelled", None)
    # `sent` only repeats the other settings, so it is shown only if a server refused some of them.
    wanted = {"temperature", "max_tokens"}
    if all(wanted <= sent["parameters"].keys() for sent in shown.get("sent", [])):
        shown.pop("sent", None)
    return " · ".join(
        name if value is True else f"{name}: {setting_text(value)}"
        for name, value in shown.items()
        if value is not None and name not in _PROMPT_PARTS
    )


def _prompts(infos: list[RunInfo]) -> None:
    """Shows each distinct prompt once, in the form of a template file."""
    runs_by_template = defaultdict(list)
    for info in infos:
        system, user, answer_format = (info.settings.get(part, "") for part in _PROMPT_PARTS)
        if user:
            template = f"{system}\n---\n{user}" if system else user
            runs_by_template[template.replace("{answer_format}", answer_format)].append(info.name)
    for template, names in runs_by_template.items():
        st.caption(plain(f"The prompt of {', '.join(names)}"))
        st.code(template, language=None, wrap_lines=True)
