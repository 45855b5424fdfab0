"""Words the warnings about a box run that has just been imported or predicted."""

from collections.abc import Sequence

from mdcr_explore.runs.boxes.answer import Answer
from mdcr_explore.runs.boxes.reading.sense import BEYOND_THE_SCALE
from mdcr_explore.runs.run import Run

PLACES_SHOWN = 10


def listed(what: str, places: Sequence[str]) -> list[str]:
    """Returns a list with one warning that names the first few places, or an empty list if there are no places."""
    if not places:
        return []
    more = f"; and {len(places) - PLACES_SHOWN:,} more" if len(places) > PLACES_SHOWN else ""
    return [f"{what} ({len(places):,}): {'; '.join(places[:PLACES_SHOWN])}{more}."]


def answer_warnings(run: Run[Answer], places: Sequence[str]) -> list[str]:
    """`places` says where each of the run's answers came from."""
    located = list(zip(places, run.answers, strict=True))
    doubted: dict[str, list[str]] = {}
    for place, answer in located:
        for doubt in answer.doubts:
            doubted.setdefault(doubt, []).append(place)
    clipped = [
        p for p, a in located if a.clipped and not any(BEYOND_THE_SCALE in doubt for doubt in a.doubts)
    ]
    warnings = [
        *listed(
            "Unparsable answers, which score 0",
            [f"{place} ({answer.reason})" for place, answer in located if answer.status == "unparsable"],
        ),
        *(warning for doubt, where in doubted.items() for warning in listed(doubt, where)),
        *listed("Answers with a box clipped to the image", clipped),
        *listed(
            "Answers with a score outside 0 to 1, which is the threshold's range",
            [place for place, a in located if not all(0 <= score <= 1 for score in a.scores or [])],
        ),
    ]
    if run.info.has_scores:
        unscored = [place for place, answer in located if answer.boxes and not answer.scores]
        warnings += listed("Answers without scores, which pass any threshold", unscored)
    elif run.info.threshold:
        warnings.append("The threshold has no effect, since no box has a score.")
    return warnings
