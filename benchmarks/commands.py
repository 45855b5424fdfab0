"""The time and peak memory of a whole command, start-up included."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

_MAXRSS_PER_MEGABYTE = 1e6 if sys.platform == "darwin" else 1e6 / 1024
# Peak memory passes from a parent to its child, so a small process in between does the measuring.
_MEASURE = (
    "import os, subprocess, sys; child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL); "
    "_, status, usage = os.wait4(child.pid, 0); print(usage.ru_maxrss); sys.exit(status != 0)"
)


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost_of(workspace: Path, *arguments: object) -> Cost:
    command = [sys.executable, "-m", "mdcr_explore", *map(str, arguments)]
    start = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", _MEASURE, *command],
        env=os.environ | {"MDCR_WORKSPACE": str(workspace)},
        capture_output=True,
        check=True,
    )
    return Cost(time.perf_counter() - start, int(done.stdout) / _MAXRSS_PER_MEGABYTE)
