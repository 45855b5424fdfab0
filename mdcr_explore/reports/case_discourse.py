"""Computes the `discourse` facet of cases, for either task."""

from collections.abc import Mapping

import msgspec
import pandas as pd

from mdcr_explore.analysis.discourse_roles import RELATIONS, SpokenRelation, role_of, roles_of_words
from mdcr_explore.analysis.slicing import NOT_KNOWN, Facet
from mdcr_explore.store.queries import QUERIES
from mdcr_explore.store.snapshot import Snapshot

NO_DISCOURSE = (
    "No annotated dialogue of this corpus has a discourse layer. "
    "`mdcr-explore fetch` gets one, and `build --discourse DIR` adds it."
)


def has_discourse(snapshot: Snapshot) -> bool:
    return bool(_roles_by_dialogue(snapshot))


def offered(snapshot: Snapshot, facets: Mapping[str, Facet]) -> dict[str, Facet]:
    """Returns the facets, without `discourse` if the corpus has no discourse layer."""
    return {name: facet for name, facet in facets.items() if name != "discourse" or has_discourse(snapshot)}


def discourse_roles(snapshot: Snapshot, table: pd.DataFrame) -> list[str]:
    """Returns the discourse role of each row's span, or `n/a` if its dialogue has no discourse layer."""
    roles = _roles_by_dialogue(snapshot)
    rows = zip(table["dialogue_id"], table["first_position"], table["last_position"], strict=True)
    return [role_of(roles[name], (first, last)) if name in roles else NOT_KNOWN for name, first, last in rows]


def _roles_by_dialogue(snapshot: Snapshot) -> dict[str, dict[int, str]]:
    # No decision changes the discourse, so every coder's gold shares the result.
    published = snapshot.published

    def load() -> dict[str, dict[int, str]]:
        rows = published.tables.rows(QUERIES["spoken_relations"], {"relations": RELATIONS})
        return {
            dialogue_id: roles_of_words(msgspec.json.decode(relations, type=list[SpokenRelation]), set(acted))
            for dialogue_id, relations, acted in rows
        }

    return published.remember("discourse roles", load)
