"""Shows the viewer as a notebook cell's output, with plain text for places where scripts do not run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from html import escape
from string import Template
from urllib.parse import urlencode

from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.corpus.mention import Mention
from mdcr_explore.errors import MdcrError
from mdcr_explore.export.checks import check_run_count, check_step
from mdcr_explore.export.html import to_notebook_page
from mdcr_explore.export.transcript import transcript_of
from mdcr_explore.reports.link_view import link_view
from mdcr_explore.reports.scores import scores_in
from mdcr_explore.reports.spans import mention_named
from mdcr_explore.store.snapshot import Snapshot

APP = "http://127.0.0.1:8501"
"""Where `mdcr-explore serve` listens, unless that port is taken."""
HEIGHT = 600

_LEAST_HEIGHT = 400
_STEPS_IN_TEXT = 6
# A notebook that is not trusted drops the frame, which uncovers the text.
# The frame's page takes the frame's colour scheme. The rules are for JupyterLab, VS Code and Colab.
# JupyterLab leaves the focus in the frame after a click beside it in the same cell, so the script takes it out.
_OUTPUT = Template("""<div class="mdcr-view"><style>
.mdcr-view iframe { display: block; width: 100%; border: 0; }
.mdcr-view iframe + pre { display: none; }
:is([data-jp-theme-light=true], .vscode-light, html[theme=light]) .mdcr-view iframe { color-scheme: light; }
:is([data-jp-theme-light=false], .vscode-dark, html[theme=dark]) .mdcr-view iframe { color-scheme: dark; }
</style>
<iframe title="$title" height="$height" sandbox="allow-scripts" allow="fullscreen *" srcdoc="$page"></iframe>
<pre>$text</pre>
<script>addEventListener("pointerdown", () => document.activeElement?.matches(".mdcr-view iframe")
  && document.activeElement.blur(), true)</script>
<a href="$url" target="_blank" rel="noopener">Open in the app</a></div>""")


@dataclass(frozen=True, slots=True)
class View:
    """Shows as the viewer in a notebook, and as text elsewhere. `url` is the same view in the app."""

    url: str
    _text: str
    _html: str = field(compare=False)

    def __repr__(self) -> str:
        return f"{self._text}\n\n{self.url}"

    def _repr_html_(self) -> str:
        return self._html


def notebook_view(
    snapshot: Snapshot,
    dialogue_id: str,
    *,
    mention_id: str | None = None,
    step: int | None = None,
    runs: Sequence[str] = (),
    screenshots: bool = False,
    height: int = HEIGHT,
    app: str = APP,
) -> View:
    dialogue = snapshot.corpus.dialogue(dialogue_id)
    mention = None if mention_id is None else mention_named(dialogue, mention_id)
    runs = list(dict.fromkeys(snapshot.runs.named(run).name for run in runs))
    check_run_count(len(runs))
    if step is not None:
        check_step(dialogue, step)
    if height < _LEAST_HEIGHT:
        raise MdcrError(f"A view must be at least {_LEAST_HEIGHT} pixels high, not {height}.")
    if not app.startswith(("http://", "https://")):
        raise MdcrError(f"The app's address must start with http:// or https://, as in {APP}, not '{app}'.")

    query = _query(snapshot, dialogue, mention, step, runs)
    gold = f"&{urlencode({'gold': snapshot.coder})}" if snapshot.correction else ""
    url = f"{app.rstrip('/')}/dialogue?{query}{gold}"
    text = _text(snapshot, dialogue, mention, step, runs)
    page = to_notebook_page(snapshot, dialogue.id, runs=runs, start=query, screenshots=screenshots)
    markup = {"title": dialogue.id, "page": page, "text": text, "url": url}
    return View(url, text, _OUTPUT.substitute({k: escape(v) for k, v in markup.items()}, height=height))


def _query(
    snapshot: Snapshot, dialogue: Dialogue, mention: Mention | None, step: int | None, runs: list[str]
) -> str:
    parameters = {
        "id": dialogue.id,
        "step": step,
        "mention": mention and mention.id,
        "run": runs or "",
        # An antecedent's blocks are often behind the Builder.
        "camera": "auto" if any(run in snapshot.link_runs for run in runs) else None,
    }
    return urlencode({name: value for name, value in parameters.items() if value is not None}, doseq=True)


def _text(
    snapshot: Snapshot, dialogue: Dialogue, mention: Mention | None, step: int | None, runs: list[str]
) -> str:
    if step is None:
        step = dialogue.line_at(mention.positions[-1]).step if mention else _STEPS_IN_TEXT - 1
    lines = [line for line in dialogue.lines if step - _STEPS_IN_TEXT < line.step <= step]
    parts = [
        f"{dialogue.id}, {mention.id}" if mention else dialogue.id,
        transcript_of(dialogue, mention, lines),
        "\n".join(_verdicts(snapshot, dialogue, mention, runs)) if mention else "",
        snapshot.correction.note if snapshot.correction else "",
    ]
    return "\n\n".join(filter(None, parts))


def _verdicts(snapshot: Snapshot, dialogue: Dialogue, mention: Mention, runs: list[str]) -> Iterator[str]:
    for run in runs:
        if run in snapshot.link_runs:
            if (judged := link_view(snapshot, dialogue, run).judged(mention.id)) and judged.cause:
                yield f"{run}: {judged.explanation or judged.cause}"
            continue
        for score in scores_in(snapshot, dialogue.id, run):
            if score.mention_id == mention.id:
                yield f"{run}: IoU {score.iou:.2f}, {score.explanation}".removesuffix(", ")
