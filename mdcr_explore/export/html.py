"""Writes dialogues or a tour as one HTML file, which has the app's own viewer and needs no network."""

import base64
import hashlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from html import escape
from string import Template
from urllib.parse import parse_qsl, urlencode

import msgspec

from mdcr_explore import limits
from mdcr_explore.errors import MdcrError
from mdcr_explore.files import read_bytes
from mdcr_explore.reports.link_view import link_view
from mdcr_explore.reports.phrases import resolve_phrase
from mdcr_explore.reports.scores import scores_in, visible_boxes
from mdcr_explore.reports.spans import mention_named
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.tasks import is_baseline
from mdcr_explore.store.tours import Tour
from mdcr_explore.viewer import assets
from mdcr_explore.viewer.links_payload import links_payload
from mdcr_explore.viewer.payload import Json, catalogue_payload, dialogue_payload, score_payload

_PAGE = Template("""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'nonce-$nonce'; style-src 'nonce-$nonce'; img-src data:">
<link rel="icon" href="data:,">
<title>$title · mdcr-explore</title>
<style nonce="$nonce">
html { color-scheme: light dark; font-family: system-ui, sans-serif; }
body { display: grid; grid-template: minmax(0, 1fr) auto / minmax(0, 1fr); gap: 6px; box-sizing: border-box;
  height: 100vh; margin: 0; padding: 10px 14px 6px; background: var(--paper); }
footer { color: var(--quiet); font-size: 12px; }
</style>
$content
<body class="mdcr">
<main><noscript>This viewer needs JavaScript.</noscript></main>
<footer>$footer</footer>
$bundle
<script type="text/javascript" nonce="$nonce">$unpacker</script>
</body>
</html>
""")


def default_runs(snapshot: Snapshot) -> list[str]:
    """Returns the baselines. A user's own runs have raw output, so they go into a file only when asked for."""
    return [name for name in snapshot.box_runs if is_baseline(name)]


def to_html(
    snapshot: Snapshot,
    dialogue_ids: list[str],
    *,
    runs: list[str] | None = None,
    tour: Tour | None = None,
    start: str = "",
    screenshots: bool = False,
) -> str:
    """Returns the page.

    `runs` defaults to the baselines. A tour adds its dialogues, and those of its runs that exist.

    The file opens on its tour, else on the view `start`.
    """
    stops = tour.stops if tour else []
    # A stop whose dialogue is missing stays in the tour, and says so when it is reached.
    wanted = [*dialogue_ids, *filter(snapshot.corpus.has_dialogue, (stop.dialogue_id for stop in stops))]
    ids = list(dict.fromkeys(map(snapshot.corpus.dialogue_id, wanted)))
    if not ids:
        raise MdcrError(
            "There is nothing to export: choose a dialogue, or a tour with a stop in this corpus."
        )
    chosen = default_runs(snapshot) if runs is None else [snapshot.runs.named(run).name for run in runs]
    runs = list(dict.fromkeys([*chosen, *filter(snapshot.runs.get, tour.runs if tour else [])]))
    start = urlencode({"tour": tour.name}) if tour else start
    content = _script_json(_content(snapshot, ids, runs, tour, start, screenshots))
    return _page(
        snapshot,
        "entries/offline.js",
        title=tour.name if tour else ids[0] if len(ids) == 1 else f"{len(ids)} dialogues",
        content=f'<script type="application/json" id="content">{content}</script>',
        hint="Press ? for the keys.",
    )


def to_notebook_page(
    snapshot: Snapshot, dialogue_id: str, *, runs: list[str], start: str, screenshots: bool
) -> str:
    """Returns the page for a notebook's iframe. Its content is compressed too, since a notebook may hold many."""
    content = _script_json(_content(snapshot, [dialogue_id], runs, None, start, screenshots))
    return _page(
        snapshot,
        "entries/notebook.js",
        title=dialogue_id,
        content=assets.packed(
            ("script", {"type": "application/json", "id": "content", "textContent": content})
        ),
        hint="Click, then step with the arrows; ? lists the keys.",
    )


