"""Varying what a model is sent, keeping that with its run, and asking about a coder's targets."""

import base64
import json
import zipfile
from contextlib import nullcontext
from dataclasses import replace

import pytest

from mdcr_explore import Explorer
from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.corpus.origin import DEMO_ROOT
from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.audience import Pointed, save_answers
from mdcr_explore.operations.build import build_corpus
from mdcr_explore.operations.importing import import_file
from mdcr_explore.operations.manage_runs import delete_run, restore_run, save_run
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.operations.predict import PredictOptions, predict
from mdcr_explore.operations.review import decide
from mdcr_explore.reports.run_details import sent_for
from mdcr_explore.reports.selection import select
from mdcr_explore.runs.boxes.coco import image_id
from mdcr_explore.runs.runners.parameters import extra_body_from
from tests.support.chat_server import completion, reasoning_model
from tests.support.cli import cli, cli_json

LIGHTHOUSE, BOAT = "demo-C901-lighthouse", "markable_70"


@pytest.fixture
def run(demo_workspace, server):
    def run(model="model", **options):
        usual = {"name": "model", "endpoint": server.url, "limit": 2, "concurrency": 1, "retries": 0}
        return predict(demo_workspace, model, PredictOptions(**usual | options))

    return run


@pytest.fixture
def added(demo_workspace):
    """A target that the coder `me` has added, with its block. They have also excluded the boat."""
    corpus = demo_workspace.snapshot().corpus
    views = corpus.views(LIGHTHOUSE)
    mention = next(m for m in corpus.dialogue(LIGHTHOUSE).mentions if not m.gold and m.frame in views)
    label = next(iter(views[mention.frame].visible))
    decide(demo_workspace, "me", Decision(LIGHTHOUSE, mention.id, blocks=(label,)))
    decide(demo_workspace, "me", Decision(LIGHTHOUSE, BOAT, exclude=True))
    return mention.id, label


def sent(workspace, answer, run="model"):
    return sent_for(workspace, workspace.snapshot(), run, answer.dialogue_id, answer.mention_id)


def archives(workspace):
    return list((workspace.root / "runs" / "sent").glob("*"))


def test_the_command_line_varies_the_request_and_shows_its_settings(demo_workspace, server):
    build_corpus(demo_workspace, DEMO_ROOT / "corpus", None)
    context = ["--history", 2, "--no-actions", "--no-image", "--filter", "form:pronoun", "--group", "text"]
    sampling = ["--temperature", 0.7, "--seed", 0, "--extra-body", '{"top_p": 0.9, "more": {"a": [1]}}']
    done = cli("predict", "my model", "--name", "my run", "--endpoint", server.url, *context, *sampling)
    assert "mdcr-explore score 'my run' --filter form:pronoun" in done.stderr
    snapshot = demo_workspace.snapshot()
    asked = {(answer.dialogue_id, answer.mention_id) for answer in snapshot.load_run("my run").answers}
    assert asked == select(demo_workspace, snapshot, ["form:pronoun"]).targets
    parameters = {"temperature": 0.7, "max_tokens": 256, "seed": 0, "top_p": 0.9, "more": {"a": [1]}}
    for request in server.requests:
        [part] = request.body["messages"][-1]["content"]
        assert request.parameters == parameters
        assert "[Builder" not in part["text"] and part["text"].count("\n") <= 4
    [settings] = cli_json("runs", "show", "my run")
    given = {
        "history": 2,
        "no_actions": True,
        "no_image": True,
        "seed": 0,
        "filters": ["form:pronoun"],
        "group": "text",
    }
    assert settings == settings | given | {"sent": [{"parameters": parameters, "replies": len(asked)}]}
    cli("runs", "group", "my run", "--clear")
    assert demo_workspace.snapshot().runs["my run"].group is None


