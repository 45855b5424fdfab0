"""Decisions on the demo, and a rebuild that flags them."""

from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.operations.build import build_corpus
from mdcr_explore.operations.review import decide

LIGHTHOUSE, BOAT = "demo-C901-lighthouse", "markable_70"


def decide_on(workspace, coder, place, **fields):
    """`place` is a target or an item of a queue."""
    return decide(workspace, coder, Decision(place.dialogue_id, place.mention_id, **fields))


def rebuild_with_a_ship_for_the_boat(workspace, demo_copy):
    words = demo_copy / "corpus" / "basedata" / f"{LIGHTHOUSE}_words.xml"
    words.write_text(words.read_text(encoding="utf-8").replace(">boat<", ">ship<"), encoding="utf-8")
    build_corpus(workspace, demo_copy, demo_copy)
