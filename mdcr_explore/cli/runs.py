"""The verbs that bring in, make and manage runs. pandas is imported only where it is needed."""

from typing import Annotated

import typer

from mdcr_explore.cli.opening import snapshot_if_usable
from mdcr_explore.cli.options import Group
from mdcr_explore.cli.output import Format, print_rows
from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.manage_runs import delete_run, rename_run, set_group
from mdcr_explore.reports.run_details import run_settings, setting_text
from mdcr_explore.reports.run_list import run_catalogue, run_records
from mdcr_explore.store.workspace import Workspace

app = typer.Typer(
    help="List, show, group, rename and delete runs.", no_args_is_help=True, rich_markup_mode=None
)


@app.command("list")
def list_runs(output_format: Annotated[Format, typer.Option("--format")] = "table") -> None:
    """List the runs."""
    records = run_records(Workspace(), snapshot_if_usable())
    print_rows(list(records[0]), [list(record.values()) for record in records], output_format)


@app.command()
def show(name: str, output_format: Annotated[Format, typer.Option("--format")] = "table") -> None:
    """Show the settings that a run was made with."""
    settings = run_settings(run_catalogue(Workspace(), snapshot_if_usable()).named(name))
    if output_format == "json":
        print_rows(list(settings), [list(settings.values())], output_format)
    else:
        print_rows(
            ["setting", "value"],
            [(key, setting_text(value)) for key, value in settings.items()],
            output_format,
        )


@app.command("group")
def group_runs(
    names: Annotated[list[str], typer.Argument(metavar="RUN...")],
    group: Group = None,
    clear: Annotated[bool, typer.Option("--clear", help="Take the runs out of their groups.")] = False,
) -> None:
    """Put runs in a group, or take them out."""
    if clear == (group is not None):
        raise MdcrError("Give either --group GROUP or --clear.")
    workspace = Workspace()
    for name, run_id in {name: workspace.runs.id_of(name) for name in names}.items():
        set_group(workspace, run_id, group)
        print(
            f"'{name}' is in no group." if group is None else f"'{name}' is in the group '{group.strip()}'."
        )


@app.command()
def rename(old: str, new: str) -> None:
    """Rename a run. Its notes and bookmarks follow it."""
    workspace = Workspace()
    rename_run(workspace, workspace.runs.id_of(old), new)
    print(f"Renamed '{old}' to '{new}'.")


@app.command()
def delete(name: str) -> None:
    """Delete a run. Its notes stay."""
    workspace = Workspace()
    delete_run(workspace, workspace.runs.id_of(name))
    print(f"Deleted '{name}'.")
