import csv
import io
import json

import pandas as pd
import pytest
from PIL import Image

from mdcr_explore.corpus.origin import DEMO_ROOT
from tests.support.cli import cli, cli_json
from tests.support.runs import MARKUP

LIGHTHOUSE = "demo-C901-lighthouse"


def test_build_and_query_with_the_workspace_on_either_side(tmp_path):
    folder = tmp_path / "espace d'été"
    assert "Built 6 dialogues" in cli("--workspace", folder, "build", DEMO_ROOT / "corpus").stdout
    done = cli("sql", "SELECT run FROM runs", f"--workspace={folder}", "--format", "csv")
    assert done.stdout == "run\nwhole-image\n"
    assert "Model-written demo" in done.stderr


def test_sql_as_json_keeps_types_and_repeated_columns(demo_workspace):
    rows = cli_json("sql", "SELECT 1 AS a, 2.5 AS a, NULL AS b, 'nan'::DOUBLE AS c, 'é' AS d")
    assert rows == [{"a": 1, "a_1": 2.5, "b": None, "c": None, "d": "é"}]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["build", "nowhere"], "nowhere: there is no such folder"),
        (["sql", "DROP TABLE tokens"], "single SELECT"),
        (["score", "nobody"], "no run named 'nobody'"),
        (["import", "nothing.csv", "--name", "x"], "nothing.csv: no such file"),
        (["runs", "delete", "last-placed"], "built-in baseline"),
        (["export", "figure", "-o", "x.eps"], ".pdf, .svg or .png"),
        (["export", "figure", "-o", "x.pdf", "--worst", "2", "--actions"], "--actions cannot be used"),
        (["export", "corefud", "--dialogue", "B0", "-o", "x"], "no dialogue 'B0'"),
        (["export", "tour", "--tour", "A tour of the demo", "-o", "."], "it is a folder"),
        (["sql", "SELECT '\udcff'"], "not valid UTF-8"),
        (
            ["export", "html", "--tour", "t", "--mention", "1", "-o", "x"],
            "--mention cannot be used with --tour",
        ),
        (["export", "figure", "--worst", "2", "--best", "2", "-o", "x.svg"], "--best cannot"),
        (["export", "figure", "--best", "2", "--step", "0", "-o", "x.svg"], "--step cannot"),
    ],
)
def test_failure_is_a_plain_message(demo_workspace, tmp_path, arguments, cause):
    failed = cli(*arguments, check=False, cwd=tmp_path)
    assert (failed.returncode, failed.stdout) == (1, "")
    assert cause in failed.stderr


def test_a_run_from_import_to_deletion(demo_workspace, tmp_path):
    file = tmp_path / "run.jsonl"
    file.write_text(json.dumps({"dialogue_id": LIGHTHOUSE, "mention_id": 70, "boxes": [[0, 0, 2000, 745]]}))
    assert "--boxes" in cli("import", file, "--name", MARKUP, check=False).stderr
    assert "1 answered" in cli("import", file, "--name", MARKUP, "--boxes", "xyxy").stdout
    assert "--replace" in cli("import", file, "--name", MARKUP, "--boxes", "xywh", check=False).stderr

    (row,) = csv.DictReader(io.StringIO(cli("score", MARKUP, "--format", "csv").stdout))
    assert (row["run"], row["answered"], row["clipped"]) == (f"'{MARKUP}", "1", "1")
    assert r"\textless{}img" in cli("score", "--format", "latex").stdout
    assert "Reported in the paper" in cli("score").stdout

    cli("runs", "rename", MARKUP, "plain")
    assert [run["run"] for run in cli_json("runs", "list")][3:] == ["plain"]
    cli("runs", "delete", "plain")
    assert len(cli_json("score")) == 3


def test_the_authors_five_ious(real_workspace, real_data):
    cli("import", real_data / "qwen2-vl-five.jsonl", "--name", "five")
    rows = cli_json(
        "sql",
        "SELECT mention_id, round(iou, 6) AS iou FROM scores WHERE run = 'five' AND status <> 'missing'",
    )
    ious = {row["mention_id"].removeprefix("markable_"): row["iou"] for row in rows}
    assert ious == {"85": 0, "86": 0.818547, "29": 0, "33": 0, "136": 0.069594}


@pytest.mark.parametrize(
    ("arguments", "name", "content"),
    [
        (["corefud", "--dialogue", LIGHTHOUSE], "a.conllu", b"Entity="),
        (["conllua"], "a.conllua", b"MarkableID="),
        (["html", "--dialogue", LIGHTHOUSE, "--mention", "70"], "a.html", b"mention=markable_70"),
        (["html", "--tour", "A tour of the demo"], "a.html", b"demo-C904-bridge"),
        (["tour", "--tour", "A tour of the demo"], "a.json", b'"stops"'),
        (["figure", "--dialogue", LIGHTHOUSE, "--mention", "70", "--utterances", "2"], "a.svg", b"boat"),
        (["figure", "--mention", "27", "--dialogue", "demo-C903-tree"], "a.svg", b"state)"),
        (["figure", "--worst", "4"], "a.png", b"PNG"),
    ],
)
def test_exports(demo_workspace, tmp_path, arguments, name, content):
    cli("export", *arguments, "-o", tmp_path / name)
    assert content in (tmp_path / name).read_bytes()


