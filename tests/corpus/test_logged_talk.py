import json
import shutil
from difflib import SequenceMatcher

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore import Explorer
from mdcr_explore.corpus.blocks import Pose
from mdcr_explore.corpus.layout import LOG_NAME, discover
from mdcr_explore.corpus.logged_talk import talk_of, tokenise
from mdcr_explore.corpus.reader import dialogue_from
from mdcr_explore.corpus.sources.logs import GameLog, read_log
from mdcr_explore.corpus.talk import ChatLine
from mdcr_explore.corpus.world import replay
from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.build import build_corpus, rebuild_corpus
from mdcr_explore.store.workspace import Workspace

EXTRA = "B7-A9-C904-1500000000000"


def logged(grids, chat):
    log = GameLog([Pose(0, 0, 0, 0, 0)] * len(grids), grids, chat)
    return dialogue_from("d", talk_of(log), log, [])


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("Don't, it's fine...", "Do n't , it 's fine ..."),
        ("we’ll need a 3x3 (left-most)?!", "we ’ll need a 3x3 ( left-most ) ? !"),
        ("1/2 or 2.5, ok.now :)", "1/2 or 2.5 , ok . now :)"),
    ],
)
def test_words_are_cut_as_in_the_corpus(typed, words):
    assert tokenise(typed) == words.split()


def test_in_one_frame_the_chat_comes_before_what_is_removed_and_added():
    grids = [{(0, 0, 0): "red"}, {(0, 0, 0): "blue", (1, 0, 0): "blue"}]
    dialogue = logged(grids, [ChatLine("builder", " ", 0), ChatLine("architect", "blue", 1)])
    assert dialogue.words == ["added red@0,0,0", "blue", "removed red@0,0,0", "added blue@0,0,0; blue@1,0,0"]
    assert [(u.id, u.speaker, u.frame) for u in dialogue.utterances] == [("line_1", "architect", 1)]


grids = st.dictionaries(st.tuples(*[st.integers(-1, 1)] * 3), st.sampled_from(["red", "blue"]), max_size=3)
lines = st.text(st.sampled_from("ab1 .,'’-:)né_\t") | st.characters(codec="utf-8"), max_size=12)


@given(st.lists(st.tuples(grids, st.lists(lines, max_size=2)), min_size=1, max_size=6))
def test_lines_read_as_typed_and_actions_replay_to_the_logged_world(states):
    chat = [ChatLine("builder", text, frame) for frame, (_, said) in enumerate(states) for text in said]
    dialogue = logged([grid for grid, _ in states], chat)
    assert [(dialogue.typed_text(u.positions), u.frame) for u in dialogue.utterances] == [
        (" ".join(line.text.split()), line.frame) for line in chat if line.text.split()
    ]
    assert all(grid == states[frame][0] for frame, grid in dict(replay(dialogue.actions)).items())
    assert not dialogue.problems


@pytest.fixture
def with_extra_log(demo_copy):
    shutil.copytree(demo_copy / "logs" / "demo-C904-bridge", demo_copy / "logs" / EXTRA)
    (demo_copy / "logs" / "splits.json").write_text(json.dumps({"train": ["C1"], "test": ["C904"]}))
    return demo_copy


def test_a_dialogue_with_only_a_log_is_built_when_asked_for(with_extra_log):
    assert build_corpus(Workspace(), with_extra_log, with_extra_log).dialogues == 6
    Explorer().build(with_extra_log, with_extra_log, all_dialogues=True, strict=True)
    (row,) = Explorer().sql("FROM dialogues WHERE log_only").to_dict("records")
    expected = {
        "dialogue_id": EXTRA,
        "structure_id": "C904",
        "architect": "A9",
        "builder": "B7",
        "split": "test",
    }
    assert row.items() >= (expected | {"annotated": False, "has_log": True, "n_mentions": 0}).items()


def test_another_projects_list_of_splits_is_passed_over(with_extra_log):
    for folder, content in (("a", '{"seed": 1}'), ("b", '{"val": ["C904"]}')):
        (with_extra_log / "logs" / folder).mkdir()
        (with_extra_log / "logs" / folder / "splits.json").write_text(content)
    (with_extra_log / "logs" / "splits.json").unlink()
    shared = discover(with_extra_log, with_extra_log).shared
    assert (shared.splits, shared.faults) == ({"C904": "val"}, [])


def test_a_broken_log_or_list_of_splits_is_named_and_the_rest_is_built(with_extra_log):
    (with_extra_log / "logs" / EXTRA / LOG_NAME).write_text("{")
    (with_extra_log / "logs" / "splits.json").write_text("[]")
    report = build_corpus(Workspace(), with_extra_log, with_extra_log, all_dialogues=True)
    assert (report.dialogues, report.left_out) == (6, [EXTRA])
    assert "splits.json: not a list of structures for each split" in report.broken[0]
    assert f"{LOG_NAME}: not a game log" in report.broken[1]


def test_all_dialogues_need_the_logs(demo_copy):
    with pytest.raises(MdcrError, match="only from the game logs"):
        discover(demo_copy, all_dialogues=True)


def test_the_words_of_a_log_are_nearly_those_of_mdc_r(real_data, real_dialogues):
    logs = discover(real_data / "mdc-r", real_data / "mdc").logs
    same = total = 0
    for dialogue, _ in real_dialogues.values():
        talk = talk_of(read_log(logs[dialogue.id.lower()]))
        ours = [word for word, is_action in zip(talk.words, talk.is_action, strict=True) if not is_action]
        theirs = [dialogue.words[at] for line in dialogue.spoken_lines for at in range(line.start, line.end)]
        same += sum(block.size for block in SequenceMatcher(None, ours, theirs, False).get_matching_blocks())
        total += len(theirs)
    assert same / total > 0.99


def test_all_of_mdc(whole_workspace):
    explorer = Explorer()
    splits = explorer.sql("SELECT coalesce(split, 'none'), count(*) FROM dialogues GROUP BY ALL")
    assert dict(splits.to_numpy()) == {"train": 281, "val": 101, "test": 137, "none": 28}
    assert len(explorer.table("frames")) == 43909
    assert explorer.sql("FROM problems SEMI JOIN (FROM dialogues WHERE log_only) USING (dialogue_id)").empty
    rebuilt = rebuild_corpus(whole_workspace)
    assert (rebuilt.log_only, rebuilt.with_discourse) == (466, 540)
