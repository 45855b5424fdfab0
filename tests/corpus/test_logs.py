import json

import pytest

from mdcr_explore.corpus.blocks import Block, Pose
from mdcr_explore.corpus.sources.logs import read_log, read_objects, read_structure
from mdcr_explore.corpus.talk import ChatLine
from mdcr_explore.errors import FileError

POSITION = {"X": 1, "Y": 1, "Z": -3, "Yaw": 10, "Pitch": 20}
BLOCK = {"AbsoluteCoordinates": {"X": -2, "Y": 1, "Z": 4}, "Type": "cwc_minecraft_red_rn"}


def log_of(*states):
    return json.dumps({"WorldStates": [{"BuilderPosition": POSITION, **state} for state in states]})


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "file").write_text(text)
        return tmp_path / "file"

    return save


def test_a_state_without_a_position_is_no_frame(saved):
    last = {"BlocksInGrid": [BLOCK], "ChatHistory": [" <Architect> go on"]}
    log = read_log(saved(log_of({}, {"BuilderPosition": None}, last)))
    assert log.poses == [Pose(1, 1.55, -3, 10, 20)] * 2
    assert log.grids == [{}, {(-2, 0, 4): "red"}]
    assert log.chat == [ChatLine("architect", "go on", 1)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a game log"),
        (log_of({})[:-5], "truncated"),
        ("{}", "WorldStates"),
        (log_of(), "no state in it has a BuilderPosition"),
        (log_of({"BuilderPosition": POSITION | {"X": "far"}}), r"BuilderPosition\.X"),
        (log_of({"BuilderPosition": POSITION | {"X": 1e308}}), r"BuilderPosition\.X"),
        (log_of({"BuilderPosition": POSITION | {"X": "nan"}}), r"BuilderPosition\.X"),
        (log_of({"BlocksInGrid": [BLOCK | {"Type": "stone"}]}), "'stone' names none of"),
        pytest.param('{"a":' + "[" * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_a_broken_log_is_named_with_its_cause(saved, text, cause):
    with pytest.raises(FileError, match=cause):
        read_log(saved(text))


def test_a_structure_has_no_root_and_its_own_origin(saved):
    line = '<DrawBlock type="cwcmod:cwc_minecraft_blue_rn" x="{}" y="2" z="100"/>\n'
    assert read_structure(saved(line.format(99) + line.format(100))) == [
        Block("", (-1, 1, 0), "blue"),
        Block("", (0, 1, 0), "blue"),
    ]
    with pytest.raises(FileError, match="line 2: x, y and z must be whole"):
        read_structure(saved(line.format(99) + line.format("left")))
    with pytest.raises(FileError, match="no <DrawBlock> elements"):
        read_structure(saved(""))


def test_objects_state_labels(saved):
    assert read_objects(saved('{"c2id": [[[1, 0, -2], ["a7", "red"]]]}')) == {(1, 0, -2): "a7"}
