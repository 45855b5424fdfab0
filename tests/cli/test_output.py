"""What the verbs print, and their help."""

import json
import sys

import pytest
from typer.main import get_command

from mdcr_explore.cli.main import command_line
from mdcr_explore.cli.output import print_rows
from tests.support.cli import cli
from tests.support.faults import posix_only


def test_json_keeps_every_column_of_a_repeated_name(capsys):
    print_rows(["a", "a", "a_1"], [[1, 2, 3]], "json")
    assert json.loads(capsys.readouterr().out) == [{"a": 1, "a_2": 2, "a_1": 3}]


@pytest.mark.parametrize("output_format", ["csv", "json"])
@pytest.mark.parametrize("is_terminal", [True, False])
def test_control_characters_reach_a_pipe_but_not_a_terminal(capsys, monkeypatch, output_format, is_terminal):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: is_terminal)
    print_rows(["output"], [["\x9b2J"]], output_format)
    assert ("\x9b" in capsys.readouterr().out) != is_terminal


def test_every_verb_and_option_has_help_that_is_not_cut_short(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")

    def check(command, words):
        command_line()([*words, "--help"], standalone_mode=False)
        assert "...\n" not in capsys.readouterr().out.partition("Commands:")[2], words
        assert command.help and all(parameter.help for parameter in command.params), words
        for name, member in getattr(command, "commands", {}).items():
            check(member, [*words, name])

    check(get_command(command_line()), [])


@posix_only
def test_a_workspace_in_an_unknown_home_is_refused():
    done = cli("runs", "list", "--workspace", "~no-such-user/workspace", check=False)
    assert done.returncode == 1 and "there is no such home folder" in done.stderr


def test_a_grid_of_no_cases_says_why(demo_workspace, tmp_path):
    done = cli(
        "export",
        "figure",
        "--worst",
        "3",
        "--filter",
        "text:zebra",
        "-o",
        str(tmp_path / "f.svg"),
        check=False,
    )
    assert done.returncode == 1 and "last-placed has none that passes the filters" in done.stderr
