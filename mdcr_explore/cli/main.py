"""`mdcr-explore`: the verbs, and the one place where an error becomes a plain message."""

import os
import signal
import sys
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from mdcr_explore.cli.messages import say
from mdcr_explore.cli.serve import serve
from mdcr_explore.errors import MdcrError
from mdcr_explore.store.environment import WORKSPACE_VARIABLE
from mdcr_explore.store.processes import collect_less_often

_VERBS = {
    "serve": "serve:serve",
    "fetch": "fetch:fetch",
    "build": "build:build",
    "sql": "sql:sql",
    "predict": "predict:predict",
    "score": "score:score",
    "compare": "compare:compare",
    "agree": "agree:agree",
    "import": "importing:import_run",
    "runs": "runs:app",
    "review": "review:app",
    "filters": "filters:app",
    "export": "export:app",
}
"""Each verb's module and its function or group. A module's `EPILOG` ends its help. Only the verb in use is imported."""

_WORKSPACE_HELP = (
    "The folder that holds the corpus, your runs and your notes. It may come before or after the command. "
    f"By default, ${WORKSPACE_VARIABLE} if that is set, and otherwise a folder in your data directory."
)


def command_line(verbs: Iterable[str] = _VERBS) -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(invoke_without_command=True)(_root)
    for verb in verbs:
        module_name, name = _VERBS[verb].split(":")
        module = import_module(f"mdcr_explore.cli.{module_name}")
        command = getattr(module, name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=verb)
        else:
            app.command(verb, epilog=getattr(module, "EPILOG", None))(command)
    return app


def _root(
    context: typer.Context, workspace: Annotated[Path | None, typer.Option(help=_WORKSPACE_HELP)] = None
) -> None:
    """Explore reference in the MDC-R corpus.

    With no command, starts the app. A new workspace holds a small demo, and `fetch` gets the real corpus.
    """
    if context.invoked_subcommand is None:
        serve()


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    collect_less_often()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        _check_encoding(sys.argv[1:])
        arguments = _take_workspace(sys.argv[1:])
        # `--help` and a misspelt verb need all of the verbs.
        named = arguments[:1]
        command_line(named if set(named) <= set(_VERBS) else _VERBS)(arguments, prog_name="mdcr-explore")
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
    """Moves `--workspace` into the environment, so that it works before or after the verb and reaches the server."""
    kept, remaining = [], iter(arguments)
    for argument in remaining:
        flag, equals, value = argument.partition("=")
        if flag != "--workspace":
            kept.append(argument)
        elif folder := value if equals else next(remaining, ""):
            os.environ[WORKSPACE_VARIABLE] = folder if folder.startswith("~") else str(Path(folder).resolve())
        else:
            raise MdcrError("--workspace needs a folder.")
    return kept
