import io
import json
from contextlib import suppress

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore import limits
from mdcr_explore.errors import ConventionNeededError, FileError
from mdcr_explore.runs.boxes.coco import image_id
from mdcr_explore.runs.boxes.conventions import CONVENTIONS, PixelBudget
from mdcr_explore.runs.boxes.conversion import answer_to, detect_convention
from mdcr_explore.runs.boxes.readers.predictions import read_claims
from tests.support.needs import ROOT

TARGETS = [("D-1", "markable_85"), ("D-1", "markable_9")]
IDS = {"dialogue_id": "D-1", "mention_id": "markable_85"}
ROW = {**IDS, "x1": 10.5, "y1": 20, "x2": 1234, "y2": 400, "score": 0.5}
HEADER = "dialogue_id,mention_id,x1,y1,x2,y2,score\n"
CSV = HEADER + "D-1,markable_85,10.5,20,1234,400,0.5\n"


def reading(content, name="f"):
    return read_claims(name, content if isinstance(content, bytes) else content.encode(), TARGETS, None)


def answers(content, convention=None):
    claims = reading(content).claims
    return [answer_to(c, convention or detect_convention("f", claims), PixelBudget()) for c in claims]


def lines(*rows):
    return "\n".join(json.dumps({**IDS, **row}) for row in rows)


def parquet(rows):
    buffer = io.BytesIO()
    pq.write_table(pa.Table.from_pylist(rows), buffer, compression="zstd")
    return buffer.getvalue()


SAVED = {
    "csv": CSV,
    "bom and crlf": "\ufeff" + CSV.replace("\n", "\r\n"),
    "cr": CSV.replace("\n", "\r"),
    "utf-16 tsv": CSV.replace(",", "\t").encode("utf-16"),
    "decimal commas": "sep=;\n" + CSV.replace(",", ";").replace(".", ",").replace("1234", "1.234"),
    "thousands": CSV.replace("1234", '"1,234"'),
    "title, blanks and total": 'Results, "final\n\n' + CSV + ",,,\nTotal,,10.5,20,1234,400,0.5\n",
    "by hand": "Dialogue ID, Mention-ID, X1, Y1, X2, Y2, Score,\n d-1 , 85.0, 10.5, 20, 1234, 400, 50%,\n",
    "other names": "dialogueId,mention,xmin,ymin,xmax,ymax,score\nD-1,85,10.5,20,1234,400,.5",
    "sizes": "dialogue_id,mention_id,x,y,w,h,score\nD-1,85,10.5,20,1223.5,380,.5",
    "jsonl": json.dumps(ROW) + "\n\n",
    "json": json.dumps([ROW], indent=2),
    "fenced, trailing comma": "```json\n" + json.dumps(ROW)[:-1] + ",}\n```",
    "wrapped": json.dumps({"model": "m", "predictions": [ROW]}),
    "pandas columns": json.dumps({name: {"0": value} for name, value in ROW.items()}),
    "pandas split": json.dumps({"columns": list(ROW), "data": [list(ROW.values())]}),
    "parquet": parquet([ROW]),
    "coco": json.dumps([{"image_id": image_id(*TARGETS[0]), "bbox": [10.5, 20, 1223.5, 380], "score": 0.5}]),
}


@pytest.mark.parametrize("form", SAVED)
def test_files_as_people_save_them(form):
    [answer] = answers(SAVED[form])
    assert (answer.dialogue_id, answer.mention_id) == TARGETS[0]
    assert (answer.boxes, answer.scores) == ([(10.5, 20, 1234, 400)], [0.5])
    assert "20" in answer.output


@pytest.mark.parametrize(
    "cell",
    [
        [[1, 2, 3, 4], [5, 6, 7, 8]],
        "[(1, 2, 3, 4), (5, 6, 7, 8)]",
        "[[1. 2. 3. 4.]\n [5. 6. 7. 8.]]",
        "[array([1, 2, 3, 4]), [np.float64(5.0), 6, 7, 8]]",
        "1,2,3,4; 5,6,7,8",
    ],
)
def test_lists_of_boxes(cell):
    [answer] = answers(lines({"boxes": cell, "scores": "[0.9, 0.2]"}), "xyxy")
    assert (answer.boxes, answer.scores) == ([(1, 2, 3, 4), (5, 6, 7, 8)], [0.9, 0.2])


@pytest.mark.parametrize("cell", [["A0", "b3"], "a0, b3", "['a0' 'b3']", "a0;b3"])
def test_blocks_need_no_convention(cell):
    [answer] = answers(lines({"blocks": cell}))
    assert (answer.status, answer.labels) == ("answered", ["a0", "b3"])


def test_unquoted_output_in_the_last_column():
    [answer] = answers("dialogue_id,mention_id,output\nD-1,85,(0,0),(500,1000)")
    assert answer.boxes == [(0, 0, 683, 745)]


@pytest.mark.parametrize(
    ("row", "status"),
    [
        ({"boxes": []}, "empty"),
        ({"blocks": []}, "empty"),
        ({"output": None}, "empty"),
        ({"x1": None, "y1": "", "x2": "", "y2": ""}, "empty"),
        ({"x1": 1, "y1": 2, "x2": 3, "y2": ""}, "unparsable"),
        ({"boxes": [[1, 2, 3]]}, "unparsable"),
        ({"boxes": [[1, 2, 3, float("nan")]]}, "unparsable"),
        ({"boxes": [[1, 2, 3, 10**400]]}, "unparsable"),
        ({"boxes": [[1, 2, 3, True]]}, "unparsable"),
        ({"boxes": [[1, 2, 3, 4]], "scores": [0.1, 0.2]}, "unparsable"),
        ({"boxes": "[[1, 2, 3, 4], [5, 6"}, "unparsable"),
        ({"blocks": "the red one"}, "unparsable"),
    ],
)
def test_empty_and_unparsable_rows_differ(row, status):
    [answer] = answers(lines(row), "xyxy")
    assert (answer.status, bool(answer.reason)) == (status, status == "unparsable")


