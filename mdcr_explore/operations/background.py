"""Runs a download or a rebuild in a thread, so that it goes on whichever page is open."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

from mdcr_explore.errors import MdcrError
from mdcr_explore.operations.build_report import BuildReport
from mdcr_explore.progress import Progress


@dataclass(slots=True)
class CorpusJob:
    stage: str = "Starting"
    share: float = 0.0
    report: BuildReport | None = None
    failure: str = ""

    @property
    def is_running(self) -> bool:
        return self.report is None and not self.failure


class CorpusJobs:
    """Runs one job at a time, and keeps the latest with its outcome until it is dismissed."""

    def __init__(self) -> None:
        self.latest: CorpusJob | None = None
        self._lock = threading.Lock()

    def start(self, work: Callable[[Progress], BuildReport]) -> None:
        """Does nothing while another is running."""
        with self._lock:
            if not (self.latest and self.latest.is_running):
                self.latest = CorpusJob()
                threading.Thread(target=_run, args=(self.latest, work), daemon=True).start()

    def dismiss(self, job: CorpusJob) -> None:
        with self._lock:
            if self.latest is job and not job.is_running:
                self.latest = None


def _run(job: CorpusJob, work: Callable[[Progress], BuildReport]) -> None:
    def progress(stage: str, done: int, total: int) -> None:
        job.stage, job.share = stage, min(done / max(total, 1), 1.0)

    try:
        job.report = work(progress)
    except MdcrError as error:
        job.failure = str(error)
    except Exception as error:
        job.failure = f"An unexpected {type(error).__name__} stopped it: see the server's log."
        raise
