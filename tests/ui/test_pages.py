"""Every page without a browser: no traceback, whatever the URL or the corpus."""

import shutil

import pytest
from streamlit.testing.v1 import AppTest

from mdcr_explore.corpus.origin import DEMO_ROOT
from mdcr_explore.operations.build import build_corpus
from mdcr_explore.store.workspace import Workspace
from mdcr_explore.ui.menu import PAGES, page_file
from mdcr_explore.ui.panels.case_filters import VIEWS
from tests.support.cli import cli
from tests.support.corpora import LOG_ONLY, add_log_only
from tests.support.runs import MARKUP, perfect, save_run


def opened(page, /, **parameters):
    app = AppTest.from_file(str(page_file(page)), default_timeout=60)
    app.query_params.update(parameters)
    app.run()
    assert not app.exception, app.exception
    return app


def button(app, label):
    return next(candidate for candidate in app.button if candidate.label.startswith(label))


@pytest.mark.parametrize("corpus", ["demo", "no logs", "no targets"])
def test_every_page_opens(demo_workspace, tmp_path, corpus):
    if corpus == "no logs":
        build_corpus(demo_workspace, DEMO_ROOT)
    elif corpus == "no targets":
        folder = shutil.copytree(DEMO_ROOT / "corpus", tmp_path / "bare")
        for phrases in folder.glob("markables/*_phrase.xml"):
            phrases.write_text("<markables/>")
        build_corpus(demo_workspace, folder, DEMO_ROOT)
    apps = [opened(page) for page in PAGES]
    apps += [opened("errors", view=view, versus="whole-image") for view in VIEWS]
    apps += [
        opened("chains", structure="C901", all="1"),
        opened("runs", task="links"),
        opened("runs", metrics="Blocks"),
        opened("search", q="the", scope="utterances"),
    ]
    assert [error.value for app in apps for error in app.error] == []


@pytest.mark.parametrize(
    ("page", "name"),
    [
        *(
            ("errors", name)
            for name in ("run", "versus", "filter", "order", "subset", "page", "view", "whole")
        ),
        *(("search", name) for name in ("scope", "regex", "page", "follows", "by", "compact")),
        *(("chains", name) for name in ("id", "chain", "structure", "bridges")),
        *(("runs", name) for name in ("task", "metrics", "scored", "confidence")),
        ("tours", "tour"),
        ("sql", "table"),
    ],
)
def test_a_wrong_url_parameter_gives_a_message(demo_workspace, page, name):
    app = opened(page, **{name: "nonsense"})
    assert any("nonsense" in warning.value for warning in app.warning)


@pytest.mark.parametrize("page", ["errors", "search", "sql"])
def test_a_page_past_the_end_shows_the_first(demo_workspace, page):
    assert "9999" in opened(page, page="9999").warning[0].value


def test_the_slider_rescores_and_its_threshold_can_be_kept(demo_workspace):
    save_run(demo_workspace, "scored", lambda t: {"boxes": [t.merged_box], "scores": [0.4]}, has_scores=True)
    app = opened("runs")
    app.slider[0].set_value(0.5).run()
    assert any("0 of 137" in html.proto.body for html in app.get("html"))
    assert demo_workspace.snapshot().load_run("scored").info.threshold == 0
    button(app, "Keep this threshold").click().run()
    assert demo_workspace.snapshot().load_run("scored").info.threshold == 0.5


def test_runs_are_made_renamed_and_deleted(demo_workspace):
    app = opened("runs")
    button(app, "Run random").click().run()
    app.text_input[0].set_value(MARKUP)
    button(app, "Rename").click().run()
    assert list(demo_workspace.snapshot().runs)[3:] == [MARKUP]
    button(app, "Delete the run").click().run()
    assert len(demo_workspace.snapshot().runs) == 3


def test_a_click_makes_each_links_run(demo_workspace):
    app = opened("runs")
    for model in ("linker", "same-string"):
        button(app, f"Run {model}").click().run()
        assert button(app, f"Run {model}").disabled
    assert set(demo_workspace.snapshot().link_runs) == {"linker", "same-string"}


def test_bookmarks_are_ordered_into_a_tour(demo_workspace):
    bookmarks = demo_workspace.bookmarks
    first, second = (bookmarks.add("id=demo-C902-heart", caption, "other") for caption in ("one", "two"))
    bookmarks.add_to_tour("a talk", [])
    app = opened("tours")
    app.multiselect(key="chosen-bookmarks").set_value([second, first])
    next(box for box in app.selectbox if box.label == "A tour").set_value("a talk").run()
    button(app, "Add to the tour").click().run()
    assert [stop.caption for stop in bookmarks.in_tour("a talk")] == ["two", "one"]
    app.button(key=f"Up-{first}-a talk").click().run()
    app.text_input(key=f"url-caption-{second}").set_value("last").run()
    assert [stop.caption for stop in bookmarks.in_tour("a talk")] == ["one", "last"]


