"""The baselines. Every build makes their runs, so that there is always something to compare a model with."""

from collections.abc import Callable, Iterable

from mdcr_explore.corpus.box import WHOLE_IMAGE
from mdcr_explore.runs.boxes.answer import Answer
from mdcr_explore.runs.boxes.claims import Content
from mdcr_explore.runs.boxes.conventions import LABELS
from mdcr_explore.runs.run import RunInfo
from mdcr_explore.runs.runners.protocol import FunctionRunner, Profile, Question, Reply
from mdcr_explore.scene.target import Target


def _label_baseline(description: str, choose: Callable[[list[str]], list[str]]) -> FunctionRunner:
    profile = Profile(f"baseline: {description}", LABELS, uses_world_state=True)
    return FunctionRunner(profile, lambda question: Reply(content=Content(labels=choose([*question.blocks]))))


BASELINES = {
    "whole-image": FunctionRunner(
        Profile("baseline: a box round the whole image", "xyxy"),
        lambda _: Reply(content=Content(numbers=[list(WHOLE_IMAGE)])),
    ),
    "all-blocks": _label_baseline("every visible block", lambda labels: labels),
    "last-placed": _label_baseline("the most recently placed visible block", lambda labels: labels[-1:]),
}
INFOS = [
    RunInfo(
        name, profile.convention or LABELS, profile.source, uses_world_state=profile.uses_world_state, id=name
    )
    for name, runner in BASELINES.items()
    for profile in [runner.profile]
]


def answers_of(baseline: str, targets: Iterable[Target]) -> list[Answer]:
    # Every workspace imports this module, and only a build needs the code that reads replies.
    from mdcr_explore.runs.boxes.replies import answers_from

    runner = BASELINES[baseline]
    questions = [
        Question(t.dialogue_id, t.mention_id, t.text, blocks=t.view.visible if t.view else {})
        for t in targets
        if t.view or not runner.profile.uses_world_state
    ]
    return answers_from([(question, runner.reply(question)) for question in questions], runner.profile)[1]
