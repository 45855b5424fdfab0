"""The public Python API, for notebooks. `docs/api.md` documents it."""

import io
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, get_type_hints

import pandas as pd
from PIL import Image

from mdcr_explore.arguments import checked, expanded, fitted
from mdcr_explore.corpus.fetch import Images
from mdcr_explore.errors import DamagedCorpusError, FileError, MdcrError
from mdcr_explore.export.pictures import figure_of
from mdcr_explore.operations import manage_runs
from mdcr_explore.operations.build import build_corpus
from mdcr_explore.operations.fetch import fetch_corpus
from mdcr_explore.operations.importing import import_file
from mdcr_explore.operations.opening import open_snapshot
from mdcr_explore.operations.predict import PredictOptions, predict
from mdcr_explore.reports import chains, search
from mdcr_explore.reports.case_notes import noted_cases, with_notes
from mdcr_explore.reports.case_selection import CaseQuery, select_cases
from mdcr_explore.reports.table_1 import table_1
from mdcr_explore.reports.task_board import task_board, task_of
from mdcr_explore.runs.boxes.conventions import MAX_PIXELS, MIN_PIXELS
from mdcr_explore.runs.rows.data_frame import as_file
from mdcr_explore.scene.drawing import draw_frame
from mdcr_explore.store.console import query_dataframe
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.workspace import Workspace


@checked
def open_workspace(path: str | Path | None = None) -> "Explorer":
    """Opens `path`, else `MDCR_WORKSPACE`, else the user's data directory. A new workspace holds the demo.

    >>> explorer = open_workspace()
    >>> len(explorer.table("dialogues"))
    6
    """
    return Explorer(path)


