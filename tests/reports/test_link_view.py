"""What a links run did in one dialogue, and the blocks that its mentions stand for."""

import copy
from dataclasses import replace

import pytest

from mdcr_explore.errors import NotFoundError
from mdcr_explore.reports.link_view import link_view
from mdcr_explore.reports.referents import referent_of
from mdcr_explore.reports.spans import mention_named
from tests.support.flawed_links import REASON, TREE, flawed_answer
from tests.support.links import save_links_run


def gold_chain(view, name):
    judged, gold = view.judged(name), view.dialogue.coreference.scored()
    mention = next((m for m in gold.mentions if m.id == judged.name), None)
    return [member.id for member in gold.entity_of(mention).mentions] if mention else []


def predicted_chain(view, name):
    return [m.found_as for m in view.mentions if m.found_as and m.cluster == view.judged(name).cluster]


def test_a_view_has_the_runs_errors_chains_and_links(demo_workspace):
    snapshot = save_links_run(demo_workspace, "flawed", flawed_answer)
    view = link_view(snapshot, snapshot.corpus.dialogue(TREE), "flawed")

    assert view.answered and 0.7 < view.conll_f1 < 1
    assert {m.name: (m.found_as, m.cause) for m in view.mentions if m.is_error} == {
        "markable_12": ("58-58", "wrong_span"),
        "144-144": ("144-144", "spurious_mention"),
        "markable_35": ("markable_35", "wrong_antecedent"),
        "markable_48": (None, "missed_mention"),
    }
    assert [(span.id, span.typed_text) for span in view.spans] == [("58-58", "row"), ("144-144", "great")]
    assert view.judged("markable_35").reason == REASON
    assert gold_chain(view, "58-58") == ["markable_9", "markable_12", "markable_22"]
    assert predicted_chain(view, "markable_12") == ["markable_9", "58-58", "markable_22"]
    assert gold_chain(view, "144-144") == predicted_chain(view, "markable_48") == []
    assert {link for link in view.links if link.anaphor == "markable_13"} == {
        ("bridging", "missed", "markable_13", "markable_3"),
        ("bridging", "spurious", "markable_13", "markable_4"),
    }
    assert view.contrast("markable_35") == ("identity", ["markable_33"], ["markable_29"])
    assert view.contrast("markable_13") == ("bridging", ["markable_3"], ["markable_4"])
    assert view.contrast("markable_1") is None

    heart = link_view(snapshot, snapshot.corpus.dialogue("demo-C902-heart"), "flawed")
    assert (heart.answered, heart.conll_f1) == (False, 0)


@pytest.mark.parametrize(
    ("name", "source", "through", "labels"),
    [
        ("markable_35", "gold", "markable_35", ["c9"]),
        ("markable_23", "chain", "markable_26", ["c8"]),
        ("markable_42", "response", "markable_3", ["a0", "a1", "a2"]),
        ("144-144", "response", "144-144", ["c9"]),
        ("markable_1", "none", None, []),
        ("markable_38", "none", None, []),
    ],
)
def test_a_referent_says_where_its_blocks_come_from(demo_dialogues, name, source, through, labels):
    dialogue, _ = demo_dialogues[TREE]
    referent = referent_of(dialogue, mention_named(dialogue, name))
    assert (referent.source, referent.through and referent.through.id) == (source, through)
    assert [block.label for block in referent.blocks] == labels


@pytest.mark.parametrize("name", ["5-4", "0-9999", "markable_999"])
def test_a_name_outside_the_dialogue_is_refused(demo_dialogues, name):
    with pytest.raises(NotFoundError, match=name):
        mention_named(demo_dialogues[TREE][0], name)


def test_a_response_that_stands_in_for_gold_mostly_meets_it(real_dialogues):
    overlaps = []
    for dialogue, _ in real_dialogues.values():
        bare = copy.deepcopy(dialogue.coreference)
        for mention in bare.mentions:
            mention.gold = []
        bare = replace(dialogue, coreference=bare)
        for target in dialogue.targets:
            if guessed := referent_of(bare, bare.mention(target.id)).blocks:
                overlaps.append(not {block.label for block in guessed}.isdisjoint(target.gold_labels))
    assert len(overlaps) > 30
    assert sum(overlaps) / len(overlaps) > 0.7
