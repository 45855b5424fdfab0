"""A workspace with markup in every kind of text: pages and exports keep it as text, and read-only mode leaves it be."""

import csv
import io
import json
import re
import shutil
from contextlib import redirect_stdout
from importlib import import_module
from pkgutil import iter_modules
from urllib.parse import unquote, urlencode
from xml.sax.saxutils import escape

import pypdfium2
import pytest
from google.protobuf.message import Message
from lxml import etree, html
from starlette.applications import Starlette
from starlette.testclient import TestClient
from streamlit.testing.v1 import AppTest

from mdcr_explore import Explorer
from mdcr_explore.cli.main import command_line
from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.corpus.origin import DEMO_ROOT
from mdcr_explore.export import latex
from mdcr_explore.export.case_sheet import cases_csv
from mdcr_explore.operations.build import build_corpus
from mdcr_explore.operations.review import add_codes, decide
from mdcr_explore.runs.boxes.answer import Answer
from mdcr_explore.runs.links.answer import CONVENTION
from mdcr_explore.runs.run import LINKS, Run, RunInfo
from mdcr_explore.store.codes import Code
from mdcr_explore.store.workspace import Workspace
from mdcr_explore.ui import routes, server
from mdcr_explore.ui.menu import page_file
from mdcr_explore.ui.panels.case_filters import LINK_VIEWS
from tests.support.faults import posix_only, unwritable
from tests.support.flawed_links import flawed_answer
from tests.support.reviewing import BOAT, LIGHTHOUSE

TAG, BOLD, SPECIALS = "<u>", "**b**", "$x$&%#_\\{\"'"
KINDS = "Run Links Group Coder Reason Code Filter Word Relation Source Output Prompt Note Tour"
TEXT = {kind: f"=My{kind}{TAG}{BOLD}{SPECIALS}" for kind in KINDS.split()}
RUN, LINKER, GROUP, CODER = (TEXT[kind] for kind in ("Run", "Links", "Group", "Coder"))
FILTERS = [f"saved:{TEXT['Filter']}", f"code:{TEXT['Code']}"]


@pytest.fixture(scope="module")
def marked_up(tmp_path_factory):
    folder = tmp_path_factory.mktemp("marked-up")
    data = shutil.copytree(DEMO_ROOT, folder / "data")
    for path, old, new in [
        (data / "corpus" / "basedata" / f"{LIGHTHOUSE}_words.xml", ">boat<", f">{escape(TEXT['Word'])}<"),
        (data / "discourse" / f"{LIGHTHOUSE}.json", '"Comment"', json.dumps(TEXT["Relation"])),
    ]:
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    workspace = Workspace(folder / "workspace")
    build_corpus(workspace, data, data, discourse=data / "discourse")
    links = list(filter(None, map(flawed_answer, workspace.snapshot().corpus.annotated_dialogues())))
    boxes = [Answer(LIGHTHOUSE, BOAT, "unparsable", output=TEXT["Output"], reason=TEXT["Output"])]
    for run in [
        Run(
            RunInfo(RUN, "xyxy", TEXT["Source"], group=GROUP, settings={"user_prompt": TEXT["Prompt"]}), boxes
        ),
        Run(RunInfo(LINKER, CONVENTION, TEXT["Source"], task=LINKS, group=GROUP), links),
        Run(RunInfo("other", CONVENTION, "test", task=LINKS), links[:1]),
    ]:
        workspace.runs.save(run)
        workspace.notes.write(run.info.id, LIGHTHOUSE, BOAT, TEXT["Note"])
    decide(workspace, CODER, Decision(LIGHTHOUSE, BOAT, blocks=("i5",), reason=TEXT["Reason"]))
    add_codes(workspace, [Code(CODER, LIGHTHOUSE, "mention", BOAT, TEXT["Code"])])
    workspace.saved_filters.save(TEXT["Filter"], [f"dialogue:{LIGHTHOUSE}"])
    view = urlencode({"id": LIGHTHOUSE, "mention": BOAT, "run": LINKER, "gold": CODER})
    workspace.bookmarks.add(view, TEXT["Note"], TEXT["Tour"])
    workspace.snapshot()
    return workspace.root


