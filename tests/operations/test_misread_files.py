"""The collection of prediction files that are easy to misread, which lies beside the test data."""

import json

import pytest

from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.importing import import_file
from mdcr_explore.reports.scores import scores_in
from tests.support.needs import data_folder

FOLDER = data_folder().parent / "cases"
# The words by which a message names the doubt of each kind of file.
DOUBTS = {
    "gold-column": "'pred' is ignored",
    "targets-plus-output": "equal gold",
    "score-column": "may be a metric",
    "unopened": "reasoning breaks off",
    "cut": "cut short",
    "pairs": "over 1000",
    "unit": "between 0 and 1",
    "outline": "polygon",
    "n3": "several samples",
}


def outcome(workspace, case):
    """The boxes that are scored for the case's target, and all that the user is told."""
    options = dict(zip(case["args"][::2], case["args"][1::2], strict=True))
    boxes, threshold = options.pop("--boxes", None), float(options.pop("--threshold", 0))
    assert not options
    try:
        made = import_file(
            workspace, FOLDER / case["file"], "r", boxes=boxes, threshold=threshold, replace=True
        )
    except MdcrError as error:
        return None, str(error)
    scores = scores_in(workspace.snapshot(), case["dialogue_id"], "r")
    [score] = [score for score in scores if score.mention_id == case["mention_id"]]
    return None if score.status == "unparsable" else score.boxes, " ".join(made.warnings)


def test_each_file_is_read_rightly_or_its_doubt_is_named(demo_workspace):
    if not FOLDER.is_dir():
        pytest.skip("the collection of prediction files is not beside MDCR_TEST_DATA")
    cases, wrong = json.loads((FOLDER / "cases.json").read_text(encoding="utf-8")), {}
    for case in cases:
        boxes, told = outcome(demo_workspace, case)
        is_right = case["boxes"] is not None and boxes == [pytest.approx(b, abs=1.5) for b in case["boxes"]]
        doubts = [words for kind, words in DOUBTS.items() if case["file"].startswith(kind)]
        if not (is_right or ("say" in case and any(words in told for words in doubts))):
            wrong[case["file"]] = boxes, told
    assert cases and wrong == {}