class Explorer:
    """A workspace. Every call sees its data as it is now, and failures are `MdcrError`.

    The examples are on the demo.

    >>> explorer = Explorer("a new workspace")
    >>> explorer.table("runs")["run"].tolist()
    ['whole-image', 'all-blocks', 'last-placed']
    """

    @checked
    def __init__(self, path: str | Path | None = None) -> None:
        self._workspace = Workspace(expanded(path) if path else None)

    @property
    def is_demo(self) -> bool:
        """Whether the corpus is the model-written demo.

        >>> explorer.is_demo
        True
        """
        return self._now().is_demo

    @checked
    def table_names(self) -> list[str]:
        """The names that `table` and `sql` take.

        >>> explorer.table_names()[:3]
        ['dialogues', 'tokens', 'utterances']
        """
        return list(self._now().tables.names)

    @checked
    def table(self, name: str) -> pd.DataFrame:
        """One whole table.

        >>> sorted(set(explorer.table("links")["kind"]))
        ['bridging', 'discourse_deixis', 'identity', 'split']
        """
        tables = self._now().tables
        return tables.dataframe(f"FROM {tables.checked_name(name)}")

    @checked
    def sql(self, query: str) -> pd.DataFrame:
        """The result of a single SELECT, in DuckDB's dialect.

        >>> explorer.sql("SELECT count(*) AS n FROM targets")
             n
        0  137
        """
        return query_dataframe(self._now().tables, query)

    @checked
    def statistics(self, *, annotated_only: bool = False) -> pd.DataFrame:
        """The paper's Table 1, computed and published.

        >>> explorer.statistics().loc[0, ["Statistic", "Here", "Paper"]].to_dict()
        {'Statistic': 'Documents', 'Here': 6, 'Paper': 101}
        """
        return table_1(self._now(), annotated_only)

    @checked
    def search(
        self,
        text: str = "",
        *,
        regex: bool = False,
        scope: str = "mentions",
        filters: str | Sequence[str] = (),
        annotated_only: bool = False,
    ) -> pd.DataFrame:
        """Hits with their context. `scope` is "mentions" or "utterances", and a filter is "facet:value".

        >>> hits = explorer.search("little boat", filters=["colour:orange"])
        >>> hits["hit"][0]
        'the little boat'
        """
        return search.search(
            self._now(), search.SearchQuery(text, regex, scope, _listed(filters), annotated_only)
        ).table

    @checked
    def same_blocks(self) -> pd.DataFrame:
        """The different expressions that were used for one set of blocks.

        >>> list(explorer.same_blocks())
        ['dialogue_id', 'blocks', 'expressions', 'texts', 'mention_ids']
        """
        return chains.same_blocks(self._now())

    @checked
    def score(
        self,
        *runs: str,
        task: str | None = None,
        subset: str = "all",
        singletons: bool = False,
        threshold: float | None = None,
    ) -> pd.DataFrame:
        """The leaderboard, for these runs or all of a task, best first. Each metric has `_low` and `_high` bounds.

        `task` is "boxes" or "links": by default that of the runs named, or else boxes.

        >>> board = explorer.score("whole-image", "last-placed")
        >>> board["run"].tolist()
        ['last-placed', 'whole-image']
        """
        snapshot = self._now()
        _warn(snapshot.damaged_runs)
        return task_board(snapshot, task_of(snapshot, runs, task), runs, subset, threshold, singletons)

    @checked
    def cases(
        self, run: str, *, versus: str | None = None, subset: str = "all", filters: str | Sequence[str] = ()
    ) -> pd.DataFrame:
        """Every target with its score, cause, measures and notes, worst first.

        For a links run, every mention with an error. The filter `cause:correct` gives the others.

        >>> cases = explorer.cases("last-placed", filters=["form:pronoun"])
        >>> set(cases["form"])
        {'pronoun'}
        """
        snapshot = self._now()
        run_id = snapshot.runs.named(run).id
        _warn(self._workspace.notes.faults(run_id))
        query = CaseQuery(run, versus, subset, filters=_listed(filters))
        return with_notes(self._workspace, run_id, select_cases(self._workspace, snapshot, query).table)

    @checked
    def notes(self) -> pd.DataFrame:
        """Every note and tag with its case, those of deleted runs included.

        >>> list(explorer.notes())[:5]
        ['run', 'dialogue_id', 'mention_id', 'tags', 'note']
        """
        try:
            snapshot = self._now()
        except (DamagedCorpusError, FileError) as error:
            _warn([str(error)])
            snapshot = None
        return noted_cases(self._workspace, snapshot)

    @checked
    def scene(self, dialogue_id: str, frame: int, *, labels: bool = False) -> Image.Image:
        """The Builder's view in the boxes' pixels: the screenshot if there is one, else our drawing.

        >>> explorer.scene("demo-C901-lighthouse", 20, labels=True).size
        (1366, 745)
        """
        snapshot = self._now()
        dialogue = snapshot.corpus.dialogue(dialogue_id)
        last = max(len(dialogue.poses) - 1, *(line.frame for line in dialogue.lines))
        if not 0 <= frame <= last:
            raise MdcrError(f"Dialogue {dialogue.id} has frames 0 to {last}, not {frame}.")
        if path := snapshot.screenshots.file(dialogue.id, frame, labels):
            try:
                with Image.open(path) as screenshot:
                    return screenshot.convert("RGB")
            except OSError as error:
                raise FileError(path, "not an image that can be read") from error
        return draw_frame(dialogue, frame, labels=labels)

    @checked
    def figure(self, dialogue_id: str, mention_id: str | int, *runs: str, utterances: int = 0) -> Image.Image:
        """A mention's scene with its gold and up to two runs, of boxes or links.

        >>> figure = explorer.figure("demo-C901-lighthouse", 70, "last-placed", utterances=2)
        >>> figure.save("boat.png")
        """
        png = figure_of(
            self._now(), dialogue_id, mention_id=str(mention_id), runs=runs, utterances=utterances
        )
        return Image.open(io.BytesIO(png))

    @checked
    def build(self, corpus: str | Path, logs: str | Path | None = None, *, strict: bool = False) -> None:
        """Builds the corpus from a folder of MMAX2 files and one of game logs. Runs and notes are kept.

        >>> explorer.build("MDC-R", logs="logs")
        >>> explorer.is_demo
        False
        """
        _warn(
            build_corpus(
                self._workspace, expanded(corpus), expanded(logs) if logs else None, strict=strict
            ).broken
        )

    @checked
    def fetch(
        self,
        *,
        images: Images = "targets",
        source: str | Path | None = None,
        logs_source: str | Path | None = None,
    ) -> None:
        """Downloads MDC-R and its game logs with git, and builds them. The sources may be mirrors or clones.

        >>> explorer.fetch(images="none", source="MDC-R", logs_source="logs")
        >>> explorer.is_demo
        False
        """
        corpus, logs = (_name_or_path(place) if place else None for place in (source, logs_source))
        _warn(fetch_corpus(self._workspace, images=images, source=corpus, logs_source=logs).broken)

    @checked
    def import_run(
        self,
        file: str | Path | pd.DataFrame,
        name: str,
        *,
        boxes: str | None = None,
        columns: Mapping[str, str] | None = None,
        replace: bool = False,
        threshold: float | None = None,
        uses_world_state: bool = False,
        min_pixels: int = MIN_PIXELS,
        max_pixels: int = MAX_PIXELS,
        gold_mentions: bool = False,
    ) -> None:
        """Saves a file or a DataFrame of boxes or links as a run. `columns` gives the heading for a field.

        A run that it replaces passes on its notes and its threshold.

        >>> row = {"dialogue_id": "demo-C901-lighthouse", "mention_id": 70, "said": "(0,0),(500,500)"}
        >>> explorer.import_run(pd.DataFrame([row]), "mine", columns={"output": "said"})
        >>> explorer.score("mine")["answered"].item()
        1
        """
        made = import_file(
            self._workspace,
            as_file(file) if isinstance(file, pd.DataFrame) else expanded(file),
            name,
            boxes=boxes,
            columns=columns,
            replace=replace,
            threshold=threshold,
            uses_world_state=uses_world_state,
            min_pixels=min_pixels,
            max_pixels=max_pixels,
            gold_mentions=gold_mentions,
        )
        _warn(made.warnings)

    @checked
    def predict(self, model: str | Path, **options: Any) -> str:
        """Runs a model with the options of `mdcr-explore predict`, and returns the run's name.

        >>> explorer.predict("resolver", limit=10)
        'resolver'
        """
        kinds = get_type_hints(PredictOptions)
        if unknown := set(options) - set(kinds):
            raise MdcrError(f"predict has no option '{unknown.pop()}'.")
        if isinstance(prompt := options.get("prompt"), str | Path):
            options["prompt"] = _name_or_path(prompt)
        options = {key: fitted(f"predict: {key}", value, kinds[key]) for key, value in options.items()}
        made = predict(self._workspace, _name_or_path(model), PredictOptions(**options))
        _warn(made.warnings)
        return made.run.info.name

    @checked
    def rename_run(self, old: str, new: str) -> None:
        """Gives a run another name. Its notes, tags and bookmarks stay with it.

        >>> explorer.rename_run(explorer.predict("random"), "chance")
        >>> explorer.score("chance")["run"].item()
        'chance'
        """
        manage_runs.rename_run(self._workspace, self._workspace.runs.id_of(old), new)

    @checked
    def delete_run(self, name: str) -> None:
        """Deletes a run and its raw output. `notes` still gives its notes.

        >>> explorer.delete_run(explorer.predict("random"))
        >>> "random" in set(explorer.table("runs")["run"])
        False
        """
        manage_runs.delete_run(self._workspace, self._workspace.runs.id_of(name))

    def _now(self) -> Snapshot:
        return open_snapshot(self._workspace)


def _listed(filters: str | Sequence[str]) -> tuple[str, ...]:
    return (filters,) if filters and isinstance(filters, str) else tuple(filters)


def _name_or_path(value: str | Path) -> str:
    """Only a `~` shows that text is a path, and not a URL or a model's name."""
    return str(expanded(value) if str(value).startswith("~") else value)


def _warn(messages: Sequence[str]) -> None:
    for message in messages:
        warnings.warn(message, stacklevel=4)
