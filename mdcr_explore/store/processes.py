"""Starts and tunes the processes that are the product's own."""

import atexit
import gc
import os
import subprocess
import sys
from pathlib import Path


def collect_less_often() -> None:
    """We make millions of objects and few cycles. At Python's default, looking for cycles takes a tenth of a build."""
    gc.set_threshold(50_000)
    # A frozen heap is not searched for cycles once more as the process ends.
    atexit.register(gc.freeze)


def multiply_on_one_thread() -> None:
    """Our matrices are small, and idle OpenBLAS threads spin on cores that others need. Call it before NumPy loads."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def start_serving(module: str) -> "subprocess.Popen[bytes]":
    """Calls the module's `serve()`, with pipes for its input and output. Raises `OSError` if it cannot start.

    `multiprocessing` is not used, because it would run a user's script again.
    """
    # It must import this very package, wherever that was found and whatever the folder is by now.
    search_path = [entry or str(Path(__file__).parents[2]) for entry in map(str, sys.path)]
    return subprocess.Popen(
        [sys.executable, "-P", "-c", f"from {module} import serve; serve()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(search_path)},
    )
