"""The route from which a search hit's card gets its scene."""

from starlette.datastructures import QueryParams

from mdcr_explore.ui import session
from mdcr_explore.ui.routes.handling import get, number
from mdcr_explore.viewer.payload import Json


def hit_scene(query: QueryParams) -> Json:
    # These modules import pandas, which the Dialogue page must not wait for.
    from mdcr_explore.reports.hit_context import scene_at
    from mdcr_explore.viewer.hit_cards import scene_payload

    frame, until = (number(query, name) or 0 for name in ("frame", "until"))
    return scene_payload(
        scene_at(session.snapshot(), query.get("id", ""), frame, until, query.get("mention"))
    )


ROUTES = [get("hit_scene", hit_scene)]
