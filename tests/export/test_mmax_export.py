"""`export mmax` writes a folder that `build` reads back to the coder's gold."""

import io
import json
import shutil
import zipfile

import pytest
from lxml import etree

from mdcr_explore.corpus.decisions import Antecedent, Decision, published_links
from mdcr_explore.corpus.origin import DEMO_DISCOURSE, DEMO_ROOT
from mdcr_explore.corpus.sources.mmax.editing import edited
from mdcr_explore.corpus.sources.mmax.rewriting import form_of
from mdcr_explore.errors import MdcrError
from mdcr_explore.export.mmax import mmax_zip, write_mmax
from mdcr_explore.operations.build import build_corpus, rebuild_corpus
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.store.workspace import Workspace
from tests.corpus.test_saved_by_mmax2 import saved_again
from tests.support.decisions import random_decisions, record

LIGHTHOUSE, BOAT = "demo-C901-lighthouse", "markable_70"
PHRASES = f"corpus/markables/{LIGHTHOUSE}_phrase.xml"
FORMS = {
    "tuples": lambda blocks: repr([(b[0], tuple(b[1]), tuple(b[2]), *b[3:]) for b in blocks]),
    "labels": lambda blocks: repr([[block[0]] for block in blocks]),
    "boxes": lambda blocks: repr([[tuple(block[1])] for block in blocks]),
    "plain": lambda blocks: ",".join(block[0] for block in blocks),
}


def some_of(source, ids, copy):
    """A writable copy with only these dialogues."""

    def others(_, names):
        return [name for name in names if name.endswith((".xml", ".mmax")) and not name.startswith(ids)]

    shutil.copytree(source, copy, ignore=others, copy_function=shutil.copyfile)
    for folder in [copy, *copy.rglob("*/")]:
        folder.chmod(0o755)
    return copy


def change_markables(corpus, change):
    for path in corpus.rglob("*_phrase.xml"):
        tree = etree.parse(path)
        for markable in tree.getroot():
            change(markable.attrib)
        tree.write(path)


def in_form(corpus, form):
    def change(attributes):
        if (full := attributes.pop("objectFull", "")).startswith("["):
            attributes["object"] = FORMS[form](json.loads(full))

    change_markables(corpus, change)


def built(folder, corpus, logs, **options):
    workspace = Workspace(folder)
    build_corpus(workspace, corpus, logs, strict=True, **options)
    return workspace