def test_bookmarks_go_to_the_tour_on_show_unless_another_is_chosen(demo_workspace):
    bookmarks = demo_workspace.bookmarks
    for tour in ("first", "second"):
        bookmarks.add("id=demo-C902-heart", f"in the {tour}", tour)
    loose = bookmarks.add("id=demo-C902-heart", "loose", None)
    app = opened("tours", tour="second")
    app.multiselect(key="chosen-bookmarks").set_value([loose])
    button(app, "Add to the tour").click().run()
    assert [stop.caption for stop in bookmarks.in_tour("second")] == ["in the second", "loose"]


def test_read_only_hides_uploads_downloads_and_edits(demo_workspace, monkeypatch):
    save_run(demo_workspace, "mine", perfect, has_scores=True)
    demo_workspace.bookmarks.add("id=demo-C902-heart", "one", "talk")
    assert button(opened("runs"), "CSV") and opened("runs").get("file_uploader")
    monkeypatch.setenv("MDCR_READ_ONLY", "1")
    for page in PAGES:
        app = opened(page)
        assert not app.get("download_button") and not app.get("file_uploader"), page
        assert [shown.label for shown in app.button] == ["Run"] * (page == "sql")


def test_read_only_refuses_a_change_that_is_asked_for_anyway(demo_workspace, monkeypatch):
    save_run(demo_workspace, "mine", perfect)
    app = opened("runs")
    monkeypatch.setenv("MDCR_READ_ONLY", "1")
    button(app, "Delete the run").click().run()
    assert "mine" in demo_workspace.snapshot().runs
    assert app.session_state["outcomes"]["runs"] == (False, "This server is read-only.")


def test_the_confidence_and_its_run_live_in_the_url(demo_workspace):
    for name in ("first", "second"):
        save_run(demo_workspace, name, perfect, has_scores=True)
    app = opened("runs", scored="second", confidence="0.25")
    assert (app.selectbox(key="url-scored").value, app.slider[0].value) == ("second", 0.25)
    app.slider[0].set_value(0.5).run()
    assert app.query_params["confidence"] in ("0.5", ["0.5"])
    assert "nan" in opened("runs", confidence="nan").warning[0].value


def test_block_metrics_say_how_many_targets_they_cover(demo_workspace, tmp_path):
    assert not opened("runs", metrics="Blocks").info
    folder = shutil.copytree(DEMO_ROOT, tmp_path / "partly logged")
    shutil.rmtree(folder / "logs" / "demo-C902-heart")
    build_corpus(demo_workspace, folder, folder)
    covered = 137 - len(demo_workspace.snapshot().corpus.dialogue("demo-C902-heart").targets)
    assert f"{covered} of 137" in opened("runs", metrics="Blocks").info[0].value
    assert f"{covered} of 137" in cli("score").stdout


def test_errors_goes_on_past_wrong_filters_and_damaged_notes(demo_workspace):
    (demo_workspace.root / "notes.sqlite").write_bytes(b"rubbish" * 100)
    app = opened("errors", filter=["versus:win", "form:pronon"])
    for warning, word in zip(app.warning, ("second run", "pronon", "sqlite"), strict=True):
        assert word in warning.value
    assert any("137 cases" in text.value for text in app.markdown)


def test_a_tours_file_starts_with_the_baselines_only(demo_workspace):
    save_run(demo_workspace, "mine", perfect)
    chooser = opened("tours").multiselect(key="runs-in-tour.html")
    assert set(chooser.options) - set(chooser.value) == {"mine"}


def test_dialogues_to_download_are_flagged_if_unannotated(real_workspace):
    chooser = next(box for box in opened("tours").multiselect if box.label.startswith("Dialogues to put"))
    assert sum(option.endswith("(unannotated)") for option in chooser.options) == 20


def test_without_discourse_search_offers_no_relation_and_says_what_one_needs(demo_workspace, tmp_path):
    folder = shutil.copytree(DEMO_ROOT / "corpus", tmp_path / "words")
    build_corpus(demo_workspace, folder)
    plain = opened("search", follows="question")
    in_view = ["Followed by", "Speaker", "Reference type", "Dialogue act"]
    assert [box.label for box in plain.multiselect] == in_view and not plain.info
    assert plain.multiselect[0].options == ["A Builder's question", "A removal"]
    assert "needs the discourse layer" in opened("search", discourse="Correction").info[0].value


def test_a_structure_with_no_mentions_offers_no_controls_for_them(demo_copy):
    logs = add_log_only(demo_copy) / "logs"
    (logs / LOG_ONLY).rename(logs / LOG_ONLY.replace("C904", "C950"))
    build_corpus(Workspace(), demo_copy, demo_copy, all_dialogues=True)
    bare, named = (opened("chains", structure=name) for name in ("C950", "C901"))
    assert not (bare.toggle or bare.button or bare.warning)
    assert [control.label for control in (*named.toggle, *named.button)] == ["Every mention", "CSV"]
