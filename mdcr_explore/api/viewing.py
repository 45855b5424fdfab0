"""Looking at a dialogue from a notebook."""

import io
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import pandas as pd
from PIL import Image

from mdcr_explore.api.base import OnWorkspace
from mdcr_explore.arguments import checked, converted
from mdcr_explore.errors import MdcrError
from mdcr_explore.export.example import example_of, to_gb4e
from mdcr_explore.export.figure.page import format_of
from mdcr_explore.export.notebook import APP, HEIGHT, View, notebook_view
from mdcr_explore.export.pictures import figure_of
from mdcr_explore.export.screenshot import read_screenshot
from mdcr_explore.export.transcript import transcript_of
from mdcr_explore.files import expanded, write_atomically
from mdcr_explore.reports.spans import mention_named
from mdcr_explore.scene.drawing import draw_frame


class ViewingMethods(OnWorkspace):
    @checked
    def view(
        self,
        dialogue_id: Any,
        mention_id: str | int | None = None,
        *runs: str,
        step: int | None = None,
        gold: str | None = None,
        screenshots: bool = False,
        height: int = HEIGHT,
        app: str = APP,
    ) -> View:
        """Shows the viewer in a notebook's cell, with up to two runs of boxes or links. Elsewhere it prints as text.

        A row of `cases` can stand for both ids, and its own run is shown unless others are named.

        >>> explorer.view("demo-C901-lighthouse", 70, "last-placed").url
        'http://127.0.0.1:8501/dialogue?id=demo-C901-lighthouse&mention=markable_70&run=last-placed'
        >>> worst = explorer.view(explorer.cases("last-placed").iloc[0])
        """
        dialogue_id, mention, runs = _case("view", dialogue_id, mention_id, runs)
        return notebook_view(
            self._snapshot(gold),
            dialogue_id,
            mention_id=mention,
            step=step,
            runs=runs,
            screenshots=screenshots,
            height=height,
            app=app,
        )

    @checked
    def transcript(self, dialogue_id: Any, mention_id: str | int | None = None) -> str:
        """Returns the dialogue as it was typed, with steps and actions.

        Given a mention or a row of `cases`, it puts the mention in double brackets and stops at its line.

        >>> print(explorer.transcript("demo-C901-lighthouse", 70).splitlines()[-1])
        24 Architect: keep it. [[the little boat]] is safe now, with the beams shining over it
        """
        dialogue_id, mention, _ = _case("transcript", dialogue_id, mention_id, ())
        dialogue = self._snapshot().corpus.dialogue(dialogue_id)
        return transcript_of(dialogue, None if mention is None else mention_named(dialogue, mention))

    @checked
    def example(
        self,
        dialogue_id: Any,
        mention_id: str | int | None = None,
        *,
        first_step: int | None = None,
        last_step: int | None = None,
        actions: bool = True,
        gold: str | None = None,
    ) -> str:
        r"""Returns the turns around a mention, or a range of steps, as a LaTeX example (gb4e).

        A row of `cases` can stand for both ids.

        >>> latex = explorer.example("demo-C901-lighthouse", 70)
        >>> r"{[}\textbf{the little boat}]\textsubscript" in latex
        True
        """
        dialogue_id, mention, _ = _case("example", dialogue_id, mention_id, ())
        chosen = example_of(
            self._snapshot(gold),
            dialogue_id,
            mention_id=mention,
            first_step=first_step,
            last_step=last_step,
            actions=actions,
        )
        return to_gb4e(chosen)

    @checked
    def scene(self, dialogue_id: str, frame: int, *, labels: bool = False) -> Image.Image:
        """Returns the Builder's view, in the pixels that boxes use.

        It is the screenshot if there is one, and otherwise a drawing.

        >>> explorer.scene("demo-C901-lighthouse", 20, labels=True).size
        (1366, 745)
        """
        snapshot = self._snapshot()
        dialogue = snapshot.corpus.dialogue(dialogue_id)
        last = max(len(dialogue.poses) - 1, *(line.frame for line in dialogue.lines))
        if not 0 <= frame <= last:
            raise MdcrError(f"Dialogue {dialogue.id} has frames 0 to {last}, not {frame}.")
        if path := snapshot.screenshots.file(dialogue.id, frame, labels):
            return read_screenshot(path)
        return draw_frame(dialogue, frame, labels=labels)

    @checked
    def figure(
        self,
        dialogue_id: Any,
        mention_id: str | int | None = None,
        *runs: str,
        utterances: int = 0,
        actions: bool = False,
        gold: str | None = None,
        path: str | Path | None = None,
    ) -> Image.Image:
        """Draws a mention's scene with its gold and up to two runs of boxes or links.

        A row of `cases` can stand for both ids.

        `actions` adds what the Builder did between and after the utterances. `path` is a .pdf, .svg or .png
        file to write the figure to as well. The image's own `save` gives only pixels.

        >>> figure = explorer.figure("demo-C901-lighthouse", 70, "last-placed", utterances=2)
        >>> figure.save("boat.png")
        >>> figure = explorer.figure("demo-C901-lighthouse", 70, utterances=4, actions=True, path="boat.pdf")
        """
        dialogue_id, mention, runs = _case("figure", dialogue_id, mention_id, runs)
        draw = partial(
            figure_of,
            self._snapshot(gold),
            dialogue_id,
            mention_id=mention,
            runs=runs,
            utterances=utterances,
            actions=actions,
        )
        if path is not None:
            write_atomically(expanded(path), draw(format=format_of(Path(path))))
        return Image.open(io.BytesIO(draw(format="png")))


def _case(
    method: str, first: Any, second: str | int | None, runs: tuple[str, ...]
) -> tuple[str, str | None, tuple[str, ...]]:
    """Returns the dialogue, the mention and the runs.

    If the first argument is a table's row, the second is a run too.
    """
    row = first._asdict() if isinstance(first, tuple) and hasattr(first, "_asdict") else first
    if isinstance(row, pd.DataFrame):
        raise MdcrError(f"{method} takes one row, not a table of {len(row)}: choose it with .iloc[0].")
    if isinstance(row, pd.Series | Mapping):
        if "dialogue_id" not in row:
            raise MdcrError(f"{method}: the row has no dialogue_id.")
        named = runs if second is None else (second, *runs)
        own = [row["run"]] if "run" in row else []
        runs = converted(f"{method}: runs", named or own, Sequence[str])
        first, second = row["dialogue_id"], None if pd.isna(row.get("mention_id")) else row["mention_id"]
    mention = converted(f"{method}: mention_id", second, str | int | None)
    return converted(f"{method}: dialogue_id", first, str), None if mention is None else str(mention), runs
