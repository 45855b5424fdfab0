import copy
import random
from dataclasses import replace
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore.corpus.blocks import COLOURS, Block
from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.coreference import Coreference, Link
from mdcr_explore.corpus.dialogue import Action, Dialogue, Line
from mdcr_explore.corpus.folds import FOLDS, fold_of
from mdcr_explore.corpus.mention import GoldBlock, Mention
from mdcr_explore.runs.boxes.resolver import resolve, situation_of
from mdcr_explore.runs.boxes.resolver.parsing import describe
from mdcr_explore.runs.boxes.resolver.weights import WEIGHTS
from tests.support.staging import FACING_NORTH, FACING_SOUTH, answer, scripted
from tools.resolver import evaluate, fit
from tools.resolver.examples import examples_in

ROW = [("red", (x, 0, 0)) for x in range(-2, 3)]
TOWER = [("blue", (4, y, 0)) for y in range(4)]
PAIR = [("green", (-4, 0, 0)), ("green", (-4, 1, 0))]


def staged(text, goes=(ROW, TOWER, PAIR), **staging):
    """A dialogue in which each go of blocks follows an instruction, and then `text` is said."""
    return scripted(*(item for go in goes for item in ("build", go)), f"[{text}]", **staging)


def chosen(text, **staging):
    return answer(*staged(text, **staging))[0]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("the red row", ROW),
        ("the blue blocks", TOWER),
        ("the blue colunm", TOWER),
        ("the whole structure", ROW + TOWER + PAIR),
        ("the topmost blue block", TOWER[3:]),
        ("the lowest blue block", TOWER[:1]),
        ("the second blue block from the top", TOWER[2:3]),
        ("the middle red cube", ROW[2:3]),
        ("the two outer red blocks", [ROW[0], ROW[4]]),
        ("the first red block", ROW[:1]),
        ("the last 3 red blocks", ROW[2:]),
        ("the block you just added", PAIR[1:]),
        ("these", PAIR),
    ],
)
def test_the_words_pick_out_their_blocks(text, expected):
    assert chosen(text) == expected


def test_a_builder_who_asks_shows_the_latest_work():
    assert chosen("this", goes=(ROW, TOWER), speaker="builder") == TOWER


@pytest.mark.parametrize(("pose", "expected"), [(FACING_NORTH, ROW[4:]), (FACING_SOUTH, ROW[:1])])
def test_left_is_the_left_of_the_image(pose, expected):
    view = staged("it", goes=[ROW], pose=pose)[2]
    leftmost = min(view.blocks, key=lambda seen: seen.box.x1).block
    assert chosen("the leftmost block", goes=[ROW], pose=pose) == expected == [("red", leftmost.cell)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Each of the two REDS", {"kind": "blocks", "count": 2, "colours": {"red"}}),
        ("the blue one on the red row", {"kind": "block", "colours": {"blue"}, "shape": None}),
        ("the 3 block tower", {"kind": "shape", "count": 3, "shape": "upright"}),
        ("the block you left", {"kind": "block", "sides": set()}),
        ("the next red", {"kind": "block", "colours": {"red"}, "landmark": None}),
        ("the red one closest to the middle", {"places": {"middle"}, "landmark": None}),
        ("the yellow cross again", {"kind": "shape", "shape": "flat"}),
        ("the purpel", {"kind": "stuff", "colours": {"purple"}}),
    ],
)
def test_description(text, expected):
    words = tuple(text.lower().split())
    description = describe(words, 0, len(words))
    assert {name: getattr(description, name) for name in expected} == expected


def test_the_reason_names_the_group_and_the_strongest_cues():
    reason = resolve(situation_of(*staged("the topmost blue block"))).reason
    assert reason.startswith("Chose one block, because ")
    assert "the colour is the one named" in reason
    assert "the position is the one named" in reason


def test_an_empty_view_gives_no_blocks_and_says_so():
    resolution = resolve(situation_of(*staged("the red block", goes=[])))
    assert (resolution.labels, resolution.reason) == ([], "No block is visible.")


def test_a_mention_is_cut_at_the_end_of_its_line():
    dialogue, mention, view = staged("the blue")
    end = len(dialogue.words)
    dialogue.words.append("red")
    dialogue.lines.append(Line(end, end + 1, 9, mention.frame))
    mention.positions.append(end)
    situation = situation_of(dialogue, mention, view)
    assert situation.words_of(situation.phrase) == ("the", "blue")


WORDS = (
    "the red 2 top left middle ends row of it 2nd ?  from first last under between except pillars each 's 2x2 "
    "but level on corner square ,"
)
PHRASES = st.lists(
    st.sampled_from(WORDS.split(" ")) | st.text(st.characters(exclude_characters="[]"), max_size=6),
    min_size=1,
    max_size=6,
)
GRIDS = st.dictionaries(
    st.tuples(st.integers(-2, 2), st.integers(0, 3), st.integers(0, 2)), st.sampled_from(COLOURS), min_size=1
)


@given(PHRASES, GRIDS)
def test_any_words_get_visible_blocks_and_one_sentence(words, grid):
    dialogue, mention, view = staged(" ".join(words), [[(colour, cell) for cell, colour in grid.items()]])
    resolution = resolve(situation_of(dialogue, mention, view))
    assert resolution.labels
    assert resolution.labels == [label for label in view.visible if label in resolution.labels]
    assert resolution.reason.startswith("Chose ")
    assert resolution.reason.index(".") == len(resolution.reason) - 1


