"""Routes that give an excerpt of dialogue as a linguist's example."""

from typing import TYPE_CHECKING

from starlette.datastructures import QueryParams
from starlette.responses import PlainTextResponse, Response

from mdcr_explore.ui.routes.gold import unblinded_snapshot_for
from mdcr_explore.ui.routes.handling import HEADERS, get, number, refuse_if_read_only
from mdcr_explore.viewer.payload import Json

if TYPE_CHECKING:
    from mdcr_explore.export.example import Example


def latex(query: QueryParams) -> Response:
    from mdcr_explore.export.example import to_gb4e

    return PlainTextResponse(to_gb4e(_example(query)), headers=HEADERS)


def preview(query: QueryParams) -> Json:
    example = _example(query)
    excerpt = example.excerpt
    return {
        "rows": example.rows,
        "smallPrint": example.small_print,
        "turns": [turn.first_step for turn in excerpt.turns],
        "range": [excerpt.main[0], excerpt.main[-1]],
        "kept": [excerpt.focus[0], excerpt.focus[-1]] if excerpt.focus else None,
        "hasDistantAntecedents": bool(excerpt.antecedents),
    }


def _example(query: QueryParams) -> "Example":
    from mdcr_explore.export.example import example_of

    refuse_if_read_only()
    return example_of(
        unblinded_snapshot_for(query),
        query.get("id", ""),
        mention_id=query.get("mention") or None,
        step=number(query, "step"),
        first_step=number(query, "first"),
        last_step=number(query, "last"),
        actions=query.get("actions") != "0",
        antecedents=query["antecedents"] == "1" if "antecedents" in query else None,
    )


ROUTES = [get("export/example", latex), get("export/example_preview", preview)]
