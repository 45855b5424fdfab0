"""Dialogues read straight from their files, with no workspace."""

from mdcr_explore.corpus.layout import LOG_NAME, discover
from mdcr_explore.corpus.reader import read_dialogue
from mdcr_explore.scene.grounding import ground

LOG_ONLY = "B7-A9-C904-1500000000000"


def add_log_only(demo_copy):
    """Gives a copy of the demo one more log, of the bridge, whose words are not quite the bridge dialogue's."""
    log = (demo_copy / "logs" / "demo-C904-bridge" / LOG_NAME).read_text("utf-8")
    (demo_copy / "logs" / LOG_ONLY).mkdir()
    (demo_copy / "logs" / LOG_ONLY / LOG_NAME).write_text(
        log.replace("<Architect> ", "<Architect> so "), "utf-8"
    )
    return demo_copy


def grounded(corpus, logs, discourse=None):
    layout = discover(corpus, logs, discourse)
    dialogues = [read_dialogue(layout, dialogue_id) for dialogue_id in layout.dialogue_ids]
    return {dialogue.id: (dialogue, ground(dialogue)) for dialogue in dialogues}
