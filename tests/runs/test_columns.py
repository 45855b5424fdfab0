"""Which column of a file is scored, and what the user hears of the others."""

import gzip
import io
import json
import zipfile

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from mdcr_explore import limits
from mdcr_explore.errors import ColumnsError, FileError, MdcrError
from mdcr_explore.runs.boxes.conventions import PixelBudget
from mdcr_explore.runs.boxes.conversion import answer_to
from mdcr_explore.runs.boxes.readers.headings import BoxHeadings
from mdcr_explore.runs.boxes.readers.predictions import read_claims

TARGETS = [("D-1", "markable_85"), ("D-1", "markable_9")]
IDS = {"dialogue_id": "D-1", "mention_id": "markable_85"}
BOX, GOLD = [10, 20, 30, 40], [50, 60, 70, 80]
SAID = f"It is {BOX}."
CORNERS = dict(zip(("x1", "y1", "x2", "y2"), GOLD, strict=True))


def read(content, convention="xyxy", **columns):
    """The first answer, and the reading."""
    content = json.dumps(content) if isinstance(content, dict | list) else content
    content = content.encode() if isinstance(content, str) else content
    reading = read_claims("f", content, TARGETS, None, headings=BoxHeadings("f", columns))
    return answer_to(reading.claims[0], convention, PixelBudget()), reading


def workbook(*sheets):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(buffer)
    return buffer.getvalue()


def parquet(row):
    buffer = io.BytesIO()
    pq.write_table(pa.Table.from_pylist([row]), buffer)
    return buffer.getvalue()


CHOICES = [{"message": {"role": "assistant", "content": SAID}, "finish_reason": "stop"}]
HARNESS = {"doc": {**IDS, "bbox": GOLD}, "target": str(GOLD), "resps": [[SAID]], "filtered_resps": [SAID]}
SHEET = [["Results"], [], [*IDS, "x1", "y1", "x2", "y2"], ["D-1", 85, 10, 20.0, "30,0", 40]]
CLEAN = {
    **{name: {**IDS, name: SAID} for name in ("prediction", "pred", "Model Output")},
    "a list as the prediction": {**IDS, "pred": BOX},
    "harness": HARNESS,
    "harness in a report": {"args": {}, "logs": [HARNESS]},
    "harness as parquet": parquet(HARNESS),
    "harness as csv": f'doc.dialogue_id,doc.mention_id,doc.bbox,filtered_resps\nD-1,85,"{GOLD}","{[SAID]}"',
    "harness as pandas saves it": f'doc,filtered_resps\n"{HARNESS["doc"]}","{[SAID]}"',
    "harness beside the mention's words": {**HARNESS, "mention": "it"},
    "batch beside an image's name": {"custom_id": "D-1/85", "image_id": "a.png", "pred": SAID},
    "gold text beside the prediction": {**IDS, "prediction": SAID, "answer": str(GOLD)},
    "phrases and counts beside boxes": {**IDS, "bbox": BOX, "answer": "it", "text": "the 2 blocks"},
    "boxes between tags": {**IDS, "boxes": "<box>10 20 30 40</box>"},
    "a batch of one image's objects": {**IDS, "boxes": [[{"label": "it", "box": BOX}]]},
    "batch": {"custom_id": "D-1/85", "response": {"body": {"choices": CHOICES}}, "error": None},
    "anthropic batch": {
        "custom_id": "D-1__markable_85",
        "result": {
            "type": "succeeded",
            "message": {"role": "assistant", "content": [{"type": "text", "text": SAID}]},
        },
    },
    "a reply with ids": {**IDS, "choices": CHOICES},
    "a foreign custom_id": {**IDS, "custom_id": "request-1", "output": SAID},
    "left and width": "dialogue_id,mention_id,Left,Top,Width,Height\nD-1,85,10,20,20,20",
    "the image's size": {**IDS, "output": SAID, "width": 1366, "height": 745},
    "corners and the image's size": "dialogue_id,mention_id,left,top,right,bottom,w,h\nD-1,85,10,20,30,40,1366,745",
    "other columns": {**IDS, "output": SAID, "pred_iou": 0.5, "completion_tokens": 9, "gt_bbox": GOLD},
    "two reasons": {
        **IDS,
        "output": SAID,
        "stop_reason": None,
        "done_reason": "stop",
        "input": "",
        "question": "",
    },
    "a heading mark": f'output,dialogue_id,mention_id\n"## {SAID}",D-1,85',
    "a pipeline's objects": {
        **IDS,
        "boxes": [{"label": "it", "box": {"xmin": 10, "ymin": 20, "xmax": 30, "ymax": 40}}],
    },
    "printed objects": f"dialogue_id,mention_id,boxes\nD-1,85,\"[{{'label': 'it', 'bbox': {BOX}}}]\"",
    "a printed tensor": {**IDS, "boxes": f"tensor([{BOX}], device='cuda:0', dtype=torch.float16)"},
    "a batch of one image": {**IDS, "boxes": [[BOX]]},
    "padding rows": "dialogue_id,mention_id,x1,y1,x2,y2\nD-1,85,10,20,30,40\nD-1,85,0,0,0,0\nD-1,85,0,0,0,0",
    "gzip": gzip.compress(json.dumps({**IDS, "output": SAID}).encode()),
    "xlsx": workbook([["Notes"]], SHEET),
    "gzipped xlsx": gzip.compress(workbook(SHEET)),
}


