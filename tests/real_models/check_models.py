"""Small published models, served and in this process. Run with `make check-models`, which downloads them."""

import re
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx2
import pytest

from tests.support.cli import cli, cli_json
from tests.support.needs import ROOT

VISION_MODEL = "HuggingFaceTB/SmolVLM-256M-Instruct"
DETECTOR = "google/owlvit-base-patch32"
STARTING_SECONDS = 900


@pytest.fixture(scope="module")
def server_url():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    program = Path(sys.executable).with_name("transformers")
    options = ["--host", "127.0.0.1", "--port", str(port), "--device", "cpu", "--dtype", "float32"]
    with subprocess.Popen([program, "serve", VISION_MODEL, *options]) as server:
        try:
            wait_until_healthy(server, f"http://127.0.0.1:{port}/health")
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.terminate()


def wait_until_healthy(server, url):
    for _ in range(STARTING_SECONDS):
        assert server.poll() is None, "transformers serve has stopped"
        with suppress(httpx2.TransportError):
            if httpx2.get(url, trust_env=False).is_success:
                return
        time.sleep(1)
    pytest.fail("transformers serve did not start")


@pytest.fixture
def run(demo_workspace, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)

    def run(name, *arguments):
        cli("predict", *arguments, "--name", name)
        saved = demo_workspace.snapshot().load_run(name)
        for answer in saved.answers:
            print(name, answer.mention_id, answer.status, repr(answer.output[:100]))
        return saved

    return run


@pytest.mark.parametrize(("limit", "max_tokens", "is_cut"), [(2, 256, False), (1, 2, True)])
def test_a_served_model_replies_as_it_does_in_this_process(run, server_url, limit, max_tokens, is_cut):
    options = [VISION_MODEL, "--limit", limit, "--max-tokens", max_tokens, "--boxes", "qwen2-vl"]
    served = run("served", *options, "--endpoint", server_url, "--concurrency", 1)
    local = run("local", *options, "--device", "cpu")
    assert [answer.output.strip() for answer in served.answers] == [answer.output for answer in local.answers]
    assert all(answer.output for answer in local.answers)
    assert [answer.is_cut_short for answer in served.answers + local.answers] == [is_cut] * 2 * limit
    parameters = {"temperature": 0, "max_tokens": max_tokens}
    assert served.info.settings["sent"] == [{"parameters": parameters, "replies": limit}]
    assert {row["run"] for row in cli_json("score", "served", "local")} == {"served", "local"}


def test_a_detector_gives_boxes_with_confidences(run):
    saved = run("detector", DETECTOR, "--limit", 3, "--blank", "--device", "cpu")
    assert (saved.info.convention, saved.info.threshold, len(saved.answers)) == ("xyxy", 0.1, 3)
    for answer in saved.answers:
        assert (answer.status, answer.is_cut_short) == ("answered", False)
        assert len(answer.boxes) == len(answer.scores) > 1
        assert answer.scores == sorted(answer.scores, reverse=True)


def test_the_documented_functions_run_and_the_detector_agrees_with_the_built_in_runner(run, demo_workspace):
    page = (ROOT / "docs" / "guides" / "models.md").read_text(encoding="utf-8")
    exec("".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), {})
    built_in = run("detector", DETECTOR, "--limit", 2, "--blank", "--device", "cpu")
    snapshot = demo_workspace.snapshot()
    for ours, theirs in zip(snapshot.load_run("owl").answers[:2], built_in.answers, strict=True):
        assert ours.boxes[0] == pytest.approx(theirs.boxes[0], abs=0.1)
        assert ours.scores == pytest.approx(theirs.scores[:20], abs=1e-4)
    assert "same_last_word" in snapshot.link_runs
