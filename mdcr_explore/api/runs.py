"""Making and managing runs."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, get_type_hints

import pandas as pd

from mdcr_explore.api.base import OnWorkspace, name_or_path, warn
from mdcr_explore.arguments import checked, expanded, fitted
from mdcr_explore.errors import MdcrError
from mdcr_explore.operations import manage_runs
from mdcr_explore.operations.importing import import_file
from mdcr_explore.operations.predict import PredictOptions, predict
from mdcr_explore.runs.boxes.conventions import MAX_PIXELS, MIN_PIXELS
from mdcr_explore.runs.rows.data_frame import as_file


class RunMethods(OnWorkspace):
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
        warn(made.warnings)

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
            options["prompt"] = name_or_path(prompt)
        options = {key: fitted(f"predict: {key}", value, kinds[key]) for key, value in options.items()}
        made = predict(self._workspace, name_or_path(model), PredictOptions(**options))
        warn(made.warnings)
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
