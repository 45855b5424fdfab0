"""A file that was edited or saved by another program reads like a clean one, or its fault is located."""

import json
from urllib.parse import parse_qsl

import pytest

from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.corpus.sources.logs import read_splits
from mdcr_explore.errors import FileError
from mdcr_explore.files import decode
from mdcr_explore.operations.prediction_files import read_predictions
from mdcr_explore.operations.review_files.rows import parsed, read_rows
from mdcr_explore.runs.boxes.outputs import read_output
from mdcr_explore.store.tour_files import tour_from_json
from tests.support.reviewing import BOAT, LIGHTHOUSE


def tour(version=1, views=("id=x",)):
    stops = [{"caption": "", "view": view} for view in views]
    return json.dumps({"format": version, "name": "talk", "stops": stops}).encode()


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"é": [],\n"ü": ["C1",]}', r"line 2, column 12: .*trailing comma"),
        ('{"train": []\n// mine\n}', "line 2, column 1: .* at '// mine'"),
        ("```json\n{}\n```", "line 1, column 1: .* at '```json'"),
        (" \n", "the file is empty"),
    ],
)
def test_a_fault_in_json_is_given_by_line_and_column(tmp_path, line_end, text, cause):
    (path := tmp_path / "splits.json").write_bytes(content := text.replace("\n", line_end).encode())
    with pytest.raises(FileError, match=cause):
        read_splits(path)
    with pytest.raises(FileError, match=cause):
        tour_from_json("tour.json", content)


@pytest.mark.parametrize("version", [1.0, "1"])
def test_a_tours_format_may_be_spelt_otherwise(version):
    assert tour_from_json("tour.json", tour(version)) == tour_from_json("tour.json", tour())


def test_a_newer_tour_is_called_newer_whatever_its_shape():
    with pytest.raises(FileError, match="format 2, from a newer"):
        tour_from_json("tour.json", b'{"format": 2, "slides": []}')


def test_a_wrong_stop_is_named():
    with pytest.raises(FileError, match=r"stop 2: .* must name a dialogue"):
        tour_from_json("tour.json", tour(views=["id=x", "step=3"]))


@pytest.mark.parametrize("start", ["", " ", "?", "http://localhost:8501/dialogue?"])
def test_a_typed_view_may_hold_a_question_mark(start):
    (stop,) = tour_from_json("tour.json", tour(views=[f"{start}id=x&phrase=this one?"])).stops
    assert parse_qsl(stop.view) == [("id", "x"), ("phrase", "this one?")]


@pytest.mark.parametrize("reading", ["2", "2.0", "2.00", "2E+00"])
def test_a_reading_may_be_any_spelling_of_its_number(reading):
    (row,) = read_rows("ada.csv", f"dialogue_id,mention_id,reading,blocks\nx,7,{reading},a0".encode())
    assert parsed(row).decision == Decision("x", "markable_7", 2, ("a0",))


@pytest.mark.parametrize("position", [3.0, "3"])
def test_what_the_sender_saw_survives_another_spelling_of_its_numbers(position):
    seen = {"text": "it", "positions": [position], "labels": [], "links": [], "chosen": {}}
    fields = {"dialogue_id": LIGHTHOUSE, "mention_id": BOAT, "exclude": True, "seen": seen}
    (row,) = read_rows("ada.jsonl", json.dumps(fields).encode())
    assert parsed(row).saw.positions == (3,)


def test_a_nul_character_is_given_by_line():
    with pytest.raises(FileError, match="line 2 has a NUL character"):
        decode("run.csv", b"dialogue_id,mention_id,output\nx,7,none\0\n")


def test_positions_in_quotes_are_named_as_the_cause(demo_workspace):
    content = json.dumps({"dialogue_id": LIGHTHOUSE, "clusters": [[["7", "7"], ["9", "9"]]]}).encode()
    with pytest.raises(FileError, match=r"line 1: .* write positions without quotes"):
        read_predictions(demo_workspace.snapshot(), "mine", "links.jsonl", content)


def test_a_reply_that_was_captured_with_a_terminals_colours_is_read():
    assert read_output("\x1b[?25l\x1b[1;32m[40, 50, 60, 70]\x1b[0m") == read_output("[40, 50, 60, 70]")
