"""Links and buttons that add a filter to the Errors page."""

import streamlit as st

from mdcr_explore.reports.case_filters import ON_A_RUN, RUN_STATEMENTS, name_of
from mdcr_explore.ui import address, tables, url


def narrow(filters: list[str]) -> None:
    """Adds these filters, in place of any on the same facet."""
    address.catch_up()
    url.write(filter=_narrowed(st.query_params.get_all("filter"), filters))


def filter_href(text: str) -> str:
    """The address that `narrow` leads to. The filter comes last, so a scatter plot can append a value to it."""
    parameters = {name: values for name, values in url.current().items() if name != url.PAGE}
    filters = _narrowed(parameters.pop("filter", []), [text])
    return url.href("errors", parameters, filter=filters)


def filter_link(label: object, text: str) -> tables.Html:
    return tables.link(label, filter_href(text))


def _narrowed(filters: list[str], added: list[str]) -> list[str]:
    """Adding a filter on this run's outcome also drops filters on another run's, since the charts show this run."""
    replaced = set(map(name_of, added))
    if replaced.intersection(ON_A_RUN) and any(name_of(text) in RUN_STATEMENTS for text in filters):
        replaced |= {*ON_A_RUN, *RUN_STATEMENTS}
    return [text for text in filters if name_of(text) not in replaced] + added
