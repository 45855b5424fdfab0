import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore import Explorer, limits
from mdcr_explore.corpus.blocks import Move
from mdcr_explore.corpus.layout import discover
from mdcr_explore.corpus.matching import squeeze
from mdcr_explore.corpus.reader import dialogue_from
from mdcr_explore.corpus.sources.msdc import read_annotations
from mdcr_explore.corpus.talk import Talk
from mdcr_explore.corpus.unit_placing import StatedUnit, placed_units
from mdcr_explore.errors import FileError, MdcrError
from mdcr_explore.operations.build import build_corpus
from mdcr_explore.store.workspace import Workspace

BRIDGE = "demo-C904-bridge"


def word(move):
    return f"{'removed' if move.is_removal else 'added'} {move.colour}@{','.join(map(str, move.cell))}"


def red(x, is_added=True):
    return Move(not is_added, "red", (x, 0, 0))


def place(words, units):
    """A word is text or a move, and a unit is text or a list of moves."""
    talk = Talk([word(w) if isinstance(w, Move) else w for w in words], [isinstance(w, Move) for w in words])
    stated = [
        StatedUnit("builder", u, []) if isinstance(u, str) else StatedUnit("builder", "", u) for u in units
    ]
    return [unit.positions for unit in placed_units(dialogue_from("d", talk, None, []), stated)]


def test_case_and_tokenisation_do_not_matter():
    assert place(["do", "n't", ",", "stop", red(0)], ["Don't,", "STOP", [red(0)]]) == [(0, 1, 2), (3,), (4,)]


def test_a_unit_that_the_words_lack_is_not_found_inside_another_word_or_later():
    assert place(["look", "up", "ok"], ["ok", "look up", "ok"]) == [(), (0, 1), (2,)]


def test_two_units_that_part_inside_a_word_share_it():
    assert place(["ok.now", "red"], ["ok.", "now red"]) == [(0,), (0, 1)]


def test_a_unit_with_a_mended_typing_error_is_placed_and_another_line_is_not():
    words = ["ok", "put", "teh", "block", "there", "good"]
    assert place(words, ["ok", "put the block there", "good"]) == [(0,), (1, 2, 3, 4), (5,)]
    assert place(words, ["ok", "which one do you mean", "good"]) == [(0,), (), (5,)]


def test_a_repeated_move_goes_with_the_lines_round_it():
    words = ["one", red(0), red(0, False), "two", red(0), "three"]
    assert place(words, ["one", "two", [red(0)], "three"]) == [(0,), (3,), (4,), (5,)]


def test_a_run_of_actions_may_go_on_after_a_line():
    assert place([red(0), "here", red(1)], [[red(0), red(1)], "here"]) == [(0, 2), (1,)]


def test_a_move_that_the_sources_put_on_different_sides_of_a_line_is_placed():
    assert place(["a", "b", "c", red(0), "d"], ["a", [red(0)], "b", "c", "d"])[1] == (3,)


spoken = st.lists(st.sampled_from(["ok", "okay", "no", "now", "red", "?"]), min_size=1, max_size=4)
moves = st.lists(st.builds(red, st.integers(0, 2), st.booleans()), min_size=1, max_size=4)


def stated(parts):
    return [part if isinstance(part[0], Move) else " ".join(part) for part in parts]


@given(st.lists(spoken | moves, max_size=12))
def test_units_that_are_the_words_lie_exactly_on_them(parts):
    positions = place([w for part in parts for w in part], stated(parts))
    assert list(map(len, positions)) == list(map(len, parts))
    assert [at for unit in positions for at in unit] == list(range(sum(map(len, parts))))


@given(st.lists(st.tuples(spoken | moves, st.booleans()), max_size=12))
def test_whatever_the_words_lack_units_keep_their_order_and_their_kind(parts):
    words = [w for part, is_kept in parts if is_kept for w in part]
    units = stated([part for part, _ in parts])
    positions = place(words, units)
    assert len(positions) == len(units)
    for kind in (str, list):
        own = [
            at for unit, found in zip(units, positions, strict=True) if isinstance(unit, kind) for at in found
        ]
        assert own == sorted(own)
        assert all(isinstance(words[at], str) == (kind is str) for at in own)


def write(folder, texts, relations=(), dialogue_id=BRIDGE, name="layer.json"):
    folder.mkdir(exist_ok=True)
    entry = {
        "id": dialogue_id,
        "edus": [{"speaker": "Architect", "text": text} for text in texts],
        "relations": [{"x": x, "y": y, "type": kind} for x, y, kind in relations],
    }
    (folder / name).write_text(json.dumps([entry]))
    return folder


def test_codes_are_read_as_moves_and_ids_in_their_other_order(tmp_path):
    write(tmp_path, ["1gb2p 0rn1s ", "1gb2p there", "10x10"], dialogue_id="C8-B1-A3")
    annotations = read_annotations([tmp_path / "layer.json"])
    assert [unit.moves for unit in annotations.of("B1-A3-C8-1522432497234").units] == [
        [Move(False, "green", (-5, 1, 0)), Move(True, "red", (5, 0, -7))],
        [],
        [],
    ]
    assert annotations.of("B1-A3-C80-1522432497234") is None


