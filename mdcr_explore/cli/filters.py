"""The verbs that manage saved filters."""

import shlex
from typing import Annotated

import typer

from mdcr_explore.cli.opening import current_snapshot
from mdcr_explore.cli.options import Filters
from mdcr_explore.cli.output import Format, print_rows
from mdcr_explore.store.workspace import Workspace

app = typer.Typer(help="List, save and delete named filters.", no_args_is_help=True, rich_markup_mode=None)


@app.command("list")
def list_filters(output_format: Annotated[Format, typer.Option("--format")] = "table") -> None:
    """List the saved filters."""
    from mdcr_explore.reports.saved_filters import listed_filters

    rows = [
        (name, filters if output_format == "json" else shlex.join(filters))
        for name, filters in listed_filters(Workspace()).items()
    ]
    print_rows(["name", "filters"], rows, output_format)


@app.command()
def save(
    name: str,
    filters: Filters = None,
    replace: Annotated[bool, typer.Option("--replace", help="Replace the filters of that name.")] = False,
) -> None:
    """Save filters under a name, for --filter saved:NAME."""
    from mdcr_explore.reports.saved_filters import stored_form

    workspace = Workspace()
    workspace.saved_filters.save(name, stored_form(workspace, current_snapshot(), filters or []), replace)
    print(f"Saved. Use it as --filter {shlex.quote(f'saved:{name.strip()}')}")


@app.command()
def delete(name: str) -> None:
    """Delete a saved filter."""
    Workspace().saved_filters.delete(name)
    print(f"Deleted '{name}'.")
