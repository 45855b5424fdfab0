"""The real server on a free loopback port, and a Chromium to drive it."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests.support.forking import CAN_FORK, Fork
from tests.support.needs import ROOT, lacking

START_SECONDS = 90


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def serving(workspace_folder, *options, read_only=False, script="app.py", forked=False):
    """Yields the address of `streamlit run`, with no slash at its end.

    A forked server has its imports done, so nothing may time it.
    """
    port = free_port()
    arguments = ["run", str(script), f"--server.port={port}", "--server.address=127.0.0.1"]
    arguments += ["--server.headless=true", "--browser.gatherUsageStats=false", *options]
    settings = {"MDCR_WORKSPACE": str(workspace_folder), "MDCR_READ_ONLY": "1" if read_only else ""}
    with tempfile.NamedTemporaryFile() as log:
        if forked and CAN_FORK:
            code = "import runpy; runpy.run_module('streamlit', run_name='__main__')"
            server = Fork(code, arguments, [Path(log.name)] * 2, os.environ | settings, ROOT)
        else:
            command = [sys.executable, "-m", "streamlit", *arguments]
            server = subprocess.Popen(command, cwd=ROOT, env=os.environ | settings, stdout=log, stderr=log)
        try:
            deadline = time.monotonic() + START_SECONDS
            while not is_listening(port):
                if server.poll() is not None or time.monotonic() > deadline:
                    log.seek(0)
                    raise RuntimeError(f"The app did not start:\n{log.read().decode()}")
                time.sleep(0.02)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()
            server.wait()


def chromium_path():
    names = [os.environ.get("MDCR_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"]
    path = next(filter(None, (shutil.which(name) for name in names if name)), None)
    return path or lacking("Chromium is not on PATH: install it or set MDCR_CHROMIUM")
