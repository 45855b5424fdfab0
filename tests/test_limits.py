"""Each input is refused just past its limit, with a short message that names the input and the limit."""

import json
import os
import re
import shutil

import msgspec
import pytest

from mdcr_explore import MdcrError, limits, open_workspace
from mdcr_explore.corpus.decisions import Antecedent, Decision
from mdcr_explore.corpus.sources.logs import read_splits
from mdcr_explore.corpus.sources.msdc import read_annotations
from mdcr_explore.files import write_atomically
from mdcr_explore.operations.audience import Pointed, save_answers
from mdcr_explore.operations.review import decide
from mdcr_explore.operations.review_files.importing import import_review
from mdcr_explore.store.codes import Code
from mdcr_explore.store.tour_files import tour_from_json
from mdcr_explore.store.workspace import Workspace
from mdcr_explore.ui.routes.reviewing import Revision
from tests.support.faults import posix_only
from tests.support.needs import ROOT
from tests.support.reviewing import BOAT, LIGHTHOUSE

NAME = "n" * (limits.NAME_CHARACTERS + 1)
NOTE = "n" * (limits.NOTE_CHARACTERS + 1)
DEEP = "[" * (limits.NESTING + 1) + "]" * (limits.NESTING + 1)
SPANS = [[at, at] for at in range(limits.MENTIONS_PER_DIALOGUE + 1)]
LINKS = (Antecedent("markable_9", "split"),) * (limits.LIST_ITEMS + 1)
ROW = {"dialogue_id": LIGHTHOUSE, "mention_id": BOAT}
STOP = {"caption": "", "view": "id=x"}


def links(**fields):
    return json.dumps({"dialogue_id": LIGHTHOUSE, "clusters": [[[0, 0], [1, 1]]]} | fields)


def tour(name="talk", stops=(STOP,)):
    return json.dumps({"format": 1, "name": name, "stops": stops})


def msdc(edus=(), relations=()):
    return json.dumps([{"id": "x", "edus": edus, "relations": relations}])


def read_msdc(_, path):
    raise read_annotations([path]).faults[0]


READERS = {
    "predictions": lambda explorer, path: explorer.import_run(path, "new"),
    "review": lambda explorer, path: explorer.import_review(path, "ada"),
    "tour": lambda _, path: tour_from_json(str(path), path.read_bytes()),
    "splits": lambda _, path: read_splits(path),
    "discourse": read_msdc,
}
# A number stands for a file of that many bytes.
FILES = [
    ("predictions", limits.PREDICTION_FILE_BYTES + 1, "limit is 200 MB"),
    ("predictions", links(clusters=[SPANS]), "line 1: .* limit of 5,000 mentions"),
    ("predictions", links(bridging=[[[1, 1], [0, 0]]] * len(SPANS)), "line 1: .* 5,000 mentions, or pairs"),
    ("predictions", links(dialogue_id=NAME), "line 1: .* 100"),
    (
        "predictions",
        links() + "\n" + links(dialogue_id="x", clusters=[[[0, 10**6 + 1]]]),
        "line 2: .* 0 to 999999",
    ),
    ("predictions", links().replace("[[[0, 0], [1, 1]]]", DEEP), "limit of 32"),
    ("review", limits.PREDICTION_FILE_BYTES + 1, "limit is 200 MB"),
    ("review", json.dumps([ROW | {"exclude": True}] * (limits.BOXES_PER_TARGET + 1)), "more than 1,000 rows"),
    ("review", DEEP, "limit of 32"),
    ("tour", limits.SMALL_FILE_BYTES + 1, "limit is 2 MB"),
    ("tour", tour(stops=[STOP] * (limits.LIST_ITEMS + 1)), "more stops than the limit of 1,000"),
    ("tour", tour(name=NAME), "1 to 100 printable"),
    ("tour", tour(stops=[STOP | {"caption": NOTE}]), "at most 20,000"),
    ("tour", tour(stops=[STOP | {"view": "id=" + "x" * limits.VIEW_CHARACTERS}]), "at most 2,000"),
    ("tour", tour(stops=[STOP | {"view": "id=" + "é" * 400}]), "stop 1: .* at most 2,000"),
    ("tour", DEEP, "more than 32 levels"),
    ("splits", limits.CORPUS_FILE_BYTES + 1, "limit is 64 MB"),
    ("splits", json.dumps({NAME: ["C1"]}), "<= 100"),
    ("splits", json.dumps({"train": ["C1"], "test": ["c1"]}), "c1 is in two splits, train and test"),
    ("discourse", limits.CORPUS_FILE_BYTES + 1, "limit is 64 MB"),
    ("discourse", msdc(edus=[{"speaker": NAME, "text": ""}]), "<= 100 .*speaker"),
    ("discourse", msdc(edus=[{"speaker": "", "text": "n" * 200_001}]), "<= 200000 .*text"),
    ("discourse", msdc(edus=[{"speaker": "", "text": ""}] * 5001), "<= 5000 .*edus"),
    ("discourse", msdc().replace('"x"', f'"{NAME}"'), "<= 100 .*id"),
    ("discourse", msdc(relations=[{"x": 0, "y": 1, "type": "a"}] * 20_001), "<= 20000 .*relations"),
]


