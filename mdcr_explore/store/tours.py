"""A tour is a list of stops, and each stop is a captioned view of a dialogue."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode

from mdcr_explore import limits
from mdcr_explore.corpus.decisions import PUBLISHED
from mdcr_explore.errors import MdcrError

_BEFORE_THE_QUERY = re.compile(r"\A[^=?]*\?")
_NOT_PART_OF_A_VIEW = ("tour", "stop", "cases", "present", "coder", "blind", "queue", "review")


@dataclass(slots=True)
class Stop:
    caption: str
    view: str
    """The viewer's query string."""

    @property
    def dialogue_id(self) -> str:
        return dict(parse_qsl(self.view)).get("id", "")


@dataclass(slots=True)
class Tour:
    name: str
    stops: list[Stop]

    @property
    def runs(self) -> list[str]:
        return list(dict.fromkeys(run for stop in self.stops for run in runs_in(stop.view)))

    @property
    def golds(self) -> list[str]:
        """The names of the golds that the stops were saved under."""
        return list(dict.fromkeys(dict(parse_qsl(stop.view)).get("gold", PUBLISHED) for stop in self.stops))


def runs_in(view: str) -> list[str]:
    return list(dict.fromkeys(run for key, run in parse_qsl(view) if key == "run"))


def with_runs_renamed(view: str, new_names: Mapping[str, str]) -> str:
    pairs = parse_qsl(view, keep_blank_values=True)
    return urlencode([(key, new_names.get(value, value) if key == "run" else value) for key, value in pairs])


def checked_stop(caption: str, view: str) -> Stop:
    """Takes a query string or a whole URL, and drops the parameters that are no part of a view."""
    _check_length(view)
    if len(caption) > limits.NOTE_CHARACTERS:
        raise MdcrError(f"A caption can have at most {limits.NOTE_CHARACTERS:,} characters.")
    parameters = [
        pair
        for pair in parse_qsl(_BEFORE_THE_QUERY.sub("", view.strip()), keep_blank_values=True)
        if pair[0] not in _NOT_PART_OF_A_VIEW
    ]
    stop = Stop(caption.strip(), urlencode(parameters))
    if not stop.dialogue_id:
        raise MdcrError(f"A bookmark's view must name a dialogue, as in id=…; found '{view[:60]}'.")
    # Encoding can lengthen a view, and a tour file that holds it must still be readable.
    _check_length(stop.view)
    return stop


def _check_length(view: str) -> None:
    if len(view) > limits.VIEW_CHARACTERS:
        raise MdcrError(f"A bookmark's view can have at most {limits.VIEW_CHARACTERS:,} characters.")
