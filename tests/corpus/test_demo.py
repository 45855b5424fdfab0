import json
from itertools import combinations
from urllib.parse import parse_qs

import pytest

from mdcr_explore.corpus.layout import discover
from mdcr_explore.corpus.origin import DEMO_ROOT
from mdcr_explore.errors import FileError
from tools.demo.generate import demo_files


@pytest.fixture
def dialogues(demo_dialogues):
    return [dialogue for dialogue, _ in demo_dialogues.values()]


@pytest.fixture
def mentions(dialogues):
    return [mention for dialogue in dialogues for mention in dialogue.mentions]


def test_the_scripts_give_the_committed_files():
    paths = [path for path in DEMO_ROOT.rglob("*") if path.is_file() and not path.name.startswith(".")]
    committed = {path.relative_to(DEMO_ROOT).as_posix(): path.read_text("utf-8") for path in paths}
    stale = {name for name, _ in committed.items() ^ demo_files().items()}
    assert not stale, "run python -m tools.demo"


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("jump 3", "line 1: expected a statement"),
        ("A command: go on\n    the roof : roof", "line 2: 'the roof' is not in the utterance"),
        ("A command: a roof\n    a roof : roof poss>house", "'house', which has not been mentioned"),
        ("A command: a roof\n    a roof : roof @roof", "no block of roof can be seen"),
        ("+ wall red 0,0,0 0,0..1,0", "a cell of 'wall' is taken"),
    ],
)
def test_a_slip_in_a_script_is_named(tmp_path, script, cause):
    (tmp_path / "demo-C1-house.txt").write_text(script)
    with pytest.raises(FileError, match=cause):
        demo_files(tmp_path)


def test_the_demo_is_marked_and_reads_without_problems(dialogues):
    assert discover(DEMO_ROOT, DEMO_ROOT).is_demo
    assert len(dialogues) == 6
    for dialogue in dialogues:
        assert dialogue.problems == []
        assert len(set(dialogue.poses)) > len(dialogue.utterances) >= 18
        built = dialogue.blocks_in(len(dialogue.poses) - 1)
        assert {(b.cell, b.colour) for b in built} == {(b.cell, b.colour) for b in dialogue.structure}


def test_targets_are_many_and_varied(dialogues, demo_dialogues):
    sizes = [len(target.gold) for dialogue in dialogues for target in dialogue.targets]
    assert len(sizes) >= 60
    assert min(sizes) == 1 and 15 <= max(sizes) <= 20
    assert max(dialogues, key=lambda dialogue: len(dialogue.targets)).id == "demo-C901-lighthouse"
    seen = [
        views[target.frame].by_label[label]
        for dialogue, views in demo_dialogues.values()
        for target in dialogue.targets
        for label in target.gold_labels
    ]
    assert any(view.visible_share < 0.3 for view in seen)
    assert any(view.cut_off_share > 0.3 for view in seen)


def test_every_kind_of_link_and_a_second_reading_occur(dialogues):
    links = [link for dialogue in dialogues for link in dialogue.coreference.all_links]
    assert {link.kind for link in links} == {"identity", "split", "bridging", "discourse_deixis"}
    assert {link.relation for link in links} >= {"poss", "element", "subset", "other", "undersp-rel"}
    assert any(
        link.anaphor.is_ambiguous and link.anaphor.second_reading_labels and link.reading == 2
        for link in links
    )


def test_mentions_nest_cross_and_have_gaps(dialogues, mentions):
    pairs = [(a.positions, b.positions) for d in dialogues for a, b in combinations(d.mentions, 2)]
    assert any(set(b) < set(a) for a, b in pairs)
    assert any(a[0] < b[0] <= a[-1] < b[-1] for a, b in pairs)
    assert any(m.positions[-1] - m.positions[0] >= len(m.positions) for m in mentions)


def test_a_wrong_block_is_replaced(demo_dialogues):
    heart, _ = demo_dialogues["demo-C902-heart"]
    (wrong,) = [block for block in heart.blocks if block.removed]
    assert [block.colour for block in heart.blocks if block.cell == wrong.cell] == ["orange", "yellow"]


def test_a_pact_renames_a_growing_thing(demo_dialogues):
    duck, _ = demo_dialogues["demo-C905-duck"]
    chain = [m for m in duck.coreference.entity_of(duck.targets[0]).mentions if m.is_target]
    assert {m.text for m in chain} >= {"the rectangle", "the butter", "the boat", "the tugboat", "the duck"}
    assert len(chain[-1].gold) > 2 * len(chain[0].gold)


def test_a_thing_is_named_before_it_is_built(demo_dialogues):
    lighthouse, _ = demo_dialogues["demo-C901-lighthouse"]
    lamps = [mention for mention in lighthouse.mentions if mention.text == "the lamp"]
    assert [lamp.is_target for lamp in lamps] == [False, False, True]
    assert len({lighthouse.coreference.entity_of(lamp).id for lamp in lamps}) == 1


def test_each_stop_of_the_tour_is_at_the_mention_that_its_caption_is_about(demo_dialogues):
    stops = json.loads((DEMO_ROOT / "tour.json").read_text("utf-8"))["stops"]
    views = [parse_qs(stop["view"]) for stop in stops]
    assert [demo_dialogues[view["id"][0]][0].mention(view["mention"][0]).text for view in views] == [
        *("the little boat", "the lamp", "the boat", "it"),
        *("the left pillar", "the middle block", "that", "the window"),
    ]


@pytest.mark.parametrize(
    ("labels", "cause"),
    [
        ("1 a red one", "line 1: expected '0 words"),
        ("0 a re", "line 1: the dialogue goes on with 'a red one', not 'a re'"),
        ("0 a red one\n1 ACTIONS | Result 2", "line 2: 2 is not the number of another unit"),
        ("0 a red one", "no unit has 'ACTIONS'"),
        ("0 a red one\n1 ACTIONS\n2 done", "line 3: the dialogue ends before 'done'"),
    ],
)
def test_a_slip_in_the_discourse_labels_is_named(tmp_path, labels, cause):
    (tmp_path / "demo-C1-house.txt").write_text("A command: a red one\n+ wall red 0,0,0")
    (tmp_path / "discourse").mkdir()
    (tmp_path / "discourse" / "demo-C1-house.txt").write_text(labels)
    with pytest.raises(FileError, match=cause):
        demo_files(tmp_path)


def test_four_dialogues_have_discourse_units_that_cover_every_word_once(dialogues):
    labelled = [dialogue for dialogue in dialogues if "discourse" in dialogue.layers]
    assert len(labelled) == 4
    for dialogue in labelled:
        covered = [position for unit in dialogue.discourse.units for position in unit.positions]
        assert covered == list(range(len(dialogue.words)))


def test_a_correction_joins_the_faulty_actions_to_the_words_and_to_the_mending(demo_dialogues):
    bridge, _ = demo_dialogues["demo-C904-bridge"]
    said, mended = [relation for relation in bridge.discourse.relations if relation.name == "Correction"]
    assert said.source is mended.source
    assert (said.source.is_action, said.target.is_action, mended.target.is_action) == (True, False, True)
