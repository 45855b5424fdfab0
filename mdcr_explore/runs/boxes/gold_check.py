"""Notices a run whose boxes are the gold ones, as when a file's gold column was taken for its predictions."""

from collections.abc import Iterable, Sequence

from mdcr_explore.corpus.box import Box
from mdcr_explore.runs.boxes.answer import Answer
from mdcr_explore.runs.boxes.claims import Claim
from mdcr_explore.scene.target import Target

_SAME_PIXELS = 0.1
_ROUNDED_PIXELS = 1.5
_TOO_MANY_FOR_LUCK = 3
_TOO_MANY_FOR_A_MODEL = 20


def gold_warnings(
    claims: Sequence[Claim], answers: Sequence[Answer], targets: Iterable[Target], *, is_suspect: bool
) -> list[str]:
    """Warns if more than half of the answers equal gold.

    Gold that was saved on another scale comes back rounded, so the test allows a pixel or so. A good model can get
    that close a few times, so with few answers it asks for an exact match. `is_suspect` keeps the loose test for
    boxes in columns, however few they are.
    """
    gold = {(target.dialogue_id.lower(), target.mention_id.lower()): target for target in targets}
    boxed = [(c, a) for c, a in zip(claims, answers, strict=True) if a.boxes and a.key in gold]
    in_columns = _ROUNDED_PIXELS if is_suspect or len(boxed) >= _TOO_MANY_FOR_LUCK else _SAME_PIXELS
    in_replies = _ROUNDED_PIXELS if len(boxed) >= _TOO_MANY_FOR_A_MODEL else _SAME_PIXELS
    equal = [
        _is_gold(answer.boxes, gold[answer.key], in_replies if claim.content.ending else in_columns)
        for claim, answer in boxed
    ]
    if sum(equal) * 2 <= len(equal):
        return []
    return [
        f"The boxes equal gold in {sum(equal):,} of {len(equal):,} answers. If the file has gold beside its "
        "predictions, choose the predictions' column with --column."
    ]


def _is_gold(boxes: Sequence[Box], target: Target, pixels: float) -> bool:
    def is_among(box: Box, others: Sequence[Box]) -> bool:
        return any(all(abs(a - b) <= pixels for a, b in zip(box, o.clipped(), strict=True)) for o in others)

    return any(
        len(boxes) == len(gold) and all(is_among(box, gold) for box in boxes)
        for gold in ([target.merged_box], target.boxes)
    )
