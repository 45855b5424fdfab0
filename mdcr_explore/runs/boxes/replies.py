"""Converts a runner's replies into the answers of a box run."""

from collections.abc import Sequence
from dataclasses import replace

from mdcr_explore.runs.boxes.answer import Answer
from mdcr_explore.runs.boxes.claims import Claim, Content
from mdcr_explore.runs.boxes.conventions import LABELS, PixelBudget
from mdcr_explore.runs.boxes.conversion import answer_to, detect_convention
from mdcr_explore.runs.boxes.reading.sense import mark_unclosed_reasoning
from mdcr_explore.runs.runners.protocol import Profile, Question, Reply


def answers_from(
    replied: Sequence[tuple[Question, Reply]],
    profile: Profile,
    convention: str | None = None,
    budget: PixelBudget | None = None,
) -> tuple[str, list[Answer]]:
    """Returns the convention and the answers. If neither the runner nor the caller names one, it is detected."""
    convention = profile.convention or convention
    claims = [
        Claim(
            question.dialogue_id,
            question.mention_id,
            _content(question, reply, profile, convention),
            reply.text,
        )
        for question, reply in replied
    ]
    mark_unclosed_reasoning(claims)
    convention = convention or detect_convention(profile.source, claims)
    answers = [answer_to(claim, convention, budget or PixelBudget()) for claim in claims]
    for answer, (_, reply) in zip(answers, replied, strict=True):
        answer.reason = answer.reason or reply.reason
    return convention, answers


def _content(question: Question, reply: Reply, profile: Profile, convention: str | None) -> Content:
    if content := reply.content or (profile.read(reply.text) if profile.read else None):
        return replace(content, is_cut_short=reply.is_cut_short)
    # A build answers the baselines, and should not wait for the patterns that read text to compile.
    from mdcr_explore.runs.boxes.outputs import read_output

    return read_output(
        reply.text, as_labels=convention == LABELS, is_cut_short=reply.is_cut_short, prompt=question.user
    )
