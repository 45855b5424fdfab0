"""Routes behind the viewer's export buttons. The drawing code is imported only when one is used."""

import re

from starlette.datastructures import QueryParams
from starlette.responses import Response

from mdcr_explore.export.html import to_html
from mdcr_explore.reports.tours import find_tour
from mdcr_explore.ui import session
from mdcr_explore.ui.routes.display import choice_of, display_of, figure_display_of
from mdcr_explore.ui.routes.gold import unblinded_snapshot_for
from mdcr_explore.ui.routes.handling import attachment, get, number, refuse_if_read_only

_MEDIA_TYPES = {
    "svg": "image/svg+xml",
    "png": "image/png",
    "pdf": "application/pdf",
    "gif": "image/gif",
    "html": "text/html",
}


def figure(query: QueryParams) -> Response:
    from mdcr_explore.export.figure import FORMATS
    from mdcr_explore.export.pictures import figure_of

    refuse_if_read_only()
    extension = choice_of(query, "format", FORMATS) if "format" in query else "png"
    dialogue_id, mention_id, step = query.get("id", ""), query.get("mention"), number(query, "step")
    content = figure_of(
        unblinded_snapshot_for(query),
        dialogue_id,
        mention_id=mention_id,
        step=step,
        action=number(query, "action"),
        frame=number(query, "frame"),
        runs=_runs(query),
        format=extension,
        utterances=number(query, "utterances") or 0,
        actions=query.get("actions") == "1",
        per_block=query.get("per_block") == "1",
        labels=query.get("labels") == "1",
        drawing=query.get("picture") == "drawing",
        display=figure_display_of(query),
    )
    return _attachment(content, f"{dialogue_id} {mention_id or query.get('step', '')}", extension)


def gif(query: QueryParams) -> Response:
    from mdcr_explore.export.pictures import gif_of

    refuse_if_read_only()
    dialogue_id, first, last = query.get("id", ""), number(query, "first") or 0, number(query, "last")
    content = gif_of(
        unblinded_snapshot_for(query),
        dialogue_id,
        first_step=first,
        last_step=last,
        runs=_runs(query),
        per_block=query.get("per_block") == "1",
        labels=query.get("labels") == "1",
        display=display_of(query),
    )
    return _attachment(content, dialogue_id, "gif")


def html(query: QueryParams) -> Response:
    refuse_if_read_only()
    snapshot, ids = unblinded_snapshot_for(query), query.getlist("id")
    tour = find_tour(session.workspace(), snapshot, query["tour"]) if "tour" in query else None
    runs = _runs(query) if "run" in query else list(snapshot.runs)
    start, screenshots = query.get("start", ""), query.get("screenshots") == "1"
    page = to_html(snapshot, ids, runs=runs, tour=tour, start=start, screenshots=screenshots)
    return _attachment(page.encode(), tour.name if tour else ids[0] if len(ids) == 1 else "dialogues", "html")


def _runs(query: QueryParams) -> list[str]:
    return [run for run in query.getlist("run") if run]


def _attachment(content: bytes, name: str, extension: str) -> Response:
    stem = re.sub(r"[^\w-]+", "-", name, flags=re.ASCII).strip("-") or "mdcr-explore"
    return attachment(content, f"{stem}.{extension}", _MEDIA_TYPES[extension])


ROUTES = [get(f"export/{handler.__name__}", handler) for handler in (figure, gif, html)]
