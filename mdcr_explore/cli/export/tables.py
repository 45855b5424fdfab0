"""The verbs `export tables` and `export notes`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from mdcr_explore.cli.opening import current_snapshot, snapshot_if_usable
from mdcr_explore.cli.options import Dialogues, Gold, Output, output_path
from mdcr_explore.cli.output import write_file
from mdcr_explore.store.workspace import Workspace


def notes(
    output: Output,
    dialogue: Dialogues = None,
    mention: Annotated[
        str | None, typer.Option(metavar="ID", help="Export only the notes on this mention.")
    ] = None,
) -> None:
    """Write your notes and tags as CSV."""
    from mdcr_explore.corpus.mention import normal_mention_id
    from mdcr_explore.export.tables import to_csv
    from mdcr_explore.reports.case_notes import noted_cases

    snapshot = current_snapshot() if dialogue else snapshot_if_usable()
    table = noted_cases(Workspace(), snapshot)
    if snapshot and dialogue:
        table = table[table["dialogue_id"].isin([snapshot.corpus.dialogue_id(name) for name in dialogue])]
    if mention:
        table = table[table["mention_id"].isin([mention, normal_mention_id(mention)])]
    write_file(output, to_csv(table))


def tables(
    output: Annotated[Path, output_path("a folder, or a file for --format duckdb")],
    table: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Export only this table. May be repeated.")
    ] = None,
    table_format: Annotated[
        Literal["parquet", "csv", "duckdb"], typer.Option("--format", help="The type of file to write.")
    ] = "parquet",
    gold: Gold = None,
) -> None:
    """Write the SQL tables as Parquet, CSV or DuckDB.

    Parquet and CSV make a file for each table. DuckDB makes one file of them all.
    """
    from mdcr_explore.export.table_files import table_bytes, write_database

    snapshot = current_snapshot(gold)
    names = list(dict.fromkeys(map(snapshot.tables.checked_name, table or snapshot.tables.names)))
    if table_format == "duckdb":
        write_database(snapshot, names, output)
        print(f"Wrote {output}")
        return
    for name in names:
        write_file(output / f"{name}.{table_format}", table_bytes(snapshot, name, table_format))
