"""A page's choice of run. The URL names it, and the open tab holds on to its id."""

from collections.abc import Callable, Mapping, Sequence

import streamlit as st

from mdcr_explore.reports.case_filters import RUN_STATEMENTS
from mdcr_explore.runs.run import RunInfo
from mdcr_explore.store.run_catalogue import RunCatalogue
from mdcr_explore.ui import clicks, url, visit
from mdcr_explore.ui.text import plain


def followed(
    parameter: str,
    runs: RunCatalogue,
    default: str,
    also: Callable[[RunInfo, str], Mapping[str, url.Value]] = lambda _gone, _next: {},
) -> str:
    """Updates the URL if the run on show was renamed or deleted, and returns the name of the default run.

    The default stays the run that the page opened with, even if newer runs are saved. After a deletion, `also` gets
    the deleted run and the name of its replacement, and returns the other parameters that must change.
    """
    memory, key = visit.memory(), f"run-{parameter}"
    given = st.query_params.get(parameter)
    opened_with = runs.with_id(memory.get(f"default-{key}", "")) or runs.get(default)
    default = opened_with.name if opened_with else default
    if key in memory and memory[key][0] == given:
        _, last = memory[key]
        if info := runs.with_id(last.id):
            if given and given != info.name:
                url.write(**{parameter: info.name, url.PAGE: st.query_params.get(url.PAGE)})
        else:
            # A pending click was meant for the deleted run.
            clicks.forget()
            st.warning(plain(f"The run “{last.name}” has been deleted."))
            if given:
                url.write(**{parameter: None, **also(last, default)})
    memory[f"default-{key}"] = opened_with.id if opened_with else ""
    given = st.query_params.get(parameter)
    memory.pop(key, None)
    if shown := runs.get(given) if given else opened_with:
        memory[key] = given, shown
    return default


def follow_renames(parameter: str, runs: RunCatalogue, prefixes: Sequence[str] = ("",)) -> None:
    """Updates the names of renamed runs in a repeated parameter. Each value is a prefix and then a run's name."""
    memory, key = visit.memory(), f"runs-in-{parameter}"
    given = st.query_params.get_all(parameter)
    renamed = {
        text: prefix + info.name
        for text, (prefix, run_id) in memory.get(key, {}).items()
        if (info := runs.with_id(run_id))
    }
    now = [renamed.get(text, text) for text in given]
    if now != given:
        url.write(**{parameter: now, url.PAGE: st.query_params.get(url.PAGE)})
    memory[key] = {
        prefix + name: (prefix, info.id)
        for prefix in prefixes
        for name, info in runs.items()
        if prefix + name in now
    }


def follow_renames_in_filters(runs: RunCatalogue) -> None:
    follow_renames("filter", runs, [f"{name}:" for name in RUN_STATEMENTS])
