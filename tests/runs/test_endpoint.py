import base64
import gzip
import json
import threading
import time
from email.utils import formatdate
from types import SimpleNamespace

import pytest

from mdcr_explore import limits
from mdcr_explore.errors import MdcrError
from mdcr_explore.runs.runners.asking import NoReplyError, RefusedError, ServerFailedError
from mdcr_explore.runs.runners.endpoint import Endpoint
from tests.support.chat_server import BOX, chat_server, completion, reasoning_model, refusal

QUESTION = SimpleNamespace(system="Find it.", user="Where?", image=SimpleNamespace(png=lambda: b"png"))


def ask(url, *, retries=2, timeout=60, stop=None):
    with Endpoint(
        url, "model", max_tokens=9, retries=retries, timeout=timeout, concurrency=1
    ).connected() as ask:
        return ask(QUESTION, stop or threading.Event()).text


def replies(url, count):
    with Endpoint(url, "model", max_tokens=9, retries=0, timeout=60, concurrency=1).connected() as ask:
        return [ask(QUESTION, threading.Event()) for _ in range(count)]


def failure(url, **options):
    with pytest.raises(MdcrError) as raised:
        ask(url, **options)
    return raised.value


def fail_once(server, reply):
    server.reply = lambda request: completion() if request.number else reply


def test_the_request(server):
    assert ask(server.url) == BOX
    [request] = server.requests
    picture = {"type": "image_url", "image_url": {"url": "data:image/png;base64,cG5n"}}
    messages = [
        {"role": "system", "content": "Find it."},
        {"role": "user", "content": [picture, {"type": "text", "text": "Where?"}]},
    ]
    assert request.body == {"model": "model", "messages": messages, "temperature": 0, "max_tokens": 9}
    assert request.headers["content-type"] == "application/json"
    assert "authorization" not in request.headers


@pytest.mark.parametrize(
    ("statuses", "kind", "requests"),
    [
        ((301, 307, 401, 402, 403, 404, 405, 407), MdcrError, 1),
        ((429,), MdcrError, 3),
        ((400, 413, 422, 425), RefusedError, 1),
        ((408, 409, 500, 503), ServerFailedError, 3),
    ],
)
def test_what_a_status_costs(server, statuses, kind, requests):
    for status in statuses:
        server.requests.clear()
        server.reply = lambda request, status=status: (status, {"Location": server.url + "/moved"}, "why")
        error = failure(server.url)
        assert (type(error), len(server.requests)) == (kind, requests), status
        assert f"HTTP {status} (why)" in str(error)


@pytest.mark.parametrize("body", ["<html>", "{}", '{"choices": []}', "[" * 5000])
def test_a_200_without_a_completion_is_the_servers_failure(server, body):
    server.reply = lambda request: (200, {}, body)
    error = failure(server.url, retries=0)
    assert type(error) is ServerFailedError and "HTTP 200, but no chat completion" in str(error)


def test_each_refused_parameter_is_adapted_to_once(server):
    server.reply = reasoning_model
    assert [(reply.text, reply.parameters) for reply in replies(server.url, 2)] == [
        (BOX, {"max_completion_tokens": 9})
    ] * 2
    assert [request.parameters for request in server.requests] == [
        {"temperature": 0, "max_tokens": 9},
        {"temperature": 0, "max_completion_tokens": 9},
        {"max_completion_tokens": 9},
        {"max_completion_tokens": 9},
    ]


def test_an_adaptation_that_does_not_help_is_not_kept(server):
    server.reply = lambda request: refusal("no", "temperature") if request.number < 2 else completion()
    with Endpoint(server.url, "model", max_tokens=9, retries=2, timeout=60, concurrency=1).connected() as ask:
        with pytest.raises(RefusedError):
            ask(QUESTION, threading.Event())
        assert ask(QUESTION, threading.Event()).parameters is None
    assert ["temperature" in request.body for request in server.requests] == [True, False, True]


def test_only_a_bad_request_is_adapted_to(server):
    server.reply = lambda request: (500, {}, "crashed in sample(temperature, max_tokens)")
    assert type(failure(server.url, retries=0)) is ServerFailedError
    assert len(server.requests) == 1


def test_a_reply_that_ends_in_an_error_is_retried(server):
    choice = {"message": {"content": BOX}, "finish_reason": "error", "error": {"message": "Upstream is gone"}}
    broken = 200, {}, json.dumps({"choices": [choice]})
    fail_once(server, broken)
    assert (ask(server.url), len(server.requests)) == (BOX, 2)
    server.reply = lambda request: broken
    error = failure(server.url)
    assert (type(error), len(server.requests)) == (ServerFailedError, 5)
    assert "ended in an error (Upstream is gone)" in str(error)