def scrambled(dialogue, mention, view, rng):
    """Copies whose annotation, future and labels are noise, and each new label's old one."""
    frame, line_end = mention.frame, dialogue.line_of(mention).end
    labels = [block.label for block in dialogue.blocks]
    new_label = dict(zip(labels, rng.sample(labels, len(labels)), strict=True))
    past = {
        block.label: replace(
            block,
            label=new_label[block.label],
            removed=frame + rng.randint(1, 3) if block.stands_in(frame) else block.removed,
        )
        for block in dialogue.blocks
        if block.placed <= frame
    }
    noise = Mention(
        "markable_0",
        mention.positions,
        "noise",
        {"number": rng.choice(["sing", "plur"]), "object": "z9"},
        frame=frame,
        gold=[GoldBlock("z9", Box(0, 0, 1, 1), (0, 0, 0), "red")],
        second_reading_labels=["z9"],
    )
    lines = [replace(line, dialogue_act="noise") for line in dialogue.lines if line.end <= line_end]
    # Of the other mentions only the earlier spans stay. Any of them may become a target.
    others = [
        replace(
            noise,
            id=f"noise_{rng.random()}",
            positions=each.positions,
            frame=rng.randint(0, frame),
            gold=rng.choice([noise.gold, []]),
            reference=rng.choice(["new", "old", "non_referring"]),
            category=rng.choice(["person", "concrete"]),
            is_segment=rng.random() < 0.5,
        )
        for each in dialogue.mentions
        if each.positions[-1] < mention.positions[0]
    ]
    others.append(replace(noise, id="later", positions=[line_end]))
    rng.shuffle(others)
    links = [
        Link(each, rng.choice(others), rng.choice(["identity", "bridging"])) for each in (noise, *others)
    ]
    other = Dialogue(
        "noise",
        words=dialogue.words[:line_end] + rng.choices(COLOURS, k=5),
        utterances=[],
        actions=[a for a in dialogue.actions if a.frame <= frame and a.position < line_end]
        + [Action(line_end, frame + 1, "added", [("red", (0, 9, 0))])],
        lines=[*lines, Line(line_end, line_end + 5, len(lines), frame, speaker="architect")],
        coreference=Coreference.from_links([noise, *others], links),
        blocks=[*past.values(), Block("future", (0, 9, 0), rng.choice(COLOURS), frame + 1)],
        poses=[*dialogue.poses[: frame + 1], FACING_SOUTH],
        structure=[Block("a0", (rng.randint(-5, 5), 0, 0), rng.choice(COLOURS))],
        layers=dialogue.layers ^ {"reference"},
    )
    other_view = replace(view, blocks=[replace(seen, block=past[seen.block.label]) for seen in view.blocks])
    return (other, noise, other_view), {new: old for old, new in new_label.items()}


@pytest.mark.parametrize("corpus", ["demo_dialogues", "real_dialogues"])
def test_gold_links_attributes_labels_and_the_future_change_nothing(corpus, request):
    rng = random.Random(0)
    targets = [
        (dialogue, mention, views[mention.frame])
        for dialogue, views in request.getfixturevalue(corpus).values()
        for mention in dialogue.targets
    ]
    assert targets
    for target in targets:
        other, old_label = scrambled(*target, rng)
        situation, other_situation = situation_of(*target), situation_of(*other)
        relabelled = tuple(block._replace(label=old_label[block.label]) for block in other_situation.blocks)
        assert replace(other_situation, blocks=relabelled) == situation
        resolution, other_answer = resolve(situation), resolve(other_situation)
        assert [old_label[label] for label in other_answer.labels] == resolution.labels
        assert other_answer.reason == resolution.reason


def test_the_order_of_asking_changes_nothing(demo_dialogues):
    situations = [example.situation for example in examples_in(demo_dialogues.values())]
    forwards = list(map(resolve, situations))
    describe.cache_clear()
    assert list(map(resolve, reversed(situations))) == forwards[::-1]


def test_a_line_from_after_the_frame_is_not_heard():
    dialogue, mention, view = staged("it")
    late = copy.deepcopy(dialogue)
    late.lines[-2].frame = mention.frame + 1
    *earlier, _, own = situation_of(dialogue, mention, view).lines
    assert situation_of(late, mention, view).lines == (*earlier, own)


@pytest.fixture(scope="module")
def real_examples(real_dialogues):
    return examples_in(real_dialogues.values())


@pytest.fixture(scope="module")
def real_choices(real_examples):
    return fit.choices_in(real_examples)


def test_the_weights_are_those_that_the_corpus_gives(real_choices):
    assert fit.fit(real_choices) == pytest.approx(WEIGHTS, abs=0.11)


def test_it_holds_its_floor_by_folds(real_examples, real_choices):
    weights = {
        fold: fit.fit([choice for choice in real_choices if fold_of(choice.dialogue_id) != fold])
        for fold in range(1, FOLDS + 1)
    }
    score = fmean(evaluate.iou(example, weights[fold_of(example.dialogue_id)]) for example in real_examples)
    assert score > 0.70
    assert score > fmean(map(evaluate.last_placed, real_examples)) + 0.3
