"""Node.js, and the TypeScript compiler that `make lint` uses."""

import re
import shutil
import subprocess

from tests.support.needs import ROOT, lacking

OLDEST_NODE = 20


def _run(*command):
    return subprocess.run(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", timeout=300
    )


def _node_path():
    path = shutil.which("node")
    if not path or int(re.search(r"v(\d+)", _run(path, "--version").stdout)[1]) < OLDEST_NODE:
        lacking(f"Node.js {OLDEST_NODE} or newer is not on PATH")
    return path


def node(*arguments):
    return _run(_node_path(), *arguments)


def tsc(*arguments):
    _node_path()
    package = re.search(r"typescript@\d+", (ROOT / "Makefile").read_text(encoding="utf-8"))[0]
    command = [shutil.which("npx") or lacking("npx is not on PATH"), "--yes", "--package", package, "tsc"]
    if _run(*command, "--version").returncode:
        lacking(f"npx cannot get {package}")
    return _run(*command, *arguments)