@pytest.mark.parametrize("content", [lines({"boxes": [[10, 20, 30, 40]]}), HEADER + "D-1,85,.1,.2,.5,1,.9"])
def test_numbers_alone_settle_nothing(content):
    with pytest.raises(ConventionNeededError, match="xyxy-unit"):
        answers(content)


def test_a_row_for_each_box():
    [first, second] = answers(CSV + "D-1,9,1,2,3,4,0.1\nD-1,85,5,6,7,8,0.2")
    assert (first.scores, second.scores) == ([0.5, 0.2], [0.1])


def test_unknown_and_repeated_rows_are_placed():
    found = reading(lines({"output": "a"}, {"mention_id": 7, "output": "b"}, {"output": "a"}))
    assert [claim.mention_id for claim in found.claims] == ["markable_85", "markable_7"]
    assert (found.unknown, found.repeated) == (["line 2 (D-1 markable_7)"], ["line 3"])


REFUSED = {
    "the file is empty": " \n",
    "holds no predictions": HEADER,
    "no header": "a,b\n1,2",
    "headings are: dialogue_id, mention_id, answer_text": lines({"answer_text": "x"}),
    "line 1: .* another answer at line 2": lines({"output": "(1,2),(3,4)"}, {"output": "(1,2),(3,5)"}),
    "no row names a target": lines({"dialogue_id": "other", "output": ""}),
    "line 2: not valid JSON": lines({"output": ""}) + '\n{"dialogue_id": "D',
    "cut short": "[" + json.dumps(ROW),
    "two values": json.dumps(ROW)[:-1] + ', "x1": 3}',
    "both mean x1": CSV.replace("score", "X1"),
    "line 3: the row has no mention_id": CSV + "D-1,,1,2,3,4,0.5",
    "line 3: 8 cells": CSV + "D-1,9,1,5,2,3,4,0.5",
    "line 3: a quotation mark": CSV + 'D-1,9,"1,2,3,4,0.5\n',
    "line 2: x2 '1,234' may mean": HEADER + 'D-1,85,1,2,"1,234",4,1',
    "line 1: a row must be an object": "[[1, 2, 3, 4]]",
    "nested deeper": "[" * 100_000,
    "1,001 boxes": lines({"boxes": [[1, 2, 3, 4]] * 1001}),
    "line 1002: .* limit of 1,000": HEADER + "D-1,85,1,2,3,4,1\n" * 1002,
    "longer than the limit": lines({"output": "x" * (limits.OUTPUT_CHARACTERS + 1)}),
    "save it as CSV": b"PK\x03\x04",
    "damaged Parquet": parquet([ROW])[:-20],
}


@pytest.mark.parametrize("message", REFUSED)
def test_refusals_name_the_cause(message):
    with pytest.raises(FileError, match=message):
        reading(REFUSED[message])


def test_size_limit_holds_packed_and_unpacked(monkeypatch):
    monkeypatch.setattr(limits, "PREDICTION_FILE_BYTES", limits.MEGABYTE)
    with pytest.raises(FileError, match="the limit is 1 MB"):
        reading(CSV + "\n" * limits.MEGABYTE)
    with pytest.raises(FileError, match="unpacks to more"):
        reading(parquet([{**IDS, "output": "x" * 100_000}] * 50))


VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["x1", "X1", "a"]), inner),
    max_leaves=8,
)


@given(st.dictionaries(st.sampled_from(["boxes", "bbox", "blocks", "scores", "score", "x1"]), VALUES), VALUES)
def test_any_cell_gives_an_answer_or_a_message(cells, output):
    with suppress(FileError):
        [answer] = answers(lines({**cells, "output": output}), "xyxy")
        assert (answer.status == "unparsable") == bool(answer.reason)


@given(st.sampled_from(list(SAVED.values())), st.integers(0, 150), st.integers(0, 9), st.binary(max_size=3))
def test_any_damage_gives_answers_or_a_message(saved, at, cut, patch):
    content = saved if isinstance(saved, bytes) else saved.encode()
    with suppress(FileError):
        assert TARGETS[0] in [
            (a.dialogue_id, a.mention_id) for a in answers(content[:at] + patch + content[at + cut :], "xyxy")
        ]


def test_every_limit_and_convention_is_documented():
    page = "".join((ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("formats.md", "limits.md"))
    names = [name for name in vars(limits) if name.isupper() and name != "MEGABYTE"]
    assert [name for name in [*names, *CONVENTIONS] if f"| `{name}` |" not in page] == []


@pytest.mark.parametrize("ids", [{"dialogue_id": "d-1", "mention_id": 3}, {"image_id": image_id("D-1", "3")}])
def test_rows_reach_a_corpus_whose_ids_are_bare_numbers(ids):
    content = json.dumps({**ids, "bbox": [1, 2, 3, 4]}).encode()
    (claim,) = read_claims("f", content, [("D-1", "3")], None).claims
    assert (claim.dialogue_id, claim.mention_id) == ("D-1", "3")