@pytest.fixture(autouse=True)
def in_use(own_workspace, marked_up, monkeypatch):
    monkeypatch.setenv("MDCR_WORKSPACE", str(marked_up))


# A page, its parameters, and the kinds of text that it must show.
VIEWS = [
    ("runs", {"gold": CODER, "filter": FILTERS, "compare": [RUN, "last-placed"]}, "Run Coder Source Prompt"),
    ("runs", {"task": "links", "by_group": "1", "filter": FILTERS[0]}, "Links Group Filter"),
    ("errors", {"run": RUN, "gold": CODER, "filter": FILTERS}, "Run Coder Filter Code Word"),
    ("errors", {"run": RUN, "view": "slices", "by": "code"}, "Code"),
    *(("errors", {"run": LINKER, "versus": "other", "view": view}, "Links") for view in LINK_VIEWS),
    ("search", {"q": "little", "coder": CODER, "by": "code"}, "Word Code"),
    ("search", {"scope": "utterances", "discourse": TEXT["Relation"], "by": "discourse"}, "Relation"),
    ("chains", {"id": LIGHTHOUSE, "gold": CODER}, "Word"),
    ("chains", {"structure": "C901", "all": "1"}, "Word"),
    ("review", {"coder": CODER}, "Coder"),
    ("review", {"coder": CODER, "view": "agreement"}, "Coder Word Reason"),
    ("review", {"coder": CODER, "view": "decisions"}, "Coder Word Reason"),
    ("review", {"coder": CODER, "view": "share"}, "Coder"),
    ("tours", {"tour": TEXT["Tour"]}, "Tour Note"),
    ("overview", {}, ""),
    ("health", {}, ""),
    ("sql", {"q": "FROM decisions JOIN codes USING (coder, dialogue_id)"}, ""),
]
# The fields that Streamlit reads as Markdown, and those that it or Plotly reads as HTML.
MARKDOWN = re.compile(
    r"(Markdown|Alert|Heading|Toast|Metric)\.body|Radio\.options|Option\.content|.*\.(label|help)"
)
HTML = re.compile(r"Html\.body|PlotlyChart\.spec")


def opened(page, parameters):
    app = AppTest.from_file(str(page_file(page)), default_timeout=60)
    app.query_params.update(parameters)
    app.run()
    assert not app.exception and not app.error
    return app


def texts_in(message):
    """Each text of an element, with the name of its field."""
    for field, value in message.ListFields():
        for item in [value] if isinstance(value, str | bytes | int | float | Message) else value:
            if isinstance(item, Message):
                yield from texts_in(item)
            elif isinstance(item, str):
                yield f"{message.DESCRIPTOR.name}.{field.name}", item


@pytest.mark.parametrize(("page", "parameters", "kinds"), VIEWS)
def test_a_page_keeps_text_as_text(page, parameters, kinds):
    elements = [node.proto for node in opened(page, parameters).main if node.proto is not None]
    texts = [each for element in elements for each in texts_in(element)]
    for field, text in texts:
        if MARKDOWN.fullmatch(field):
            assert TAG not in text and BOLD not in text, field
        elif HTML.fullmatch(field):
            assert TAG not in text.replace("\\u003c", "<").replace("\\u003e", ">"), field
        if not MARKDOWN.fullmatch(field):
            assert r"\*\*b" not in text, f"{field} is no Markdown, and would show the backslashes"
    assert [kind for kind in kinds.split() if not any(f"My{kind}" in text for _, text in texts)] == []


def content_of(path):
    return path.read_bytes() if path.suffix == ".pdf" else path.read_text("utf-8")


def as_csv(content):
    cells = [cell for row in csv.reader(io.StringIO(content.lstrip("\ufeff"))) for cell in row]
    assert not any(cell.startswith("=") for cell in cells)
    return "\n".join(cells)


def as_xml(content):
    root = etree.fromstring(content.encode())
    assert not root.xpath("//*[local-name() = 'u']")
    return "".join(root.xpath("//text() | //@*"))


