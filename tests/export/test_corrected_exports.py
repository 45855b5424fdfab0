"""Every export takes a coder's gold, and says that it has."""

import json

import duckdb
import pytest
from typer.testing import CliRunner

import mdcr_explore
from mdcr_explore.cli.main import command_line
from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.operations.review import decide
from mdcr_explore.store.tours import Stop, Tour

LIGHTHOUSE, BOAT, CODER = "demo-C901-lighthouse", "markable_70", "o'<b>"


@pytest.fixture
def export(demo_workspace, tmp_path):
    decide(demo_workspace, CODER, Decision(LIGHTHOUSE, BOAT, blocks=("i5",)))

    def run(name, *arguments):
        done = CliRunner().invoke(
            command_line(), ["export", *arguments, "--gold", CODER, "-o", str(tmp_path / name)]
        )
        assert done.exit_code == 0, done.exception
        assert f"Gold as corrected by {CODER} (1 decision)." in done.stderr
        return tmp_path / name

    return run


def test_tables(export):
    sql = f"SELECT block_id, corrected_by FROM gold_boxes WHERE (dialogue_id, mention_id) = ('{LIGHTHOUSE}', '{BOAT}')"
    with duckdb.connect(export("all.duckdb", "tables", "--format", "duckdb")) as connection:
        assert connection.sql(sql).fetchall() == [("i5", CODER)]
    assert mdcr_explore.open_workspace().table("targets", gold=CODER)["n_blocks"].sum() < (
        mdcr_explore.open_workspace().table("targets")["n_blocks"].sum()
    )


def test_a_filtered_dataset(export):
    folder = export("boxes", "dataset", "--filter", f"case:{LIGHTHOUSE}/{BOAT}")
    coco = json.loads((folder / "annotations.json").read_text())
    assert [box["block_id"] for box in coco["annotations"]] == ["i5"]
    assert CODER in coco["info"]["gold"] and BOAT in coco["info"]["filters"]


@pytest.mark.parametrize("verb", [["corefud"], ["conllua"], ["dataset", "--task", "links"]])
def test_files_of_links_say_so_and_can_still_be_imported(export, verb):
    path = export("links.jsonl" if "dataset" in verb else "links.conllu", *verb)
    assert path.read_text(encoding="utf-8").count("corrected_by") == 6
    explorer = mdcr_explore.open_workspace()
    with pytest.warns():
        explorer.import_run(path, "back")
    assert explorer.score("back")["conll_f1"].item() > 0.99


def test_a_figure(export):
    svg = export("boat.svg", "figure", "--dialogue", LIGHTHOUSE, "--mention", BOAT).read_text(
        encoding="utf-8"
    )
    assert "corrected" in svg and "<b>" not in svg


def test_a_tour_keeps_the_gold_that_its_stops_were_saved_under(demo_workspace, tmp_path):
    decide(demo_workspace, "me", Decision(LIGHTHOUSE, BOAT, blocks=("i5",)))
    stops = [Stop("", f"id={LIGHTHOUSE}{gold}") for gold in ("&gold=stranger", "&gold=me", "")]
    demo_workspace.bookmarks.add_tour(Tour("talk", stops))
    path = tmp_path / "talk.html"
    command = ["export", "html", "--tour", "talk", "-o", str(path)]
    assert "saved under 'stranger', 'published' too" in CliRunner().invoke(command_line(), command).stderr
    assert "Gold as corrected by me" in path.read_text(encoding="utf-8")
    assert (
        "only the published gold"
        in CliRunner().invoke(command_line(), [*command, "--gold", "published"]).stderr
    )
    assert "Gold as corrected by me" not in path.read_text(encoding="utf-8")
