"""Reads one JSON object that maps dialogue ids to clusters. s2e-coref adds a second object with subword maps."""

from collections.abc import Sequence

from mdcr_explore.runs.links.readers.headings import field_headed
from mdcr_explore.runs.rows.json_rows import Located
from mdcr_explore.runs.rows.row import Row


def keyed_rows(values: Sequence[Located]) -> list[Row]:
    """Returns a row for each dialogue, or no rows if the file has another form."""
    objects = [value for _, value in values[:3] if isinstance(value, dict)]
    if len(objects) != len(values) or len(objects) not in (1, 2):
        return []
    clusters, maps = objects[0], objects[1] if objects[1:] else {}
    if any(map(field_headed, clusters)) or not all(map(_are_clusters, clusters.values())):
        return []
    if not any(clusters.values()) or (maps and maps.keys() != clusters.keys()):
        return []
    return [
        Row(
            f"{values[0].place}, entry {number}",
            {"dialogue_id": key, "predicted_clusters": value, "subtoken_map": maps.get(key)},
        )
        for number, (key, value) in enumerate(clusters.items(), 1)
    ]


def _are_clusters(value: object) -> bool:
    return isinstance(value, list) and all(
        isinstance(cluster, list)
        and all(isinstance(m, str) or (isinstance(m, list) and len(m) == 2) for m in cluster)
        for cluster in value
    )
