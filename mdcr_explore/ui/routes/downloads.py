"""Routes behind the viewer's export buttons. The drawing code is imported only when one is used."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar, get_args

from starlette.datastructures import QueryParams
from starlette.responses import Response

from mdcr_explore.corpus.blocks import Pose
from mdcr_explore.errors import MdcrError
from mdcr_explore.export.html import to_html
from mdcr_explore.reports.tours import find_tour
from mdcr_explore.ui import session
from mdcr_explore.ui.routes.gold import unblinded_snapshot_for
from mdcr_explore.ui.routes.handling import get, number, refuse_if_read_only

if TYPE_CHECKING:
    from mdcr_explore.export.figure import Display

Choice = TypeVar("Choice", bound=str)

_LARGEST_POSE_NUMBER = 1e6
_LARGEST_ZOOM = 10
_MEDIA_TYPES = {
    "svg": "image/svg+xml",
    "png": "image/png",
    "pdf": "application/pdf",
    "gif": "image/gif",
    "html": "text/html",
}


def figure(query: QueryParams) -> Response:
    from mdcr_explore.export.figure import FORMATS
    from mdcr_explore.export.pictures import figure_of

    refuse_if_read_only()
    extension = _choice(query, "format", FORMATS) if "format" in query else "png"
    dialogue_id, mention_id, step = query.get("id", ""), query.get("mention"), number(query, "step")
    content = figure_of(
        unblinded_snapshot_for(query),
        dialogue_id,
        mention_id=mention_id,
        step=step,
        action=number(query, "action"),
        frame=number(query, "frame"),
        runs=_runs(query),
        format=extension,
        utterances=number(query, "utterances") or 0,
        actions=query.get("actions") == "1",
        per_block=query.get("per_block") == "1",
        labels=query.get("labels") == "1",
        drawing=query.get("picture") == "drawing",
        display=_figure_display(query),
    )
    return _attachment(content, f"{dialogue_id} {mention_id or query.get('step', '')}", extension)


def gif(query: QueryParams) -> Response:
    from mdcr_explore.export.pictures import gif_of

    refuse_if_read_only()
    dialogue_id, first, last = query.get("id", ""), number(query, "first") or 0, number(query, "last")
    content = gif_of(
        unblinded_snapshot_for(query),
        dialogue_id,
        first_step=first,
        last_step=last,
        runs=_runs(query),
        per_block=query.get("per_block") == "1",
        labels=query.get("labels") == "1",
        display=_display(query),
    )
    return _attachment(content, dialogue_id, "gif")


def html(query: QueryParams) -> Response:
    refuse_if_read_only()
    snapshot, ids = unblinded_snapshot_for(query), query.getlist("id")
    tour = find_tour(session.workspace(), snapshot, query["tour"]) if "tour" in query else None
    runs = _runs(query) if "run" in query else list(snapshot.runs)
    start, screenshots = query.get("start", ""), query.get("screenshots") == "1"
    page = to_html(snapshot, ids, runs=runs, tour=tour, start=start, screenshots=screenshots)
    return _attachment(page.encode(), tour.name if tour else ids[0] if len(ids) == 1 else "dialogues", "html")


def _display(query: QueryParams) -> "Display":
    from mdcr_explore.export.figure.display import Display, LinkMode, QuizStage

    return Display(
        quiz=_choice(query, "quiz", get_args(QuizStage)),
        links=_choice(query, "links", get_args(LinkMode)),
        is_selected=query.get("selected") != "0",
        block=query.get("block"),
        second_reading=query.get("second_reading") == "1",
        outlines=query.get("outlines") == "1",
        response=query.get("response") == "1",
    )


def _figure_display(query: QueryParams) -> "Display":
    """With what belongs to one moment, and so to no animation."""
    from mdcr_explore.export.figure.display import ExtraKind, ExtraOutline

    extra = ExtraOutline(
        _choice(query, "extra_kind", get_args(ExtraKind)),
        tuple(query.getlist("extra")),
        query.get("extra_name", ""),
        query.get("extra_detail", ""),
    )
    return replace(
        _display(query),
        camera=_pose(query["camera"]) if query.get("camera") else None,
        zoom=_zoom(query.get("zoom") or "1"),
        fades=query.get("fade") == "1",
        off_target=tuple(query.getlist("off_target")),
        extra=extra if extra.name else None,
    )


def _pose(text: str) -> Pose:
    with suppress(TypeError, ValueError):
        pose = Pose(*map(float, text.split("_")))
        if all(abs(value) < _LARGEST_POSE_NUMBER for value in pose):
            return pose
    raise MdcrError(f"camera cannot be '{text[:40]}': it takes x_y_z_yaw_pitch.")


def _zoom(text: str) -> float:
    with suppress(ValueError):
        if 1 <= float(text) <= _LARGEST_ZOOM:
            return float(text)
    raise MdcrError(f"zoom cannot be '{text[:40]}': it takes a number from 1 to {_LARGEST_ZOOM}.")


def _choice(query: QueryParams, name: str, choices: tuple[Choice, ...]) -> Choice:
    """The first is the default."""
    wanted = query.get(name) or choices[0]
    for choice in choices:
        if choice == wanted:
            return choice
    raise MdcrError(f"{name} cannot be '{wanted[:40]}': it takes {', '.join(choices)}.")


def _runs(query: QueryParams) -> list[str]:
    return [run for run in query.getlist("run") if run]


def _attachment(content: bytes, name: str, extension: str) -> Response:
    stem = re.sub(r"[^\w-]+", "-", name, flags=re.ASCII).strip("-") or "mdcr-explore"
    headers = {
        "Content-Disposition": f'attachment; filename="{stem}.{extension}"',
        "Cache-Control": "no-store",
    }
    return Response(content, 200, headers, _MEDIA_TYPES[extension])


ROUTES = [get(f"export/{handler.__name__}", handler) for handler in (figure, gif, html)]
