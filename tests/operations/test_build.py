import json
import shutil

import pytest

from mdcr_explore.corpus.origin import DEMO_ROOT
from mdcr_explore.errors import DamagedCorpusError, MdcrError
from mdcr_explore.operations.build import build_corpus, rebuild_corpus
from mdcr_explore.operations.fetch import fetch_corpus
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.reports.scores import scores_in
from mdcr_explore.store.workspace import Workspace
from tests.support.runs import perfect, save_run

HEART = "demo-C902-heart"


@pytest.fixture
def expected(real_data):
    return json.loads((real_data / "expected.json").read_text())


def test_counts_equal_the_independent_ones(real_workspace, expected):
    rows = real_workspace.snapshot().tables.rows
    tables = ("dialogues", "tokens", "actions", "utterances", "mentions", "frames", "targets", "gold_boxes")
    sources = {name: name for name in tables} | {
        "discourse_old": "mentions WHERE reference = 'old'",
        "marked_bridging": "mentions WHERE (attributes ->> 'related_object') = 'yes'",
        "marked_ambiguous": "mentions WHERE ambiguous",
        "chains_of_two_or_more": "chains WHERE size > 1",
        "paper_subset_targets": "targets WHERE in_paper_subset",
    }
    for name, source in sources.items():
        assert rows(f"SELECT count(*) FROM {source}") == [(expected[name],)], name
    assert (
        dict(rows("SELECT kind, count(*) FROM links WHERE reading = 1 GROUP BY 1"))
        == expected["first_reading_links"]
    )
    assert (
        dict(rows("SELECT n_blocks::TEXT, count(*) FROM targets GROUP BY 1"))
        == expected["targets_by_block_count"]
    )
    unannotated = [name for (name,) in rows("SELECT dialogue_id FROM dialogues WHERE NOT annotated")]
    assert sorted(unannotated) == expected["unannotated_dialogues"]


def test_baselines_score_as_the_independent_ones(real_workspace, expected):
    snapshot = save_run(real_workspace, "gold_blocks_with_projected_boxes", lambda t: {"labels": t.labels})
    ours = dict(snapshot.tables.rows("SELECT run, 100 * avg(iou) FROM scores GROUP BY run"))
    assert ours == pytest.approx(expected["miou_percent"], abs=0.5)


def test_most_gold_boxes_are_within_5_pixels_of_their_view(real_workspace):
    ((share,),) = real_workspace.snapshot().tables.rows(
        "SELECT avg(coalesce(greatest(abs(g.x1 - v.x1), abs(g.y1 - v.y1), abs(g.x2 - v.x2), abs(g.y2 - v.y2)) <= 5, "
        "false)::INT) FROM gold_boxes g LEFT JOIN block_views v USING (dialogue_id, frame, block_id)"
    )
    assert share >= 0.88


def test_the_current_form_gives_the_same_boxes(real_workspace, real_data, tmp_path):
    current = Workspace(tmp_path / "current")
    assert build_corpus(current, real_data / "mdc-r-current", real_data / "mdc", strict=True).dialogues == 5
    query = (
        "FROM gold_boxes WHERE dialogue_id IN $ids ORDER BY ALL",
        {"ids": current.snapshot().corpus.dialogue_ids},
    )
    assert current.snapshot().tables.rows(*query) == real_workspace.snapshot().tables.rows(*query) != []


def test_without_logs_there_is_one_baseline_and_no_view(demo_workspace):
    with_logs = demo_workspace.snapshot().tables.rows("FROM gold_boxes")
    build_corpus(demo_workspace, DEMO_ROOT)
    snapshot = demo_workspace.snapshot()
    assert list(snapshot.runs) == ["whole-image"]
    assert snapshot.tables.rows("FROM block_views") == []
    assert snapshot.tables.rows("FROM gold_boxes") == with_logs


def test_an_empty_workspace_opens_on_the_demo(tmp_path):
    snapshot = open_snapshot(Workspace(tmp_path / "new"))
    assert snapshot.is_demo
    assert list(snapshot.runs) == ["whole-image", "all-blocks", "last-placed"]