@pytest.fixture
def build(tmp_path, demo_copy):
    def with_layer(folder, **options):
        return build_corpus(
            Workspace(tmp_path / "workspace"), demo_copy, demo_copy, discourse=folder, **options
        )

    return with_layer


def rows(sql):
    return Explorer().sql(sql).astype(object).where(lambda table: table.notna(), None).to_numpy().tolist()


def test_an_unplaced_unit_is_kept_with_its_relations_and_is_a_problem(tmp_path, build):
    build(write(tmp_path / "msdc", ["Hello!", "where was I", "always"], [(0, 1, "Comment")]), strict=True)
    assert rows("SELECT unit_id, first_position, step FROM discourse_units ORDER BY 1") == [
        [0, 0, 0],
        [1, None, None],
        [2, 7, 1],
    ]
    assert rows("FROM discourse_relations") == [[BRIDGE, 0, 1, "Comment"]]
    assert rows("SELECT message, step FROM problems WHERE kind = 'unplaced_unit'") == [
        ["discourse unit 1 is not among the words: architect: “where was I”", 0]
    ]
    assert rows("SELECT dialogue_id FROM dialogues WHERE has_discourse") == [[BRIDGE]]


@pytest.mark.parametrize("target", [2, -1])
def test_a_relation_to_no_unit_is_left_out_and_stops_a_strict_build(tmp_path, build, target):
    folder = write(tmp_path / "msdc", ["hello!", "always"], [(0, target, "Result"), (0, 1, "Comment")])
    with pytest.raises(MdcrError, match=rf"layer\.json: a relation of {BRIDGE} joins units 0 and {target}"):
        build(folder, strict=True)
    assert build(folder).problems["bad_relation"] == 1
    assert rows("SELECT relation FROM discourse_relations") == [["Comment"]]


def test_a_broken_file_costs_only_its_own_dialogues(tmp_path, build):
    folder = write(tmp_path / "msdc", ["hello!"])
    (folder / "cut.json").write_text('[{"id": "C1-B1-A3", "edus": [')
    report = build(folder)
    assert report.with_discourse == 1
    assert "cut.json: not MSDC's list of dialogues" in report.broken[0]
    assert rows("SELECT dialogue_id FROM problems WHERE kind = 'broken_file'") == [[None]]


def test_a_folder_with_nothing_to_read_is_refused(tmp_path, demo_copy, build):
    folder = tmp_path / "msdc"
    folder.mkdir()
    with pytest.raises(FileError, match="msdc: no JSON files"):
        discover(demo_copy, discourse=folder)
    write(folder, ["ok"] * (limits.UNITS_PER_DIALOGUE + 1))
    with pytest.raises(FileError, match=rf"layer\.json: .*length <= {limits.UNITS_PER_DIALOGUE}"):
        build(folder)


def test_the_three_published_files_win_over_those_that_repeat_them(tmp_path, demo_copy):
    write(tmp_path / "msdc", ["hello"], name="A_copy.json")
    folder = write(tmp_path / "msdc", ["hello", "!"], name="VAL_100_bert.json")
    assert len(discover(demo_copy, discourse=folder).shared.discourse.of(BRIDGE).units) == 2


def test_files_for_other_dialogues_give_a_warning(tmp_path, build):
    (warning,) = build(write(tmp_path / "msdc", ["hello"], dialogue_id="C1-B1-A3")).warnings
    assert warning.endswith("its files annotate none of these dialogues.")


COUNTS = """
    SELECT (SELECT count(*) FROM dialogues WHERE has_discourse), (SELECT count(*) FROM discourse_units),
        (SELECT count(*) FROM discourse_units WHERE is_action), count(*), count(*) FILTER (relation = 'Correction'),
        count(*) FILTER (relation = 'Clarification_question')
    FROM discourse_relations
"""


def test_the_real_counts(real_workspace):
    assert rows(COUNTS) == [[80, 4526, 978, 5475, 346, 142]]


def test_the_counts_of_all_dialogues(whole_workspace):
    assert rows(COUNTS) == [[540, 28697, 6158, 34529, 2162, 960]]
    unplaced = rows("SELECT count(*) FROM discourse_units WHERE first_position IS NULL")
    assert unplaced == rows("SELECT count(*) FROM problems WHERE kind = 'unplaced_unit'") == [[14]]


def test_real_units_lie_on_their_words_and_actions(real_dialogues):
    pairs = [(d, unit) for d, _ in real_dialogues.values() for unit in d.discourse.units]
    exact = [
        squeeze(unit.text) == squeeze("".join(d.words[at] for at in unit.positions))
        for d, unit in pairs
        if not unit.is_action
    ]
    assert sum(exact) / len(exact) >= 0.99
    for dialogue, unit in pairs:
        if unit.is_action:
            codes = unit.text.split()
            for code, at in ((codes[0], unit.positions[0]), (codes[-1], unit.positions[-1])):
                assert dialogue.words[at].startswith("added" if code[0] == "1" else "removed")
