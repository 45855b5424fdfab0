"""Making and managing runs."""

import io
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_type_hints

import pandas as pd
from PIL import Image
from tqdm import tqdm

from mdcr_explore.api.base import OnWorkspace, listed, name_or_path, warn
from mdcr_explore.arguments import checked, converted
from mdcr_explore.errors import MdcrError, NotFoundError
from mdcr_explore.files import expanded
from mdcr_explore.operations import manage_runs
from mdcr_explore.operations.importing import import_file
from mdcr_explore.operations.predict import PredictOptions, predict
from mdcr_explore.operations.runners import BUILT_IN
from mdcr_explore.progress import Progress, silent
from mdcr_explore.reports.run_details import run_settings, sent_for
from mdcr_explore.reports.run_list import run_catalogue
from mdcr_explore.runs.boxes.conventions import MAX_PIXELS, MIN_PIXELS
from mdcr_explore.runs.rows.data_frame import as_file
from mdcr_explore.runs.runners.parameters import extra_body_from

_BAR = "{desc}: {n_fmt}/{total_fmt} |{bar:20}| {remaining} left"


@dataclass(frozen=True, slots=True)
class SentMessage:
    system: str
    prompt: str
    image: Image.Image | None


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
        group: str | None = None,
    ) -> None:
        """Saves a file or a DataFrame of boxes or links as a run. `columns` maps fields to their headings.

        With `replace`, the new run keeps the old one's notes, threshold and group.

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
            group=group,
        )
        warn(made.warnings)

    @checked
    def predict(
        self, model: str | Path | Callable[[Any], object], *, progress: bool = True, **options: Any
    ) -> str:
        """Runs a model with the options of `mdcr-explore predict`, and returns the run's name.

        >>> explorer.predict("resolver", limit=10)
        'resolver'

        A Python function can be the model. It gets a question, and returns text, boxes, block labels or None.

        >>> def left_half(question):
        ...     return [[0, 0, 683, 745]]
        >>> explorer.predict(left_half, name="left", boxes="xyxy", limit=3)
        'left'
        >>> explorer.predict(lambda question: [question.mentions], name="one chain", task="links")
        'one chain'
        """
        chosen = model if callable(model) else name_or_path(model)
        is_instant = isinstance(chosen, str) and chosen in BUILT_IN and "endpoint" not in options
        with _progress_bar() as bar:
            made = predict(
                self._workspace, chosen, _options(options), bar if progress and not is_instant else silent
            )
        warn(made.warnings)
        return made.run.info.name

    @checked
    def run_settings(self, name: str) -> dict[str, Any]:
        """Returns the settings that a run was made with.

        >>> explorer.run_settings(explorer.predict("random", seed=7))["seed"]
        7
        """
        return run_settings(run_catalogue(self._workspace, self._snapshot_if_usable()).named(name))

    @checked
    def sent(self, run: str, dialogue_id: str, mention_id: str | int) -> SentMessage:
        """Returns the `system` message, `prompt` and `image` that a run's model was sent for a target.

        >>> run = explorer.predict(lambda question: None, name="mute", history=1)
        >>> print(explorer.sent(run, "demo-C901-lighthouse", 70).prompt)  # doctest: +ELLIPSIS
        <dialogue>
        Architect: ...
        </dialogue>
        Give the bounding box of <mention>...</mention>.
        """
        sent = sent_for(self._workspace, self._snapshot(), run, dialogue_id, str(mention_id))
        if sent.absence:
            raise NotFoundError(f"{run}: {sent.absence}")
        return SentMessage(sent.system, sent.prompt, Image.open(io.BytesIO(sent.png)) if sent.png else None)

    @checked
    def group_runs(self, runs: str | Sequence[str], group: str | None) -> None:
        """Puts runs in a group, or with None takes them out of theirs.

        >>> seeds = [explorer.predict("random", name=f"seed {seed}", seed=seed) for seed in (1, 2)]
        >>> explorer.group_runs(seeds, "chance")
        >>> explorer.run_settings("seed 2")["group"]
        'chance'
        """
        for run_id in [self._workspace.runs.id_of(name) for name in listed(runs)]:
            manage_runs.set_group(self._workspace, run_id, group)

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


def _options(given: dict[str, Any]) -> PredictOptions:
    kinds = get_type_hints(PredictOptions) | {
        "filters": str | Sequence[str] | None,
        "extra_body": str | dict | None,
    }
    options = {"filters" if key == "filter" else key: value for key, value in given.items()}
    if unknown := set(options) - set(kinds):
        raise MdcrError(f"predict has no option '{unknown.pop()}'. Its options: {', '.join(kinds)}.")
    if isinstance(prompt := options.get("prompt"), str | Path):
        options["prompt"] = name_or_path(prompt)
    options = {key: converted(f"predict: {key}", value, kinds[key]) for key, value in options.items()}
    options["filters"] = listed(options.get("filters") or ())
    if options.get("extra_body") is not None:
        options["extra_body"] = extra_body_from(options["extra_body"])
    return PredictOptions(**options)


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    """Shows a text bar, which needs no notebook extension.

    A notebook gets it on stdout, since it shows stderr in red.
    """
    stream = sys.stdout if type(sys.stdout).__module__.startswith("ipykernel") else sys.stderr
    bars: dict[str, tqdm] = {}
    with ExitStack() as open_bars:

        def report(stage: str, done: int, total: int) -> None:
            if stage not in bars:
                open_bars.close()
                bars[stage] = open_bars.enter_context(
                    tqdm(desc=stage, total=total, initial=done, bar_format=_BAR, file=stream)
                )
            bars[stage].update(done - bars[stage].n)

        yield report