VALUES = [
    (lambda e, _: e.predict("same-string", name=NAME), "run name .* 100"),
    (lambda e, _: e.predict("same-string", group=NAME), "group name .* 100"),
    (lambda e, _: e.predict("same-string", extra_body={"a": "x" * limits.SMALL_FILE_BYTES}), "body.* 2 MB"),
    (lambda e, _: e.predict("same-string", extra_body=f'{{"a": {DEEP}}}'), "--extra-body.* 32 deep"),
    (lambda e, _: e.predict(lambda question: [SPANS], task="links", name="n", limit=1), "limit of 5,000"),
    (lambda e, _: e.save_filter(NAME, "fold:1"), "filter name .* 100"),
    (lambda e, _: e.save_filter("f", "text:" + "x" * 501), "filter's value .* 500"),
    (lambda e, _: e.save_filter("f", ["fold:1"] * (limits.LIST_ITEMS + 1)), "1,000 filters"),
    (lambda _, w: decide(w, NAME, Decision(LIGHTHOUSE, BOAT)), "coder name .* 100"),
    (lambda _, w: decide(w, "ada", Decision(LIGHTHOUSE, BOAT, reason=NOTE)), "reason .* 20,000"),
    (lambda _, w: decide(w, "ada", Decision(LIGHTHOUSE, BOAT, origin=NAME)), "origin .* 100"),
    (lambda _, w: decide(w, "ada", Decision(LIGHTHOUSE, BOAT, links=LINKS)), "at most 1,000 links"),
    (lambda _, w: w.codes.add([Code("ada", LIGHTHOUSE, "mention", BOAT, NAME)]), "code name .* 100"),
    (lambda _, w: save_answers(w, NAME, [Pointed(LIGHTHOUSE, BOAT, ["a0"])]), "run name .* 100"),
]


@pytest.fixture(scope="module")
def workspace(tmp_path_factory, demo_workspace_template):
    """Every test finds it as it was, since a refusal saves nothing."""
    workspace = Workspace(shutil.copytree(demo_workspace_template, tmp_path_factory.mktemp("limits") / "w"))
    yield workspace
    assert not (workspace.runs.paths() or workspace.decisions.coders() or workspace.saved_filters.all())


@pytest.fixture(scope="module")
def explorer(workspace):
    return open_workspace(workspace.root)


def refusal_of(action, *arguments, **options):
    with pytest.raises(MdcrError) as refusal:
        action(*arguments, **options)
    assert len(str(refusal.value)) < 1000
    return str(refusal.value)


@pytest.mark.parametrize(("reader", "content", "cause"), FILES, ids=[f"{r}: {c}" for r, _, c in FILES])
def test_a_file_is_refused_by_name(explorer, tmp_path, reader, content, cause):
    with (path := tmp_path / "input.json").open("w") as file:
        file.truncate(content) if isinstance(content, int) else file.write(content)
    assert re.match(f"{re.escape(str(path))}: .*{cause}", refusal_of(READERS[reader], explorer, path))


@pytest.mark.parametrize(("action", "cause"), VALUES, ids=[cause for _, cause in VALUES])
def test_a_value_is_refused(explorer, workspace, action, cause):
    assert re.search(cause, refusal_of(action, explorer, workspace))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"codes": ["a"] * (limits.LIST_ITEMS + 1)}, "at most 1,000 codes"),
        ({"links": [9] * (limits.LIST_ITEMS + 1)}, "at most 1,000 links"),
        ({"codes": [NAME]}, "1 to 100 printable"),
        ({"exclude": True, "reason": NOTE}, "at most 20,000"),
    ],
)
def test_a_row_of_a_review_file_is_refused(workspace, fields, cause):
    content = json.dumps(ROW | fields).encode()
    (row,) = import_review(workspace, workspace.snapshot().corpus, "ada", "ada.jsonl", content).rows
    assert row.outcome == "wrong" and cause in row.message


def test_a_conll_document_is_refused_at_the_word_past_the_limit(explorer, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "WORDS_PER_DIALOGUE", 3)
    (path := tmp_path / "long.conllu").write_text("# newdoc id = x\n" + ("1" + "\t_" * 9 + "\n") * 9)
    expected = f"{path}: line 5: the document has more words than the limit of 3"
    assert refusal_of(explorer.import_run, path, "new") == expected


@pytest.mark.parametrize("columns", [{NOTE: "clusters"}, {"clusters": NOTE}])
def test_an_endless_column_is_quoted_in_part(explorer, tmp_path, columns):
    (path := tmp_path / "links.jsonl").write_text(links())
    assert "nnn…" in refusal_of(explorer.import_run, path, "new", columns=columns)


def test_a_request_holds_a_limited_number_of_edits():
    request = {"coder": "ada", "blind": False, "dialogue": "x", "mention": "x", "reading": 1, "base": 0}
    with pytest.raises(msgspec.ValidationError, match=r"<= 1000 .*edits"):
        msgspec.convert(request | {"edits": [{}] * (limits.LIST_ITEMS + 1)}, Revision)


@posix_only
def test_an_export_does_not_replace_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    assert "a device or a pipe" in refusal_of(write_atomically, pipe, "text")
    assert pipe.is_fifo()


def test_the_docs_give_each_limit_its_present_value():
    docs = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "docs").glob("*.md"))
    units = {"": 1, "MB": limits.MEGABYTE, "GB": 1000 * limits.MEGABYTE}
    stated = {
        name: int(number.replace(",", "")) * units[unit]
        for name, number, unit in re.findall(r"^\| `([A-Z_]+)` \| ([\d,]+) ?([MG]B)? \|", docs, re.MULTILINE)
    }
    assert stated == {
        name: value for name, value in vars(limits).items() if name.isupper() and name != "MEGABYTE"
    }
