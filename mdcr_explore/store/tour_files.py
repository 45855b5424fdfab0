"""Writes and reads the small JSON file in which a tour is shared."""

from dataclasses import dataclass

import msgspec

from mdcr_explore import limits
from mdcr_explore.errors import FileError, MdcrError
from mdcr_explore.files import check_size, decode, nested_too_deeply
from mdcr_explore.store.names import checked_name
from mdcr_explore.store.tours import Stop, Tour, checked_stop
from mdcr_explore.typed_json import parse_json

TOUR_FORMAT = 1


@dataclass(slots=True)
class _Version:
    format: int


@dataclass(slots=True)
class _TourFile:
    format: int
    name: str
    stops: list[Stop]


def tour_to_json(tour: Tour) -> bytes:
    return msgspec.json.format(msgspec.json.encode(_TourFile(TOUR_FORMAT, tour.name, tour.stops))) + b"\n"


def tour_from_json(file_name: str, content: bytes) -> Tour:
    check_size(file_name, len(content), limits.SMALL_FILE_BYTES)
    text = decode(file_name, content)
    if nested_too_deeply(text):
        raise FileError(file_name, f"JSON is nested more than {limits.NESTING} levels deep")
    # A newer format may have another shape, so its number is read first.
    if (found := parse_json(file_name, text, _Version, "a tour").format) > TOUR_FORMAT:
        raise FileError(file_name, f"the tour has format {found}, from a newer mdcr-explore")
    file = parse_json(file_name, text, _TourFile, "a tour")
    if len(file.stops) > limits.LIST_ITEMS:
        raise FileError(file_name, f"not a tour: it has more stops than the limit of {limits.LIST_ITEMS:,}")
    where, stops = "", []
    try:
        name = checked_name(file.name, "tour")
        for number, stop in enumerate(file.stops, 1):
            where = f"stop {number}: "
            stops.append(checked_stop(stop.caption, stop.view))
    except MdcrError as error:
        raise FileError(file_name, f"not a tour: {where}{error}") from error
    return Tour(name, stops)