def files(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.*")}


def rows(snapshot, name):
    columns = "* EXCLUDE (projected)" if name == "gold_boxes" else "*"
    return list(map(repr, snapshot.tables.rows(f"SELECT {columns} FROM {name} ORDER BY ALL")))


def read_back(workspace, tmp_path, logs, **options):
    """Checks every table, scores too, and what has no column in them."""
    written = write_mmax(workspace, "me", tmp_path / "out")
    assert written.warnings == []
    wanted = open_snapshot(workspace, gold="me")
    found = built(tmp_path / "again", tmp_path / "out", logs, **options).snapshot()
    for name in set(found.tables.names) - {"decisions", "problems"}:
        assert rows(found, name) == rows(wanted, name), name
    for ours, theirs in zip(wanted.corpus.dialogues(), found.corpus.dialogues(), strict=True):
        assert [(m.gold_labels, m.second_reading_labels) for m in ours.mentions] == [
            (m.gold_labels, m.second_reading_labels) for m in theirs.mentions
        ]
    return found


def decide_at_random(workspace, each):
    record(workspace, "me", random_decisions(workspace.snapshot().corpus.dialogues(), 1, each))


@pytest.fixture
def lighthouse(tmp_path):
    return some_of(DEMO_ROOT, (LIGHTHOUSE,), tmp_path / "source")


@pytest.mark.parametrize("form", [*FORMS, "current", "older", "any case", "no logs"])
def test_each_form_is_kept_and_read_back(lighthouse, tmp_path, form):
    logs = None if form == "no logs" else DEMO_ROOT
    if form in FORMS:
        in_form(lighthouse, form)
    elif logs:
        lighthouse = saved_again(lighthouse, tmp_path / "saved", form)
    workspace = built(tmp_path / "first", lighthouse, logs)
    decide_at_random(workspace, 60)
    found = read_back(workspace, tmp_path, logs)
    assert found.is_demo
    published = form_of(workspace.snapshot().corpus.dialogue(LIGHTHOUSE).mentions)
    assert {form_of([target]) for target in found.corpus.dialogue(LIGHTHOUSE).targets} == {published}


@pytest.mark.parametrize("form", ["february", "today", "boxes"])
def test_the_real_corpus_is_read_back(real_data, real_dialogues, tmp_path, form):
    if form == "february":
        dialogues = [dialogue for dialogue, _ in real_dialogues.values()]
        unannotated = next(d.id for d in dialogues if not d.annotated and len(d.mentions) > 20)
        other_frame = next(d.id for d in dialogues for m in d.targets if m.frame != d.line_of(m).frame)
        ids = (unannotated, other_frame, "B31-A41-C25-1523029167770")
        source = some_of(real_data / "mdc-r", ids, tmp_path / "source")
    else:
        source = some_of(real_data / "mdc-r-current", ("B1-A3", "B31-A41"), tmp_path / "source")
        if form == "boxes":
            in_form(source, form)
    workspace = built(tmp_path / "first", source, real_data / "mdc")
    decide_at_random(workspace, 30)
    if form == "february":
        targets = [t for t in workspace.snapshot().corpus.targets if t.dialogue_id in ids]
        record(workspace, "me", [Decision(t.dialogue_id, t.mention_id, exclude=True) for t in targets])
    read_back(workspace, tmp_path, real_data / "mdc")
    if form == "february":
        assert list((tmp_path / "out" / "objects").iterdir())
        text = (tmp_path / f"out/corpus/markables/{unannotated}_phrase.xml").read_text()
        assert "object=\"[('" in text and "objectFull" not in text


def test_labels_and_a_frame_outlast_the_gold_that_stated_them(lighthouse, tmp_path):
    def change(attributes):
        attributes.pop("objectFull", None), attributes.pop("object", None), attributes.pop("category", None)
        if attributes["id"] == BOAT:
            attributes["object"] = f"[('a1', (1, 9, 1, 9), (3, 0, 2), 'green', '{LIGHTHOUSE}_19.png')]"

    change_markables(lighthouse, change)
    workspace = built(tmp_path / "first", lighthouse, DEMO_ROOT)
    record(workspace, "me", [Decision(LIGHTHOUSE, BOAT, exclude=True)])
    dialogue = read_back(workspace, tmp_path, DEMO_ROOT).corpus.dialogue(LIGHTHOUSE)
    assert [block.label for block in dialogue.blocks[:2]] == ["a1", "a0"]
    assert dialogue.mention(BOAT).frame == 19 and dialogue.annotated and not dialogue.targets


def test_a_hidden_gold_block_keeps_its_measures_under_a_coder_s_gold(real_data, tmp_path):
    source = some_of(real_data / "mdc-r", ("B35-A34-C128",), tmp_path / "source")
    workspace = built(tmp_path / "first", source, real_data / "mdc")
    published = workspace.snapshot()
    (dialogue,) = published.corpus.dialogues()
    assert "hidden_gold_box" in {problem.kind for problem in dialogue.problems}
    record(
        workspace, "me", [Decision(dialogue.id, m.id, blocks=tuple(m.gold_labels)) for m in dialogue.targets]
    )
    assert rows(open_snapshot(workspace, gold="me"), "targets") == rows(published, "targets")


def test_blocks_on_a_placeholder_do_not_make_its_dialogue_annotated(lighthouse, tmp_path):
    change_markables(
        lighthouse, lambda a: [a.pop(name, None) for name in ("object", "objectFull", "category")]
    )
    workspace = built(tmp_path / "first", lighthouse, DEMO_ROOT)
    decide_at_random(workspace, 30)
    found = read_back(workspace, tmp_path, DEMO_ROOT)
    assert found.corpus.targets and not found.corpus.annotated_ids


def test_only_the_lines_of_changed_mentions_differ(demo_workspace, tmp_path):
    confirmations = [
        Decision(d.id, m.id, blocks=tuple(m.gold_labels), links=published_links(d, m, 1))
        for d in demo_workspace.snapshot().corpus.dialogues()
        for m in d.mentions
    ]
    record(demo_workspace, "me", confirmations)
    assert write_mmax(demo_workspace, "me", tmp_path / "same").changed == []
    source = files(DEMO_ROOT)
    assert files(tmp_path / "same") == source

    record(demo_workspace, "me", [Decision(LIGHTHOUSE, BOAT, exclude=True, links=(Antecedent("3"),))])
    assert write_mmax(demo_workspace, "me", tmp_path / "out").changed == [LIGHTHOUSE]
    out = files(tmp_path / "out")
    assert {name for name in out if out[name] != source.get(name)} == {PHRASES, "CORRECTED.txt"}
    (line,) = set(out[PHRASES].splitlines()) - set(source[PHRASES].splitlines())
    wanted = {
        "object": "",
        "objectFull": "[]",
        "reference": "old",
        "ref_type": "phrase",
        "phrase_antecedent": "single_phrase",
        "single_phrase_antecedent": "markable_3",
        "related_object": "no",
    }
    assert wanted.items() <= dict(etree.fromstring(line).attrib).items()
    with zipfile.ZipFile(io.BytesIO(mmax_zip(demo_workspace, "me"))) as archive:
        assert archive.read(f"corrected/{PHRASES}") == out[PHRASES]


@pytest.mark.parametrize("is_demo", [True, False])
def test_discourse_and_log_only_dialogues_are_built_back(lighthouse, tmp_path, is_demo):
    if not is_demo:
        (lighthouse / "corpus" / "MODEL-WRITTEN-DEMO.txt").unlink()
    discourse = shutil.copytree(DEMO_DISCOURSE, tmp_path / "discourse")
    workspace = built(tmp_path / "first", lighthouse, DEMO_ROOT, discourse=discourse, all_dialogues=True)
    record(workspace, "me", [Decision(LIGHTHOUSE, BOAT, exclude=True)])
    moved = discourse.rename(tmp_path / "moved")
    found = read_back(workspace, tmp_path, DEMO_ROOT, discourse=moved, all_dialogues=True)
    assert (len(found.corpus.log_only_ids), found.corpus.has_discourse) == (5, True)
    assert [path.stem for path in (tmp_path / "out").rglob("*.mmax")] == [LIGHTHOUSE]


def test_a_log_only_dialogue_that_has_gained_files_makes_the_source_stale(lighthouse, tmp_path):
    workspace = built(tmp_path / "first", lighthouse, DEMO_ROOT, all_dialogues=True)
    record(workspace, "me", [Decision(LIGHTHOUSE, BOAT, exclude=True)])
    shutil.copytree(DEMO_ROOT / "corpus", lighthouse / "corpus", dirs_exist_ok=True)
    with pytest.raises(MdcrError, match="the files of demo-C902-heart have changed"):
        write_mmax(workspace, "me", tmp_path / "out")


def test_a_corrected_demo_stays_corrected_in_a_rebuild(lighthouse, tmp_path):
    workspace = built(tmp_path / "first", lighthouse, DEMO_ROOT)
    record(workspace, "me", [Decision(LIGHTHOUSE, BOAT, exclude=True)])
    write_mmax(workspace, "me", tmp_path / "out")
    build_corpus(workspace, tmp_path / "out", DEMO_ROOT)
    rebuild_corpus(workspace)
    assert not workspace.snapshot().corpus.dialogue(LIGHTHOUSE).mention(BOAT).gold


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16", "utf-16-be", "utf-32"])
def test_an_edit_keeps_the_file_s_own_ways(encoding):
    text = (
        '<!DOCTYPE m SYSTEM "m.dtd">\r\n<!-- <n:markable id="m1" Object="x"/> -->\r\n'
        "<n:markable Comment='à > b'\r\n\tid = 'm1' Object='a0' Reference='New' Gone='1'/>\r\n"
        '<n:markable id="m2" Reference="Old" Related_phrase="phrase:m1"/>'
    )
    edits = {"m1": {"object": "[['é']]", "reference": "old", "Gone": None, "segment_antecedent": "m2"}}
    wanted = text.replace(
        "Object='a0' Reference='New' Gone='1'",
        "Object='[[&apos;&#233;&apos;]]' Reference='Old' Segment_antecedent='phrase:m2'",
    )
    assert edited(text.encode(encoding), edits) == wanted.encode(encoding)


def test_nothing_is_overwritten_and_a_stale_source_is_refused(lighthouse, tmp_path):
    (lighthouse / "corpus" / "MODEL-WRITTEN-DEMO.txt").unlink()
    beside = {f"objects/{LIGHTHOUSE}_1.json": b'{"c2id": []}', f"corpus/basedata/{LIGHTHOUSE}_1.png": b"png"}
    (lighthouse / "objects").mkdir()
    for name, content in beside.items():
        (lighthouse / name).write_bytes(content)
    workspace, out = built(tmp_path / "first", lighthouse / "corpus", DEMO_ROOT), tmp_path / "exports" / "out"
    record(workspace, "me", [Decision(LIGHTHOUSE, BOAT, exclude=True)])
    for folder, cause in [
        (lighthouse / "corpus", "corpus's own folder"),
        (lighthouse / "corpus" / "new", "corpus's own folder"),
        (lighthouse, "already there"),
    ]:
        with pytest.raises(MdcrError, match=cause):
            write_mmax(workspace, "me", folder)

    words = lighthouse / f"corpus/basedata/{LIGHTHOUSE}_words.xml"
    words.write_text(words.read_text().replace(">boat<", ">ship<"))
    with pytest.raises(MdcrError, match=f"files of {LIGHTHOUSE} have changed"):
        write_mmax(workspace, "me", out)
    assert list(out.parent.iterdir()) == []

    rebuild_corpus(workspace)
    out.mkdir()
    written = write_mmax(workspace, "me", out)
    assert written.changed == [] and f"{BOAT} of {LIGHTHOUSE} is left out" in written.warnings[0]
    assert {name.removeprefix("corpus/"): content for name, content in beside.items()}.items() <= files(
        out
    ).items()

    shutil.rmtree(lighthouse)
    with pytest.raises(MdcrError, match=r"built from.*no such folder"):
        write_mmax(workspace, "me", tmp_path / "other")
