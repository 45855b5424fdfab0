import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mdcr_explore.analysis.sequels import sequels
from mdcr_explore.corpus.dialogue import Dialogue, Line
from mdcr_explore.corpus.discourse import Discourse, Unit
from mdcr_explore.corpus.responses import response_to
from mdcr_explore.corpus.world import track_blocks

RELATIONS = {"N": "Narration", "C": "Correction", "q": "Clarification_question"}


def dialogue_of(turns):
    """The Architect says A, a new instruction N or a correction C. The Builder says B, or asks ? or, unmarked, q.

    + adds a block in a new place, - removes the newest, and = puts the last removed one back.
    """
    lines, grids, cells, taken = [], [], [], []
    for at, turn in enumerate(turns):
        if turn == "+":
            cells.append((at, 0, 0))
        elif turn == "-" and cells:
            taken.append(cells.pop())
        elif turn == "=" and taken:
            cells.append(taken.pop())
        grids.append((at, dict.fromkeys(cells, "red")))
        lines.append(Line(at, at + 1, at, at, turn in "+-=", "architect" if turn in "ANC" else "builder"))
    units = [Unit(at, "", turn, turn in "+-=", (at,)) for at, turn in enumerate(turns)]
    relations = [(0, at, RELATIONS[turn]) for at, turn in enumerate(turns) if turn in RELATIONS]
    discourse = Discourse.of(units, relations)
    return Dialogue(
        "d", list(turns), [], [], lines, None, track_blocks(grids), [], [], set(), discourse=discourse
    )


def sequel_of(marked):
    """Of the turn after the bar, with each line counted from that turn."""
    at = marked.index("|")
    return {kind: line - at for kind, line in sequels(dialogue_of(marked.replace("|", "")))[at].items()}


@pytest.mark.parametrize(
    ("turns", "line"),
    [
        pytest.param("+|A-", 1, id="the response"),
        pytest.param("+|?AB-", 3, id="past the answer"),
        pytest.param("|?+A-", 3, id="of what was built without waiting for the answer"),
        pytest.param("+|?-A+", 1, id="before the answer"),
        pytest.param("+|?A+A-", None, id="after the Architect has spoken again"),
        pytest.param("+|?AN-", None, id="for a new instruction"),
        pytest.param("+|?N-", None, id="for a new instruction in the line that confirms"),
        pytest.param("+|qN-", 2, id="for the instruction that answers a clarification question"),
        pytest.param("+|qAN-", None, id="for an instruction after that answer"),
        pytest.param("+|N-", 1, id="for the new instruction that is the hit"),
        pytest.param("|B+A-", None, id="only a question waits for an answer"),
        pytest.param("+|A+-+", None, id="scaffolding"),
        pytest.param("+|A-=", None, id="a block that is put back"),
        pytest.param("+|A+--", 3, id="after scaffolding"),
        pytest.param("A+|B-", 1, id="in the middle of a response"),
    ],
)
def test_a_removal(turns, line):
    assert sequel_of(turns).get("removal") == line


@pytest.mark.parametrize(
    ("turns", "line"),
    [("|A?", 1), ("|AAq", 2), ("|A+?", 2), ("|A+A?", None), ("|AN?", None), ("|?A+", None), ("|?A?", 2)],
)
def test_a_question(turns, line):
    assert sequel_of(turns).get("question") == line


@pytest.mark.parametrize(
    ("turns", "line"),
    [("|AC", 1), ("|A+?AC", 4), ("|A+A+C", None), ("|A+ABC", None), ("|A+NC", None), ("|C-", None)],
)
def test_a_correction(turns, line):
    assert sequel_of(turns).get("correction") == line


@settings(max_examples=150, derandomize=True)
@given(st.text("AB+-=", max_size=14))
def test_without_questions_and_discourse_a_removal_is_one_in_the_response(turns):
    dialogue = dialogue_of(turns)
    for line, sequel in zip(dialogue.lines, sequels(dialogue), strict=True):
        assert set(sequel) == ({"removal"} if response_to(dialogue, line, line.frame).removed else set())


@settings(max_examples=150, derandomize=True)
@given(st.text("ANCB?q+-=", max_size=14))
def test_what_follows_is_later_of_its_kind_and_before_any_instruction_that_answers_nothing(turns):
    kinds = {"question": "?q", "removal": "-", "correction": "C"}
    for at, sequel in enumerate(sequels(dialogue_of(turns))):
        for kind, line in sequel.items():
            assert line > at and turns[line] in kinds[kind]
            said = [turn for turn in turns[at + 1 : line] if turn in "ANC"]
            assert "N" not in (said[1:] if turns[at] == "q" else said)