def test_a_broken_file_costs_only_its_dialogue(demo_workspace, demo_copy):
    broken = demo_copy / "corpus" / "markables" / f"{HEART}_phrase.xml"
    broken.write_text("<markables><oops")
    before = demo_workspace.snapshot()
    with pytest.raises(MdcrError, match=broken.name):
        build_corpus(demo_workspace, demo_copy, demo_copy, strict=True)
    assert demo_workspace.snapshot() is before

    build_corpus(demo_workspace, demo_copy, demo_copy)
    after = demo_workspace.snapshot()
    assert set(before.corpus.dialogue_ids) - set(after.corpus.dialogue_ids) == {HEART}
    ((dialogue, kind, message),) = after.tables.rows("SELECT dialogue_id, kind, message FROM problems")
    assert (dialogue, kind) == (HEART, "broken_file")
    assert broken.name in message and "not well-formed" in message


def test_a_corpus_with_nothing_readable_does_not_replace_the_last(demo_workspace, demo_copy):
    shutil.rmtree(demo_copy / "corpus" / "basedata")
    with pytest.raises(MdcrError, match="No dialogue could be read"):
        build_corpus(demo_workspace, demo_copy)
    assert len(demo_workspace.snapshot().corpus.dialogue_ids) == 6


def test_scores_follow_the_current_gold(demo_workspace, demo_copy):
    save_run(demo_workspace, "mine", perfect)
    phrases = demo_copy / "corpus" / "markables" / f"{HEART}_phrase.xml"
    phrases.write_text(
        phrases.read_text().replace(" object=", " former_object=").replace(" objectFull=", " full=")
    )
    build_corpus(demo_workspace, demo_copy, demo_copy)
    assert scores_in(demo_workspace.snapshot(), HEART, "mine") == []
    build_corpus(demo_workspace, DEMO_ROOT, DEMO_ROOT)
    assert {score.iou for score in scores_in(demo_workspace.snapshot(), HEART, "mine")} == {1}


def test_an_open_snapshot_outlives_a_rebuild(demo_workspace):
    before = demo_workspace.snapshot()
    build_corpus(Workspace(demo_workspace.root), DEMO_ROOT)
    assert before.corpus.dialogue(HEART).poses
    assert not demo_workspace.snapshot().corpus.dialogue(HEART).poses
    assert len(list(demo_workspace.corpus.folder.glob("*.duckdb"))) == 1


def test_clean_up_spares_what_the_folder_held_before(demo_workspace, tmp_path):
    names = ("downloads/20240101/a", "cache/202401011200/a", "cache/a", "corpus/corpus-mine.duckdb")
    foreign = [demo_workspace.root / name for name in names]
    for path in foreign:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("mine")
    old_cache = demo_workspace.root / "cache" / "scores-0123456789ab"
    old_cache.mkdir()
    rebuild_corpus(demo_workspace)
    with pytest.raises(MdcrError):
        fetch_corpus(demo_workspace, source=str(tmp_path / "none"), logs_source=str(tmp_path / "none"))
    assert all(path.exists() for path in foreign) and not old_cache.exists()
    assert [path.name for path in (demo_workspace.root / "downloads").iterdir()] == ["20240101"]


def test_a_lost_pointer_never_brings_the_demo_in_silence(demo_workspace, demo_copy):
    (demo_copy / "corpus" / "MODEL-WRITTEN-DEMO.txt").unlink()
    build_corpus(demo_workspace, demo_copy)
    pointer = demo_workspace.corpus.folder / "current.json"
    pointer.write_text("{")
    assert rebuild_corpus(demo_workspace).warnings == []
    assert not open_snapshot(demo_workspace).is_demo
    pointer.unlink()
    with pytest.raises(DamagedCorpusError):
        open_snapshot(demo_workspace)
    for path in (pointer, pointer.with_name("origin.json")):
        path.write_text("{")
    assert "the demo was built" in rebuild_corpus(demo_workspace).warnings[0]


def test_a_bare_numeric_id_with_a_problem_builds(demo_workspace, demo_copy):
    phrases = demo_copy / "corpus" / "markables" / f"{HEART}_phrase.xml"
    markable = '<markable id="3" span="word_1" single_phrase_antecedent="markable_9999"/>'
    phrases.write_text(f"<markables>{markable}</markables>")
    assert build_corpus(demo_workspace, demo_copy).problems["dangling_pointer"]
    assert demo_workspace.snapshot().corpus.dialogue(HEART).mention("3").id == "3"
