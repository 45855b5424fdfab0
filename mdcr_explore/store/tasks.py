"""The tasks that a run may attempt. The store knows nothing of a task but what is stated here."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from mdcr_explore.analysis.boxes import scoring
from mdcr_explore.analysis.links import scoring as link_scoring
from mdcr_explore.analysis.links.gold import LinkGold
from mdcr_explore.corpus.decisions import Decision
from mdcr_explore.runs.boxes import baselines
from mdcr_explore.runs.boxes.answer import Answer
from mdcr_explore.runs.links.answer import LinksAnswer
from mdcr_explore.runs.run import BOXES, LINKS, Run, RunInfo
from mdcr_explore.scene.target import Target
from mdcr_explore.store.database import read_sql
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.records import Record

RecordsByTable = Mapping[str, Sequence[Record]]


class Gold(Protocol):
    """What runs are scored against: a whole corpus, or one corrected dialogue."""

    @property
    def targets(self) -> list[Target]: ...

    @property
    def link_gold(self) -> dict[str, LinkGold]: ...


@dataclass(frozen=True, slots=True)
class Task:
    answer_type: type
    """What each line of a run's file holds."""
    schema: str
    """SQL that creates the tables which `score` fills."""
    score: Callable[[Gold, Run[Any]], RecordsByTable]
    rules_version: int
    gold_digest: str
    """A query whose result changes whenever the task's gold does. Stored scores hold until then."""
    is_affected_by: Callable[[Decision], bool] = lambda _: True
    """Whether a coder's decision can change this task's scores."""
    baselines: Collection[RunInfo] = ()
    answer_baseline: Callable[[Gold, RunInfo], list[Any]] | None = None


def _score_boxes(corpus: Gold, run: Run[Answer]) -> RecordsByTable:
    scores, predictions = [], []
    for target, answer in scoring.paired(corpus.targets, run.answers):
        scores.append(scoring.score(run.info.name, target, answer, run.info.threshold)._asdict())
        case = {"run": run.info.name, "dialogue_id": target.dialogue_id, "mention_id": target.mention_id}
        for box, confidence in scoring.boxes_of(answer, target) if answer else []:
            predictions.append({**case, **box._asdict(), "score": confidence})
    return {"scores": scores, "predictions": predictions}


def _score_links(corpus: Gold, run: Run[LinksAnswer]) -> RecordsByTable:
    kinds = link_scoring.kinds_attempted(run.answers)
    tables: dict[str, list[Record]] = defaultdict(list)
    for gold, answer in link_scoring.paired(corpus.link_gold.values(), run.answers):
        for table, rows in link_scoring.score(gold, answer, kinds).items():
            tables[table] += [{"run": run.info.name, "dialogue_id": gold.dialogue.id, **row} for row in rows]
    return tables


TASKS = {
    BOXES: Task(
        answer_type=Answer,
        schema=read_sql("box_schema.sql"),
        score=_score_boxes,
        rules_version=scoring.RULES_VERSION,
        gold_digest=QUERIES["box_gold"],
        is_affected_by=lambda decision: decision.labels is not None,
        baselines=baselines.INFOS,
        answer_baseline=lambda corpus, info: baselines.answers_of(info.name, corpus.targets),
    ),
    LINKS: Task(
        answer_type=LinksAnswer,
        schema=read_sql("link_schema.sql"),
        score=_score_links,
        rules_version=link_scoring.RULES_VERSION,
        gold_digest=QUERIES["link_gold"],
        is_affected_by=lambda decision: decision.links is not None,
    ),
}


def baseline_infos(has_logs: bool = True) -> list[RunInfo]:
    """The runs that come with every corpus. Those that read the world state need the game logs."""
    return [
        info for task in TASKS.values() for info in task.baselines if has_logs or not info.uses_world_state
    ]


def is_baseline(name: str) -> bool:
    return any(info.name == name for info in baseline_infos())