@pytest.mark.parametrize(
    ("change", "asked"),
    [
        ({}, 1),
        ({"seed": 2}, 2),
        ({"temperature": 0.5}, 2),
        ({"extra_body": {"top_p": 1}}, 2),
        ({"history": 999}, 2),
    ],
)
def test_a_reply_is_reused_only_under_the_same_settings(run, server, change, asked):
    settings = {"seed": 1, "temperature": 1.0, "no_image": True}
    server.reply = lambda request: (429, {}, "") if request.number == 1 else completion()
    with pytest.raises(MdcrError, match="are kept"):
        run(**settings)
    run(**settings | change)
    assert len(server.requests) == 2 + asked


def test_a_temperature_that_was_asked_for_is_never_dropped(run, server):
    server.reply = reasoning_model
    with pytest.raises(MdcrError, match="does not support"):
        run(temperature=0.7, no_image=True)
    assert all(request.body["temperature"] == 0.7 for request in server.requests)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        *(
            (text, "must be a JSON object")
            for text in ("{top_p: 1}", "[1]", '{"a": NaN}', "[" * 99, {"a": object()})
        ),
        ('{"seed": 1}', "use --seed"),
        ({"messages": []}, "cannot set 'messages'"),
    ],
)
def test_a_bad_extra_body(body, cause):
    with pytest.raises(MdcrError, match=cause):
        extra_body_from(body)


def test_options_that_would_change_nothing_are_refused(demo_workspace, run, server, tmp_path):
    made = predict(demo_workspace, "resolver", PredictOptions(name="as released", seed=1, limit=1))
    assert "resolver has no use for --seed." in made.warnings
    for option in [{"history": 1}, {"no_image": True}, {"temperature": 0.0}, {"extra_body": {}}]:
        with pytest.raises(MdcrError, match="takes no --"):
            predict(demo_workspace, "resolver", PredictOptions(**option))
    (tmp_path / "t").write_text("Find {mention}")
    for option in [
        {"history": 0},
        {"no_image": True, "labelled": False},
        {"group": " "},
        {"gold": "nobody"},
        {"history": 1, "prompt": str(tmp_path / "t")},
    ]:
        with pytest.raises(MdcrError):
            run(**option)
    assert server.requests == []
    assert predict(demo_workspace, "random", PredictOptions(device="cpu")).warnings == [
        "random has no use for --device."
    ]


def test_what_was_sent_outlives_the_corpus_and_goes_with_the_run(run, server, demo_workspace):
    saved = run(limit=6, group="seeds").run
    frames = {
        demo_workspace.snapshot().corpus.dialogue(a.dialogue_id).mention(a.mention_id).frame
        for a in saved.answers
    }
    with zipfile.ZipFile(*archives(demo_workspace)) as archive:
        assert len(archive.namelist()) == 1 + len(frames) <= 6
    build_corpus(demo_workspace, DEMO_ROOT / "corpus", None)
    delete_run(demo_workspace, saved.info.id, undoable=True)
    restore_run(demo_workspace, saved.info.id)
    for answer, request in zip(saved.answers, server.requests, strict=True):
        kept, (system, user) = sent(demo_workspace, answer), request.body["messages"]
        image, text = user["content"]
        assert (kept.system, kept.prompt) == (system["content"], text["text"])
        assert kept.png == base64.b64decode(image["image_url"]["url"].partition(",")[2])

    assert run(no_image=True, replace=True).run.info.group == "seeds"
    assert sent(demo_workspace, saved.answers[0]).png is None
    assert "not asked" in sent(demo_workspace, saved.answers[5]).absence
    [path] = archives(demo_workspace)
    path.write_bytes(b"torn")
    with pytest.raises(MdcrError, match="damaged"):
        sent(demo_workspace, saved.answers[0])
    delete_run(demo_workspace, saved.info.id)
    assert archives(demo_workspace) == []

    save_run(demo_workspace, replace(saved, info=replace(saved.info, sent_file="")))
    with pytest.raises(MdcrError, match="was not kept"):
        Explorer(demo_workspace.root).sent("model", saved.answers[0].dialogue_id, saved.answers[0].mention_id)


