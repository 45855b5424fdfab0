"""The docs name all of the public interface, and their links and examples work."""

import re

import pytest
from typer.main import get_command

from mdcr_explore import Explorer
from mdcr_explore.analysis.boxes.diagnosis import DIAGNOSES
from mdcr_explore.analysis.boxes.slices import FACETS
from mdcr_explore.analysis.boxes.summary import METRICS
from mdcr_explore.analysis.facets import SEARCH_FACETS
from mdcr_explore.analysis.links.causes import CAUSES
from mdcr_explore.analysis.links.summary import METRICS as LINK_METRICS
from mdcr_explore.cli.main import command_line
from mdcr_explore.corpus.problems import PROBLEM_KINDS
from mdcr_explore.reports.statistics import schema
from tests.support.needs import ROOT


def doc(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def verbs(group, prefix=""):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from verbs(command, f"{name} ")
        else:
            yield prefix + name, command


def test_every_verb_is_documented_with_exactly_its_options():
    for name, command in verbs(get_command(command_line())):
        (row,) = re.findall(rf"^\| `{name}[ `].*", doc("cli"), re.MULTILINE)
        options = {flag for option in command.params for flag in option.opts if flag.startswith("--")}
        assert set(re.findall(r"--[a-z-]+", row.split("|")[2])) == options - {"--output"}, name


def test_every_column_is_documented(demo_workspace):
    for table, columns in schema(demo_workspace.snapshot()).items():
        listed = ", ".join(column.split()[0] for column in columns)
        assert re.search(rf"^\| `{table}` \|.*\| `{listed}` \|$", doc("tables"), re.MULTILINE), table


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("api", [name for name in dir(Explorer) if not name.startswith("_")]),
        ("metrics", [*DIAGNOSES, *METRICS]),
        ("link-metrics", [*CAUSES, *LINK_METRICS]),
        ("pages", [*FACETS, *SEARCH_FACETS]),
        ("tables", PROBLEM_KINDS),
    ],
)
def test_every_name_is_documented(page, names):
    assert [name for name in names if not re.search(rf"`{name}[`(]", doc(page))] == []


def test_the_api_example_runs(demo_workspace):
    names = {}
    exec(re.search(r"```python\n(.*?)```", doc("api"), re.DOTALL)[1], names)
    assert names["picture"].size == (1366, 745)


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)"#]+)', page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