@pytest.mark.parametrize(
    "response",
    [
        completion(None, "length", reasoning_content=f"Perhaps {BOX}"),
        refusal("Could not finish the message because max_tokens or model output limit was reached."),
    ],
)
def test_reasoning_that_uses_up_the_limit_is_a_cut(server, response):
    server.reply = lambda request: response
    [reply] = replies(server.url, 1)
    assert (reply.text, reply.is_cut_short, len(server.requests)) == ("", True, 1)


def test_a_connection_dropped_within_the_reply_is_retried_and_then_stops_the_run(server):
    server.reply = lambda request: (200, {"Content-Length": 99}, "{")
    error = failure(server.url, retries=1)
    assert (type(error), len(server.requests)) == (MdcrError, 2)
    assert "no answer" in str(error) and "are kept" in str(error)


def test_a_timeout_costs_only_its_target(server):
    released = threading.Event()
    server.reply = lambda request: (released.wait(60), completion())[1]
    error = failure(server.url, retries=0, timeout=0.5)
    released.set()
    assert type(error) is ServerFailedError


@pytest.mark.parametrize(
    ("header", "shortest", "longest"),
    [
        (lambda: "7", 6, 7),
        (lambda: formatdate(time.time() + 30, usegmt=True), 20, 30),
        *((lambda text=text: text, 0.3, 0.5) for text in (None, "", "soon", "nan", "-1")),
    ],
)
def test_retry_after(server, monkeypatch, header, shortest, longest):
    waits = []
    monkeypatch.setattr(time, "sleep", waits.append)
    fail_once(server, (429, {"Retry-After": header()}, ""))
    assert ask(server.url) == BOX
    assert shortest <= sum(waits) <= longest


@pytest.mark.parametrize("headers", [{"Retry-After": 121}, {"x-should-retry": "false"}])
def test_a_server_can_end_the_retries(server, headers):
    fail_once(server, (429, headers, ""))
    assert "are kept" in str(failure(server.url))
    assert len(server.requests) == 1


def test_nothing_is_sent_once_the_run_is_stopped(server):
    stop = threading.Event()
    server.reply = lambda request: (stop.set(), (503, {}, ""))[1]
    for _ in range(2):
        error = failure(server.url, stop=stop)
        assert (type(error), str(error), len(server.requests)) == (NoReplyError, "the run was stopped", 1)


@pytest.mark.parametrize("status", [200, 400])
@pytest.mark.parametrize("headers", [{}, {"Content-Length": None}])
def test_a_reply_over_the_limit_costs_only_its_target(server, status, headers):
    server.reply = lambda request: (status, headers, completion("x" * limits.SMALL_FILE_BYTES)[2])
    error = failure(server.url)
    assert (type(error), str(error), len(server.requests)) == (NoReplyError, "the reply is over 2 MB", 1)


def test_the_limit_holds_for_a_compressed_reply(server):
    texts = [BOX, "x" * limits.SMALL_FILE_BYTES]
    packed = [gzip.compress(completion(text)[2].encode()) for text in texts]
    server.reply = lambda request: (200, {"Content-Encoding": "gzip"}, packed[request.number])
    assert ask(server.url) == BOX
    assert str(failure(server.url)) == "the reply is over 2 MB"


def test_a_login_and_a_query_are_sent_as_typed_and_never_shown(server):
    query = "?key=secret-query&flag&a=x%2Fy&a=z"
    server.reply = lambda request: (401, {}, f"{request.path} {request.headers['Authorization']}")
    error = failure(server.url.replace("//", "//me:secret%40word@") + query)
    login = base64.b64encode(b"me:secret@word").decode()
    [request] = server.requests
    assert (request.path, request.headers["Authorization"]) == (
        "/v1/chat/completions" + query,
        f"Basic {login}",
    )
    assert "secret" not in str(error) and login not in str(error)
    assert error.__suppress_context__


@pytest.mark.parametrize("key", ["", "sk-mine"])
def test_the_environment_adds_only_the_key(server, monkeypatch, key):
    with chat_server() as other:
        for name in ("OPENAI_BASE_URL", "http_proxy", "all_proxy"):
            monkeypatch.setenv(name, other.url)
        for name in ("OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENAI_ADMIN_KEY", "no_proxy", "NO_PROXY"):
            monkeypatch.setenv(name, "private")
        monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: private\nauthorization: private")
        monkeypatch.setenv("OPENAI_API_KEY", key)
        assert ask(server.url) == BOX
    headers = server.requests[0].headers
    assert other.requests == [] and "private" not in str(headers)
    assert headers.get("authorization") == (f"Bearer {key}" if key else None)


@pytest.mark.parametrize(
    "url", ["localhost:8000", "ftp://localhost", "http://localhost:x", "http://localhost/\0"]
)
def test_a_bad_url_is_refused(url):
    with pytest.raises(MdcrError, match="must be a URL"):
        Endpoint(url, "model", max_tokens=9, retries=0, timeout=1, concurrency=1)
