"""Routes that serve the viewer's modules and stylesheet."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from mdcr_explore.ui.routes.handling import route_path
from mdcr_explore.viewer import assets

# Streamlit's socket lacks TCP_NODELAY, so on a reused connection each small response waits 40 ms for an ACK.
_HEADERS = {"Connection": "close", "X-Content-Type-Options": "nosniff"}


async def asset(request: Request) -> Response:
    """Answers from memory, so a request never names a file on disk and needs no thread."""
    path = request.path_params["path"]
    if path == assets.STYLESHEET:
        text, media_type = assets.stylesheet(), "text/css"
    elif path == assets.REVIEW_STYLESHEET:
        text, media_type = assets.review_stylesheet(), "text/css"
    elif path in assets.modules():
        text, media_type = assets.modules()[path], "text/javascript"
    else:
        return JSONResponse({"error": "The viewer has no such module."}, 404, {"Cache-Control": "no-store"})
    # A tab that was open before an upgrade still asks under the old fingerprint.
    is_current = request.path_params["fingerprint"] == assets.fingerprint()
    caching = "max-age=31536000, immutable" if is_current else "no-store"
    return Response(text, 200, _HEADERS | {"Cache-Control": caching}, media_type)


ROUTES = [Route(route_path("viewer/{fingerprint}/{path:path}"), asset)]
