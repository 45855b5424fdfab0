import doctest
import inspect
import re
from itertools import product

import numpy as np
import pandas as pd
import pytest
from PIL import ImageColor

import mdcr_explore
from mdcr_explore.corpus.origin import DEMO_ROOT
from mdcr_explore.scene.palette import SKY
from tests.support.upstream import make_discourse_upstream, make_upstream

LIGHTHOUSE = "demo-C901-lighthouse"


@pytest.fixture
def explorer(demo_workspace):
    return mdcr_explore.open_workspace(demo_workspace.root)


PUBLIC = {
    name: member for name, member in inspect.getmembers(mdcr_explore.Explorer) if not name.startswith("_")
}
PUBLIC |= {"Explorer": mdcr_explore.Explorer, "open_workspace": mdcr_explore.open_workspace}


@pytest.mark.parametrize("name", PUBLIC)
def test_every_public_method_has_an_example_that_holds(explorer, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    if name in ("build", "fetch"):
        for folder, repository in zip(("MDC-R", "logs"), make_upstream(tmp_path / "upstream"), strict=True):
            (tmp_path / folder).symlink_to(repository)
        make_discourse_upstream(tmp_path)
    names = {"explorer": explorer, "pd": pd, **PUBLIC}
    example = doctest.DocTestParser().get_doctest(inspect.getdoc(PUBLIC[name]), names, name, None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted and not failed


def test_tables_and_reports_are_frames(explorer):
    assert explorer.is_demo
    assert all("dialogue_id" in explorer.table(name) for name in explorer.table_names() if name != "runs")
    assert (
        explorer.sql("SELECT count(*) AS n FROM dialogues")["n"][0] == explorer.statistics()["Here"][0] == 6
    )
    assert "the little boat" in set(explorer.search("boat", filters=["colour:orange"])["hit"])
    assert explorer.same_blocks()["expressions"].min() == 2
    assert explorer.notes().empty
    with pytest.raises(mdcr_explore.MdcrError, match="no table"):
        explorer.table("tokens; SELECT 1")


def test_a_scene_is_an_image_in_the_boxes_pixels(explorer):
    target = explorer.table("targets").query("n_blocks == 1").iloc[0]
    scene = explorer.scene(target["dialogue_id"], target["frame"])
    assert scene.size == (1366, 745)
    red, green, blue = scene.getpixel(
        ((target["x1"] + target["x2"]) // 2, (target["y1"] + target["y2"]) // 2)
    )
    assert (red, green, blue) != ImageColor.getrgb(SKY) and max(red, green, blue) - min(red, green, blue) > 40
    assert explorer.figure(LIGHTHOUSE, "70", "last-placed").width > 2000
    with pytest.raises(mdcr_explore.MdcrError, match="has frames 0 to"):
        explorer.scene(LIGHTHOUSE, 9999)


def test_runs_from_a_notebook(explorer, tmp_path):
    seen = explorer.table("gold_boxes").query("dialogue_id == @LIGHTHOUSE and mention_id == 'markable_70'")
    label = seen["block_id"].iloc[0]
    (tmp_path / "run.csv").write_text(
        f"dialogue_id,mention_id,blocks\n{LIGHTHOUSE},70,{label}\nnowhere,1,a0\n"
    )
    with pytest.warns(UserWarning, match="line 3"):
        explorer.import_run(tmp_path / "run.csv", "mine")
    assert explorer.predict("resolver") == "resolver"
    explorer.rename_run("mine", "ours")
    assert list(explorer.score("ours", "resolver")["run"]) == ["resolver", "ours"]
    assert set(explorer.cases("ours", filters=["status:answered"])["text"]) == {"the little boat"}
    explorer.delete_run("ours")
    assert "ours" not in set(explorer.table("runs")["run"])


def test_building_and_fetching(explorer, tmp_path):
    explorer.build(DEMO_ROOT)
    assert explorer.table("frames").empty
    source, logs = make_upstream(tmp_path / "upstream")
    with pytest.warns(UserWarning, match="The discourse layer is left out"):
        explorer.fetch(source=source, logs_source=logs)
    assert not explorer.is_demo and not explorer.table("frames").empty


def test_a_filters_value_may_be_in_any_letter_case(explorer):
    for call in (explorer.search, lambda filters: explorer.cases("last-placed", filters=filters)):
        assert set(call(filters=["speaker:Builder"])["speaker"]) == {"builder"}


def test_a_data_frame_is_a_run(explorer):
    frame = explorer.table("targets")[["dialogue_id", "mention_id"]].head(3)
    frame["found"] = [np.array([[1, 2, 30, 40]], dtype=np.float32), [[np.int64(5), 6, 70, 80]], np.nan]
    indexed = frame.set_index(["dialogue_id", "mention_id"])
    explorer.import_run(indexed, "mine", boxes="xyxy", columns={"boxes": "found"})
    boxes = explorer.sql("SELECT x1, y1, x2, y2 FROM predictions WHERE run = 'mine' ORDER BY x1")
    assert boxes.to_numpy().tolist() == [[1, 2, 30, 40], [5, 6, 70, 80]]
    assert explorer.score("mine")["empty"].item() == 1
    with pytest.raises(
        mdcr_explore.MdcrError, match=r"DataFrame: .* headings are: dialogue_id, mention_id, found"
    ):
        explorer.import_run(frame, "other")


def test_what_a_notebook_has_at_hand(explorer, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "run.csv").write_text(
        f"dialogue_id,mention_id,x1,y1,x2,y2,score\n{LIGHTHOUSE},70,1,2,30,40,0.4\n"
    )
    explorer = mdcr_explore.open_workspace("~/workspace")
    explorer.import_run("~/run.csv", np.str_("mine"), threshold=np.float32(0.5), replace=np.True_)
    assert explorer.score("mine")["answered"].item() == 0
    assert explorer.score("mine", threshold=np.float32(0.25))["answered"].item() == 1
    assert (
        explorer.score(explorer.predict("random", limit=np.int64(2), seed=np.int8(1)))["answered"].item() == 2
    )
    assert explorer.scene(LIGHTHOUSE, np.float64(20)) == explorer.scene(LIGHTHOUSE, 20)
    assert (
        explorer.figure(LIGHTHOUSE, np.int64(70)).tobytes()
        == explorer.figure(LIGHTHOUSE, "markable_70").tobytes()
    )
    assert set(explorer.cases("mine", filters="form:pronoun")["form"]) == {"pronoun"}
    assert set(explorer.search(filters=pd.Series(["speaker:builder"]))["speaker"]) == {"builder"}
    with pytest.raises(mdcr_explore.MdcrError, match=re.escape(str(tmp_path / "nowhere"))):
        explorer.build("~/nowhere")
    with pytest.raises(mdcr_explore.MdcrError):
        explorer.build("x" * 300)


METHODS = [name for name, member in PUBLIC.items() if callable(member)]


@pytest.mark.parametrize("name", METHODS)
def test_any_other_argument_is_an_error_that_names_it(name):
    call = getattr(mdcr_explore.open_workspace(), name, PUBLIC[name])
    parameters = inspect.signature(call).parameters.values()
    needed = {
        p.name: 1 if p.annotation is int else "x"
        for p in parameters
        if p.default is p.empty and "*" not in str(p)
    }
    with pytest.raises(mdcr_explore.MdcrError, match="nonsense"):
        call(**needed, nonsense=1)
    for parameter, wrong in product(parameters, [object(), 1j, [[1]], float("nan"), "\0", "\ud83d", b"x"]):
        with pytest.raises(mdcr_explore.MdcrError, match="must be"):
            if parameter.kind is parameter.VAR_POSITIONAL:
                call(*needed.values(), wrong)
            else:
                call(
                    **needed | {"limit" if parameter.kind is parameter.VAR_KEYWORD else parameter.name: wrong}
                )
