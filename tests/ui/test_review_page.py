from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.operations.build import build_corpus
from mdcr_explore.operations.review import decide
from mdcr_explore.reports.coders import flags
from tests.support.reviewing import BOAT, LIGHTHOUSE, rebuild_with_a_ship_for_the_boat
from tests.ui.test_pages import button, opened


def test_a_flagged_decision_counts_only_once_it_is_confirmed(demo_workspace, demo_copy):
    decide(demo_workspace, "me", Decision(LIGHTHOUSE, BOAT, exclude=True))
    rebuild_with_a_ship_for_the_boat(demo_workspace, demo_copy)
    queues = opened("review", coder="me")
    assert "flagged 1" in queues.warning[0].value and {each.label for each in queues.button} == {"Start"}
    assert "no mention in common" in opened("review", view="agreement").info[0].value

    app = opened("review", coder="me", view="decisions")
    button(app, "Confirm").click().run()
    assert opened("review", view="agreement").metric[0].value == "1"
    button(app, "Undo").click().run()
    assert len(flags(demo_workspace, demo_workspace.snapshot(), "me")) == 1


def test_a_decision_on_a_lost_dialogue_can_only_be_withdrawn(demo_workspace, demo_copy):
    decide(demo_workspace, "me", Decision(LIGHTHOUSE, BOAT, exclude=True))
    for path in list(demo_copy.glob(f"corpus/**/{LIGHTHOUSE}*")):
        path.unlink()
    build_corpus(demo_workspace, demo_copy, demo_copy)
    app = opened("review", coder="me", view="decisions")
    assert not any(each.label == "Confirm" for each in app.button)
    button(app, "Withdraw").click().run()
    assert not app.exception and flags(demo_workspace, demo_workspace.snapshot(), "me") == []
    assert len(demo_workspace.decisions.history("me")) == 2


def test_a_read_only_server_shows_progress_and_agreement_only(demo_workspace, monkeypatch):
    decide(demo_workspace, "me", Decision(LIGHTHOUSE, BOAT, exclude=True))
    monkeypatch.setenv("MDCR_READ_ONLY", "1")
    app = opened("review", view="decisions")
    assert not app.button and not app.text_input
    assert app.get("progress")[-1].proto.text == "1 of 137 decided"
    assert opened("review", view="agreement").metric[0].value == "1"


def test_a_wrong_name_and_damaged_notes_get_messages(demo_workspace):
    assert "another coder name" in opened("review", coder="Published").error[0].value
    (demo_workspace.root / "notes.sqlite").write_bytes(b"rubbish" * 100)
    assert "sqlite" in opened("review").error[0].value