def test_a_run_is_asked_only_what_it_lacks_and_as_it_was_asked(run, server, demo_workspace, added, tmp_path):
    (tmp_path / "t").write_text("{dialogue}\nFind {mention}")
    settings = {"history": 1, "no_image": True, "temperature": 0.5, "seed": 3, "prompt": str(tmp_path / "t")}
    first = run(limit=None, group="g", **settings).run
    demo_workspace.notes.write(first.info.id, LIGHTHOUSE, BOAT, "kept")
    (tmp_path / "t").unlink()
    for change, difference in [
        ({"seed": 4}, "--seed was 3 and is now 4"),
        ({"no_actions": True}, "--no-actions was not given"),
        ({"boxes": "xyxy"}, "--boxes was"),
        ({"prompt": "box"}, "its prompt"),
        ({"model": "other"}, "'model', not 'other'"),
        ({"endpoint": None}, "--endpoint"),
        ({"gold": None}, "already a run"),
    ]:
        with pytest.raises(MdcrError, match=difference):
            run(**{"gold": "me"} | change)
    made = run(gold="me", seed=3)
    assert (made.added, run(gold="me").added, len(server.requests)) == (1, 0, len(first.answers) + 1)
    assert server.requests[-1].parameters == server.requests[0].parameters
    saved = demo_workspace.snapshot().load_run("model")
    assert (saved.info.id, saved.info.group, saved.answers[:-1]) == (first.info.id, "g", first.answers)
    assert saved.info.settings["sent"][0]["replies"] == len(saved.answers)
    assert demo_workspace.notes.get(first.info.id, LIGHTHOUSE, BOAT).text == "kept"
    assert saved.answers[-1].mention_id == added[0]
    for answer in (saved.answers[0], saved.answers[-1]):
        assert sent(demo_workspace, answer).prompt.split("\n")[1].startswith("Find ")


@pytest.mark.parametrize("meanwhile", ["renamed", "replaced"])
def test_adding_to_a_run_respects_another_tabs_change(run, server, demo_workspace, added, meanwhile):
    first, runs = run(limit=2).run, demo_workspace.runs

    def reply(request):
        if meanwhile == "renamed":
            runs.rename(first.info.id, "other")
        else:
            runs.save(replace(first, info=replace(first.info, source="a file"), answers=[]), replace=True)
        return completion()

    server.reply = reply
    with pytest.raises(MdcrError, match="changed meanwhile") if meanwhile == "replaced" else nullcontext():
        run(gold="me", limit=1)
    kept = [(info.name, len(runs.load(info.id).answers)) for info in runs.infos()]
    assert kept == [("other", 3) if meanwhile == "renamed" else ("model", 0)]


def test_a_new_run_under_a_coders_gold_scores_on_both(demo_workspace, added):
    predict(demo_workspace, "resolver", PredictOptions(gold="me"))
    for gold in (None, "me"):
        snapshot = open_snapshot(demo_workspace, gold=gold)
        rows = snapshot.tables.rows(
            "SELECT count(*) FROM scores WHERE run = 'resolver' AND status <> 'missing'"
        )
        assert rows == [(len(snapshot.corpus.targets),)]


def test_files_and_audiences_may_answer_for_a_coders_target(demo_workspace, added):
    mention, label = added
    rows = {
        "ids": {"dialogue_id": LIGHTHOUSE, "mention_id": mention, "blocks": [label]},
        "coco": {"image_id": image_id(LIGHTHOUSE, mention), "bbox": [1, 2, 30, 40]},
    }
    for name, row in rows.items():
        made = import_file(demo_workspace, ("f.json", json.dumps([row]).encode()), name, group="files")
        assert (made.warnings, made.run.info.group) == ([], "files")
    save_answers(demo_workspace, "audience", [Pointed(LIGHTHOUSE, mention, [label])])
    sql = "SELECT run FROM scores WHERE dialogue_id = $d AND mention_id = $m AND status = 'answered'"
    answered = open_snapshot(demo_workspace, gold="me").tables.rows(sql, {"d": LIGHTHOUSE, "m": mention})
    assert {"ids", "coco", "audience"} <= {name for (name,) in answered}
