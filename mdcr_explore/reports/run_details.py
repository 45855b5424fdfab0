"""Reports how a run was made: its settings, and what its model was sent for a case."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from mdcr_explore.runs.run import LINKS, RunInfo
from mdcr_explore.store.snapshot import Snapshot
from mdcr_explore.store.tasks import is_baseline
from mdcr_explore.store.workspace import Workspace

_WHAT_IS_ASKED = {
    "system_prompt": "prompt",
    "user_prompt": "prompt",
    "history": "history",
    "no_actions": "actions",
    "no_image": "image",
    "labelled": "image",
    "temperature": "temperature",
    "extra_body": "extra body",
}


@dataclass(frozen=True, slots=True)
class Sent:
    system: str = ""
    prompt: str = ""
    png: bytes | None = None
    image_source: str | None = None
    """`screenshot` or `drawing`."""
    absence: str = ""
    """Explains why there is nothing to show. It is empty if there is something."""


def run_settings(info: RunInfo) -> dict[str, Any]:
    """Returns the run's settings, without those that do not apply to it."""
    settings = {
        "run": info.name,
        "source": info.source,
        "task": info.task,
        "group": info.group,
        "created": info.created or None,
        "convention": info.convention,
        "threshold": info.threshold if info.has_scores else None,
        "uses_world_state": None if info.task == LINKS else info.uses_world_state,
        "gold_mentions": info.gold_mentions if info.task == LINKS else None,
        "images": info.images,
        **json.loads(json.dumps(info.settings)),
    }
    return {name: value for name, value in settings.items() if value is not None}


def differences_between(infos: Sequence[RunInfo]) -> list[str]:
    """Lists the settings in which the runs differ, apart from the seed. Imported runs have none, and are skipped."""
    known = [info.settings for info in infos if info.was_prompted]
    differing = (
        title
        for name, title in _WHAT_IS_ASKED.items()
        if any((each.get(name) or None) != (known[0].get(name) or None) for each in known)
    )
    return list(dict.fromkeys(differing))


def setting_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def sent_for(workspace: Workspace, snapshot: Snapshot, run: str, dialogue_id: str, mention_id: str) -> Sent:
    info = snapshot.runs.named(run)
    dialogue = snapshot.corpus.dialogue(dialogue_id)
    mention = dialogue.mention(mention_id)
    if not info.sent_file:
        return Sent(absence=_why_none(info))
    if found := workspace.runs.sent.find(info, dialogue.id, mention.id):
        sent, png = found
        return Sent(sent.system, sent.prompt, png, sent.image_source)
    if any(a.key == (dialogue.id.lower(), mention.id.lower()) for a in snapshot.load_run(run).answers):
        return Sent(absence="What was sent for this target was not kept.")
    return Sent(absence="The model was not asked about this mention.")


def _why_none(info: RunInfo) -> str:
    if info.task == LINKS:
        return "A model of links is sent no prompt or image."
    if is_baseline(info.name) or info.source.startswith("built in"):
        return "A built-in model is sent no prompt or image."
    if info.was_prompted:
        return "What was sent was not kept, as an earlier release made this run."
    return "What was sent was not kept, as this run was not made with predict."
