"""A coder's work, out to a file and in again."""

import csv
import io
import json
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore.corpus.decisions import Antecedent, Decision
from mdcr_explore.errors import FileError, MdcrError
from mdcr_explore.export.csv import csv_file
from mdcr_explore.export.review import review_file
from mdcr_explore.operations.review_files.importing import import_review
from mdcr_explore.operations.review_files.text_cells import from_cell, to_cell
from mdcr_explore.store.codes import Code, Codes
from mdcr_explore.store.corrected_corpus import drifts
from mdcr_explore.store.decisions import Change
from tests.support.cli import cli
from tests.support.decisions import random_decisions, record
from tests.support.needs import ROOT
from tests.support.runs import MARKUP

LIGHTHOUSE, BOAT = "demo-C901-lighthouse", "markable_70"
HOSTILE = [MARKUP, "'=1", '"a\\nb"', "a\r\nb\rc", '@x,;\t"', "NA", "-", "#1", "a3", "é\u2028\0😀", "['x']"]


def take(workspace, content, name="work.csv", coder="second", **options):
    content = content.encode() if isinstance(content, str) else content
    return import_review(workspace, workspace.snapshot().corpus, coder, name, content, **options)


def take_rows(workspace, *rows):
    lines = [json.dumps({"dialogue_id": LIGHTHOUSE, "mention_id": 70, **row}) for row in rows]
    return take(workspace, "\n".join(lines), "work.jsonl")


def outcomes(report):
    return [row.outcome for row in report.rows]


def held(workspace, coder="second"):
    return [entry.decision for entry in workspace.decisions.in_force(coder)]


def work_of(workspace, coder):
    entries = {(entry.decision, entry.seen) for entry in workspace.decisions.in_force(coder)}
    return entries, [code[1:] for code in workspace.codes.all(coder)]


@pytest.mark.parametrize("name", ["work.csv", "work.jsonl"])
def test_the_round_trip_keeps_everything_and_a_second_import_changes_nothing(demo_workspace, name):
    corpus = demo_workspace.snapshot().corpus
    decisions = [
        replace(decision, reason=HOSTILE[at % len(HOSTILE)], skipped=at % 7 == 0)
        for at, decision in enumerate(random_decisions(corpus.dialogues(), 2, 30))
    ]
    record(demo_workspace, "first", decisions)
    utterance = corpus.dialogue(LIGHTHOUSE).utterances[0].id
    units = [("utterance", utterance), *(("mention", m.id) for m in corpus.dialogue(LIGHTHOUSE).mentions)]
    demo_workspace.codes.add(Code("first", LIGHTHOUSE, *u, c) for u in units for c in (MARKUP, "a, b", "NA"))

    content = review_file(demo_workspace, corpus, "first", name)
    report = take(demo_workspace, content, name)
    assert set(outcomes(report)) == {"saved"} and not any(row.message for row in report.rows)
    assert work_of(demo_workspace, "second") == work_of(demo_workspace, "first")
    history = demo_workspace.decisions.history("second")
    assert set(outcomes(take(demo_workspace, content, name))) == {"unchanged"}
    assert demo_workspace.decisions.history("second") == history


@given(st.text(alphabet="'\"\\=+-@ \t\r\n\0,a1n"))
def test_any_text_is_safe_in_a_cell_and_comes_back(text):
    written = csv_file(["reason", "end"], [[to_cell(text), "."]]).decode("utf-8-sig")
    _, (cell, _) = csv.reader(io.StringIO(written, newline=""), skipinitialspace=True)
    assert from_cell(cell) == text
    assert not re.match(r"\s*[=@].", cell)