def as_latex(content):
    code = re.sub(r"(?m)^%.*", "", content)
    for text in TEXT.values():
        code = code.replace(latex.escaped(text), "").replace(latex.as_typed(text), "")
    assert "$x$" not in code and TAG not in code
    return "".join(
        text for text in TEXT.values() if latex.escaped(text) in content or latex.as_typed(text) in content
    )


def as_page(content):
    assert TAG not in content
    return "".join(text for kind, text in TEXT.items() if f"My{kind}" in content)


def as_pdf(content):
    """Without white space, because the words are set one by one."""
    (page,) = pypdfium2.PdfDocument(content)
    assert not re.search(rb"/(JavaScript|URI|Launch|Annots)", content)
    return "".join(page.get_textpage().get_text_range().split())


def as_conll(content):
    rows = [line.split("\t") for line in content.splitlines() if line and not line.startswith("# ")]
    assert len(set(map(len, rows))) == 1
    return unquote(content)


def as_json_lines(content):
    def texts(value):
        members = value.values() if isinstance(value, dict) else value
        return "\n".join(map(texts, members)) if isinstance(value, dict | list) else str(value)

    return texts(list(map(json.loads, content.splitlines())))


def as_json(content):
    return as_json_lines(json.dumps(json.loads(content)))


CASE = ["--dialogue", LIGHTHOUSE, "--mention", BOAT, "--gold", CODER]
SCOPE = ["--gold", CODER, "--filter", FILTERS[0]]
# A command, the file to read or None for what it prints, how to read it, and the kinds of text that it must hold.
EXPORTS = [
    (["score", "--by-group", *SCOPE, "--format", "csv"], None, as_csv, "Group"),
    (["score", "--by-group", *SCOPE, "--format", "latex"], None, as_latex, "Group Coder Filter"),
    (["score", "--task", "links", *SCOPE, "--format", "latex"], None, as_latex, "Links Coder Filter"),
    (["score", "--task", "links", *SCOPE, "--figure", "f.svg"], "f.svg", as_xml, "Links"),
    (["compare", RUN, "last-placed", *SCOPE, "--format", "latex"], None, as_latex, "Run Coder"),
    (["compare", LINKER, "other", "--format", "csv"], None, as_csv, "Links"),
    (["runs", "show", RUN, "--format", "csv"], None, as_csv, "Prompt"),
    (["filters", "list", "--format", "csv"], None, as_csv, "Filter"),
    (["export", "example", *CASE, "-o", "f.tex"], "f.tex", as_latex, "Word Coder"),
    (
        ["export", "figure", *CASE, "--run", RUN, "--run", LINKER, "-o", "f.svg"],
        "f.svg",
        as_xml,
        "Word Links",
    ),
    (["export", "html", "--tour", TEXT["Tour"], "-o", "f.html"], "f.html", as_page, "Tour Word Links Coder"),
    (["export", "notes", "-o", "f.csv"], "f.csv", as_csv, "Links Note Word"),
    (["export", "review", "--coder", CODER, "-o", "f.csv"], "f.csv", as_csv, "Reason Word"),
    (
        ["export", "tables", "--format", "csv", "--gold", CODER, "-o", "f"],
        "f/*",
        as_csv,
        "Coder Relation Code",
    ),
    (["export", "figure", *CASE, "--run", LINKER, "-o", "f.pdf"], "f.pdf", as_pdf, "Word Links Coder"),
    (["score", "--by-group", *SCOPE, "--figure", "f.pdf"], "f.pdf", as_pdf, "Group Coder Filter"),
    (
        ["export", "figure", "--run", RUN, "--worst", "1", "--filter", FILTERS[1], "-o", "f.svg"],
        "f.svg",
        as_xml,
        "Word",
    ),
    (["export", "mmax", "--coder", CODER, "-o", "f"], f"f/**/{LIGHTHOUSE}*.xml", as_xml, "Word"),
    (["export", "corefud", "--gold", CODER, "-o", "f"], "f", as_conll, "Word Coder"),
    (["export", "conllua", "--gold", CODER, "-o", "f"], "f", as_conll, "Word Coder"),
    (
        ["export", "dataset", "--task", "links", "--gold", CODER, "-o", "f"],
        "f/*",
        as_json_lines,
        "Word Coder",
    ),
    (
        ["export", "dataset", *SCOPE, "--filter", FILTERS[1], "-o", "f"],
        "f/*.json*",
        as_json_lines,
        "Word Coder Code",
    ),
    (["export", "review", "--coder", CODER, "-o", "f.jsonl"], "f.jsonl", as_json_lines, "Reason Word Code"),
    (["export", "tour", "--tour", TEXT["Tour"], "-o", "f"], "f", as_json, "Tour Note"),
]


