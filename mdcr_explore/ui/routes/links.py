"""The route that gives the viewer a links run's mentions in one dialogue."""

from starlette.datastructures import QueryParams

from mdcr_explore.reports.link_view import link_view
from mdcr_explore.store.notes import Note
from mdcr_explore.ui import session
from mdcr_explore.ui.routes.gold import unblinded_snapshot_for
from mdcr_explore.ui.routes.handling import get
from mdcr_explore.ui.routes.run_ids import run_among
from mdcr_explore.viewer.links_payload import links_payload
from mdcr_explore.viewer.payload import Json, note_payload


def links(query: QueryParams) -> Json:
    snapshot = unblinded_snapshot_for(query)
    run, found = run_among(query, snapshot.link_runs), snapshot.corpus.dialogue(query.get("id", ""))
    payload = links_payload(link_view(snapshot, found, run.name))
    notes = session.workspace().notes.of_run(run.id)
    for mention in payload["mentions"]:
        case = found.id, mention["name"]
        mention["note"] = note_payload(notes.get(case) or Note(run.id, *case))
    return payload


ROUTES = [get("links", links)]
