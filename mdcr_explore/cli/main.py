"""`mdcr-explore`: the verbs, and the one place where an error becomes a plain message."""

import os
import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from mdcr_explore.cli import agree, corpus, example, export, filters, pictures, review, runs, score, serve
from mdcr_explore.cli.output import say
from mdcr_explore.errors import MdcrError
from mdcr_explore.store.processes import collect_less_often
from mdcr_explore.store.workspace import WORKSPACE_VARIABLE

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (
    serve.serve,
    corpus.fetch,
    corpus.build,
    corpus.sql,
    runs.predict,
    score.score,
    score.compare,
    agree.agree,
):
    app.command()(command)
app.command("import")(runs.import_run)
app.add_typer(runs.manage, name="runs")
app.add_typer(review.app, name="review")
app.add_typer(filters.app, name="filters")
export.app.command()(pictures.figure)
export.app.command()(pictures.gif)
export.app.command()(example.example)
app.add_typer(export.app, name="export")

_WORKSPACE_HELP = (
    f"The workspace folder, before or after the verb. Else {WORKSPACE_VARIABLE}, else your data directory."
)


@app.callback(invoke_without_command=True)
def _root(
    context: typer.Context, workspace: Annotated[Path | None, typer.Option(help=_WORKSPACE_HELP)] = None
) -> None:
    """Explore reference in the MDC-R corpus. With no verb, serves the app."""
    if context.invoked_subcommand is None:
        serve.serve()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    collect_less_often()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        _check_encoding(sys.argv[1:])
        app(_take_workspace(sys.argv[1:]), prog_name="mdcr-explore")
    except MdcrError as error:
        say(f"Error: {error}")
        sys.exit(1)


def _check_encoding(arguments: list[str]) -> None:
    for argument in arguments:
        try:
            argument.encode()
        except UnicodeEncodeError:
            raise MdcrError(f"The argument '{argument[:80]}' is not valid UTF-8.") from None


def _take_workspace(arguments: list[str]) -> list[str]:
    """Moves `--workspace` into the environment, so that it can stand anywhere and reaches the server."""
    kept, remaining = [], iter(arguments)
    for argument in remaining:
        flag, equals, value = argument.partition("=")
        if flag != "--workspace":
            kept.append(argument)
        elif folder := value if equals else next(remaining, ""):
            os.environ[WORKSPACE_VARIABLE] = str(Path(folder).expanduser().resolve())
        else:
            raise MdcrError("--workspace needs a folder.")
    return kept