@pytest.mark.parametrize(("command", "written", "read", "kinds"), EXPORTS)
def test_an_export_keeps_text_as_text(command, written, read, kinds, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with redirect_stdout(io.StringIO()) as printed:
        command_line(command[:1])(command, standalone_mode=False)
    contents = list(map(content_of, tmp_path.glob(written))) if written else [printed.getvalue()]
    held = "".join(map(read, contents))
    assert [kind for kind in kinds.split() if TEXT[kind] not in held] == []


def test_a_notebook_view_keeps_text_as_text():
    output = html.fromstring(Explorer().view(LIGHTHOUSE, BOAT, RUN, LINKER, gold=CODER)._repr_html_())
    assert [child.tag for child in output] == ["style", "iframe", "pre", "script", "a"]
    assert all(TEXT[kind] in output.find("pre").text for kind in ("Word", "Run", "Coder"))
    assert TAG not in output.find("iframe").get("srcdoc")


def test_a_sheet_of_cases_keeps_text_as_text():
    for run, versus in ((RUN, "last-placed"), (LINKER, "other")):
        cases = Explorer().cases(run, versus=versus, filters=f"case:{LIGHTHOUSE}/{BOAT}")
        held = as_csv(cases_csv(Workspace().snapshot(), cases, run, versus).decode())
        assert all(text in held for text in (run, TEXT["Word"], TEXT["Note"]))


@pytest.fixture
def read_only(marked_up, monkeypatch):
    """A server in read-only mode, on a workspace that it cannot write."""
    monkeypatch.setenv("MDCR_READ_ONLY", "1")
    with unwritable(marked_up):
        yield


@posix_only
def test_read_only_pages_show_everything_and_offer_no_change(read_only):
    for page, parameters, _ in VIEWS:
        if parameters.get("view", "agreement") == "agreement":
            app = opened(page, parameters)
            controls = [*app.button, *app.get("menu_button"), *app.get("file_uploader")]
            # A query changes nothing, so the SQL page keeps its Run button.
            assert [c.label for c in controls] == ["Run"] * (page == "sql"), (page, parameters)


@posix_only
def test_read_only_routes_refuse_every_change_and_export_and_answer_the_rest(read_only):
    query = {"id": LIGHTHOUSE, "mention": BOAT, "gold": CODER, "coder": CODER, "name": TEXT["Tour"]}
    query |= {"phrase": "it", "frame": 1, "until": 1, "query": "run=last-placed"}
    runs = Workspace().runs
    modules = [import_module(f"{routes.__name__}.{each.name}") for each in iter_modules(routes.__path__)]
    every_route = [route for module in modules for route in getattr(module, "ROUTES", ())]
    assert {"/note", "/review/revision", "/export/example", "/links"} <= {r.path for r in every_route}
    with TestClient(Starlette(routes=server.routes())) as client:
        for route in every_route:
            name, is_change = route.path.removeprefix("/"), "POST" in route.methods
            run = runs.id_of(LINKER if name == "links" else RUN)
            answer = client.request(
                "POST" if is_change else "GET", f"/api/{name}", params=query | {"run": run}
            )
            if is_change or name.startswith(("export/", "review/", "file")):
                assert (answer.status_code, answer.json()) == (403, {"error": "This server is read-only."}), (
                    name
                )
            elif name != "screenshot":
                assert answer.status_code == 200, (name, answer.text)
