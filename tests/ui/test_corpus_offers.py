"""Where the app offers the discourse layer, and what it says of a corpus's sources."""

import pytest

from mdcr_explore.corpus.layout import DEMO_MARKER
from mdcr_explore.corpus.origin import DEMO_DISCOURSE
from mdcr_explore.operations.build import build_corpus
from tests.ui.test_pages import opened

OFFERS = {"Get the discourse layer", "Download the corpus again"}


def offers():
    return {button.label for page in ("overview", "health") for button in opened(page).button} & OFFERS


@pytest.fixture
def real(demo_copy):
    (demo_copy / "corpus" / DEMO_MARKER).unlink()
    return demo_copy


def test_a_corpus_without_discourse_is_offered_it_unless_it_is_read_only(demo_workspace, real, monkeypatch):
    assert offers() == set()
    build_corpus(demo_workspace, real, real)
    assert offers() == OFFERS
    monkeypatch.setenv("MDCR_READ_ONLY", "1")
    assert offers() == set()


def test_a_corpus_with_discourse_states_its_sources(demo_workspace, real):
    build_corpus(demo_workspace, real, real, discourse=DEMO_DISCOURSE, all_dialogues=True)
    assert offers() == {"Download the corpus again"}
    stated = opened("health").caption[-1].value.replace("\\", "")
    assert f"discourse: {DEMO_DISCOURSE}; all dialogues" in stated
