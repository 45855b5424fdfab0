"""Imports and model runs in processes of their own, which are stopped part-way or cannot write."""

import signal
import subprocess
import sys
import threading

import pytest

from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.predict import PredictOptions, predict
from mdcr_explore.operations.targets import target_mentions
from mdcr_explore.store.workspace import Workspace
from tests.support.chat_server import BOX, chat_server, completion
from tests.support.needs import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")

PRELUDE = """
import os, resource, signal, sys
from pathlib import Path
from mdcr_explore.store.workspace import Workspace
from mdcr_explore.operations.importing import import_file
from mdcr_explore.operations.predict import PredictOptions, predict
signal.signal(signal.SIGINT, signal.default_int_handler)
workspace = Workspace()
workspace.snapshot()
"""
FULL_DISK = "resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))\n"
DEATH_IN_WRITING = "os.fsync = lambda file: os.kill(os.getpid(), signal.SIGKILL)\n"
IMPORT = "import_file(workspace, Path(sys.argv[1]), 'kept', replace=True)"
PREDICT = """
options = PredictOptions(endpoint=sys.argv[1], limit=5, concurrency=2)
predict(workspace, 'm', options, lambda stage, done, total: print(stage, flush=True))
"""


def start(code, argument):
    command = [sys.executable, "-c", PRELUDE + code, str(argument)]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def resume(workspace, server):
    return predict(workspace, "m", PredictOptions(endpoint=server.url, limit=5, concurrency=2)).run


@pytest.fixture
def workspace(demo_workspace):
    """Holds a run, which must be whole, and the workspace sound, when the test ends."""
    kept = predict(demo_workspace, "random", PredictOptions(name="kept")).run
    yield demo_workspace
    reopened = Workspace(demo_workspace.root)
    assert reopened.snapshot().load_run("kept") == kept
    assert reopened.snapshot().damaged_runs == []


@pytest.mark.parametrize(
    ("mishap", "status", "said"), [(FULL_DISK, 1, "cannot be written"), (DEATH_IN_WRITING, -9, "")]
)
def test_a_failed_import_leaves_the_old_run(workspace, tmp_path, mishap, status, said):
    dialogue, mention = target_mentions(workspace.snapshot())[0]
    (tmp_path / "f.csv").write_text(f"dialogue_id,mention_id,output\n{dialogue.id},{mention.id},{'x' * 9000}")
    process = start(mishap + IMPORT, tmp_path / "f.csv")
    assert said in process.communicate(timeout=120)[1]
    assert process.returncode == status


@pytest.mark.parametrize(("how", "asked"), [(signal.SIGINT, 5), (9, 7)])
def test_a_stopped_run_resumes(workspace, how, asked):
    """Two replies are in and two on their way. Ctrl-C waits for those; a kill can only lose them."""
    both_waiting, release = threading.Barrier(3, timeout=120), threading.Event()

    def reply(request):
        if request.number in (2, 3):
            both_waiting.wait()
            release.wait(120)
        return completion()

    with chat_server() as server:
        server.reply = reply
        process = start(PREDICT, server.url)
        both_waiting.wait()
        with pytest.raises(MdcrError, match="Another process"):
            resume(workspace, server)
        process.send_signal(how)
        next((line for line in process.stdout if "Ctrl-C" in line), None)
        release.set()
        process.communicate(timeout=120)
        assert process.returncode == -how
        assert not workspace.runs.find("m")
        assert len(resume(workspace, server).answers) == 5
        assert len(server.requests) == asked


def test_a_function_that_was_killed_resumes_in_another_process(workspace):
    code = """
def model(question):
    print(question.mention_id, flush=True)
    if question.mention_id == sys.argv[1]:
        os.kill(os.getpid(), signal.SIGKILL)
    return [0, 0, 9, 9] if question.mention in {"it", "that", "one"} else None
predict(workspace, model, PredictOptions(boxes="xyxy", limit=4))
"""
    ids = [mention.id for _, mention in target_mentions(workspace.snapshot())[:4]]
    assert start(code, ids[2]).communicate(timeout=120)[0].split() == ids[:3]
    assert start(code, "none").communicate(timeout=120)[0].split() == ids[2:]
    assert len(workspace.snapshot().load_run("model").answers) == 4


def test_a_full_disk_stops_a_run_and_keeps_its_replies(workspace):
    with chat_server() as server:
        server.reply = lambda request: completion(BOX + " " * 1000)
        assert "cannot be written" in start(FULL_DISK + PREDICT, server.url).communicate(timeout=120)[1]
        before = len(server.requests)
        assert len(resume(workspace, server).answers) == 5
        assert len(server.requests) - before == 3
