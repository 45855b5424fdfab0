"""Routes that the viewer needs only for a tour, a list of cases or a typed phrase."""

from dataclasses import asdict

from starlette.datastructures import QueryParams

from mdcr_explore.reports.tours import find_tour
from mdcr_explore.store.tours import Tour
from mdcr_explore.ui import session
from mdcr_explore.ui.routes.gold import refuse_if_blind, unblinded_snapshot_for
from mdcr_explore.ui.routes.handling import get, number
from mdcr_explore.viewer.payload import Json


def tour(query: QueryParams) -> Tour:
    return find_tour(session.workspace(), session.snapshot(), query.get("name", ""))


def cases(query: QueryParams) -> list[tuple[str, str]]:
    # This imports pandas, which a tour must not wait for.
    from mdcr_explore.reports.case_selection import case_list

    refuse_if_blind(query)
    return case_list(session.workspace(), session.snapshot(), query.get("query", ""))


def resolution(query: QueryParams) -> Json:
    from mdcr_explore.reports.phrases import resolve_phrase

    found = unblinded_snapshot_for(query).corpus.dialogue(query.get("id", ""))
    position, frame = (number(query, name) or 0 for name in ("position", "frame"))
    return asdict(resolve_phrase(found, position, frame, query.get("phrase", "")))


ROUTES = [get(handler.__name__, handler) for handler in (tour, cases, resolution)]
