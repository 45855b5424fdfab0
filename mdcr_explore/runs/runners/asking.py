"""Puts questions to a model, several at a time, and journals each reply."""

import re
import threading
from collections import Counter, deque
from dataclasses import dataclass, field, replace

from mdcr_explore import limits
from mdcr_explore.errors import MdcrError
from mdcr_explore.progress import Progress
from mdcr_explore.runs.runners.journal import Journal
from mdcr_explore.runs.runners.protocol import Ask, Question, Reply

RESUME_ADVICE = "The answers so far are kept: run the same command to go on."
_FAILURES_IN_A_ROW = 3
_REFUSALS_AT_FIRST = 3
_REFUSALS_AFTER_A_REPLY = 10
"""The limit is higher once the server has answered, since the late targets of a long dialogue may all be too long."""
_NUMBER_OR_ID = re.compile(r"[\w-]*\d[\w-]*")
_REPORT_SECONDS = 0.1
_STAGE = "Asking the model"
_STOPPING = "Waiting for the last replies (Ctrl-C again drops them)"


class NoReplyError(MdcrError):
    """One question got no reply, but the others may still get one."""


class ServerFailedError(NoReplyError):
    """The fault may lie with this question, or with the server as a whole."""


class RefusedError(NoReplyError):
    """The server refused this request, and may refuse all others too."""


@dataclass(slots=True)
class _Work:
    """What the threads share, and the tallies that tell them when to give up."""

    waiting: deque[tuple[str, Question]]
    journal: Journal
    refusals_allowed: int
    stop: threading.Event = field(default_factory=threading.Event)
    turn: threading.Condition = field(default_factory=threading.Condition)
    in_flight: int = 0
    failures: dict[str, str] = field(default_factory=dict)
    errors: list[BaseException] = field(default_factory=list)
    failures_in_a_row: int = 0
    refusals_in_a_row: Counter[str] = field(default_factory=Counter)
    repeated_refusal: RefusedError | None = None

    def take(self) -> tuple[str, Question] | None:
        with self.turn:
            # Refusals come back sooner than replies, so wait: a request in flight may yet show that the server works.
            self.turn.wait_for(lambda: not (self.repeated_refusal and self.in_flight))
            if self.stop.is_set() or not self.waiting:
                return None
            if refusal := self.repeated_refusal:
                raise MdcrError(f"The server refuses one target after another: {refusal}. {RESUME_ADVICE}")
            self.in_flight += 1
            return self.waiting.popleft()

    def finish(self) -> None:
        with self.turn:
            self.in_flight -= 1
            self.turn.notify_all()

    def note_reply(self, fingerprint: str, reply: Reply) -> None:
        if len(reply.text) > limits.OUTPUT_CHARACTERS:
            reply = replace(
                reply, text=reply.text[: limits.OUTPUT_CHARACTERS], is_cut_short=reply.content is None
            )
        self.journal.record(fingerprint, reply)
        with self.turn:
            self.failures_in_a_row, self.repeated_refusal = 0, None
            self.refusals_in_a_row.clear()
            self.refusals_allowed = _REFUSALS_AFTER_A_REPLY

    def note_failure(self, fingerprint: str, error: NoReplyError) -> None:
        """Records a failure. A question that also failed in an earlier attempt does not count towards giving up."""
        with self.turn:
            self.failures[fingerprint] = str(error)
            if not isinstance(error, ServerFailedError | RefusedError) or self.journal.has_failed(
                fingerprint
            ):
                return
            self.journal.mark_failed(fingerprint)
            if isinstance(error, RefusedError):
                wording = _NUMBER_OR_ID.sub("", str(error))
                self.refusals_in_a_row[wording] += 1
                if self.refusals_in_a_row[wording] >= self.refusals_allowed:
                    self.repeated_refusal = error
            else:
                self.failures_in_a_row += 1
                if self.failures_in_a_row >= _FAILURES_IN_A_ROW and self.waiting:
                    raise MdcrError(f"{error}. {RESUME_ADVICE}") from error


def ask_all(
    questions: dict[str, Question], ask: Ask, journal: Journal, threads: int, progress: Progress
) -> dict[str, str]:
    """Asks the questions that the journal has no reply to, and returns the cause of each failure by fingerprint.

    If `threads` is 0, it asks in the calling thread, so that Ctrl-C interrupts the current question.
    """
    unanswered = [item for item in questions.items() if item[0] not in journal.replies]
    work = _Work(
        deque(sorted(unanswered, key=lambda item: journal.has_failed(item[0]))),
        journal,
        _REFUSALS_AFTER_A_REPLY if len(unanswered) < len(questions) else _REFUSALS_AT_FIRST,
    )

    def wait(stage: str) -> None:
        for finished in workers:
            while not finished.wait(_REPORT_SECONDS):
                progress(stage, done(), len(questions))
        progress(stage, done(), len(questions))

    def done() -> int:
        return sum(fingerprint in journal.replies for fingerprint in questions) + len(work.failures)

    if not threads:
        for already, taken in enumerate(iter(work.take, None), done()):
            progress(_STAGE, already, len(questions))
            _ask_one(work, ask, *taken)
    workers: list[threading.Event] = []
    try:
        for _ in range(min(threads, len(work.waiting))):
            finished = threading.Event()
            threading.Thread(target=_keep_asking, args=(work, ask, finished), daemon=True).start()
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


def _ask_one(work: _Work, ask: Ask, fingerprint: str, question: Question) -> None:
    try:
        work.note_reply(fingerprint, ask(question, work.stop))
    except NoReplyError as error:
        work.note_failure(fingerprint, error)
    finally:
        work.finish()


def _keep_asking(work: _Work, ask: Ask, finished: threading.Event) -> None:
    try:
        while taken := work.take():
            _ask_one(work, ask, *taken)
    except BaseException as error:
        work.errors.append(error)
        work.stop.set()
    finally:
        finished.set()
