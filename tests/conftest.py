import os
from pathlib import Path

import pytest
from hypothesis import settings

from mdcr_explore.corpus.layout import discover
from mdcr_explore.corpus.origin import DEMO_ROOT
from mdcr_explore.corpus.reader import read_dialogue
from mdcr_explore.scene.grounding import ground
from tests.support.needs import ROOT, lacking

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def real_data():
    folder = Path(os.environ.get("MDCR_TEST_DATA", ROOT.parent / "shared" / "data")).resolve()
    if not (folder / "mdc-r").is_dir():
        lacking("the real corpus is not here: set MDCR_TEST_DATA")
    return folder


def grounded(corpus, logs):
    layout = discover(corpus, logs)
    dialogues = [read_dialogue(layout, dialogue_id) for dialogue_id in layout.dialogue_ids]
    return {dialogue.id: (dialogue, ground(dialogue)) for dialogue in dialogues}


@pytest.fixture(scope="session")
def real_dialogues(real_data):
    """Each id's dialogue and the views of its target frames."""
    return grounded(real_data / "mdc-r", real_data / "mdc")


@pytest.fixture(scope="session")
def demo_dialogues():
    return grounded(DEMO_ROOT, DEMO_ROOT)