def _page(snapshot: Snapshot, entry: str, *, title: str, content: str, hint: str) -> str:
    return _PAGE.substitute(
        title=escape(title),
        content=content,
        footer=escape(f"{snapshot.credit} {hint}"),
        bundle=assets.bundle(entry),
        unpacker=assets.modules()[assets.UNPACKER],
        # No text in the content can hold the nonce, which is the hash of that content.
        nonce=hashlib.sha256(content.encode()).hexdigest()[:32],
    )


def _content(
    snapshot: Snapshot, ids: list[str], runs: list[str], tour: Tour | None, start: str, screenshots: bool
) -> Json:
    snapshot.corpus.read_ahead(ids)
    listed = {entry["dialogue_id"]: entry for entry in snapshot.corpus.dialogue_list}
    stops = tour.stops if tour else []
    return {
        "catalogue": catalogue_payload(snapshot, read_only=True, runs=runs),
        "list": [listed[dialogue_id] for dialogue_id in ids],
        "dialogues": [_entry(snapshot, dialogue_id, runs, screenshots) for dialogue_id in ids],
        "tour": tour and asdict(tour),
        "resolutions": [each for stop in stops for each in _resolutions(snapshot, stop.view)],
        "start": start,
    }


def _entry(snapshot: Snapshot, dialogue_id: str, runs: list[str], screenshots: bool) -> Json:
    labelled_at: dict[int, list[bool]] = {}
    pictures = {}
    for frame, on_hand in snapshot.screenshots.frames(dialogue_id).items() if screenshots else ():
        if path := snapshot.screenshots.file(dialogue_id, frame, all(on_hand)):
            labelled_at[frame] = [all(on_hand)]
            encoded = base64.b64encode(read_bytes(path, limits.CORPUS_FILE_BYTES)).decode()
            pictures[frame] = f"data:image/png;base64,{encoded}"
    dialogue = snapshot.corpus.dialogue(dialogue_id)
    return {
        "dialogue": dialogue_payload(dialogue, labelled_at, visible_boxes(snapshot, dialogue_id)),
        "scores": {
            snapshot.runs[run].id: {
                score.mention_id: score_payload(score) for score in scores_in(snapshot, dialogue_id, run)
            }
            for run in filter(snapshot.box_runs.get, runs)
        },
        "links": {
            snapshot.runs[run].id: links_payload(link_view(snapshot, dialogue, run))
            for run in filter(snapshot.link_runs.get, runs)
        },
        "screenshots": pictures,
    }


def _resolutions(snapshot: Snapshot, view: str) -> Iterator[Json]:
    """Yields the resolver's answers to a stop's phrase, for each frame that its step may show."""
    asked = dict(parse_qsl(view))
    if not (phrase := asked.get("phrase")):
        return
    with suppress(MdcrError):
        dialogue = snapshot.corpus.dialogue(asked.get("id", ""))
        lines = [line for line in dialogue.lines if str(line.step) == asked.get("step")]
        places = {(line.start, line.frame) for line in lines if not line.is_action}
        if "action" in asked:
            places |= {
                (a.position, a.frame) for a in dialogue.actions if dialogue.line_at(a.position) in lines
            }
        if "mention" in asked and lines:
            mention = mention_named(dialogue, asked["mention"])
            places.add((dialogue.line_of(mention).start, mention.frame))
        for position, frame in sorted(places):
            question = {"id": dialogue.id, "position": position, "frame": frame, "phrase": phrase}
            yield {"question": question, "answer": asdict(resolve_phrase(dialogue, position, frame, phrase))}


def _script_json(content: object) -> str:
    """Encodes JSON with `<` escaped, so that no text can end the script element."""
    return msgspec.json.encode(content).decode().replace("<", "\\u003c")
