"""What the measures share: a browser, and workspaces of three sizes. Each is made when it is first needed."""

import shutil
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from playwright.sync_api import Browser, Playwright

from benchmarks import workspaces
from benchmarks.commands import cost_of
from mdcr_explore.corpus.layout import discover
from mdcr_explore.store.workspace import Workspace
from tests.support.app import chromium_path
from tests.support.needs import data_folder

MANY_RUNS = 50
_COPIES = 10
_DATA: Path = data_folder()


@dataclass
class Bench:
    scratch: Path
    playwright: Playwright
    corpus: Path = _DATA / "mdc-r"
    logs: Path = _DATA / "mdc"
    discourse: Path = _DATA / "msdc"

    @cached_property
    def browser(self) -> Browser:
        return self.playwright.chromium.launch(executable_path=chromium_path())

    @cached_property
    def all_logs(self) -> Path:
        shutil.unpack_archive(_DATA / "mdc-all.tar.xz", self.scratch / "logs", filter="data")
        return self.scratch / "logs"

    @cached_property
    def copies(self) -> Path:
        """The corpus and its logs, ten times over."""
        return workspaces.multiply(discover(self.corpus, self.logs), self.scratch / "copies", _COPIES)

    @cached_property
    def real(self) -> Path:
        return self.workspace("real", 2, self.corpus, self.logs)

    @cached_property
    def tenfold(self) -> Path:
        return self.workspace("tenfold", MANY_RUNS, self.copies, self.copies)

    @cached_property
    def sizes(self) -> dict[str, Path]:
        whole = self.workspace("whole", MANY_RUNS, self.corpus, self.all_logs, "--all-dialogues")
        return {"real": self.real, "all 547": whole, "tenfold": self.tenfold}

    def workspace(self, name: str, runs: int, corpus: Path, logs: Path, *options: str) -> Path:
        folder = self.scratch / name
        cost_of(folder, "build", corpus, "--logs", logs, "--discourse", self.discourse, *options)
        workspaces.add_runs(Workspace(folder), runs)
        return folder
