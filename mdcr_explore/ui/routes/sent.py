"""The route for `static/details/sent.js`: the prompt and the image that a run's model was sent."""

import base64

from starlette.datastructures import QueryParams

from mdcr_explore.reports.run_details import sent_for
from mdcr_explore.ui import session
from mdcr_explore.ui.routes.handling import get
from mdcr_explore.ui.routes.run_ids import run_among


def sent(query: QueryParams) -> dict[str, str | None]:
    snapshot = session.snapshot()
    run = run_among(query, snapshot.runs)
    found = sent_for(session.workspace(), snapshot, run.name, query.get("id", ""), query.get("mention", ""))
    return {
        "system": found.system,
        "prompt": found.prompt,
        "image": f"data:image/png;base64,{base64.b64encode(found.png).decode()}" if found.png else None,
        "imageSource": found.image_source,
        "absence": found.absence,
    }


ROUTES = [get("sent", sent)]
