import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mdcr_explore.corpus.blocks import COLOURS
from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.mention import GoldBlock
from mdcr_explore.corpus.sources.mmax.gold import listed_labels, parse_gold
from mdcr_explore.corpus.world import label_of

ENTRY = ("a0", (10, 20, 30, 40), (1, 0, -2), "red", "d_7.png")
BOX = Box(30, 10, 40, 20)
FULL = ([GoldBlock("a0", BOX, (1, 0, -2), "red")], 7)
LABELS = ([GoldBlock("a0"), GoldBlock("3b")], None)


@pytest.mark.parametrize(
    ("attributes", "expected"),
    [
        ({"object": repr([ENTRY])}, FULL),
        ({"object": "a0", "objectFull": json.dumps([ENTRY])}, FULL),
        ({"object": "a0,3b"}, LABELS),
        ({"object": "[['a0'], ['3b']]"}, LABELS),
        ({"object": "[[(10, 20, 30, 40)]]"}, ([GoldBlock(box=BOX)], None)),
        ({"object": "nb:builder", "objectFull": "nb:builder"}, ([], None)),
        *(({"object": text}, ([], None)) for text in ("[]", "", "nb:ground", "architect", "corners")),
        *(({"object": text}, ([], None)) for text in ("yellow block b", "the 3x3", "nb:left of a0")),
        ({}, ([], None)),
    ],
)
def test_every_form_is_read(attributes, expected):
    assert parse_gold(attributes) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[('a0', (10, 20", "expected a list of blocks"),
        *(
            (text, "expected block labels")
            for text in ("a0 (not sure)", "A0 and a3", "block 3b", "a0a1", "a10", "(10, 20, 30, 40)")
        ),
        ("[['a0 (not sure)']]", "expected a label, box"),
        ("[len('a0')]", "expected a list of blocks"),
        ("[('a0', (20, 10, 30, 40))]", "expected a label, box"),
        ("[('a0', (0, 1e999, 0, 1))]", "expected a label, box"),
        ("[('red',)]", "neither a label nor a box"),
        ("[('a0', 'd_1.png'), ('a1', 'd_2.png')]", "several frames"),
        ("[" * 100 + "]" * 100, "too deeply nested"),
        pytest.param(repr([["a0"]] * 1001), "at most 1000", id="too many"),
    ],
)
def test_unreadable_gold_is_an_error_and_never_no_blocks(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_gold({"object": text})


@pytest.mark.parametrize(("text", "labels"), [("C6, c7;c6", ["c6", "c7"]), ("block a", []), ("b,c", [])])
def test_stale_letters_are_no_labels(text, labels):
    assert listed_labels(text) == labels


edges = st.tuples(st.integers(0, 745), st.integers(0, 745)).map(sorted)
cells = st.tuples(*[st.integers(-9, 9)] * 3)
entries = st.tuples(st.integers(0, 519).map(label_of), edges, edges, cells, st.sampled_from(COLOURS))


@given(st.lists(entries, min_size=1), st.sampled_from([repr, json.dumps]))
def test_written_blocks_are_read_back(blocks, write):
    text = write([(label, (*ys, *xs), cell, colour, "d_3.png") for label, ys, xs, cell, colour in blocks])
    expected = [GoldBlock(label, Box(xs[0], ys[0], xs[1], ys[1]), *rest) for label, ys, xs, *rest in blocks]
    assert parse_gold({"object": text}) == (expected, 3)
