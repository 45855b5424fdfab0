"""A tour, and the small JSON file in which it is shared."""

from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode

import msgspec

from mdcr_explore import limits
from mdcr_explore.corpus.decisions import PUBLISHED
from mdcr_explore.errors import FileError, MdcrError
from mdcr_explore.files import check_size, decode, nested_too_deeply
from mdcr_explore.store.names import checked_name

TOUR_FORMAT = 1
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
        """Whose gold the stops were saved under."""
        return list(dict.fromkeys(dict(parse_qsl(stop.view)).get("gold", PUBLISHED) for stop in self.stops))


@dataclass(slots=True)
class _TourFile:
    format: int
    name: str
    stops: list[Stop]


def runs_in(view: str) -> list[str]:
    return list(dict.fromkeys(run for key, run in parse_qsl(view) if key == "run"))


def with_runs_renamed(view: str, new_names: Mapping[str, str]) -> str:
    pairs = parse_qsl(view, keep_blank_values=True)
    return urlencode([(key, new_names.get(value, value) if key == "run" else value) for key, value in pairs])


def checked_stop(caption: str, view: str) -> Stop:
    if len(view) > limits.VIEW_CHARACTERS:
        raise MdcrError(f"A bookmark's view can have at most {limits.VIEW_CHARACTERS:,} characters.")
    if len(caption) > limits.NOTE_CHARACTERS:
        raise MdcrError(f"A caption can have at most {limits.NOTE_CHARACTERS:,} characters.")
    parameters = [
        pair
        for pair in parse_qsl(view.rpartition("?")[2], keep_blank_values=True)
        if pair[0] not in _NOT_PART_OF_A_VIEW
    ]
    stop = Stop(caption.strip(), urlencode(parameters))
    if not stop.dialogue_id:
        raise MdcrError(f"A bookmark's view must name a dialogue, as in id=…; found '{view[:60]}'.")
    return stop


def tour_to_json(tour: Tour) -> bytes:
    return msgspec.json.format(msgspec.json.encode(_TourFile(TOUR_FORMAT, tour.name, tour.stops))) + b"\n"


def tour_from_json(file_name: str, content: bytes) -> Tour:
    check_size(file_name, len(content), limits.SMALL_FILE_BYTES)
    text = decode(file_name, content)
    if nested_too_deeply(text):
        raise FileError(file_name, f"JSON is nested more than {limits.NESTING} levels deep")
    try:
        file = msgspec.json.decode(text, type=_TourFile)
        if len(file.stops) > limits.LIST_ITEMS:
            raise MdcrError(f"it has more stops than the limit of {limits.LIST_ITEMS:,}")
        name = checked_name(file.name, "tour")
        stops = [checked_stop(stop.caption, stop.view) for stop in file.stops]
    except (msgspec.DecodeError, MdcrError) as error:
        raise FileError(file_name, f"not a tour: {error}") from error
    if file.format > TOUR_FORMAT:
        raise FileError(file_name, f"the tour has format {file.format}, from a newer mdcr-explore")
    return Tour(name, stops)
