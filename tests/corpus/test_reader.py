import json
import shutil
from collections import Counter

import pytest

from mdcr_explore.corpus.layout import LOG_NAME, discover
from mdcr_explore.corpus.origin import DEMO_ROOT
from mdcr_explore.corpus.reader import read_dialogue
from mdcr_explore.errors import FileError

HEART = "demo-C902-heart"


@pytest.fixture
def demo(tmp_path):
    return shutil.copytree(DEMO_ROOT, tmp_path / "demo")


@pytest.fixture(params=["demo", "real"])
def corpus(request):
    """A corpus's folder, and its dialogues as read with their logs."""
    folder = DEMO_ROOT if request.param == "demo" else request.getfixturevalue("real_data") / "mdc-r"
    return folder, [
        dialogue for dialogue, _ in request.getfixturevalue(f"{request.param}_dialogues").values()
    ]


def heart_in(folder):
    return read_dialogue(discover(folder, folder), HEART)


def standing(dialogue, frame):
    """Labels are left out for blocks that appeared together, as their order is open."""
    arrivals = Counter(block.placed for block in dialogue.blocks)
    return {
        block.cell: (block.colour, block.label if arrivals[block.placed] == 1 else None)
        for block in dialogue.blocks_in(frame)
    }


def test_every_word_is_in_exactly_one_line(corpus):
    for dialogue in corpus[1]:
        positions = [position for line in dialogue.lines for position in range(line.start, line.end)]
        assert positions == list(range(len(dialogue.words)))


def test_replay_without_logs_gives_the_logs_blocks_at_target_frames(corpus):
    layout = discover(corpus[0])
    for logged in corpus[1]:
        replayed = read_dialogue(layout, logged.id)
        assert replayed.poses == []
        for target in logged.targets:
            assert standing(replayed, target.frame) == standing(logged, target.frame), (logged.id, target.id)
            for dialogue in (logged, replayed):
                blocks = {(b.label, b.cell, b.colour) for b in dialogue.blocks_in(target.frame)}
                assert blocks >= {(gold.label, gold.cell, gold.colour) for gold in target.gold}


def test_the_current_form_gives_the_same_boxes(real_data, real_dialogues):
    def gold(dialogue):
        return {
            target.id: (target.frame, target.gold_labels, target.gold_boxes) for target in dialogue.targets
        }

    layout = discover(real_data / "mdc-r-current", real_data / "mdc")
    assert len(layout.dialogue_ids) == 5
    for dialogue_id in layout.dialogue_ids:
        assert gold(read_dialogue(layout, dialogue_id)) == gold(real_dialogues[dialogue_id][0])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_files_saved_on_windows_read_the_same(demo, encoding):
    for path in demo.rglob("*"):
        if path.is_file() and "C902" in str(path.relative_to(demo)):
            path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    assert heart_in(demo) == heart_in(DEMO_ROOT)


@pytest.mark.parametrize("name", [f"basedata/{HEART}_words.xml", f"markables/{HEART}_phrase.xml"])
def test_a_broken_mmax_file_costs_the_dialogue(demo, name):
    (demo / "corpus" / name).write_text("<cut")
    with pytest.raises(FileError, match=HEART):
        heart_in(demo)


def test_a_broken_or_missing_log_costs_only_the_camera(demo):
    log = demo / "logs" / HEART / LOG_NAME
    log.write_text("{")
    broken = heart_in(demo)
    log.unlink()
    for dialogue, kind in ((broken, "broken_file"), (heart_in(demo), "missing_log")):
        assert [problem.kind for problem in dialogue.problems] == [kind]
        assert (dialogue.poses, dialogue.blocks) == ([], heart_in(DEMO_ROOT).blocks)


def test_an_objects_file_wins_over_derived_labels(demo):
    first = heart_in(demo).blocks[0]
    (demo / "objects").mkdir()
    stated = {"c2id": [[first.cell, ["z9", first.colour]]]}
    (demo / "objects" / f"{HEART}_{first.placed}.json").write_text(json.dumps(stated))
    dialogue = heart_in(demo)
    assert dialogue.blocks[0].label == "a0", "a gold tuple outranks it"
    (demo / "corpus" / "markables" / f"{HEART}_phrase.xml").write_text("<markables/>")
    assert heart_in(demo).blocks[0].label == "z9"
