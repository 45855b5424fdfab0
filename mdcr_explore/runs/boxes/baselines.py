"""The runs that come with every build, so that there is always something to compare."""

from mdcr_explore.corpus.box import WHOLE_IMAGE
from mdcr_explore.runs.model import Answer, RunInfo
from mdcr_explore.scene.grounding import Target

BASELINES = {
    "whole-image": "a box round the whole image",
    "all-blocks": "every visible block",
    "last-placed": "the most recently placed visible block",
}


def baseline_infos(has_logs: bool) -> list[RunInfo]:
    """Only `whole-image` can do without the logs."""
    infos = [
        RunInfo(name, "xyxy", f"baseline: {description}")
        if name == "whole-image"
        else RunInfo(name, "labels", f"baseline: {description}", uses_world_state=True)
        for name, description in BASELINES.items()
    ]
    return [info for info in infos if has_logs or not info.uses_world_state]


def baseline_answer(name: str, target: Target) -> Answer | None:
    ids = target.dialogue_id, target.mention_id
    if name == "whole-image":
        return Answer(*ids, "answered", boxes=[WHOLE_IMAGE])
    if target.view is None:
        return None
    visible = list(target.view.visible)
    labels = visible if name == "all-blocks" else visible[-1:]
    return Answer(*ids, "answered" if labels else "empty", labels=labels)
