"""The docs name all of the public interface, and their links and examples work."""

import re
import shlex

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
from tests.support.cli import cli
from tests.support.needs import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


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
        ("metrics", [*DIAGNOSES, *METRICS, *CAUSES, *LINK_METRICS]),
        ("filters", [*FACETS, *SEARCH_FACETS]),
        ("tables", PROBLEM_KINDS),
    ],
)
def test_every_name_is_documented(page, names):
    assert [name for name in names if not re.search(rf"`{name}[`(]", doc(page))] == []


def test_the_api_example_runs(demo_workspace):
    names = {}
    exec(re.search(r"```python\n(.*?)```", doc("api"), re.DOTALL)[1], names)
    assert names["picture"].size == (1366, 745)


def links_of(page):
    """Each relative link's file and anchor."""
    for path, anchor in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', page.read_text("utf-8")):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors_of(page):
    """The anchors that GitHub gives the page's headings."""
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)
    headings = re.findall(r"^#+ (.*)", prose, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_to_files_and_headings():
    for page in PAGES:
        for target, anchor in links_of(page):
            assert target.exists(), f"{page.name}: {target}"
            assert not anchor or anchor in anchors_of(target), f"{page.name}: {target.name}#{anchor}"


def test_the_readme_links_to_every_page():
    readme, *pages = PAGES
    assert set(pages) - {target for target, _ in links_of(readme)} == set()


def test_the_source_files_that_the_docs_name_exist():
    for page in PAGES:
        for path in re.findall(r"`([\w/]+/[\w.]+\.(?:py|js|ts|sql))`", page.read_text("utf-8")):
            assert (ROOT / path).exists() or (ROOT / "mdcr_explore" / path).exists(), f"{page.name}: {path}"


def test_the_pages_that_the_code_names_exist():
    for source in (ROOT / "mdcr_explore").rglob("*"):
        if source.suffix in {".py", ".js", ".sql"}:
            for path in re.findall(r"docs/[\w/-]+\.md", source.read_text("utf-8")):
                assert (ROOT / path).exists(), f"{source.name}: {path}"


@pytest.mark.parametrize("guide", ["browse", "errors", "talks", "export"])
def test_a_guides_commands_run_on_the_demo(guide, demo_workspace, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    commands = re.findall(r"^mdcr-explore (.*)", doc(f"guides/{guide}"), re.MULTILINE)
    assert commands
    for command in commands:
        cli(*shlex.split(command))
