"""The `runs` verbs, which list, show, group, rename and delete runs."""

from typing import Annotated

import typer

from mdcr_explore.cli.opening import snapshot_if_usable
from mdcr_explore.cli.options import PrintFormat
from mdcr_explore.cli.output import print_rows
from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.manage_runs import delete_run, rename_run, set_group
from mdcr_explore.reports.run_details import run_settings, setting_text
from mdcr_explore.reports.run_list import run_catalogue, run_records
from mdcr_explore.store.workspace import Workspace

app = typer.Typer(
    help="List, show, group, rename and delete runs.", no_args_is_help=True, rich_markup_mode=None
)

_Run = Annotated[str, typer.Argument(help="The run's name.")]


@app.command("list")
def list_runs(output_format: PrintFormat = "table") -> None:
    """List the runs."""
    records = run_records(Workspace(), snapshot_if_usable())
    print_rows(list(records[0]), [list(record.values()) for record in records], output_format)


@app.command()
def show(name: _Run, output_format: PrintFormat = "table") -> None:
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
    runs: Annotated[list[str], typer.Argument(help="The names of the runs.")],
    group: Annotated[str | None, typer.Option(metavar="NAME", help="Put the runs in this group.")] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Take the runs out of their groups.")] = False,
) -> None:
    """Put runs in a group, or take them out.

    `score --by-group` and `compare` average the runs of a group, such as the seeds of one model.
    """
    if clear == (group is not None):
        raise MdcrError("Give either --group GROUP or --clear.")
    workspace = Workspace()
    for name, run_id in {name: workspace.runs.id_of(name) for name in runs}.items():
        set_group(workspace, run_id, group)
        print(
            f"'{name}' is in no group." if group is None else f"'{name}' is in the group '{group.strip()}'."
        )


@app.command()
def rename(old: _Run, new: Annotated[str, typer.Argument(help="Its new name.")]) -> None:
    """Rename a run. Its notes and bookmarks follow it."""
    workspace = Workspace()
    rename_run(workspace, workspace.runs.id_of(old), new)
    print(f"Renamed '{old}' to '{new}'.")


@app.command()
def delete(name: _Run) -> None:
    """Delete a run. `export notes` still has its notes."""
    workspace = Workspace()
    delete_run(workspace, workspace.runs.id_of(name))
    print(f"Deleted '{name}'.")
