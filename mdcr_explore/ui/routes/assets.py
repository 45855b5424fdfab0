"""Serves the viewer's scripts and stylesheets."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from mdcr_explore.viewer import assets


async def asset(request: Request) -> Response:
    """Answers from memory, so a request never names a file on disk and needs no thread."""
    path = request.path_params["path"]
    if path == assets.STYLESHEET:
        text, media_type = assets.stylesheet(), "text/css"
    elif path == assets.REVIEW_STYLESHEET:
        text, media_type = assets.review_stylesheet(), "text/css"
    elif path in assets.modules():
        text, media_type = assets.script(path), "text/javascript"
    else:
        return JSONResponse({"error": "The viewer has no such module."}, 404, {"Cache-Control": "no-store"})
    # A tab that was open before an upgrade still asks under the old fingerprint.
    is_current = request.path_params["fingerprint"] == assets.fingerprint()
    caching = "max-age=31536000, immutable" if is_current else "no-store"
    return Response(text, 200, {"Cache-Control": caching, "X-Content-Type-Options": "nosniff"}, media_type)
