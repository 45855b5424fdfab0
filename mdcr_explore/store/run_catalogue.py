"""The runs of a workspace at one moment, baselines first."""

from collections.abc import Iterable, Iterator, Mapping

from mdcr_explore.errors import NotFoundError
from mdcr_explore.runs.run import RunInfo
from mdcr_explore.store.records import Record
from mdcr_explore.store.run_ids import format_1_run_id
from mdcr_explore.store.tasks import is_baseline


class RunCatalogue(Mapping[str, RunInfo]):
    """Maps each run's name to its info."""

    def __init__(self, infos: Iterable[RunInfo], other_tasks: Mapping[str, str] | None = None) -> None:
        """`other_tasks` maps the names of runs that `of_task` left out to their tasks, for error messages."""
        self._other_tasks = other_tasks or {}
        # A format 1 id begins with the name in lower case, so sorting by it keeps the order of earlier releases.
        ordered = sorted(infos, key=lambda info: "" if is_baseline(info.name) else format_1_run_id(info.name))
        self._by_name = {info.name: info for info in ordered}

    def __getitem__(self, name: str) -> RunInfo:
        return self._by_name[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_name)

    def __len__(self) -> int:
        return len(self._by_name)

    def named(self, name: str) -> RunInfo:
        if task := self._other_tasks.get(name):
            raise NotFoundError(
                f"'{name}' predicts {task}, which cannot be used here. Runs that can: {self._names}."
            )
        if name not in self:
            raise NotFoundError(f"There is no run named '{name[:100]}'. Runs: {self._names}.")
        return self[name]

    @property
    def _names(self) -> str:
        return ", ".join(self) or "none"

    def with_id(self, run_id: str) -> RunInfo | None:
        return next((info for info in self.values() if info.id == run_id), None)

    def of_task(self, task: str) -> "RunCatalogue":
        others = {name: info.task for name, info in self.items() if info.task != task}
        return RunCatalogue((info for info in self.values() if info.task == task), others)

    def records(self) -> list[Record]:
        """Returns the rows of the `runs` table."""
        return [
            {
                "run": info.name,
                "source": info.source,
                "convention": info.convention,
                "threshold": info.threshold,
                "uses_world_state": info.uses_world_state,
                "images": info.images,
                "created": info.created,
                "task": info.task,
                "run_id": info.id,
                "gold_mentions": info.gold_mentions,
                "run_group": info.group,
            }
            for info in self.values()
        ]
