"""The names that pairs gave a structure: what counts as one, and which blocks it is shown with."""

import random

import pytest

from mdcr_explore.corpus.blocks import COLOURS
from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.errors import NotFoundError
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.operations.review import decide
from mdcr_explore.reports.naming import are_one_word, noun_of
from mdcr_explore.reports.pacts import final_build, names_of, names_table, structures
from mdcr_explore.viewer.pacts_payload import pacts_payload

LIGHTHOUSE = "demo-C901-lighthouse"


@pytest.mark.parametrize(
    ("text", "noun"),
    [
        ("a windmill", "windmill"),
        ("the flower", "flower"),
        ("two blue 5-towers", "tower"),
        ("the red pilalrs", "pillar"),
        ("the leaves", "leaf"),
        ("those branches", "branch"),
        ("the hook thingy", "hook"),
        ("a green + sign", "plus"),
        ("a big U-shape", "u"),
        ("an E shaped thing", "e"),
        ("a 2 by 5 bench", "bench"),
        ("a 3 block row", "row"),
        ("a row of 2 red blocks", "row"),
        ("a ramp leading to the roof", "ramp"),
        ("a cat wearing a hat", "cat"),
        ("a ledge two long", "ledge"),
        ("one long line", "line"),
        ("one candy cane", "cane"),
    ],
)
def test_a_name_is_known_by_its_noun(text, noun):
    assert noun_of(text) == noun


@pytest.mark.parametrize(
    "text",
    [
        *("it", "that one", "you", "your head", "here", "red", "the red", "2 reds", "three", "?", ""),
        *("the left side of the bell", "the ground", "the whole thing", "the structure", "a short one"),
        *("one taller", "the one nearer", "one down", "the page", "a real mess", "what a beauty"),
        *("5 blue blocks pointing up", "the blkocks", "4 green squares", "a 3x3", "added red@0,0,0"),
    ],
)
def test_pronouns_people_colours_places_and_counts_are_no_names(text):
    assert noun_of(text) is None


def test_only_the_noun_decides():
    chance = random.Random(1)
    for _ in range(300):
        before = [chance.choice(["the", "a", "another", "2", "three", "those"]), chance.choice(COLOURS)]
        after = chance.choice(["", "on the tower", "that you placed", "next to it", "of the bell"])
        noun = chance.choice(["arch", "row", "dragon", "block", "brick", "corner"])
        expected = noun if noun in ("arch", "row", "dragon") else None
        assert noun_of(" ".join([*before, noun, after])) == expected


def test_a_slip_is_the_same_word_and_a_neighbour_is_not():
    assert are_one_word("ladder", "laddre")
    assert not any(
        are_one_word(*words) for words in [("stalk", "stack"), ("bell", "ball"), ("clock", "block")]
    )


def test_a_name_has_its_uses_and_their_speakers(demo_workspace):
    names = names_table(demo_workspace.snapshot(), "c901").set_index("noun")
    assert names["step"].is_monotonic_increasing
    boat = names.loc["boat"]
    assert (boat["introduced_by"], boat["architect_reuses"], boat["builder_reuses"]) == ("architect", 2, 1)
    assert (boat["extent"], boat["blocks_source"], len(boat["blocks"])) == ("part", "gold", 9)
    assert names.loc["lighthouse", ["extent", "blocks_source"]].tolist() == ["whole", "final build"]
    assert names.loc["sail", ["blocks", "blocks_source"]].tolist() == [[], "none"]


def test_an_unknown_structure_is_named(demo_workspace):
    with pytest.raises(NotFoundError, match="no structure 'C7'"):
        names_table(demo_workspace.snapshot(), "C7")


def test_a_coders_gold_gives_a_name_its_blocks(demo_workspace):
    dialogue = demo_workspace.snapshot().corpus.dialogue(LIGHTHOUSE)
    label = dialogue.blocks_in(dialogue.mention("markable_67").frame)[-1].label
    decide(demo_workspace, "me", Decision(LIGHTHOUSE, "markable_67", blocks=(label,)))
    names = names_table(open_snapshot(demo_workspace, gold="me"), "C901").set_index("noun")
    assert names.loc["sail", ["blocks", "blocks_source"]].tolist() == [[label], "gold"]


def test_three_pairs_say_bell_and_two_name_the_whole(real_workspace):
    names = names_table(real_workspace.snapshot(), "C1")
    assert names.query("noun == 'bell'")["dialogue_id"].nunique() == 3
    assert names.query("extent == 'whole'")["noun"].tolist() == ["belltower", "gate"]
    # The green tower is built next, and is not the bell that the opening line speaks of.
    assert names.query("name == 'a bell'")["blocks_source"].tolist() == ["none", "none"]


def test_no_guess_passes_for_gold_and_no_mention_is_lost(real_workspace):
    snapshot = real_workspace.snapshot()
    for dialogue in snapshot.corpus.annotated_dialogues():
        names = names_of(snapshot, dialogue, everything=True)
        assert [name for name in names if name.noun] == names_of(snapshot, dialogue)
        used = [use.id for name in names for use in name.uses]
        assert len(used) == len(set(used))
        covered = {position for name in names for use in name.uses for position in use.positions}
        assert all(covered.issuperset(mention.positions) for mention in dialogue.mentions if mention.refers)
        for name in names:
            labels = {block.label for block in name.blocks}
            assert bool(labels) == (name.source != "none")
            if name.source == "gold":
                assert labels in [set(use.gold_labels) for use in name.uses]
            elif name.source == "chain":
                chains = [m for use in name.uses for m in dialogue.coreference.entity_of(use).mentions]
                assert labels in [set(mention.gold_labels) for mention in chains]


def test_an_unannotated_dialogue_has_its_opening_and_its_build_but_no_names(real_workspace):
    snapshot = real_workspace.snapshot()
    ids = structures(snapshot)["C69"]
    *annotated, last = pacts_payload(snapshot, ids, lambda *_: "", everything=True)["pairs"]
    assert all(pair["names"] and pair["flag"] is None for pair in annotated)
    assert (last["flag"], last["names"], len(last["opening"])) == ("unannotated", [], 3)
    assert len(last["built"]) == len(final_build(snapshot.corpus.dialogue(ids[-1]))) == 38
