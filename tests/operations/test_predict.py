import sys
import threading

import pytest

from mdcr_explore import limits
from mdcr_explore.corpus.origin import DEMO_ROOT
from mdcr_explore.errors import ConventionNeededError, MdcrError
from mdcr_explore.operations.build import build_corpus
from mdcr_explore.operations.manage_runs import delete_run, rename_run
from mdcr_explore.operations.predict import PredictOptions, predict
from tests.support.chat_server import BOX, completion, reasoning_model, refusal


@pytest.fixture
def run(demo_workspace, server):
    def run(model="org/model", **options):
        usual = {"endpoint": server.url, "limit": 3, "concurrency": 1, "retries": 2}
        return predict(demo_workspace, model, PredictOptions(**usual | options))

    return run


def test_random_is_seeded_by_target(demo_workspace):
    whole = predict(demo_workspace, "random", PredictOptions()).run
    part = predict(demo_workspace, "random", PredictOptions(name="part", limit=2)).run
    other = predict(demo_workspace, "random", PredictOptions(name="other", limit=2, seed=1)).run
    assert whole.answers[:2] == part.answers != other.answers
    assert not demo_workspace.snapshot().load_run("random").info.uses_world_state


def test_the_resolver_says_why_and_needs_logs(demo_workspace):
    run = predict(demo_workspace, "resolver", PredictOptions(limit=3)).run
    assert run.info.uses_world_state
    assert all(answer.labels and answer.reason for answer in run.answers)
    build_corpus(demo_workspace, DEMO_ROOT / "corpus", None)
    with pytest.raises(MdcrError, match="--logs"):
        predict(demo_workspace, "resolver", PredictOptions(replace=True))


def test_a_limit_changes_none_of_the_resolvers_answers(demo_workspace):
    part = predict(demo_workspace, "resolver", PredictOptions(name="part", limit=5)).run
    assert predict(demo_workspace, "resolver", PredictOptions()).run.answers[:5] == part.answers


def test_an_endpoint_is_asked_concurrently(run, server, demo_workspace):
    together = threading.Barrier(3, timeout=60)
    server.reply = lambda request: (together.wait(), completion())[1]
    assert run(concurrency=3).warnings == []
    saved = demo_workspace.snapshot().load_run("model")
    assert (saved.info.convention, saved.info.images) == ("qwen2-vl", "drawings")
    assert [answer.output for answer in saved.answers] == [BOX] * 3
    request = server.requests[0]
    assert (request.path, request.body["model"]) == ("/v1/chat/completions", "org/model")
    assert "data:image/png;base64,iVBOR" in request.question
    assert not list((demo_workspace.root / "partial").glob("*.jsonl"))


@pytest.mark.parametrize(
    "options",
    [
        {"name": "last-placed"},
        {"limit": 0},
        {"boxes": "yolo"},
        {"threshold": 2},
        {"prompt": "nope"},
        {"endpoint": "x"},
    ],
)
def test_bad_options_stop_before_any_request(run, server, options):
    with pytest.raises(MdcrError):
        run(**options)
    assert server.requests == []


def test_the_labels_prompt(run, server):
    server.reply = lambda request: completion("It means a0 and a1.")
    assert run(prompt="labels").run.answers[0].labels == ["a0", "a1"]


def test_transient_failures_are_retried(run, server):
    failures = [(429, {"Retry-After": "0"}, ""), (200, {}, "<html>")]
    server.reply = lambda request: failures[request.number] if request.number < 2 else completion()
    assert (len(run().run.answers), len(server.requests)) == (3, 5)


def test_a_refused_target_is_missing_and_alone_is_asked_again(run, server):
    server.reply = lambda request: (400, {}, "too long") if request.number == 1 else completion()
    imported = run()
    assert len(imported.run.answers) == 2
    assert "HTTP 400 (too long)" in imported.warnings[0]
    assert (len(run(replace=True).run.answers), len(server.requests)) == (3, 4)


@pytest.mark.parametrize(("status", "cause"), [(400, "refuses"), (404, "model's name"), (503, "are kept")])
def test_a_server_that_never_answers_saves_no_run(run, server, demo_workspace, status, cause):
    server.reply = lambda request: (status, {}, "no")
    with pytest.raises(MdcrError, match=cause):
        run(limit=5)
    assert not demo_workspace.runs.find("model")


