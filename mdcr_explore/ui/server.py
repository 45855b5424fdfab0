"""The routes and the start of the web server.

It imports little, so that the server answers at once. The rest of the app loads while the browser starts Streamlit.
"""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

import streamlit as st
from starlette.routing import BaseRoute, Mount, Route
from streamlit import config, delta_generator, net_util

from mdcr_explore.store.processes import collect_less_often, multiply_on_one_thread
from mdcr_explore.ui import logo
from mdcr_explore.ui.routes import api, assets, first_load


def routes() -> list[BaseRoute]:
    """Pages name routes relative to themselves, so the routes follow Streamlit's base path."""
    base = f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")
    return [
        Route(f"{base}/api/viewer/{{fingerprint}}/{{path:path}}", assets.asset),
        Route(f"{base}/favicon.png", logo.icon),
        Mount(f"{base}/api", api.dispatch),
        *(Route(f"{base}/{path}", partial(first_load.page, path)) for path in first_load.ELEMENTS),
    ]


@asynccontextmanager
async def lifespan(_: object) -> AsyncIterator[None]:
    # When a page of another origin knocks, Streamlit asks an outside host for this machine's address.
    net_util.get_external_ip = lambda: None  # type: ignore[assignment]
    collect_less_often()
    multiply_on_one_thread()
    # Streamlit's full collection after each run would hold up that run's last messages.
    config.set_option("runner.postScriptGC", False)
    # Before its first element, Streamlit otherwise inspects every module to learn whether it runs in a REPL.
    delta_generator._use_warning_has_been_displayed = True
    _send_without_delay(asyncio.get_running_loop())
    yield


def _send_without_delay(loop: asyncio.AbstractEventLoop) -> None:
    """Sets TCP_NODELAY, without which a small message can wait 40 ms for the acknowledgement of the one before.

    Asyncio leaves it out for Streamlit's socket, which names no protocol. Uvicorn hands that socket to the loop just
    after the lifespan starts, and connections inherit the option from it.
    """
    create_server = loop.create_server

    def create(*arguments: Any, **options: Any) -> Any:
        if (listener := options.get("sock")) and listener.family in (socket.AF_INET, socket.AF_INET6):
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return create_server(*arguments, **options)

    loop.create_server = create  # type: ignore[method-assign]