@pytest.mark.parametrize(
    "blocks", ['"[""a0"", ""A3""]"', '"a0,a3"', "a0,a3", "A3 a0", "a0;a3", "\"['a0', 'a3']\""]
)
def test_a_file_typed_by_hand(demo_workspace, blocks):
    rows = f"{LIGHTHOUSE.upper()},57,FALSE,{blocks}\n\n{LIGHTHOUSE},Markable_70,TRUE,\n"
    assert outcomes(take(demo_workspace, f"Dialogue ID,Mention ID,Exclude,Blocks\n{rows}")) == ["saved"] * 2
    assert held(demo_workspace) == [
        Decision(LIGHTHOUSE, "markable_57", blocks=("a0", "a3")),
        Decision(LIGHTHOUSE, BOAT, exclude=True),
    ]


def test_the_example_in_the_docs(demo_workspace):
    page = (ROOT / "docs" / "formats.md").read_text(encoding="utf-8")
    assert outcomes(take(demo_workspace, re.search(r"```csv\n(.*?)```", page, re.DOTALL)[1])) == ["saved"] * 2


def test_each_wrong_row_is_reported_by_line_and_the_good_one_is_saved(demo_workspace):
    wrong = {
        "no dialogue 'x'": {"dialogue_id": "x", "exclude": True},
        "no mention 'markable_9999'": {"mention_id": 9999, "exclude": True},
        "no block 'z9'": {"blocks": "z9"},
        "no mention 'markable_8888'": {"links": [8888]},
        "no kind of link 'cousin'": {"links": [{"mention_id": 3, "kind": "cousin"}]},
        "A link has a mention_id": {"links": [{"mention_id": 3, "type": "bridging"}]},
        "no utterance": {"mention_id": None, "utterance_id": 9999, "codes": "x"},
        "can only have codes": {"mention_id": None, "utterance_id": 1, "exclude": True},
        "are a time": {"blocks": "1:00 AM"},
        "starts like more blocks": {"blocks": "a0", "reason": "a3,why"},
        "For no block, write []": {"blocks": "none"},
        "list of labels": {"blocks": [[1, 2, 3, 4]]},
        "but is none": {"blocks": "[a0"},
        "true or false": {"exclude": "perhaps"},
        "both be excluded": {"exclude": True, "blocks": ["a0"]},
        "1 or 2": {"reading": 3, "blocks": []},
        "not 'n/a'": {"reading": "n/a", "blocks": []},
        "has no blocks, exclude": {"blcoks": ["a0"]},
        "is “the little boat”": {"text": "the ship", "exclude": True},
        "seen is not": {"seen": {"text": "\ud800"}, "exclude": True},
        "code name": {"codes": ["x" * 101]},
    }
    report = take_rows(demo_workspace, *wrong.values(), {"blocks": [], "reason": "\ud800"})
    for line, (cause, row) in enumerate(zip(wrong, report.rows, strict=False), 1):
        assert cause in row.message and report.located(row).startswith(f"work.jsonl: line {line}: ")
    assert report.summary == f"1 saved, 0 unchanged, 0 conflicting, {len(wrong)} wrong"
    assert held(demo_workspace) == [Decision(LIGHTHOUSE, BOAT, blocks=(), reason="?")]


@pytest.mark.parametrize("content", ["a,b\n1,2", "dialogue_id,mention_id,output\nx,1,y", '{"a": 1}', " "])
def test_a_file_of_something_else_is_refused(demo_workspace, content):
    with pytest.raises(FileError, match=r"work\.csv: .*(rows need|empty)") as refusal:
        take(demo_workspace, content)
    assert "--column" not in str(refusal.value)


def test_a_conflict_shows_both_sides_and_an_addition_is_none(demo_workspace):
    mine = Decision(LIGHTHOUSE, BOAT, blocks=("a0",), reason="mine", origin="blind")
    record(demo_workspace, "second", [mine])
    rows = [{"blocks": ["a1"]}, {"exclude": True}, {"blocks": ["a0"], "reason": "theirs"}, {"blocks": ["A0"]}]
    report = take_rows(demo_workspace, *rows)
    assert outcomes(report) == ["conflicting"] * 3 + ["unchanged"]
    assert "second holds: blocks a0; reason “mine”. This row has: blocks a1." in report.rows[0].message
    assert held(demo_workspace) == [mine]

    for outcome in ("saved", "unchanged"):
        assert outcomes(take_rows(demo_workspace, {"links": "3", "reason": "theirs"})) == [outcome]
    assert held(demo_workspace) == [replace(mine, links=(Antecedent("markable_3"),), reason="mine\ntheirs")]
    assert drifts(demo_workspace.snapshot().corpus, demo_workspace.decisions.in_force()) == {}


