"""The facets by which a links run's mentions can be sliced."""

from mdcr_explore.analysis.links.causes import CAUSES, CORRECT
from mdcr_explore.analysis.measure import Measure
from mdcr_explore.analysis.slicing import (
    DIALOGUE_FACETS,
    DISCOURSE,
    DISTANCE,
    FORM,
    SPEAKER,
    WORDING_FACETS,
    Facet,
)

MENTION_FACETS = {
    "form": FORM,
    "distance": DISTANCE,
    "category": Facet("Category", "category"),
    "speaker": SPEAKER,
    "discourse": DISCOURSE,
}
FACETS_WITHOUT_A_RUN = MENTION_FACETS | WORDING_FACETS | DIALOGUE_FACETS
FACETS = {"cause": Facet("Cause", "cause", values=(*CAUSES, CORRECT)), **FACETS_WITHOUT_A_RUN}
ERROR_RATE = Measure(
    title="Error rate",
    column="is_error",
    mean="error_rate",
    unit="mentions",
    higher_is_better=False,
    searched_facets=MENTION_FACETS,
    smallest_slice=30,
)