@pytest.mark.parametrize("kind", CLEAN)
def test_files_that_need_no_choice_and_raise_no_doubt(kind):
    answer, reading = read(CLEAN[kind])
    assert (answer.key, answer.boxes) == (("d-1", "markable_85"), [tuple(BOX)])
    assert answer.doubts == reading.ignored_columns == reading.left_out == reading.repeated_boxes == []


@pytest.mark.parametrize(
    ("row", "ignored", "field"),
    [
        ({"pred": BOX, "bbox": GOLD}, "pred", "output"),
        ({"pred_bbox": BOX, "bbox": GOLD}, "pred_bbox", "bbox"),
        ({"output": SAID, **CORNERS}, "output", "output"),
        ({"prediction": SAID, "output": str(GOLD)}, "prediction", "output"),
        ({"response": SAID, "output": str(GOLD)}, "response", "output"),
        ({"model_output": SAID, "prediction": str(GOLD)}, "model_output", "output"),
        ({"bbox": BOX, "boxes": [GOLD]}, "bbox", "boxes"),
    ],
)
def test_an_ignored_answer_column_is_named_and_can_be_chosen(row, ignored, field):
    answer, reading = read({**IDS, **row})
    assert answer.boxes == [tuple(GOLD)] and f"'{ignored}' is ignored" in reading.ignored_columns[0]
    answer, reading = read({**IDS, **row}, **{field: ignored})
    assert (answer.boxes, reading.ignored_columns) == ([tuple(BOX)], [])


ODD = {"game": "D-1", "Phrase no.": 85, "said": SAID}
ODD_CSV = f'A title\ngame;Phrase no.;said\nD-1;85;"{SAID}"'


@pytest.mark.parametrize(
    "content",
    [
        [ODD],
        {"accuracy": 1, "rows": [ODD]},
        {name: {"0": cell} for name, cell in ODD.items()},
        ODD_CSV,
        parquet(ODD),
        workbook([["A title"], list(ODD), list(ODD.values())]),
    ],
    ids=["json", "wrapped", "columns", "csv", "parquet", "xlsx"],
)
def test_a_refusal_lists_the_headings_that_a_choice_then_takes(content):
    with pytest.raises(ColumnsError, match=r"headings are: game, Phrase no\., said.*--column"):
        read(content)
    assert read(content, dialogue_id="game", mention_id="phrase no", output="said")[0].boxes == [tuple(BOX)]


def test_a_long_file_without_ids_is_refused_for_its_headings():
    with pytest.raises(ColumnsError, match="headings are: game"):
        read([ODD] * (limits.BOXES_PER_TARGET + 1))


def test_a_choice_reaches_into_objects_and_lists():
    row = {"meta": IDS, "output": [str(GOLD), SAID]}
    chosen = {name: f"meta.{name}" for name in IDS}
    assert "several samples" in read(row, **chosen)[0].reason
    assert read(row, **chosen, output="output.1")[0].boxes == [tuple(BOX)]


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"output": "nope"}, "no column 'nope' for output. Its headings are: dialogue_id"),
        ({"colour": "output"}, "no field 'colour'"),
        ({"x1": "a", "left": "b"}, "x1 twice"),
        ({"x1": "output"}, "the rows need"),
    ],
)
def test_a_wrong_choice_is_refused(columns, message):
    with pytest.raises(MdcrError, match=message):
        read({**IDS, "output": SAID}, **columns)


@pytest.mark.parametrize(
    ("row", "columns", "scores", "is_doubted"),
    [
        ({"output": SAID, "score": 0.4}, {}, [0.4], True),
        ({"pred": [BOX, GOLD], "score": 0}, {}, [0, 0], True),
        ({"output": SAID, "score": 0.4}, {"score": ""}, None, False),
        ({"output": SAID, "score": 0.4}, {"score": "score"}, [0.4], False),
        ({"output": SAID, "score": True}, {}, None, False),
        ({"output": SAID, "confidence": 0.4}, {}, [0.4], False),
        ({"output": json.dumps({"bbox": BOX, "conf": 0.9}), "score": 0.4}, {}, [0.9], False),
        ({"bbox": BOX, "score": 0.4}, {}, [0.4], False),
        ({"bbox": BOX, "conf": 0.4}, {}, [0.4], False),
        ({"boxes": [BOX], "scores": "tensor([0.4000], device='cuda:0')"}, {}, [0.4], False),
    ],
)
def test_a_score_beside_text_may_be_a_metric(row, columns, scores, is_doubted):
    answer, _ = read({**IDS, **row}, **columns)
    assert (answer.scores, "may be a metric" in "".join(answer.doubts)) == (scores, is_doubted)


