"""What every route shares: its address, its guards, and errors as plain messages."""

from collections.abc import Callable
from ipaddress import ip_address
from typing import TypeVar
from urllib.parse import urlsplit

import msgspec
import streamlit as st
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from mdcr_explore import limits
from mdcr_explore.errors import MdcrError, NotFoundError
from mdcr_explore.files import nested_too_deeply
from mdcr_explore.ui import session

Body = TypeVar("Body")

HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


class RefusedError(MdcrError):
    """A valid request that this server does not allow."""


def get(path: str, handler: Callable[[QueryParams], object]) -> Route:
    async def endpoint(request: Request) -> Response:
        return await run_in_threadpool(_answer, lambda: handler(request.query_params))

    return Route(f"/{path}", endpoint)


def post(path: str, body_type: type[Body], handler: Callable[[Body], object]) -> Route:
    async def endpoint(request: Request) -> Response:
        content = b""
        async for chunk in request.stream():
            if len(content := content + chunk) > limits.SMALL_FILE_BYTES:
                limit = limits.SMALL_FILE_BYTES // limits.MEGABYTE
                return _json({"error": f"The request is larger than the limit of {limit} MB."}, 413)

        def work() -> object:
            refuse_if_read_only()
            _refuse_other_sites(request)
            return handler(_parsed(content, body_type))

        return await run_in_threadpool(_answer, work)

    return Route(f"/{path}", endpoint, methods=["POST"])


def attachment(content: bytes, file_name: str, media_type: str) -> Response:
    headers = {**HEADERS, "Content-Disposition": f'attachment; filename="{file_name}"'}
    return Response(content, 200, headers, media_type)


def refuse_if_read_only() -> None:
    if session.read_only():
        raise RefusedError("This server is read-only.")


def number(query: QueryParams, name: str) -> int | None:
    text = query.get(name, "")
    if text and not (text.isascii() and text.isdigit() and len(text) < 10):
        raise MdcrError(f"{name} must be a whole number, not '{text[:40]}'.")
    return int(text) if text else None


def _refuse_other_sites(request: Request) -> None:
    """Guards against cross-site requests by their content type and origin, and against DNS rebinding by host."""
    host = request.headers.get("host", "")
    if request.headers.get("content-type", "").partition(";")[0].strip() != "application/json":
        raise RefusedError("Changes must be sent as JSON.")
    if request.headers.get("origin", f"://{host}").partition("://")[2] != host:
        raise RefusedError("Changes must come from the app's own pages.")
    if _is_loopback(st.get_option("server.address") or "") and not _is_loopback(host):
        raise RefusedError("This server listens on loopback, and takes changes only at a loopback address.")


def _is_loopback(host: str) -> bool:
    try:
        name = host if host == "::1" else urlsplit(f"//{host}").hostname
        return name == "localhost" or ip_address(name or "").is_loopback
    except ValueError:
        return False


def _parsed(content: bytes, body_type: type[Body]) -> Body:
    text = content.decode(errors="replace")
    if nested_too_deeply(text):
        raise MdcrError(f"The request is nested more than {limits.NESTING} levels deep.")
    try:
        return msgspec.json.decode(text, type=body_type)
    except msgspec.DecodeError as error:
        raise MdcrError(f"The request cannot be read: {error}.") from error


def _answer(work: Callable[[], object]) -> Response:
    try:
        result = work()
    except MdcrError as error:
        status = 403 if isinstance(error, RefusedError) else 404 if isinstance(error, NotFoundError) else 400
        return _json({"error": str(error)}, status)
    return result if isinstance(result, Response) else _json(result)


def _json(content: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, HEADERS, "application/json")
