"""The route that hands over a file made by a page's download button."""

from starlette.datastructures import QueryParams
from starlette.responses import Response

from mdcr_explore.ui import downloads
from mdcr_explore.ui.routes.handling import attachment, get, refuse_if_read_only


def file(query: QueryParams) -> Response:
    refuse_if_read_only()
    name, content = downloads.take(query.get("token", ""))
    return attachment(content, name, "application/octet-stream")


ROUTES = [get("file", file)]