@pytest.mark.parametrize(
    ("row", "reason", "is_cut_short"),
    [
        ({"output": f"Maybe {BOX}, but", "finish_reason": "length"}, "cut short", True),
        ({"output": "", "finish_reason": "length"}, "cut short", True),
        ({"response": {"choices": [{"text": f"{BOX},", "finish_reason": "length"}]}}, "cut short", True),
        ({"response": None, "error": {"message": "Expired"}}, "failed: Expired", False),
    ],
)
def test_what_the_server_said_is_kept(row, reason, is_cut_short):
    answer, _ = read({**IDS, **row})
    assert (answer.status, answer.is_cut_short) == ("unparsable", is_cut_short) and reason in answer.reason


def test_a_prompt_column_tells_an_echo():
    prompt = f"Find it, and reply like {GOLD}."
    assert read({**IDS, "prompt": prompt, "output": f"{prompt} {SAID}"})[0].boxes == [tuple(BOX)]


def test_log_probabilities_do_not_count_towards_the_limit_on_an_output():
    reply = {"choices": [{**CHOICES[0], "logprobs": [-0.5] * limits.OUTPUT_CHARACTERS}]}
    answer, _ = read({**IDS, "response": reply})
    assert (answer.boxes, answer.output) == ([tuple(BOX)], SAID)


def test_a_comment_below_the_header_is_reported():
    answer, reading = read(f'output,dialogue_id,mention_id\n# second try\n"{SAID}",D-1,85\n# a, b, c, d')
    assert (answer.boxes, reading.left_out) == ([tuple(BOX)], ["line 2", "line 4"])


def test_repeated_rows_count_again():
    assert read([{**IDS, "bbox": BOX}] * 2)[0].boxes == [tuple(BOX)] * 2


def test_headings_that_the_convention_contradicts_raise_a_doubt():
    assert "headings name corners" in read({**IDS, **CORNERS}, "xywh")[0].doubts[0]


def zipped(name, content):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return buffer.getvalue()


REFUSED = {
    "damaged gzip": gzip.compress(b"dialogue_id,mention_id,output")[:-9],
    "damaged workbook": zipped("xl/workbook.xml", "<"),
    "zip archive": zipped("run.csv", ""),
    "several of its sheets": workbook(SHEET, SHEET),
    "line 1: the custom_id 'request-1'": json.dumps({"custom_id": "request-1", "output": ""}),
}


@pytest.mark.parametrize("message", REFUSED)
def test_refusals_name_the_cause(message):
    with pytest.raises(FileError, match=message):
        read(REFUSED[message])


@pytest.mark.parametrize(
    "pack",
    [
        lambda: gzip.compress(b"\n" * (limits.MEGABYTE + 1)),
        lambda: zipped("xl/sharedStrings.xml", " " * (limits.MEGABYTE + 1)),
        lambda: workbook([[*IDS, "output"], *[["D-1", 85, "x" * 30_000]] * 40]),
        lambda: workbook([{"XFD": 1}] * 10),
    ],
    ids=["gzip", "a member", "a repeated text", "wide rows"],
)
def test_the_size_limit_holds_as_a_file_unpacks(monkeypatch, pack):
    monkeypatch.setattr(limits, "PREDICTION_FILE_BYTES", limits.MEGABYTE)
    with pytest.raises(FileError, match="unpacks to more"):
        read(pack())


@pytest.mark.parametrize("heading", ["predict", "bbox_pred", "answer", "text", "llava_output", "resps"])
def test_a_column_that_holds_boxes_is_not_ignored_in_silence(heading):
    answer, reading = read({**IDS, heading: SAID, "bbox": GOLD})
    assert answer.boxes == [tuple(GOLD)] and f"'{heading}' is ignored" in reading.ignored_columns[0]


@pytest.mark.parametrize(
    "content",
    [
        f'dialogue_id,mention_id,resps\nD-1,85,"{[[SAID, str(GOLD)]]}"',
        workbook([[*IDS, "resps"], ["D-1", 85, str([[SAID, str(GOLD)]])]]),
    ],
    ids=["csv", "xlsx"],
)
def test_a_dotted_heading_reaches_into_a_cell_of_text(content):
    assert read(content, output="resps.0.0")[0].boxes == [tuple(BOX)]


def test_a_refusal_lists_a_sheet_s_headings_although_its_index_has_none():
    with pytest.raises(ColumnsError, match="Its headings are: game, said"):
        read(workbook([[None, "game", "said"], [0, "D-1", SAID]]))


def test_the_refusal_of_a_file_of_neither_task_names_both_forms():
    with pytest.raises(ColumnsError, match=r"mention_id and one of.*For links.*dialogue_id and clusters"):
        read([{"dialogue_id": "d-1", "cluster": 0, "start": 8, "end": 9}])