def test_a_conflict_over_links_names_their_reading_kind_and_relation(demo_workspace):
    part = Antecedent("markable_3", "bridging", "poss")
    record(demo_workspace, "second", [Decision(LIGHTHOUSE, BOAT, reading=2, links=(part,))])
    (row,) = take_rows(demo_workspace, {"links": "3", "reading": 2}).rows
    assert "second holds: second reading: bridging link (poss) to markable_3." in row.message
    assert "This row has: second reading: identity link to markable_3." in row.message


def test_of_rows_that_disagree_neither_is_saved(demo_workspace):
    report = take_rows(
        demo_workspace, {"blocks": ["a0"]}, {"blocks": ["a1"]}, {"blocks": ["a1"], "reading": 2}
    )
    assert outcomes(report) == ["conflicting", "conflicting", "saved"]
    assert "line 2 has: blocks a1. This row has: blocks a0" in report.rows[0].message
    assert [decision.reading for decision in held(demo_workspace)] == [2]


def test_a_flagged_decision_travels_with_its_flag_and_an_edited_row_gets_none(demo_workspace):
    corpus = demo_workspace.snapshot().corpus
    record(demo_workspace, "first", [Decision(LIGHTHOUSE, name, blocks=("a0",)) for name in ("57", BOAT)])
    boat = demo_workspace.decisions.in_force("first")[1]
    gone = replace(boat.decision, dialogue_id="gone")
    changes = [Change(boat.decision, replace(boat.seen, text="the ship")), Change(gone, boat.seen)]
    demo_workspace.decisions.record("first", changes)

    content = review_file(demo_workspace, corpus, "first", "work.jsonl").replace(b'["a0"]', b'["a1","a2"]', 1)
    report = take(demo_workspace, content, "work.jsonl")
    assert outcomes(report) == ["saved", "saved", "wrong"]
    assert not report.rows[0].message and "set aside" in report.rows[1].message
    (flag,) = drifts(corpus, demo_workspace.decisions.in_force("second")).values()
    assert "the ship" in flag.message
    assert outcomes(take_rows(demo_workspace, {"links": []})) == ["conflicting"]


def test_nothing_is_saved_by_a_preview_or_by_an_import_that_fails(demo_workspace, monkeypatch):
    content = f"dialogue_id,mention_id,blocks,codes\n{LIGHTHOUSE},70,a0,x;y"
    assert outcomes(take(demo_workspace, content, save=False)) == ["saved"]

    def fail(*_):
        raise MdcrError("the disk is full")

    monkeypatch.setattr(Codes, "add", fail)
    with pytest.raises(MdcrError, match="disk is full"):
        take(demo_workspace, content)
    assert demo_workspace.decisions.coders() == []


def test_the_command_line(demo_workspace, tmp_path):
    path, out = tmp_path / "work.csv", tmp_path / "out.jsonl"
    path.write_text(f"dialogue_id,mention_id,blocks\n{LIGHTHOUSE},70,a0\n{LIGHTHOUSE},71,z9\n")
    done = cli("review", "import", path, "--coder", "me", check=False)
    assert done.returncode == 1 and f"{path}: line 3: " in done.stderr
    assert "1 saved, 0 unchanged, 0 conflicting, 1 wrong" in done.stdout
    assert "in 1 dialogue" in cli("export", "mmax", "--coder", "me", "-o", tmp_path / "corrected").stdout

    (demo_workspace.root / "corpus" / "current.json").write_text("damaged")
    cli("export", "review", "--coder", "me", "-o", out)
    assert json.loads(out.read_text())["blocks"] == ["a0"]
