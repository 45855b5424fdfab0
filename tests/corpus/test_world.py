import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore.corpus.world import adopt_labels, label_of, parse_action, replay, track_blocks

cells = st.tuples(st.integers(0, 2), st.just(0), st.integers(0, 1))
histories = st.lists(st.dictionaries(cells, st.sampled_from(["red", "blue"])), max_size=8)


def blocks_after(*words):
    return track_blocks(replay(parse_action(frame, frame, word) for frame, word in enumerate(words)))


@pytest.mark.parametrize(("index", "label"), [(0, "a0"), (10, "b0"), (259, "z9"), (260, "0a"), (520, "520")])
def test_labels_run_as_in_the_images(index, label):
    assert label_of(index) == label


def test_a_block_placed_again_has_a_new_label():
    blocks = blocks_after("added red@-1,0,2", "removed red@-1,0,2", "added red@-1,0,2")
    assert [(b.label, b.placed, b.removed) for b in blocks] == [("a0", 0, 1), ("a1", 2, None)]


def test_adding_every_standing_block_again_changes_nothing():
    words = ["added red@0,0,0", "added blue@1,0,0"]
    assert blocks_after(*words, "added blue@1,0,0; red@0,0,0") == blocks_after(*words)


def test_a_stated_label_is_swapped_in():
    blocks = blocks_after("added red@0,0,0; blue@1,0,0; red@2,0,0")
    adopt_labels(blocks, [(0, (2, 0, 0), "a0")])
    assert [block.label for block in blocks] == ["a2", "a1", "a0"]


@given(histories)
def test_tracked_blocks_give_back_each_grid(grids):
    blocks = track_blocks(enumerate(grids))
    for frame, grid in enumerate(grids):
        assert sorted((b.cell, b.colour) for b in blocks if b.stands_in(frame)) == sorted(grid.items())


@given(histories, st.lists(st.tuples(st.integers(0, 7), cells, st.integers(0, 9).map(label_of))))
def test_labels_never_collide(grids, stated):
    blocks = track_blocks(enumerate(grids))
    adopt_labels(blocks, stated)
    assert len({block.label for block in blocks}) == len(blocks)