def test_credentials_are_sent_but_never_kept_or_shown(run, server, demo_workspace, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret-key\n")
    server.reply = lambda request: (401, {}, f"bad {request.headers['Authorization']}")
    with pytest.raises(MdcrError, match=r"bad Bearer \*\*\*") as raised:
        run()
    assert "secret" not in str(raised.value)
    assert server.requests[0].headers["Authorization"] == "Bearer sk-secret-key"
    server.reply = lambda request: completion(f"{request.path} sk-secret-key")
    run(endpoint=server.url.replace("//", "//me:secret-word@") + "?key=secret-query")
    assert server.requests[-1].path == "/v1/chat/completions?key=secret-query"
    assert not any(b"secret" in path.read_bytes() for path in demo_workspace.root.rglob("*.json*"))


def test_the_question_about_the_convention_keeps_its_reason(run, server):
    server.reply = lambda request: completion("(800,300),(1200,500)")
    with pytest.raises(ConventionNeededError, match=r"a number is over 1000.*replies are kept"):
        run()


def test_naming_the_convention_afterwards_asks_nothing(run, server):
    server.reply = lambda request: completion('{"bbox_2d": [0, 0, 500, 1000]}')
    with pytest.raises(ConventionNeededError):
        run()
    assert run(boxes="qwen3-vl").run.answers[0].boxes == [(0, 0, 683, 745)]
    assert len(server.requests) == 3


@pytest.mark.parametrize(
    ("change", "asked"),
    [
        ({}, 1),
        ({"model": "other/model"}, 3),
        ({"labelled": False}, 3),
        ({"prompt": "labels"}, 3),
        ({"boxes": "xyxy"}, 3),
    ],
)
def test_a_torn_journal_is_resumed_only_by_the_same_run(run, server, demo_workspace, change, asked):
    server.reply = lambda request: (429, {}, "") if request.number == 2 else completion()
    with pytest.raises(MdcrError, match="are kept"):
        run(retries=0)
    [journal] = (demo_workspace.root / "partial").glob("*.jsonl")
    journal.write_bytes(journal.read_bytes() + b'\n["abc", "(1,\xc3')
    assert len(run(**change).run.answers) == 3
    assert len(server.requests) == 3 + asked


@pytest.mark.parametrize(("module", "extra"), [("openai", "endpoint"), ("torch", "models")])
def test_a_missing_extra(run, server, monkeypatch, module, extra):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(MdcrError, match=rf'pip install "\.\[{extra}\]"'):
        run(endpoint=server.url if extra == "endpoint" else None)


def test_a_shorter_run_keeps_the_replies_that_it_did_not_use(run, server):
    server.reply = lambda request: completion() if request.number < 2 else (400, {}, "no")
    run()
    server.reply = lambda request: completion()
    run(limit=1, replace=True)
    before = len(server.requests)
    assert len(run(replace=True).run.answers) == 3
    assert len(server.requests) - before == 1


@pytest.mark.parametrize(("status", "first"), [(500, 1), (400, 0)])
def test_targets_that_always_fail_do_not_keep_a_run_from_being_saved(
    run, server, demo_workspace, status, first
):
    def reply(request):
        order = list(dict.fromkeys(each.question for each in server.requests))
        return (status, {}, "no") if first <= order.index(request.question) < first + 4 else completion()

    server.reply = reply
    with pytest.raises(MdcrError, match="are kept"):
        run(limit=7, retries=0)
    assert len(run(limit=7, retries=0).run.answers) == 3
    assert len(run(limit=7, retries=0, replace=True).run.answers) == 3
    server.reply = lambda request: completion()
    assert len(run(limit=7, replace=True).run.answers) == 7
    assert not list((demo_workspace.root / "partial").glob("*.jsonl"))


def test_failures_at_the_very_end_do_not_stop_a_run(run, server):
    server.reply = lambda request: (500, {}, "no") if request.number else completion()
    assert len(run(limit=4).run.answers) == 1


def test_kept_replies_follow_a_rename_and_go_with_a_deletion(run, server, demo_workspace):
    server.reply = lambda request: (400, {}, "no") if request.number in (0, 3) else completion()
    run()
    rename_run(demo_workspace, demo_workspace.runs.id_of("model"), "old")
    assert "reused (2)" in run(name="old", replace=True).warnings[0]
    delete_run(demo_workspace, demo_workspace.runs.id_of("old"))
    assert run(name="old").warnings == run().warnings == []
    assert len(server.requests) == 3 + 1 + 3 + 3


@pytest.mark.parametrize("is_resumed", [False, True])
def test_a_reply_that_was_cut_short_is_unparsable_and_marked(run, server, demo_workspace, is_resumed):
    replies = [
        completion(f"<think>Perhaps {BOX}, or", "length"),
        completion(f"{BOX}, <|box_start|>(10,", "length"),
        completion(None, "length", reasoning_content=f"Perhaps {BOX}"),
        completion("<think>" + "x" * limits.OUTPUT_CHARACTERS),
        *([(401, {}, "")] if is_resumed else []),
        completion(),
    ]
    server.reply = lambda request: replies[request.number]
    if is_resumed:
        with pytest.raises(MdcrError, match="401"):
            run(limit=5)
    assert any("--max-tokens, which is 256 (4)" in warning for warning in run(limit=5).warnings)
    answers = demo_workspace.snapshot().load_run("model").answers
    assert [(a.status, a.is_cut_short) for a in answers] == [("unparsable", True)] * 4 + [("answered", False)]


def test_a_run_in_which_every_reply_was_cut_says_so(run, server):
    server.reply = lambda request: completion(None, "length")
    made = run()
    assert [answer.status for answer in made.run.answers] == ["unparsable"] * 3
    assert "--max-tokens" in made.warnings[0]


def test_filtered_and_declined_targets_are_missing_and_reported(run, server):
    replies = [completion(text, "content_filter") for text in (None, "", BOX)]
    replies += [completion(None, refusal="I cannot help with that."), completion()]
    server.reply = lambda request: replies[request.number]
    made = run(limit=5)
    [warning] = made.warnings
    assert (len(made.run.answers), len(server.requests)) == (1, 5)
    assert warning.count("content filter") == 3 and "declined (I cannot help with that.)" in warning


def test_threads_that_are_refused_together_all_adapt(run, server, demo_workspace):
    together = threading.Barrier(3, timeout=60)
    server.reply = lambda request: (request.number < 3 and together.wait(), reasoning_model(request))[1]
    [warning] = run(limit=6, concurrency=3, retries=0).warnings
    assert "refused temperature and max_tokens" in warning
    assert len(server.requests) <= 6 + 2 * 3
    sent = demo_workspace.snapshot().load_run("model").info.settings["sent"]
    assert sent == [{"parameters": {"max_completion_tokens": 256}, "replies": 6}]


def test_a_resumed_run_records_what_was_sent_in_each_attempt(run, server):
    server.reply = lambda request: reasoning_model(request) if request.number < 4 else (401, {}, "")
    with pytest.raises(MdcrError, match="401"):
        run()
    server.reply = lambda request: completion()
    assert run().run.info.settings["sent"] == [
        {"parameters": {"max_completion_tokens": 256}, "replies": 2},
        {"parameters": {"temperature": 0, "max_tokens": 256}, "replies": 1},
    ]


def test_a_run_made_wholly_from_its_journal_records_what_was_sent(run, server):
    open_to_doubt = completion('{"bbox_2d": [0, 0, 500, 1000]}')
    server.reply = lambda request: reasoning_model(request) if request.number < 2 else open_to_doubt
    with pytest.raises(ConventionNeededError):
        run()
    sent = run(boxes="qwen3-vl").run.info.settings["sent"]
    assert (sent, len(server.requests)) == ([{"parameters": {"max_completion_tokens": 256}, "replies": 3}], 5)


@pytest.mark.parametrize("concurrency", [1, 4])
def test_the_same_refusal_again_and_again_stops_the_run(run, server, concurrency):
    server.reply = lambda request: refusal(f"This model takes no images (request req_{request.number}f)")
    with pytest.raises(MdcrError, match=r"HTTP 400 \(This model takes no images.*are kept"):
        run(limit=None, concurrency=concurrency)
    assert 3 <= len(server.requests) <= 2 + concurrency


def test_a_server_that_starts_to_refuse_stops_the_run_and_its_replies_are_kept(run, server):
    server.reply = lambda request: completion() if request.number < 2 else refusal("No credit is left")
    with pytest.raises(MdcrError, match="No credit is left"):
        run(limit=None)
    assert len(server.requests) == 2 + 10
    server.reply = lambda request: completion()
    assert (len(run().run.answers), len(server.requests)) == (3, 2 + 10 + 1)


def test_quick_refusals_do_not_stop_a_run_whose_first_reply_is_on_its_way(demo_workspace, server):
    three_were_refused = threading.Event()

    def reply(request):
        if request.number == 0:
            three_were_refused.wait(60)
        return refusal("Too long") if 1 <= request.number <= 3 else completion()

    def progress(stage, done, total):
        if stage == "Asking the model" and done == 3:
            three_were_refused.set()

    server.reply = reply
    options = PredictOptions(endpoint=server.url, limit=6, concurrency=2)
    assert len(predict(demo_workspace, "model", options, progress).run.answers) == 3


@pytest.mark.parametrize("option", [{"boxes": "gemini"}, {"prompt": "labels"}, {"threshold": 0.5}])
def test_a_built_in_model_refuses_options_that_it_would_ignore(demo_workspace, option):
    with pytest.raises(MdcrError, match="takes no"):
        predict(demo_workspace, "random", PredictOptions(**option))
