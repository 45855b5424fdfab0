"""A page's choice of run. The URL names it, and the open tab holds on to its id."""

import streamlit as st

from mdcr_explore.store.run_catalogue import RunCatalogue
from mdcr_explore.ui import clicks, url, visit
from mdcr_explore.ui.text import plain


def followed(parameter: str, runs: RunCatalogue, default: str) -> str:
    """Keeps the URL on the run that the page last showed, if that was renamed, and returns the default to use.

    The default is likewise the run that the page opened with, whatever has been saved since.
    """
    memory, key = visit.memory(), f"run-{parameter}"
    given = st.query_params.get(parameter)
    if key in memory and memory[key][0] == given:
        _, run_id, last_name = memory[key]
        if info := runs.with_id(run_id):
            if given and given != info.name:
                url.write(**{parameter: info.name, url.PAGE: st.query_params.get(url.PAGE)})
        else:
            # Whatever was clicked was meant for that run.
            clicks.forget()
            st.warning(plain(f"The run “{last_name}” has been deleted."))
            if given:
                url.write(**{parameter: None})
    opened_with = runs.with_id(memory.get(f"default-{key}", "")) or runs.get(default)
    memory[f"default-{key}"] = opened_with.id if opened_with else ""
    given = st.query_params.get(parameter)
    memory.pop(key, None)
    if shown := runs.get(given) if given else opened_with:
        memory[key] = given, shown.id, shown.name
    return opened_with.name if opened_with else default
