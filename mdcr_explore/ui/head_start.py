"""Gets the server ready for a page while the browser that asked for it is still starting Streamlit."""

import ast
from contextlib import suppress
from functools import cache
from importlib import import_module

from mdcr_explore.errors import MdcrError


@cache
def prepare(page: str) -> None:
    """Faults, and work that is long enough to report progress, are left to the page, which can show them."""
    # Imported here, so that the server can answer the browser before the app has loaded.
    from mdcr_explore.ui import menu, session

    import_module("mdcr_explore.ui.shell")
    for statement in ast.parse(menu.page_file(page).read_bytes()).body:
        if isinstance(statement, ast.ImportFrom) and statement.module:
            __import__(statement.module, fromlist=[alias.name for alias in statement.names])
    with suppress(MdcrError):
        session.workspace().snapshot(_give_up)
    import_module("mdcr_explore.ui.routes.reading")


def _give_up(stage: str, done: int, total: int) -> None:
    raise MdcrError(stage)
