import pickle
import sys
import time

import pytest

from mdcr_explore.corpus.layout import discover
from mdcr_explore.operations import preparing
from mdcr_explore.operations.build_worker import Worker


@pytest.fixture
def layout(demo_copy, monkeypatch):
    monkeypatch.setattr(preparing, "_FEWEST_FOR_A_WORKER", 1)
    (demo_copy / "corpus" / "basedata" / "demo-C906-rocket_words.xml").write_text("<words>")
    return discover(demo_copy, demo_copy, demo_copy / "discourse")


def alone(layout):
    return [preparing.prepare(layout, dialogue_id) for dialogue_id in layout.all_ids]


def test_the_worker_prepares_the_same_from_the_other_end(layout):
    with Worker(layout.root, layout.logs_root, layout.discourse_root, False) as worker:
        sent = worker.sent
        deadline = time.monotonic() + 120
        while len(sent) < len(layout.all_ids) and time.monotonic() < deadline:
            time.sleep(0.02)
    assert [pickle.loads(packed) for packed in reversed(sent.values())] == alone(layout)


@pytest.mark.parametrize("fault", ["cannot start", "dies"])
def test_without_its_worker_a_build_does_all_the_work_itself(layout, monkeypatch, tmp_path, fault):
    if fault == "dies":
        monkeypatch.setenv("PYTHONHOME", str(tmp_path))
    else:
        monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    with preparing.preparing(layout) as dialogues:
        assert list(dialogues) == alone(layout)