def test_gif_and_dataset(demo_workspace, tmp_path):
    cli("export", "gif", "--first-step", "3", "--last-step", "4", "-o", tmp_path / "a.gif")
    assert Image.open(tmp_path / "a.gif").n_frames > 2
    cli("export", "dataset", "--dialogue", "demo-C902-heart", "--blank", "-o", tmp_path / "set")
    assert len((tmp_path / "set" / "prompts.jsonl").read_text().splitlines()) == len(
        demo_workspace.snapshot().corpus.dialogue("demo-C902-heart").targets
    )


def test_every_table_exports_as_parquet_and_csv(demo_workspace, tmp_path):
    for table_format in ("parquet", "csv"):
        cli("export", "tables", "--format", table_format, "-o", tmp_path / "out")
    snapshot = demo_workspace.snapshot()
    for table in snapshot.tables.names:
        rows = len(snapshot.tables.rows(f"FROM {table}"))
        assert len(pd.read_parquet(tmp_path / "out" / f"{table}.parquet")) == rows
        assert len(pd.read_csv(tmp_path / "out" / f"{table}.csv")) == rows


def test_notes_export_safely_even_when_their_run_is_gone(demo_workspace, tmp_path):
    demo_workspace.notes.write("last-placed", LIGHTHOUSE, "markable_70", MARKUP)
    demo_workspace.notes.tag("gone", LIGHTHOUSE, "markable_70", "@tag")
    cli("export", "notes", "-o", tmp_path / "notes.csv")
    gone, kept = csv.DictReader(io.StringIO((tmp_path / "notes.csv").read_text(encoding="utf-8-sig")))
    assert (gone["tags"], gone["iou"]) == ("'@tag", "")
    assert (kept["note"], kept["text"]) == (f"'{MARKUP}", "the little boat")


def test_nested_values_are_strict_json(demo_workspace):
    sql = "SELECT ['nan'::DOUBLE] AS a, MAP {DATE '2020-01-02': 1.5} AS b"
    assert cli_json("sql", sql) == [{"a": [None], "b": {"2020-01-02": 1.5}}]
    assert cli("sql", sql, "--format", "csv").stdout == 'a,b\n[null],"{""2020-01-02"": 1.5}"\n'


def test_the_latex_table_holds_its_footnote(demo_workspace):
    assert r"\footnotesize \dag{} uses the world state" in cli("score", "--format", "latex").stdout


def test_exporting_a_tour_warns_of_a_run_that_has_gone(demo_workspace, tmp_path):
    demo_workspace.bookmarks.add(f"id={LIGHTHOUSE}&run=gone", "", "Talk")
    assert "'gone'" in cli("export", "html", "--tour", "Talk", "-o", tmp_path / "a.html").stderr


def test_a_grid_takes_the_errors_pages_filters(demo_workspace, tmp_path):
    cli("predict", "random", "--limit", "2")
    grid = ["export", "figure", "--run", "random", "--worst", "6", "-o", tmp_path / "a.svg"]
    cli(*grid)
    assert "no row" in (tmp_path / "a.svg").read_text(encoding="utf-8")
    cli(*grid, "--filter", "status:answered")
    assert "no row" not in (tmp_path / "a.svg").read_text(encoding="utf-8")
    assert "answerd" in cli(*grid, "--filter", "status:answerd", check=False).stderr


def test_columns_are_chosen_by_heading(demo_workspace, tmp_path):
    file = tmp_path / "run.csv"
    file.write_text(f'game,mention_id,a=b,bbox\n{LIGHTHOUSE},70,"(0,0),(500,1000)","[1,2,3,4]"\n')
    command = ["import", file, "--name", "r", "--column", "dialogue_id=game", "--column"]
    assert "FIELD=HEADING" in cli(*command, "a", check=False).stderr
    assert "Warning" not in cli(*command, "output=a=b").stderr
    assert demo_workspace.snapshot().load_run("r").answers[0].boxes == [(0, 0, 683, 745)]


def test_a_dash_is_standard_output_and_never_a_files_name(demo_workspace, tmp_path):
    assert "\\begin{exe}" in cli("export", "example", "--mention", 70, "-o", "-", cwd=tmp_path).stdout
    refused = cli("export", "tables", "-o", "-", cwd=tmp_path, check=False)
    assert refused.returncode == 1 and "Name a folder" in refused.stderr
    assert not (tmp_path / "-").exists()
