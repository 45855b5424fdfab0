"""Reads from a request what the viewer was showing, so that an exported figure can match it."""

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar, get_args

from starlette.datastructures import QueryParams

from mdcr_explore.corpus.blocks import Pose
from mdcr_explore.errors import MdcrError

if TYPE_CHECKING:
    from mdcr_explore.export.figure import Display

Choice = TypeVar("Choice", bound=str)
_LARGEST_POSE_NUMBER = 1e6
_LARGEST_ZOOM = 10


def display_of(query: QueryParams) -> "Display":
    from mdcr_explore.export.figure.display import Display, LinkMode, QuizStage

    return Display(
        quiz=choice_of(query, "quiz", get_args(QuizStage)),
        links=choice_of(query, "links", get_args(LinkMode)),
        is_selected=query.get("selected") != "0",
        block=query.get("block"),
        second_reading=query.get("second_reading") == "1",
        outlines=query.get("outlines") == "1",
        response=query.get("response") == "1",
    )


def figure_display_of(query: QueryParams) -> "Display":
    """Adds the options that only a still figure has, such as the camera and the zoom."""
    from mdcr_explore.export.figure.display import ExtraKind, ExtraOutline

    extra = ExtraOutline(
        choice_of(query, "extra_kind", get_args(ExtraKind)),
        tuple(query.getlist("extra")),
        query.get("extra_name", ""),
        query.get("extra_detail", ""),
    )
    return replace(
        display_of(query),
        camera=_pose(query["camera"]) if query.get("camera") else None,
        zoom=_zoom(query.get("zoom") or "1"),
        fades=query.get("fade") == "1",
        off_target=tuple(query.getlist("off_target")),
        extra=extra if extra.name else None,
    )


def choice_of(query: QueryParams, name: str, choices: tuple[Choice, ...]) -> Choice:
    """The first choice is the default."""
    wanted = query.get(name) or choices[0]
    for choice in choices:
        if choice == wanted:
            return choice
    raise MdcrError(f"{name} cannot be '{wanted[:40]}': it takes {', '.join(choices)}.")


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
