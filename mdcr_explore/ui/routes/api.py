"""Finds the route of a request under `api/`, importing the modules of routes only as they are needed."""

from functools import cache
from importlib import import_module

from starlette.concurrency import run_in_threadpool
from starlette.responses import JSONResponse
from starlette.routing import Match, Route
from starlette.types import Receive, Scope, Send

_MODULES = (
    "reading",
    "hits",
    "links",
    "lookups",
    "reviewing",
    "writing",
    "files",
    "sent",
    "example",
    "downloads",
)
"""Each has `ROUTES`. They are searched in this order, so those that a page needs to paint come first."""


async def dispatch(scope: Scope, receive: Receive, send: Send) -> None:
    if route := await run_in_threadpool(_route_for, scope):
        await route(scope, receive, send)
    else:
        await JSONResponse({"error": "There is no such route."}, 404)(scope, receive, send)


def _route_for(scope: Scope) -> Route | None:
    routes = (route for module in _MODULES for route in _routes_in(module))
    return next((route for route in routes if route.matches(scope)[0] is not Match.NONE), None)


@cache
def _routes_in(module: str) -> list[Route]:
    routes: list[Route] = import_module(f"{__package__}.{module}").ROUTES
    return routes
