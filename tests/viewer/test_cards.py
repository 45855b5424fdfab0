import json

from mdcr_explore.corpus.box import Box
from mdcr_explore.store.notes import Note
from mdcr_explore.viewer.cards import card
from tests.support.needs import BELL_DIALOGUE


def test_a_card_holds_its_scene_boxes_and_address(real_workspace):
    snapshot = real_workspace.snapshot()
    dialogue = snapshot.corpus.dialogue(BELL_DIALOGUE)
    predictions = [(run, [Box(1, 2, 3, 4)], 0.5) for run in ("a&b", "c", "d")]
    note = Note("c", BELL_DIALOGUE, "markable_69")
    made = json.loads(json.dumps(card(snapshot, BELL_DIALOGUE, "69", predictions=predictions, note=note)))
    assert made["view"] == f"id={BELL_DIALOGUE}&mention=markable_69&run=a%26b&run=c"
    assert (len(made["gold"]), len(made["predictions"]), made["speaker"]) == (12, 2, "architect")
    assert (made["pose"], len(made["blocks"])) == (list(dialogue.poses[79]), len(dialogue.blocks_in(79)))
    assert made["note"]["mention"] == "markable_69"


def test_every_mention_is_marked_in_its_utterance(real_workspace):
    snapshot = real_workspace.snapshot()
    for dialogue in map(snapshot.corpus.dialogue, snapshot.corpus.dialogue_ids[::4]):
        for mention in dialogue.mentions:
            pieces = card(snapshot, dialogue.id, mention.id)["pieces"]
            marked = " ".join(text for text, is_mention in pieces if is_mention)
            typed = mention.typed_text
            assert marked == typed or (typed.startswith(marked) and pieces[-1] == (" …", False))
            said = "".join(text for text, _ in pieces).strip("… ")
            assert said in dialogue.typed_text(range(len(dialogue.words)))
