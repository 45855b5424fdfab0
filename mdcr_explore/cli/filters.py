"""The verbs that manage saved filters."""

import shlex
from typing import Annotated

import typer

from mdcr_explore.cli.opening import current_snapshot
from mdcr_explore.cli.options import PrintFormat
from mdcr_explore.cli.output import print_rows
from mdcr_explore.store.workspace import Workspace

app = typer.Typer(
    help="List, save and delete filters that you use often.", no_args_is_help=True, rich_markup_mode=None
)


@app.command("list")
def list_filters(output_format: PrintFormat = "table") -> None:
    """List the saved filters."""
    from mdcr_explore.reports.saved_filters import listed_filters

    rows = [
        (name, filters if output_format == "json" else shlex.join(filters))
        for name, filters in listed_filters(Workspace()).items()
    ]
    print_rows(["name", "filters"], rows, output_format)


@app.command()
def save(
    name: Annotated[str, typer.Argument(help="The name to save the filters under.")],
    filters: Annotated[
        list[str] | None,
        typer.Option(
            "--filter", metavar="NAME:VALUE", help="A filter to save, such as form:pronoun. May be repeated."
        ),
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Overwrite a saved filter of the same name.")
    ] = False,
) -> None:
    """Save filters, to use later as --filter saved:NAME."""
    from mdcr_explore.reports.saved_filters import stored_form

    workspace = Workspace()
    workspace.saved_filters.save(name, stored_form(workspace, current_snapshot(), filters or []), replace)
    print(f"Saved. Use it as --filter {shlex.quote(f'saved:{name.strip()}')}")


@app.command()
def delete(name: Annotated[str, typer.Argument(help="The saved filter's name.")]) -> None:
    """Delete a saved filter."""
    Workspace().saved_filters.delete(name)
    print(f"Deleted '{name}'.")
