import pytest

from mdcr_explore.corpus.blocks import Block
from mdcr_explore.corpus.box import Box
from mdcr_explore.corpus.coreference import Coreference, Link
from mdcr_explore.corpus.dialogue import Dialogue, Line
from mdcr_explore.corpus.mention import GoldBlock, Mention
from mdcr_explore.errors import NotFoundError
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.reports.queues import QUEUES, chains, queue_items, responses
from tests.support.reviewing import decide_on
from tests.support.runs import perfect, save_run

BLOCKS = [
    Block("a0", (0, 0, 0), "red"),
    Block("a1", (1, 0, 0), "red", removed=1),
    Block("a2", (2, 0, 0), "blue", removed=1),
    Block("a3", (3, 0, 0), "red", removed=2),
    Block("a4", (0, 1, 0), "green", placed=1),
]


def gold(labels):
    return [GoldBlock(label, Box(0, 0, 1, 1)) for label in labels.split()]


def told(before, phrase, after="", labels=""):
    """An Architect's line, the Builder's response, and a second of each."""
    start, end = len(before.split()), len(f"{before} {phrase}".split())
    words = f"{before} {phrase} {after}".split()
    lines = [Line(0, len(words), 0, 0, speaker="architect")]
    for at, (frame, is_action) in enumerate([(1, True), (1, False), (2, True)], len(words)):
        lines.append(Line(at, at + 1, 0, frame, is_action, "builder" if is_action else "architect"))
    coreference = Coreference([Mention("m", list(range(start, end)), phrase, gold=gold(labels))], [], {})
    return Dialogue("d", [*words, "+", "good", "+"], [], [], lines, coreference, BLOCKS, [], [], set())


@pytest.mark.parametrize(
    ("line", "labels", "suggestions"),
    [
        (("remove", "the red block"), "a0", [("a1",)]),
        (("remove", "the red block"), "a1", []),
        (("get rid of", "those"), "a0 a1", [("a1", "a2")]),
        (("remove", "the three red blocks"), "a0", [None]),
        (("remove", "the red ones"), "a1 a3", []),
        (("remove", "the red ones", "except the first"), "a0 a1", []),
        (("do n't remove", "the red block"), "a0", []),
        (("remove the block beside", "the red block"), "a0", []),
        (("move", "the row"), "a0 a1", []),
        (("put one on top of", "the red block"), "a3", [("a0",)]),
    ],
)
def test_a_response_contradicts_gold_only_where_the_words_say_what_to_do(line, labels, suggestions):
    assert [item.suggestion for item in responses.contradictions(told(*line, labels=labels))] == suggestions


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (("delete", "the blue one"), [(("a2",), True)]),
        (("place", "a green block"), [(("a4",), False)]),
        (("place", "two green blocks"), []),
        (("put", "it", "there"), []),
        (("look at", "the blue one"), []),
    ],
)
def test_suggestions_from_a_response(line, expected):
    assert [(item.suggestion, stands) for item, stands in responses.suggestions(told(*line))] == expected


@pytest.mark.parametrize(
    ("sources", "frame", "suggestion", "words"),
    [
        ({0: "a0 a1"}, 1, ("a0",), "Standing now: a0"),
        ({0: "a1"}, 1, ("a1",), "Removed by now"),
        ({1: "a4"}, 0, ("a4",), "Not placed yet"),
        ({0: "a1", 9: "a4"}, 1, ("a4",), "which is a4."),
    ],
)
def test_a_chain_suggests_blocks_that_stand_if_it_has_any(sources, frame, suggestion, words):
    it = Mention("it", [5], "it", frame=frame)
    others = [Mention(str(at), [at], "that", frame=at, gold=gold(labels)) for at, labels in sources.items()]
    dialogue = told("", "it")
    dialogue.coreference = Coreference.from_links([it, *others], [Link(o, it, "identity") for o in others])
    ((item, _),) = chains.suggestions(dialogue)
    assert (item.suggestion, item.origin) == (suggestion, "suggestion:chain") and words in item.why


def test_a_queue_keeps_its_items_and_follows_each_coder(demo_workspace):
    items = queue_items(demo_workspace, demo_workspace.snapshot(), "blind", "me")
    assert {(item.why, item.suggestion, item.state) for item in items} == {("", None, "open")}
    for item, fields in zip(items, [{"exclude": True}, {"skipped": True}, {"links": ()}], strict=False):
        decide_on(demo_workspace, "me", item, **fields)
    corrected = open_snapshot(demo_workspace, gold="me")
    mine = queue_items(demo_workspace, corrected, "blind", "me")
    assert [item.state for item in mine[:3]] == ["decided", "skipped", "open"] and len(mine) == len(items)
    assert queue_items(demo_workspace, corrected, "blind", "second") == items
    with pytest.raises(NotFoundError, match="Queues: builder"):
        queue_items(demo_workspace, corrected, "other", "me")


def test_one_run_that_succeeds_takes_a_target_out_of_the_failed(demo_workspace):
    assert "All 3 runs fail" in queue_items(demo_workspace, demo_workspace.snapshot(), "failed", None)[0].why
    assert queue_items(demo_workspace, save_run(demo_workspace, "perfect", perfect), "failed", None) == []


def test_the_real_queues(real_workspace):
    snapshot = real_workspace.snapshot()
    queues = {
        name: {i.place: i for i in queue_items(real_workspace, snapshot, name, None)} for name in QUEUES
    }
    assert queues["builder"]["B31-A41-C25-1523029167770", "markable_57"].suggestion == ("a4", "a5", "a6")
    faulty = "SELECT dialogue_id, mention_id FROM targets WHERE gold_fault IN ('hidden', 'inflated')"
    assert queues["boxes"].keys() == set(snapshot.tables.rows(faulty))
    chained = """SELECT dialogue_id, mention_id FROM mentions ANTI JOIN targets USING (dialogue_id, mention_id)
        SEMI JOIN (FROM mentions SEMI JOIN targets USING (dialogue_id, mention_id)) USING (dialogue_id, chain_id)"""
    assert queues["chain"].keys() == set(snapshot.tables.rows(chained))
    assert queues["response"].keys().isdisjoint(queues["blind"])
