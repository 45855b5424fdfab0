"""Puts questions to a model, several at a time, and journals each reply."""

import threading
from collections import deque
from dataclasses import dataclass, field, replace

from mdcr_explore import limits
from mdcr_explore.errors import MdcrError
from mdcr_explore.progress import Progress
from mdcr_explore.runs.runners.journal import Journal
from mdcr_explore.runs.runners.protocol import Ask, Question

RESUME_ADVICE = "The answers so far are kept: run the same command to go on."
_FAILURES_IN_A_ROW = 3
_REPORT_SECONDS = 0.1
_STAGE = "Asking the model"
_STOPPING = "Keeping the answers on their way (Ctrl-C again drops them)"


class NoReplyError(MdcrError):
    """One question got no reply; the others still may."""


class ServerFailedError(NoReplyError):
    """The fault may lie with this question, or with the server as a whole."""


@dataclass(slots=True)
class _Work:
    waiting: deque[tuple[str, Question]]
    stop: threading.Event = field(default_factory=threading.Event)
    failures: dict[str, str] = field(default_factory=dict)
    errors: list[Exception] = field(default_factory=list)
    failures_in_a_row: int = 0


def ask_all(
    questions: dict[str, Question], ask: Ask, journal: Journal, concurrency: int, progress: Progress
) -> dict[str, str]:
    """Asks what the journal lacks, by fingerprint, and returns why some questions got no reply."""
    unanswered = [item for item in questions.items() if item[0] not in journal.replies]
    work = _Work(deque(sorted(unanswered, key=lambda item: journal.has_failed(item[0]))))

    def wait(stage: str) -> None:
        for finished in workers:
            while not finished.wait(_REPORT_SECONDS):
                progress(stage, done(), len(questions))
        progress(stage, done(), len(questions))

    def done() -> int:
        return sum(fingerprint in journal.replies for fingerprint in questions) + len(work.failures)

    workers: list[threading.Event] = []
    try:
        for _ in range(min(concurrency, len(work.waiting))):
            finished = threading.Event()
            threading.Thread(target=_serve, args=(work, ask, journal, finished), daemon=True).start()
            workers.append(finished)
        wait(_STAGE)
    except KeyboardInterrupt:
        work.stop.set()
        wait(_STOPPING)
        raise
    finally:
        work.stop.set()
    if work.errors:
        raise work.errors[0]
    return work.failures


def _serve(work: _Work, ask: Ask, journal: Journal, finished: threading.Event) -> None:
    try:
        while not work.stop.is_set():
            try:
                fingerprint, question = work.waiting.popleft()
            except IndexError:
                return
            try:
                reply = ask(question, work.stop)
                journal.record(fingerprint, replace(reply, text=reply.text[: limits.OUTPUT_CHARACTERS]))
                work.failures_in_a_row = 0
            except NoReplyError as error:
                work.failures[fingerprint] = str(error)
                if isinstance(error, ServerFailedError):
                    _stop_if_the_server_is_down(work, journal, fingerprint, error)
    except Exception as error:
        work.errors.append(error)
        work.stop.set()
    finally:
        finished.set()


def _stop_if_the_server_is_down(work: _Work, journal: Journal, fingerprint: str, error: NoReplyError) -> None:
    """A question that has failed before says nothing of the server, and must not stop every attempt."""
    if journal.has_failed(fingerprint):
        return
    journal.mark_failed(fingerprint)
    work.failures_in_a_row += 1
    if work.failures_in_a_row >= _FAILURES_IN_A_ROW and work.waiting:
        raise MdcrError(f"{error}. {RESUME_ADVICE}") from error
