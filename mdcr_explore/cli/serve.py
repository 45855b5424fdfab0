"""The `serve` verb."""

import os
from typing import Annotated

import typer

from mdcr_explore.corpus.origin import APP_ROOT
from mdcr_explore.errors import MdcrError
from mdcr_explore.store.environment import READ_ONLY_VARIABLE


def serve(
    port: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=65535,
            metavar="PORT",
            help="The port to listen on. By default, the first free one from 8501.",
        ),
    ] = None,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="The address to listen on.")] = "127.0.0.1",
    read_only: Annotated[
        bool,
        typer.Option(
            "--read-only", help="Refuse uploads, downloads and edits, for a server that others visit."
        ),
    ] = False,
) -> None:
    """Start the app, to use in a browser."""
    import click
    from streamlit.web import cli

    from mdcr_explore.store.workspace import Workspace

    Workspace()
    if read_only:
        os.environ[READ_ONLY_VARIABLE] = "1"
    settings = {
        "server.address": host,
        "browser.gatherUsageStats": "false",
        # Without it, Streamlit asks an outside host for this machine's address, to print it.
        "browser.serverAddress": "localhost" if host in ("0.0.0.0", "::") else host,
        **({"server.port": str(port)} if port else {}),
        **({"client.showErrorDetails": "none"} if read_only else {}),
    }
    options = [f"--{name}={value}" for name, value in settings.items()]
    try:
        cli.main(["run", str(APP_ROOT / "app.py"), *options], standalone_mode=False)
    except click.Abort:
        return  # Ctrl-C is how a server is meant to end.
    except click.ClickException as error:
        raise MdcrError(error.format_message()) from error
