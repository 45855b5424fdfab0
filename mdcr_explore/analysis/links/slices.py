"""The ways to cut a links run's mentions."""

from mdcr_explore.analysis.links.causes import CAUSES, CORRECT
from mdcr_explore.analysis.slicing import DIALOGUE, DISTANCE, FORM, SPEAKER, Facet, Measure

MENTION_FACETS = {
    "form": FORM,
    "distance": DISTANCE,
    "category": Facet("Category", "category"),
    "speaker": SPEAKER,
}
FACETS = {"cause": Facet("Cause", "cause", values=(*CAUSES, CORRECT)), **MENTION_FACETS, "dialogue": DIALOGUE}
ERROR_RATE = Measure(
    title="Error rate",
    column="is_error",
    mean="error_rate",
    unit="mentions",
    higher_is_better=False,
    searched_facets=MENTION_FACETS,
    smallest_slice=30,
)
