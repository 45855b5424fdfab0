"""Writes and reads the small JSON file in which a tour is shared."""

from dataclasses import dataclass

import msgspec

from mdcr_explore import limits
from mdcr_explore.errors import FileError, MdcrError
from mdcr_explore.files import check_size, decode, nested_too_deeply
from mdcr_explore.store.names import checked_name
from mdcr_explore.store.tours import Stop, Tour, checked_stop

TOUR_FORMAT = 1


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
