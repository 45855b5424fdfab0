"""The route that hands over a file made by a page's download button."""

from starlette.datastructures import QueryParams
from starlette.responses import Response

from mdcr_explore.ui import downloads
from mdcr_explore.ui.routes.handling import get, refuse_if_read_only


def file(query: QueryParams) -> Response:
    refuse_if_read_only()
    name, content = downloads.take(query.get("token", ""))
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return Response(content, 200, headers, "application/octet-stream")


ROUTES = [get("file", file)]
