"""The MDC-R authors' result files, which name a target by its image and blocks, not by its id."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from typing import Any

from mdcr_explore.corpus.dialogue import Dialogue
from mdcr_explore.errors import FileError, NotFoundError
from mdcr_explore.runs.rows.row import Row

_IMAGE = re.compile(r"([^/\\]+)_(\d{1,9})\.\w+")
_Key = tuple[str, int, frozenset[str]]


def is_authors_format(whole: dict[str, object]) -> bool:
    return any(
        isinstance(entries, list) and entries and isinstance(entries[0], dict) and "output_dict" in entries[0]
        for entries in whole.values()
    )


def authors_rows(
    file_name: str, whole: dict[str, object], dialogue_named: Callable[[str], Dialogue]
) -> tuple[list[Row], list[str]]:
    """Returns the rows, and the places of the entries that match no target.

    If several targets have the same image and blocks, they take the entries in text order.
    """
    waiting: dict[_Key, deque[str]] = defaultdict(deque)
    looked_up: set[str] = set()
    rows, unmatched = [], []
    for place, key, output in _entries(file_name, whole):
        if key and key[0] not in looked_up:
            looked_up.add(key[0])
            _queue_targets(waiting, key[0], dialogue_named)
        if key and waiting[key]:
            cells = {"dialogue_id": key[0], "mention_id": waiting[key].popleft(), "output": output}
            rows.append(Row(place, cells))
        else:
            unmatched.append(place)
    return rows, unmatched


def _queue_targets(
    waiting: dict[_Key, deque[str]], dialogue_id: str, dialogue_named: Callable[[str], Dialogue]
) -> None:
    try:
        targets = dialogue_named(dialogue_id).targets
    except NotFoundError:
        return
    for target in sorted(targets, key=lambda mention: mention.positions[0]):
        waiting[dialogue_id, target.frame, frozenset(target.gold_labels)].append(target.id)


def _entries(file_name: str, whole: dict[str, Any]) -> Iterator[tuple[str, _Key | None, object]]:
    for name, entries in whole.items():
        for number, entry in enumerate(entries if isinstance(entries, list) else [entries], 1):
            place = f"{name} entry {number}"
            try:
                mentions, outputs = entry["label"]["mentions"], entry["output_dict"]
                if len(mentions) == 1 or not isinstance(outputs, list):
                    outputs = [outputs]
                pairs = zip(mentions, outputs, strict=bool(mentions))
                yield from [(place, _key(mention), output) for mention, output in pairs]
            except (KeyError, TypeError, ValueError) as error:
                cause = (
                    "expected label.mentions (with alphabet_digit and img_name) and an output_dict for each"
                )
                raise FileError(file_name, f"{place}: {cause}") from error


def _key(mention: dict[str, Any]) -> _Key | None:
    labels, images = (
        [value] if isinstance(value, str) else list(value)
        for value in (mention["alphabet_digit"], mention["img_name"])
    )
    image = _IMAGE.fullmatch(str(images[0]).replace("\\", "/").rpartition("/")[2][:300]) if images else None
    return image and (image[1].lower(), int(image[2]), frozenset(str(label).lower() for label in labels))
