"""The small print names the authors of the layers that are loaded, and no others."""

from mdcr_explore.corpus.credit import CREDIT, DEMO_CREDIT, DISCOURSE_CREDIT
from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.corpus.origin import DEMO_ROOT
from mdcr_explore.operations.build import build_corpus
from mdcr_explore.operations.opening import open_snapshot
from tests.support.decisions import record


def test_msdc_is_credited_where_its_layer_is_loaded(demo_workspace, demo_copy):
    assert demo_workspace.snapshot().credit == DEMO_CREDIT
    (demo_copy / "corpus" / "MODEL-WRITTEN-DEMO.txt").unlink()
    build_corpus(demo_workspace, demo_copy)
    assert demo_workspace.snapshot().credit == CREDIT
    build_corpus(demo_workspace, demo_copy, discourse=DEMO_ROOT / "discourse")
    assert demo_workspace.snapshot().credit == f"{CREDIT} {DISCOURSE_CREDIT}"
    record(demo_workspace, "me", [Decision("demo-C901-lighthouse", "markable_70", exclude=True)])
    corrected = open_snapshot(demo_workspace, gold="me")
    assert corrected.credit == f"{corrected.correction.note} {CREDIT} {DISCOURSE_CREDIT}"
